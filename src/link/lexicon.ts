import { type Reading, readTopics } from "../meaning/topics/index.js";
import { memoize } from "../util/memoize.js";
import { toWording, type Wording } from "./changes/copy.js";

/** What follows from a note's text alone. Notes repeat, and a dev server links the same ones after each edit. */
export interface Lexicon {
  wordingOf(text: string): Wording;
  readingsOf(text: string): Reading[];
}

export function createLexicon(): Lexicon {
  return { wordingOf: memoize(toWording), readingsOf: memoize(readTopics) };
}
