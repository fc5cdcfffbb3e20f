import { byStart, overlapping, type Span } from "../../markdown/nodes.js";
import { BLOCK_BREAK, type PlainText } from "../../markdown/plain.js";

const SEPARATOR = /[ \t\n,–—-]/;
const LOOSE_SEPARATOR = /[ \t\n,;(|–—-]/;
const ENTITY_START = /&#?\w+$/;
const SENTENCE_END = /[.!?。]$|[a-z]{2}(?<!etc)\.\)$/i;
/** The colon of `:tada:` is part of the emoji's name. */
const LEAD_IN = /(?:(?:,? [Ss]ee)?(?<!(?<!\S):[\w+-]{1,30}):|(?<=[")`]) ->)\s*$/;
const LOOK_BEHIND = 40;

/** Whether a span starts with a bracket. The semicolon before any other credit belongs to that credit. */
function isBracketed({ start }: Span, text: string): boolean {
  return /^\s?[([（]/.test(text.slice(start, start + 2));
}

/** Widens a trailer's span over the punctuation that only sets it off, or that would be left doubled or alone. */
function widen(span: Span, text: string, floor: number): Span {
  const { start, end } = span;
  const separator = isBracketed(span, text) ? SEPARATOR : LOOSE_SEPARATOR;
  let from = start;
  while (from > floor && separator.test(text[from - 1] ?? "") && !text.endsWith(BLOCK_BREAK, from)) from--;
  // The semicolon of `&gt;` is no punctuation.
  if (text[from] === ";" && ENTITY_START.test(text.slice(Math.max(0, from - 8), from))) from++;
  const opensBlock = from === 0 || text.endsWith(BLOCK_BREAK, from);
  const isSpare = opensBlock || from === floor || SENTENCE_END.test(text.slice(Math.max(0, from - 6), from));
  const rest = text.slice(end, end + 3);
  // A tag that stays needs the space before the credit: "Seal it. [#1][Patch by Ann]".
  if (rest.startsWith("[") && from < start) return { start, end };
  // A nested bullet may open with its credit: "#1: Seal it".
  if (opensBlock && /^:\s/.test(rest)) return { start: from, end: end + 2 };
  if (isSpare && rest === " .") return { start: from, end: end + rest.length };
  const hasSpareEnd = (isSpare && /^[.!](?:\s|$)/.test(rest)) || /^[,;]$|^ \.$/.test(rest);
  return { start: from, end: hasSpareEnd ? end + 1 : end };
}

/** Widens the cuts that end a note over what only leads to them, as in "Seal it: #1" and "Seal it. See: #1". */
export function withLeadIn(cuts: Span[], { text, code }: PlainText): Span[] {
  const hasWordsAfter = ({ end }: Span, index: number): boolean =>
    !/^\.?\s*$/.test(text.slice(end, cuts[index + 1]?.start));
  const index = cuts.findLastIndex(hasWordsAfter) + 1;
  const cut = cuts[index];
  if (!cut) return cuts;
  const from = Math.max(cuts[index - 1]?.end ?? 0, cut.start - LOOK_BEHIND);
  const start = cut.start - (LEAD_IN.exec(text.slice(from, cut.start))?.[0].length ?? 0);
  return overlapping(code, { start, end: cut.start }).length > 0 ? cuts : cuts.with(index, { ...cut, start });
}

/** Turns trailers and prefixes into ordered, disjoint spans whose removal leaves a clean sentence. Code is never cut. */
export function cutsFor(spans: readonly Span[], { text, code }: PlainText): Span[] {
  const cuts: Span[] = [];
  for (const span of spans.toSorted(byStart)) {
    const last = cuts.at(-1);
    const widened = widen(span, text, last?.end ?? 0);
    const cut = {
      ...widened,
      start: overlapping(code, { start: widened.start, end: span.start }).at(-1)?.end ?? widened.start,
    };
    const touchesLast = last && (cut.start <= last.end || /^[.;!:]$/.test(text.slice(last.end, cut.start)));
    if (last && touchesLast)
      last.end = widen({ start: last.start, end: Math.max(last.end, span.end) }, text, -1).end;
    else cuts.push(cut);
  }
  return cuts;
}
