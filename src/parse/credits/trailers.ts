import { fullTrailerForms } from "../../dialects/kubernetes/trailers.js";
import { byStart, overlapping, type Span } from "../../markdown/nodes.js";
import { AUTHOR, COMMIT, REF } from "./citations.js";

/** The part of a note that gives credit, such as `(#1, @login)`, and is not part of its sentence. */
export interface Trailer extends Span {
  /**
   * `full`: Kubernetes' `(#1, @login)`. `broken`: the same with a typo. `group`: in brackets. `phrase`: without
   * brackets.
   */
  form: "full" | "broken" | "group" | "phrase";
  /** Whether it can be removed without breaking the sentence. */
  removable: boolean;
}

/** Words after which a number is an issue. */
export const ISSUE_WORD = "(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|issues?|refs?|references|addresses)";

const CITATION = `(?:${REF}|${AUTHOR}|${COMMIT})`;
const WORD = `(?:${ISSUE_WORD}|PRs?|MR|pull(?: request)?|by|in|via|and|thanks(?: to)?|contributed|commit)`;
const GLUE = String.raw`(?:[\s,;:&/!，、-]|\b${WORD}\b)`;
const AND = String.raw`(?:,? and |,? & |[,，、]?\s{0,3})`;
const list = (item: string): string => `${item}(?:${AND}${item}){0,99}`;
const pattern = (source: string): RegExp => new RegExp(source, "gi");

const { full: FULL, broken: BROKEN } = fullTrailerForms(REF, AUTHOR);

const CITATIONS = `${GLUE}{0,9}${CITATION}(?:${GLUE}{0,9}${CITATION}){0,99}${GLUE}{0,3}`;
const GROUP = pattern(String.raw`[(（]\[?${CITATIONS}\]?[)）]|\[${CITATIONS}\]`);

const CHANGES = list(`(?:${REF}|${COMMIT})`);
/** Credits without brackets, which count as a trailer only where they end a line. */
const PHRASES = [
  String.raw`(?:submitted |patch )?by ${list(AUTHOR)}(?: (?:in|via) ${CHANGES}| \(see ${CHANGES}\))?`,
  `(?:thanks(?: to)?|thank you|contributed by),? ${list(AUTHOR)}!?`,
  `(?:${ISSUE_WORD}|PRs?|MR):? ${list(REF)}`,
];
const PHRASE = pattern(String.raw`\b(?:${PHRASES.join("|")})|${list(CITATION)}`);

/** Credits that come before the note: Changesets' `#1 abc1234 Thanks @login! - `, or just `#1: ` or `(#1) `. */
const LEADING_CREDITS = new RegExp(
  String.raw`^(?:\[?(?:${REF}|${COMMIT})\]?,? ?){1,9}(?:Thanks ${list(AUTHOR)}! ?)?(?:[-:–] |(?<= )(?=[A-Z]))|^Thanks ${list(AUTHOR)}! - |^${COMMIT} (?=[a-z]+[(!:])|^[[(]${REF}[\])]:? `,
);

/** After one of these, a number is part of the sentence: "a regression from #12". */
const NEEDS_OBJECT =
  /\b(?:in|of|by|from|see|also|to|with|for|at|on|and|or|as|the|this|reverts?|reverted|since|after|reported|suggested|requested|via):?\s{1,3}$/i;
const CLOSING = /^[ .,;:!。–-]*$/;
/** Closing punctuation, and perhaps a suffix such as `[SIG Node]`. */
const LINE_END = /[ .,;:!。]{0,4}(?:\[\w+ [\w ,&-]{1,500}\] ?)?(?:\n|$)/y;
const NUMBER_THEN_GROUP = new RegExp(String.raw`^${REF}\.?\s\(${REF}\)$`);
const CONTEXT = 16;

function matches(masked: string, regex: RegExp, form: Trailer["form"], from = 0): Trailer[] {
  const found: Trailer[] = [];
  regex.lastIndex = from;
  for (let match = regex.exec(masked); match; match = regex.exec(masked)) {
    found.push({ start: match.index, end: regex.lastIndex, form, removable: true });
  }
  return found;
}

function merge(first: Trailer[], others: Trailer[]): Trailer[] {
  return [...first, ...others.filter((other) => overlapping(first, other).length === 0)].sort(byStart);
}

function endsLine(masked: string, offset: number): boolean {
  LINE_END.lastIndex = offset;
  return LINE_END.test(masked);
}

/** In `Undo #3 (#4)`, the brackets hold the note's number, so the bare one is a word of its sentence. */
function isObject(phrase: Trailer, next: Trailer | undefined, masked: string): boolean {
  if (next?.form !== "group" || phrase.end + CONTEXT < next.start) return false;
  return NUMBER_THEN_GROUP.test(masked.slice(phrase.start, next.end));
}

/** Works back from each line's end. A group in mid-sentence still gives credit, but stays in the text. */
function looseTrailers(masked: string, from: number): Trailer[] {
  const candidates = merge(matches(masked, GROUP, "group", from), matches(masked, PHRASE, "phrase", from));
  const found: Trailer[] = [];
  for (const candidate of candidates.reverse()) {
    const next = found.at(-1);
    const beforeNext = next?.removable === true && CLOSING.test(masked.slice(candidate.end, next.start));
    const atEnd = beforeNext || endsLine(masked, candidate.end);
    const before = masked.slice(Math.max(0, candidate.start - CONTEXT), candidate.start);
    if (candidate.form === "group") found.push({ ...candidate, removable: atEnd });
    else if (atEnd && candidate.start > 0 && !NEEDS_OBJECT.test(before) && !isObject(candidate, next, masked))
      found.push(candidate);
  }
  return found.reverse();
}

/** A note's trailers, in order. A number before a full trailer is only a mention, even in brackets. */
export function findTrailers(masked: string, citations: readonly Span[]): Trailer[] {
  const intact = matches(masked, FULL.pattern, "full");
  if (citations.every((citation) => overlapping(intact, citation).length > 0)) return intact;
  const full = merge(intact, matches(masked, BROKEN.pattern, "broken"));
  const last = full.at(-1);
  if (last)
    return (citations.at(-1)?.end ?? 0) > last.end ? [...full, ...looseTrailers(masked, last.end)] : full;
  const end = LEADING_CREDITS.exec(masked)?.[0].length ?? 0;
  const leading: Trailer[] = end > 0 ? [{ start: 0, end, form: "phrase", removable: true }] : [];
  return [...leading, ...looseTrailers(masked, end)];
}

export function isFull({ form }: Trailer): boolean {
  return form === "full" || form === "broken";
}
