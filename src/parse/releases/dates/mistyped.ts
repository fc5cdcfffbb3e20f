// Typos in a release heading. They are reported, and never corrected by guessing.
import { editDistance } from "../../../util/suggest.js";
import { dateAlone, ENGLISH_MONTHS, type WrittenDate } from "./forms.js";

const IN_NUMBERS = /(?<![\w.+/#-])(?:\d{3,5}[-/]\d{1,3}[-/]\d{1,3}|\d{1,3}[-/]\d{1,3}[-/]\d{3,5})(?![\w/-])/;
const IN_WORDS =
  /(?<![\w.])(?:([A-Z][a-z]{2,9})\.? \d{1,3}(?:st|nd|rd|th)?|\d{1,3}(?:st|nd|rd|th)? ([A-Z][a-z]{2,9})),? \d{3,5}\b/;
const MAX_EDITS = 2;

function looksLikeMonth(word: string): boolean {
  return ENGLISH_MONTHS.some(
    (month) => month.startsWith(word) || (month[0] === word[0] && editDistance(word, month) <= MAX_EDITS),
  );
}

/** Text that looks like a date but is not one. A placeholder of zeros is not a typo. */
export function findMistypedDate(title: string): WrittenDate | undefined {
  const [worded, first, second] = IN_WORDS.exec(title) ?? [];
  const text = worded && looksLikeMonth(first ?? second ?? "") ? worded : IN_NUMBERS.exec(title)?.[0];
  return text && /[1-9]/.test(text)
    ? { text, dayFirst: null, monthFirst: null, isNumeric: false }
    : undefined;
}

const BROKEN_NUMBERS = /^\[?v?\d+(?:,|\.\.)\d[\d.,]*\]?$/i;
const LIKE_VERSION = /^\[?v?[\dIl]\w{0,3}[.,]\w/;

/** For a title that gives no version: `1,0.7`, or a word much like a version and then a date, as in `[1.O.7] - 2024-05-01`. */
export function hasMistypedVersion(title: string): boolean {
  const [word = ""] = title.split(" ", 1);
  return (
    BROKEN_NUMBERS.test(title) ||
    (LIKE_VERSION.test(word) && dateAlone(title.slice(word.length)) !== undefined)
  );
}
