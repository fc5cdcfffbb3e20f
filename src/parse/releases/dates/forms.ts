/** A date as written. Where day and month could be either way round, it has two readings. */
export interface WrittenDate {
  text: string;
  /** YYYY-MM-DD, or null where no calendar has that day. */
  dayFirst: string | null;
  monthFirst: string | null;
  /** Whether the text leaves the order of day and month open. */
  isNumeric: boolean;
  /** Set for text that looks like a date and gives none: it lacks its day or year, or has no known form. */
  flaw?: "partial" | "unknown";
}

const MONTHS = [
  "jan(?:uary|uar|vier)?|enero",
  "feb(?:ruary|ruar|rero)?|février",
  "mar(?:ch|s|zo)?|märz",
  "apr(?:il)?|avril|abril",
  "may|mai|mayo",
  "jun[ei]?|juin|junio",
  "jul[yi]?|juillet|julio",
  "aug(?:ust)?|août|agosto",
  "sep(?:t|tember|tembre|tiembre)?",
  "o[ck]t(?:ober|obre|ubre)?",
  "nov(?:ember|embre|iembre)?",
  "de[cz](?:ember)?|décembre|diciembre",
];
const MONTH_NAMES = MONTHS.map((names) => new RegExp(`^(?:${names})$`, "i"));
export const MONTH_NAME = `(?:${MONTHS.join("|")})`;
const MONTH = `(?<month>${MONTH_NAME})`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|er)?`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
export const ENGLISH_MONTHS =
  "January February March April May June July August September October November December".split(" ");
export const WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?";
const DASH = " ?[-‐‑–—−] ?";
const GAP = "[.,]?(?:[ /-]| of | de )";

const TIME = String.raw`\d\d:\d\d(?::\d\d)?(?: [a-z]{3,6}| [+-]\d{4})?`;

/** The ways to write a date, in the order that they are tried. The tests expect 25 March 2024 of each example. */
export const DATE_FORMS = (
  [
    ["2024-03-25", String.raw`${YEAR}(?<mark>[-/._])(?<month>\d\d?)\k<mark>${DAY}`],
    ["2024 – 03 – 25", String.raw`${YEAR}${DASH}(?<month>\d\d?)${DASH}${DAY}`],
    ["2024 03 25", String.raw`${YEAR}\.? (?<month>[01]\d)\.? (?<day>[0-3]\d)`],
    ["2024年3月25日", String.raw`${YEAR} ?[年년] ?(?<month>\d\d?) ?[月월] ?${DAY} ?[日일]?`],
    ["20240325", String.raw`${YEAR}(?<month>[01]\d)(?<day>[0-3]\d)`],
    ["2024-Mar-25", `${YEAR}${GAP}${MONTH}${GAP}${DAY}`],
    ["March 25th, 2024", `${MONTH}(?:${GAP}|\\.?)(?:the )?${DAY}(?:${GAP}| ?, ?)${YEAR}`],
    ["Mar 25 12:00:00 CET 2024", `${MONTH} ${DAY} ${TIME} ${YEAR}`],
    ["25 de marzo de 2024", `${DAY}${GAP}${MONTH}${GAP}${YEAR}`],
    ["25.Mar.2024", String.raw`${DAY}\.?${MONTH}\.?${YEAR}`],
    ["25-Mar-24", String.raw`${DAY}(?<mark>[-/])${MONTH}\k<mark>(?<year>\d\d)`],
    ["March.25.24", String.raw`${MONTH}\.${DAY}\.(?<year>\d\d)`],
    ["25 Mar '24", String.raw`${DAY} ${MONTH},? ['’](?<year>\d\d)`],
    ["Mar 25, '24", String.raw`${MONTH} ${DAY},? ['’](?<year>\d\d)`],
    // No country that writes dots puts the month first.
    ["25.03.2024", String.raw`${DAY}\.(?<month>\d\d?)\.${YEAR}`],
    ["25/03/2024", String.raw`(?<first>\d\d?)(?<mark>[-/])(?<second>\d\d?)\k<mark>${YEAR}`],
    ["3/25/24", String.raw`(?<first>\d\d?)/(?<second>\d\d?)/(?<year>\d\d)`],
  ] as const
).map(([example, form]) => ({ example, pattern: new RegExp(String.raw`(?<![\w.])${form}(?!\d)`, "i") }));

/** A year of two digits from this one on is of the last century. */
const FIRST_SHORT_YEAR = "70";

function isoDate(year = "", month = "", day = ""): string | null {
  const monthNumber = Number(month) || MONTH_NAMES.findIndex((name) => name.test(month)) + 1;
  const fullYear = Number(year.padStart(4, year < FIRST_SHORT_YEAR ? "20" : "19"));
  const date = new Date(Date.UTC(fullYear, monthNumber - 1, Number(day)));
  const exists = date.getUTCMonth() === monthNumber - 1 && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, "YYYY-MM-DD".length) : null;
}

/** The first whole date in a text. A partial one, such as `2021-06`, is none. */
export function findDate(text: string): WrittenDate | undefined {
  if (!/(?:19|20)\d\d|\d\/\d|[a-z][-/]\d\d|[a-z]\.\d\d?\.\d\d|['’]\d\d/i.test(text)) return undefined;
  for (const { pattern } of DATE_FORMS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const { year, month, day, first, second } = match.groups ?? {};
    return {
      text: match[0],
      dayFirst: isoDate(year, month ?? second, day ?? first),
      monthFirst: isoDate(year, month ?? first, day ?? second),
      isNumeric: first !== undefined,
    };
  }
  return undefined;
}

const MAX_DATE_LINE = 80;
const AROUND_DATE = new RegExp(
  String.raw`\b(?:released?|published|tagged|shipped|dated?|on|at|${WEEKDAY}|[ap]m|gmt|utc|ces?t|[cemp][sd]t)\b|T?\d\d:[\d:.]+ ?(?:Z|[+-][\d:]+)?|发布(?:日期|于)?|[^\p{L}\p{N}]`,
  "giu",
);

/** The date of a text that says nothing else: `2024-05-01`, `Released on May 1, 2024`. */
export function dateAlone(text: string): WrittenDate | undefined {
  const date = text.length <= MAX_DATE_LINE ? findDate(text) : undefined;
  return date && text.replace(date.text, " ").replace(AROUND_DATE, "") === "" ? date : undefined;
}
