import type { Store } from "../store.js";
import type { Clause } from "./grammar.js";
import { scoreRows } from "./rank.js";
import { findClause, findNumbers, type WordMatch } from "./words.js";

/** What the words, phrases and numbers of a query found. */
export interface TextMatches {
  /** A row must have each of these. */
  wanted: WordMatch[];
  /** A row is left out if it has all of any one group. */
  unwanted: WordMatch[][];
}

/** The score of a row that does not match. Adding to it changes nothing. */
export const NO_MATCH = Number.NEGATIVE_INFINITY;

export async function findText(store: Store, clauses: Clause[]): Promise<TextMatches> {
  const find = (negated: boolean): Promise<WordMatch[][]> => {
    const own = clauses.filter((clause) => clause.negated === negated);
    const groups = own
      .filter(({ type }) => type === "word" || type === "phrase")
      .map((clause) => findClause(store, clause));
    // Like the values of a field, several numbers are alternatives.
    const numbers = own.filter(({ type }) => type === "number").map(({ value }) => value);
    if (numbers.length > 0) groups.push(Promise.all([findNumbers(store, numbers)]));
    return Promise.all(groups);
  };
  const [wanted, unwanted] = await Promise.all([find(false), find(true)]);
  return { wanted: wanted.flat(), unwanted: unwanted.filter((group) => group.length > 0) };
}

/** The score of each row, or `NO_MATCH`. */
export function scoreText({ wanted, unwanted }: TextMatches, lengths: Float32Array): Float32Array {
  const scores = scoreAll(wanted, lengths);
  for (const group of unwanted) {
    const excluded = scoreAll(group, lengths);
    for (let row = 0; row < scores.length; row++) {
      if (excluded[row] !== NO_MATCH) scores[row] = NO_MATCH;
    }
  }
  return scores;
}

function scoreAll(words: WordMatch[], lengths: Float32Array): Float32Array {
  const sums = new Float32Array(lengths.length);
  for (const { hits } of words) {
    const scores = scoreRows(hits, lengths);
    for (let row = 0; row < sums.length; row++) sums[row] = (sums[row] ?? 0) + (scores[row] || NO_MATCH);
  }
  return sums;
}
