import { KIND_LABELS } from "../model/kinds.js";
import { editDistance } from "../util/suggest.js";

/** The titles and tags that people most often mean to type. */
export const KIND_TITLES = [
  "Added",
  "API Change",
  "Bug Fixes",
  "Bug or Regression",
  "Bugfix",
  "Changed",
  "Dependencies",
  "Deprecated",
  "Deprecations",
  "Enhancement",
  "Enhancements",
  "Features",
  "Fixed",
  "Fixes",
  "Improvement",
  "Improvements",
  "Known Issues",
  "Other (Cleanup or Flake)",
  "Removed",
  ...KIND_LABELS.values(),
];

/** Words in their own right that are one letter from a title. */
const REAL_WORDS =
  /^(?:adder|charge[ds]?|changer|chance|files?|filed|fixer|mixed|mixes|otter|outer|remover)$/;
/** A shorter title is one letter from too many words. */
const MIN_TITLE_LENGTH = 5;
/** From this length on, two slips still leave no doubt. */
const MIN_LENGTH_FOR_TWO_TYPOS = 10;

function sortedLetters(word: string): string {
  return [...word].sort().join("");
}

function isTypo(typed: string, title: string): boolean {
  if (title.length < MIN_TITLE_LENGTH || typed[0] !== title[0] || Math.abs(typed.length - title.length) > 2)
    return false;
  const allowsTwo = title.length >= MIN_LENGTH_FOR_TWO_TYPOS || sortedLetters(typed) === sortedLetters(title);
  return editDistance(typed, title) <= (allowsTwo ? 2 : 1);
}

/** The title that a name is a misspelling of. It is strict, since any other name may be a component's. */
export function misspelledTitle(name: string, titles: readonly string[]): string | undefined {
  const typed = name.toLowerCase().replace(/^\P{L}+|:$/gu, "");
  // A title that is spelled right and gives no kind was passed over on purpose.
  if (
    REAL_WORDS.test(typed) ||
    titles.some((title) => [typed, typed.replace(/s$/, "")].includes(title.toLowerCase()))
  ) {
    return undefined;
  }
  return titles.find((title) => isTypo(typed, title.toLowerCase()));
}
