import { createReader, type readText } from "../meaning/index.js";
import { memoize } from "../util/memoize.js";
import { toWording, type Wording } from "./changes/copy.js";

/** What follows from a note's text alone. Notes repeat, and a dev server links the same ones after each edit. */
export interface Lexicon {
  wordingOf(text: string): Wording;
  readText: typeof readText;
}

export function createLexicon(): Lexicon {
  return { wordingOf: memoize(toWording), readText: createReader() };
}
