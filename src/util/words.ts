import { stemmer } from "stemmer";

/** A version or other dotted number, one character of a script without spaces, or a run of letters. */
const WORD = /\d+(?:\.\d+)+|[\u3040-\u30ff\u3400-\u9fff]|[a-z\d\u00c0-\u1fff\uac00-\ud7af]+/g;
/** Any run of other characters, except the lone space that it would be replaced by. */
const BETWEEN_WORDS = /(?! [a-z\d])[^a-z\d\u00c0-\u1fff\u3040-\ud7af]+/g;
const LEADING_V = /\bv(?=\d+\.\d)/g;

/** A note in lower case and without punctuation: what is left to compare when editors restyle it. */
export function normalizeWords(text: string): string {
  return text.toLowerCase().replace(BETWEEN_WORDS, " ").trim();
}

/** Porter's algorithm cuts "added" and "adding" to "ad", which would not match a changelog's commonest verb. */
export function stem(word: string): string {
  return /^add(?:ed|ing)$/.test(word) ? "add" : stemmer(word);
}

/** The distinct Porter stems of the words, so that `Fixes` matches `fixed`. */
export function stemsOf(text: string): Set<string> {
  const words = text.toLowerCase().replace(LEADING_V, "").match(WORD) ?? [];
  return new Set(words.map(stem));
}

/** The share of all the words that both sets have (the Jaccard index), from 0 to 1. */
export function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

/** A cherry-pick is opened within about this many pull requests of its original. */
export const MAX_PR_GAP = 3000;

/** Two notes under one number that share this much of their words say the same. */
export const MIN_COPY_SIMILARITY = 0.9;
