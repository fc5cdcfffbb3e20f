import type { TextMatches } from "./text.js";
import { type Hits, WEIGHTS } from "./words.js";

/** BM25's k1: how soon repeats of a word stop counting. */
const SATURATION = 1.2;
/** BM25's b: how much a long note is marked down. */
const LENGTH_PENALTY = 0.6;
/** How much the oldest note is marked down against the newest. */
const AGE_PENALTY = 0.3;
/** Puts the rows that have every word as it was typed before all others. */
const EXACT_BOOST = 1000;

/** What some words found, for each row. */
export interface Tally {
  /** The sum of the words' BM25 scores. */
  scores: Float32Array;
  /** How many of the words the row has, and how many of them just as they were typed. */
  found: Uint16Array;
  exact: Uint16Array;
}

/**
 * A row counts the best of the terms that a word found, and they share one rarity, so that a rare completion cannot
 * outrank the word itself.
 */
export function tallyWords(words: readonly { hits: Hits[] }[], lengths: Float32Array): Tally {
  const size = lengths.length;
  const tally = {
    scores: new Float32Array(size),
    found: new Uint16Array(size),
    exact: new Uint16Array(size),
  };
  const best = new Float32Array(size);
  const isExact = new Uint8Array(size);
  for (const { hits } of words) {
    const matched = scoreHits(hits, lengths, best, isExact);
    const rarity = Math.log(1 + (size - matched.length + 0.5) / (matched.length + 0.5));
    for (const row of matched) {
      tally.scores[row] = (tally.scores[row] ?? 0) + (best[row] ?? 0) * rarity;
      tally.found[row] = (tally.found[row] ?? 0) + 1;
      tally.exact[row] = (tally.exact[row] ?? 0) + (isExact[row] ?? 0);
      best[row] = 0;
      isExact[row] = 0;
    }
  }
  return tally;
}

/** Writes each row's best score for one word into `best`, and returns the rows that have the word. */
function scoreHits(hits: Hits[], lengths: Float32Array, best: Float32Array, isExact: Uint8Array): number[] {
  const matched: number[] = [];
  for (const { rows, weight } of hits) {
    let count = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i] ?? 0;
      count++;
      if (i + 1 < rows.length && rows[i + 1] === row) continue;
      const damping = SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * (lengths[row] ?? 1));
      const before = best[row] ?? 0;
      if (before === 0) matched.push(row);
      best[row] = Math.max(before, (weight * count) / (count + damping));
      if (weight >= WEIGHTS.exact) isExact[row] = 1;
      count = 0;
    }
  }
  return matched;
}

/** Marks the rows that have every word of some group. */
export function markAny(groups: readonly { hits: Hits[] }[][], lengths: Float32Array): Uint8Array {
  const marks = new Uint8Array(lengths.length);
  for (const group of groups) {
    const { found } = tallyWords(group, lengths);
    for (let row = 0; row < marks.length; row++) if (found[row] === group.length) marks[row] = 1;
  }
  return marks;
}

/** Marks the rows that match a query's text in full, and scores them. */
export function scoreText(
  { wanted, optional, unwanted }: TextMatches,
  lengths: Float32Array,
): { marks: Uint8Array; scores: Float32Array } {
  const { scores, found, exact } = tallyWords(wanted, lengths);
  const bonus = optional.length > 0 ? tallyWords(optional, lengths).scores : null;
  const excluded = markAny(unwanted, lengths);
  const marks = new Uint8Array(lengths.length);
  for (let row = 0; row < marks.length; row++) {
    if (found[row] !== wanted.length || excluded[row] === 1) continue;
    marks[row] = 1;
    scores[row] =
      ((scores[row] ?? 0) + (bonus?.[row] ?? 0)) * (exact[row] === wanted.length ? EXACT_BOOST : 1);
  }
  return { marks, scores };
}

/** Marks these rows' scores down by age: of two good matches, the newer is likelier to hold today. */
export function boostNewer(scores: Float32Array, rows: number[]): void {
  for (const row of rows) scores[row] = (scores[row] ?? 0) * (1 - (AGE_PENALTY * row) / scores.length);
}

/** Orders rows by score, and the newer first where scores are equal. */
export function bestFirst(rows: number[], scores: Float32Array): number[] {
  return rows.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || a - b);
}
