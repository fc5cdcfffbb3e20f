// Finds the credits that close a note or one of its lines, and decides whether the sentence can do without them.
import { byStart, overlapping, type Span } from "../../markdown/nodes.js";
import { AUTHOR, CODE, COMMIT, type NoteCitation, REF } from "./citations.js";
import { GROUPS, LEADING_CLAUSE, MAY_END_SENTENCE, PHRASES, SIGNATURE } from "./forms.js";
import { hasNumber, isGroupGoverned, isQuoted, isReverted } from "./objects.js";
import { surroundings, unwrapped } from "./surroundings.js";
import { ISSUE_WORD, NO_LOGIN } from "./words.js";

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

const GROUP = new RegExp(GROUPS.map(({ pattern }) => pattern.source).join("|"), "gi");
/** Group n is set where row n of the phrases matched. */
const PHRASE = new RegExp(PHRASES.map(({ pattern }) => `(${pattern.source})`).join("|"), "gi");
const OPENS_WITH_ISSUE_WORD = new RegExp(`^(?:${ISSUE_WORD}|issues:|refs:) ${REF}`);
const IS_ISSUE_WORD = new RegExp(`^${ISSUE_WORD} $`);
const BEFORE_AUTHOR = new RegExp(String.raw`^ \(${AUTHOR}\)$`);
const ENDS_IN_PLURAL = new RegExp(`^PRs ${REF}$`);
const AFTER_NOUN = /(?:bugs?|tickets?|patch(?:es)?):? $/i;
/** In "door: Fixes #2" and "Bug fixes: #2", nothing but a word would be left. */
const ONLY_WORD = /^[^\s.,;]+ $/;
const AFTER_SUBJECT = new RegExp(String.raw`(?:\b(?:this|which|that|it)|${REF} and)(?: also)? $`, "i");
/** In "@ada fixed issue #2", nothing but a login would be left. */
const ONLY_AUTHOR = new RegExp(`^${AUTHOR} $`);
const GOES_ON = new RegExp(String.raw`^(?:\n\p{Ll}|,\n(?:${CODE}|\p{Ll}))`, "u");
const ENDS_IN_WORD = new RegExp(String.raw`[\p{L}\d${CODE}] $`, "u");
const NEXT_SENTENCE = /^\n\p{Lu}\p{Ll}+ \S+ \S/u;
const CITES = new RegExp(`${REF}|${AUTHOR}`);

const CLOSING = /^(?:[ .,;:!。–—/&|-]*|,?\sand\s)$/;
/**
 * Closing punctuation, and perhaps a suffix such as `[SIG Node]` or `**breaking**`. conventional-changelog takes any word
 * with a `#` for an issue, and adds "closes Door#open". Cocogitto ends with "- (9f3c2ab) - Ann Lee".
 */
const LINE_END = new RegExp(
  String.raw`[ .,;:!。]{0,4}(?:(?<= - \(${COMMIT}\) )- [\p{L}\d_ .'-]{1,40}(?:\[bot\])?|(?<=\), )closes [^\s#]{1,200}#\S{1,200}|\[\w+ [\w ,&-]{1,500}\] ?|(?<=[^a-z] )breaking(?=\n\n|$))?(?:\n|$)`,
  "uy",
);
const NUMBER_THEN_GROUP = new RegExp(String.raw`^${REF}\.?\s\(${REF}\)$`);
const CONTEXT = 48;

export function matches(masked: string, regex: RegExp, form: Trailer["form"], from = 0): Trailer[] {
  const found: Trailer[] = [];
  regex.lastIndex = from;
  for (let match = regex.exec(masked); match; match = regex.exec(masked)) {
    found.push({ start: match.index, end: regex.lastIndex, form, removable: true });
  }
  return found;
}

