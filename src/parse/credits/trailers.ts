import { fullTrailerForms } from "../../dialects/kubernetes/trailers.js";
import { byStart, overlapping, type Span } from "../../markdown/nodes.js";
import { AUTHOR, type NoteCitation, REF } from "./citations.js";
import { BEFORE_BRACKETED_OBJECT, GROUPS, LEADING, PHRASES, SIGNATURE } from "./forms.js";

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

const { full: FULL, broken: BROKEN } = fullTrailerForms(REF, AUTHOR);
const GROUP = new RegExp(GROUPS.map(({ pattern }) => pattern.source).join("|"), "gi");
/** Group n is set where row n of the phrases matched. */
const PHRASE = new RegExp(PHRASES.map(({ pattern }) => `(${pattern.source})`).join("|"), "gi");
const CITES = new RegExp(`${REF}|${AUTHOR}`);

const CLOSING = /^[ .,;:!。–—-]*$/;
/** Closing punctuation, and perhaps a suffix such as `[SIG Node]`. */
const LINE_END = /[ .,;:!。]{0,4}(?:\[\w+ [\w ,&-]{1,500}\] ?)?(?:\n|$)/y;
const NUMBER_THEN_GROUP = new RegExp(String.raw`^${REF}\.?\s\(${REF}\)$`);
const CONTEXT = 24;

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

function textBefore({ start }: Span, masked: string): string {
  return masked.slice(Math.max(0, start - CONTEXT), start);
}

/** The phrases that give credit. One that its sentence needs is marked as not removable. */
function phrasesIn(masked: string, from: number): Trailer[] {
  const found: Trailer[] = [];
  PHRASE.lastIndex = from;
  for (let match = PHRASE.exec(masked); match; match = PHRASE.exec(masked)) {
    const span = { start: match.index, end: PHRASE.lastIndex };
    const row = PHRASES[match.slice(1).findIndex((group) => group !== undefined)];
    const isNeeded = span.start === 0 || row?.notAfter?.test(textBefore(span, masked));
    found.push({ ...span, form: "phrase", removable: !isNeeded });
  }
  return found;
}

/** In `Revert "Seal it (#1)"`, the number is part of the quoted title. */
function isQuoted({ end }: Span, masked: string): boolean {
  return /["”]/.test(masked[end] ?? "") && /\brevert/i.test(masked.slice(0, CONTEXT));
}

function signaturesIn(masked: string, from: number): Trailer[] {
  if (!masked.includes(",")) return [];
  return matches(masked, SIGNATURE.pattern, "group", from)
    .filter(({ start, end }) => endsLine(masked, end) && CITES.test(masked.slice(start, end)))
    .map((signature) => ({ ...signature, removable: false }));
}

/** Works back from each line's end. A group in mid-sentence still gives credit, but stays in the text. */
function looseTrailers(masked: string, from: number): Trailer[] {
  const groups = merge(matches(masked, GROUP, "group", from), signaturesIn(masked, from));
  const found: Trailer[] = [];
  for (const candidate of merge(groups, phrasesIn(masked, from)).reverse()) {
    const next = found.at(-1);
    const beforeNext = next?.removable === true && CLOSING.test(masked.slice(candidate.end, next.start));
    const removable = candidate.removable && (beforeNext || endsLine(masked, candidate.end));
    if (candidate.form === "phrase") {
      if (removable && !isObject(candidate, next, masked)) found.push(candidate);
    } else if (masked[candidate.start] === "[" && BEFORE_BRACKETED_OBJECT.test(textBefore(candidate, masked)))
      continue;
    else if (!isQuoted(candidate, masked)) found.push({ ...candidate, removable });
  }
  return found.reverse();
}

function endOfLeadingCredits(masked: string, [first]: readonly NoteCitation[]): number {
  // An address before a word in lower case may be the subject of the sentence.
  if (first?.label.includes("://") && /^ \p{Ll}/u.test(masked.slice(first.end, first.end + 2))) return 0;
  for (const { pattern } of LEADING) {
    const match = pattern.exec(masked);
    if (match) return match[0].length;
  }
  return 0;
}

/** A note's trailers, in order. A number before a full trailer is only a mention, even in brackets. */
export function findTrailers(masked: string, citations: readonly NoteCitation[]): Trailer[] {
  const intact = matches(masked, FULL.pattern, "full");
  if (citations.every((citation) => overlapping(intact, citation).length > 0)) return intact;
  const full = merge(intact, matches(masked, BROKEN.pattern, "broken"));
  const last = full.at(-1);
  if (last)
    return (citations.at(-1)?.end ?? 0) > last.end ? [...full, ...looseTrailers(masked, last.end)] : full;
  const end = endOfLeadingCredits(masked, citations);
  const leading: Trailer[] = end > 0 ? [{ start: 0, end, form: "phrase", removable: true }] : [];
  return [...leading, ...looseTrailers(masked, end)];
}

export function isFull({ form }: Trailer): boolean {
  return form === "full" || form === "broken";
}
