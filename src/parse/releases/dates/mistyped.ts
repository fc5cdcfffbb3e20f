// Typos in a release heading. They are reported, and never corrected by guessing.
import { editDistance } from "../../../util/suggest.js";
import { dateAlone, ENGLISH_MONTHS, MONTH_NAME, type WrittenDate } from "./forms.js";

const IN_NUMBERS = /(?<![\w.+/#-])(?:\d{3,5}[-/]\d{1,3}[-/]\d{1,3}|\d{1,3}[-/]\d{1,3}[-/]\d{3,5})(?![\w/-])/;
const IN_WORDS =
  /(?<![\w.])(?:([A-Z][a-z]{2,9})\.? \d{1,3}(?:st|nd|rd|th)?|\d{1,3}(?:st|nd|rd|th)? ([A-Z][a-z]{2,9})),? \d{3,5}\b/;
const MAX_EDITS = 2;

function looksLikeMonth(word: string): boolean {
  return ENGLISH_MONTHS.some(
    (month) => month.startsWith(word) || editDistance(word, month) <= (month[0] === word[0] ? MAX_EDITS : 1),
  );
}

const YEAR = String.raw`(?:19|20)\d\d`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;

/** Whatever else has the look of a date. The first row that matches wins; the tests read every example. */
export const DATE_LOOKS = (
  [
    ["2024-05-O1", "unknown", String.raw`${YEAR}[-/.]\w{1,3}[-/. ]{1,2}\w?\d\w?|${YEAR}-\d{4}`],
    ["24-05-01", "unknown", String.raw`\d\d?(?<mark>[-/])\d\d?\k<mark>\d\d`],
    ["01.05.24", "unknown", String.raw`(?<!\p{L} )(?:\d\d\.\d\d\.\d\d|\d\d?[. ] ?\d\d?[. ] ?${YEAR})`],
    [
      "1 maggio 2024",
      "unknown",
      String.raw`${DAY}(?:\.? |[-./])(?:de )?\p{L}{3,12}(?:[.,]? |[-./])(?:de )?${YEAR}`,
    ],
    ["1 May 24", "unknown", String.raw`(?:${DAY} ${MONTH_NAME}|${MONTH_NAME} ${DAY}),? \d\d`],
    ["May 2024", "partial", `${MONTH_NAME}[.,]?(?:[ /-]| of )${YEAR}|${YEAR}[ /-]${MONTH_NAME}`],
    ["2024-05", "partial", String.raw`${YEAR}[-/_][01]?\d|[01]?\d[-/]${YEAR}`],
    ["May 1st", "partial", String.raw`${MONTH_NAME}\.? ${DAY}|${DAY} (?:of )?${MONTH_NAME}`],
  ] as const
).map(([example, flaw, form]) => ({
  example,
  flaw,
  pattern: new RegExp(String.raw`(?<![\w.+/#-])(?:${form})(?![\p{L}\d]|\.\d)`, "iu"),
}));

/** The author has left the date open on purpose: `2024-??-??`, `0000-00-00`. */
const PLACEHOLDER = /\?\?|(?<![a-z])(?:xx|dd)(?![a-z])|\b0000\b/i;

/** For a text in which no date was found: the part that has the look of one. */
export function findUnreadDate(text: string): WrittenDate | undefined {
  if (!/\d/.test(text) || PLACEHOLDER.test(text)) return undefined;
  const none = { dayFirst: null, monthFirst: null, isNumeric: false };
  const [worded, first, second] = IN_WORDS.exec(text) ?? [];
  const mistyped = worded && looksLikeMonth(first ?? second ?? "") ? worded : IN_NUMBERS.exec(text)?.[0];
  if (mistyped) return /[1-9]/.test(mistyped) ? { ...none, text: mistyped } : undefined;
  for (const { pattern, flaw } of DATE_LOOKS) {
    const match = pattern.exec(text);
    if (match) return { ...none, text: match[0], flaw };
  }
  return undefined;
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
