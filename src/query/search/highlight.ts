import { unique } from "../../util/collections.js";
import { rootOf, stemOf } from "./english.js";
import { completes, isAscii, piecesOf, type Token, termsOf, tokenize } from "./tokens.js";

export type MatchRange = [start: number, end: number];

/** Where a text holds the `terms` of an answer: in order, and with no two spans touching. */
export function findMatches(text: string, terms: readonly string[]): MatchRange[] {
  if (terms.length === 0) return [];
  const roots = terms.map(rootOf);
  const tokens = tokenize(text, (word) => (mayHold(word, roots) ? termsOf(word) : []));
  const spans = terms.flatMap((term) =>
    term.startsWith('"') ? phraseSpans(text, term.slice(1, -1).split(" ")) : wordSpans(tokens, term),
  );
  return merge(spans);
}

/** Spares most words the cost of being taken apart. */
function mayHold(word: string, terms: readonly string[]): boolean {
  const lower = word.toLowerCase();
  return !isAscii(word) || terms.some((term) => lower.includes(term));
}

/** Of the tokens that start at one place the shortest comes first, so `pod` marks only `Pod` in `PodSpec`. */
function wordSpans(tokens: Token[], typed: string): MatchRange[] {
  const stem = stemOf(typed);
  const found = tokens.filter(({ term }) => completes(typed, term) || stemOf(term) === stem);
  return unique(found, ({ start }) => start).map(({ start, end }) => [start, end]);
}

function phraseSpans(text: string, phrase: string[]): MatchRange[] {
  const pieces = tokenize(text, piecesOf);
  return pieces.flatMap(({ start }, index): MatchRange[] => {
    const last = pieces[index + phrase.length - 1];
    return last && phrase.every((term, offset) => pieces[index + offset]?.term === term)
      ? [[start, last.end]]
      : [];
  });
}

function merge(spans: MatchRange[]): MatchRange[] {
  const merged: MatchRange[] = [];
  for (const span of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && span[0] <= last[1]) last[1] = Math.max(last[1], span[1]);
    else merged.push(span);
  }
  return merged;
}