export function merge(first: Trailer[], others: Trailer[]): Trailer[] {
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

/** The link at the end of a phrase that its sentence needs, if that link is a credit all the same. */
function closingLinkIn(phrase: Span, masked: string, citations: readonly NoteCitation[]): Span | undefined {
  const [last, previous] = overlapping(citations, phrase).slice(-2).reverse();
  if (last?.url === undefined) return undefined;
  const [before, after] = [textBefore(last, masked), masked.slice(last.end)];
  const [isSigned, endsNote] = [BEFORE_AUTHOR.test(after), /^\.?$/.test(after)];
  const isPull = last.target?.type === "pull";
  const isCredit =
    // "Mend a bug [#1]"
    ((isSigned || endsNote) && AFTER_NOUN.test(before)) ||
    // "Label all PRs [#1] (@ada)"
    (isPull &&
      isSigned &&
      !before.endsWith(" and ") &&
      (last.start > phrase.start || before.endsWith("request "))) ||
    // "Seal it if the door allows this [#1]"
    (isPull && before.endsWith(" this ") && endsLine(masked, last.end)) ||
    // "Credits: add @ada [9f3c2ab]"
    (last.type === "commit" && endsNote && previous?.type === "author") ||
    // "Mend a crack from #2 [#1]"
    (isPull && endsNote && previous?.url === undefined && previous?.end === last.start - 1);
  return isCredit ? { start: last.start, end: last.end } : undefined;
}

/** The phrases that give credit. One that its sentence needs is marked as not removable. */
function phrasesIn(masked: string, from: number, citations: readonly NoteCitation[]): Trailer[] {
  const found: Trailer[] = [];
  PHRASE.lastIndex = from;
  for (let match = PHRASE.exec(masked); match; match = PHRASE.exec(masked)) {
    const span = { start: match.index, end: PHRASE.lastIndex };
    const row = PHRASES[match.slice(1).findIndex((group) => group !== undefined)];
    const [first] = overlapping(citations, span);
    const before = textBefore(span, masked);
    const runsOn = /[\w"] $/.test(before) && OPENS_WITH_ISSUE_WORD.test(match[0]);
    // A pull request closes nothing, so the word before it is the sentence's: "Small fixes #1", "Label PRs #1".
    const isShortened =
      first?.target?.type === "pull" &&
      !AFTER_SUBJECT.test(before) &&
      ((runsOn && (!match[0].includes(":") || match[0].startsWith("refs: "))) ||
        ENDS_IN_PLURAL.test(match[0]));
    if (first && (isShortened || (/\w $/.test(before) && match[0].startsWith("fix: "))))
      span.start = first.start;
    const leavesWord =
      span.start - from <= CONTEXT &&
      ONLY_WORD.test(masked.slice(from, span.start)) &&
      (span.start === first?.start
        ? // "Optimized @cached and @silent"
          first.type === "author" &&
          first.url === undefined &&
          (before.endsWith("ed ") || NO_LOGIN.test(first.id))
        : before.endsWith(": ") || /^\w+s: /.test(match[0]));
    const isNeeded =
      !isShortened &&
      (span.start === 0 ||
        (span.start === before.length && ONLY_AUTHOR.test(before)) ||
        leavesWord ||
        (runsOn && MAY_END_SENTENCE.test(match[0])) ||
        row?.notAfter?.test(before));
    const opensWithNumber = first?.type === "ref" && first.start === span.start && first.url === undefined;
    const link = isNeeded || opensWithNumber ? closingLinkIn(span, masked, citations) : undefined;
    found.push({ ...span, ...link, form: "phrase", removable: !isNeeded || link !== undefined });
  }
  return found;
}

/** Widens a trailer over a clause that only leads to it, and would be left as a stump: "Seal it. Thanks (@ada)". */
function withLeadingClause(trailer: Trailer, masked: string, from: number): Trailer {
  const clause = LEADING_CLAUSE.pattern.exec(textBefore(trailer, masked))?.[0] ?? "";
  // Before a mere login, such a word is a noun: "names, addresses (@ada)".
  if (IS_ISSUE_WORD.test(clause) && !hasNumber(trailer, masked)) return trailer;
  return trailer.start - clause.length > from
    ? { ...trailer, start: trailer.start - clause.length }
    : trailer;
}

function signaturesIn(masked: string, from: number): Trailer[] {
  if (!masked.includes(",")) return [];
  return matches(masked, SIGNATURE.pattern, "group", from)
    .filter(({ start, end }) => endsLine(masked, end) && CITES.test(masked.slice(start, end)))
    .map((signature) => ({ ...signature, removable: false }));
}

/** Whether the text would run on into the next line without this credit, as where the line is only wrapped. */
function isWrapped(trailer: Trailer, masked: string, next: Trailer | undefined): boolean {
  const { form, end } = trailer;
  if (next?.start === end + 1) return false;
  const { before, after } = surroundings(trailer, masked);
  // The brackets are all that parts two sentences.
  if (form !== "phrase")
    return ENDS_IN_WORD.test(before) && NEXT_SENTENCE.test(masked.slice(end, end + CONTEXT));
  const isInBrackets =
    /\([^()]*$/.test(before) && /^(?:[^()]|\([^()]*\))*\)/.test(after.split("\n", 1)[0] ?? "");
  // "Thanks to @ada,\nbo and cy"
  const listsNames = !hasNumber(trailer, masked) && /^,\n\p{L}/u.test(masked.slice(end, end + 3));
  // Without the number, the colon would lead to the next sentence.
  const followsColon = before.endsWith(": ") && /^\n\p{Lu}/u.test(masked.slice(end, end + 2));
  return isInBrackets || listsNames || followsColon || GOES_ON.test(masked.slice(end, end + 8));
}

/** Works back from each line's end. A group in mid-sentence still gives credit, but stays in the text. */
export function looseTrailers(masked: string, from: number, citations: readonly NoteCitation[]): Trailer[] {
  const joined = unwrapped(masked);
  const groups = merge(matches(joined, GROUP, "group", from), signaturesIn(masked, from));
  const found: Trailer[] = [];
  for (const candidate of merge(groups, phrasesIn(joined, from, citations)).reverse()) {
    const next = found.at(-1);
    const beforeNext = next?.removable === true && CLOSING.test(joined.slice(candidate.end, next.start));
    const endsClause = beforeNext || (endsLine(masked, candidate.end) && !isWrapped(candidate, masked, next));
    const isGoverned = candidate.form === "group" && isGroupGoverned(candidate, joined, endsClause);
    const removable = candidate.removable && endsClause && !isGoverned;
    const isWord =
      candidate.form === "phrase"
        ? !removable || isObject(candidate, next, masked)
        : isQuoted(candidate, masked) ||
          isReverted(candidate, next, masked, from) ||
          (isGoverned && masked[candidate.start] === "[");
    if (isWord) continue;
    // The two are one credit, and the word that joins them goes with it.
    const end =
      removable && beforeNext && /[a-z&/|]/.test(joined.slice(candidate.end, next.start))
        ? next.start
        : candidate.end;
    found.push(
      removable ? withLeadingClause({ ...candidate, end }, joined, from) : { ...candidate, removable },
    );
  }
  return found.reverse();
}
