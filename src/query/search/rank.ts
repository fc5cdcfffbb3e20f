import type { Hits } from "./words.js";

/** BM25's k1: how soon repeats of a word stop counting. */
const SATURATION = 1.2;
/** BM25's b: how much a long note is marked down. */
const LENGTH_PENALTY = 0.6;
/** How much the oldest note is marked down against the newest. */
const AGE_PENALTY = 0.3;

/**
 * One word's BM25 score for each row; 0 where it is absent. A row counts the best of the terms that the word
 * found, and they share one rarity, so that a rare completion cannot outrank the word itself.
 */
export function scoreRows(hits: Hits[], lengths: Float32Array): Float32Array {
  const scores = new Float32Array(lengths.length);
  let matched = 0;
  for (const { rows, weight } of hits) {
    let count = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i] ?? 0;
      count++;
      if (rows[i + 1] === row) continue;
      const damping = SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * (lengths[row] ?? 1));
      const best = scores[row] ?? 0;
      if (best === 0) matched++;
      scores[row] = Math.max(best, (weight * count) / (count + damping));
      count = 0;
    }
  }
  const rarity = Math.log(1 + (lengths.length - matched + 0.5) / (matched + 0.5));
  for (let row = 0; row < scores.length; row++) scores[row] = (scores[row] ?? 0) * rarity;
  return scores;
}

/** The scores of these rows, marked down by age: of two good matches, the newer is likelier to hold today. */
export function boostNewer(scores: Float32Array, rows: number[]): Float32Array {
  const aged = new Float32Array(scores.length);
  for (const row of rows) aged[row] = (scores[row] ?? 0) * (1 - (AGE_PENALTY * row) / scores.length);
  return aged;
}

/** Orders rows by score, and the newer first where scores are equal. */
export function bestFirst(rows: number[], scores: Float32Array): number[] {
  return rows.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || a - b);
}
