import { ENGLISH_MONTHS, WEEKDAY } from "../../parse/releases/dates/forms.js";
import { mostCommon } from "./most-common.js";

/** A date as a heading has it, and the day (YYYY-MM-DD) that it was read as. */
export interface DateSample {
  written: string;
  day: string;
}

const ISO = "YYYY-MM-DD";
const DAYS = ["D", "DD", "Do"];
const MONTHS = ["MMMM", "MMM", "MMM."];

const FORMS = [
  ...["-", "/", "."].flatMap((mark) =>
    [
      "YYYY MM DD",
      "YYYY M D",
      "DD MM YYYY",
      "MM DD YYYY",
      "D M YYYY",
      "M D YYYY",
      "M D YY",
      "MM DD YY",
      "DD MM YY",
    ].map((form) => form.replaceAll(" ", mark)),
  ),
  ...MONTHS.flatMap((month) =>
    DAYS.flatMap((day) => [
      `${month} ${day}, YYYY`,
      `${month} ${day} YYYY`,
      `${day} ${month} YYYY`,
      `${day} ${month}, YYYY`,
      `${day}-${month}-YYYY`,
      `YYYY-${month}-${day}`,
    ]),
  ),
  "YYYYMMDD",
  "YYYY年M月D日",
  "YYYY年MM月DD日",
  "YYYY년 M월 D일",
];

const WEEKDAY_NAMES = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const WEEKDAY_BEFORE = new RegExp(String.raw`\b${WEEKDAY}(?=\W{1,3}$)`, "i");
const WEEKDAY_AFTER = new RegExp(String.raw`(?<=^\W{1,3})${WEEKDAY}\b`, "i");
const TIME =
  /^(?:T|,? (?:at )?)\d\d?:\d\d(?::[\d.]+)?(?: ?[AaPp][Mm])?(?: ?(?:Z|[A-Z]{3,4})\b)?(?: ?[+-]\d[\d:]*)?/;

function ordinal(day: number): string {
  const isTeen = day > 10 && day < 14;
  return `${day}${(!isTeen && ["st", "nd", "rd"][(day % 10) - 1]) || "th"}`;
}

export function formatDate(date: string, form: string): string {
  const [year = "", month = "", day = ""] = date.split("-");
  const name = ENGLISH_MONTHS[Number(month) - 1] ?? "";
  const fields: Record<string, string> = {
    YYYY: year,
    YY: year.slice(2),
    MMMM: name,
    MMM: name.slice(0, 3),
    MM: month.padStart(2, "0"),
    M: String(Number(month)),
    DD: day.padStart(2, "0"),
    Do: ordinal(Number(day)),
    D: String(Number(day)),
  };
  return form.replace(/Y+|M+|Do|D+/g, (field) => fields[field] ?? field);
}

/** Takes a text that was split at its old date. Updates a weekday beside the date, and removes a time of day. */
export function aroundNewDate(pieces: readonly string[], date: string): string[] {
  const name = WEEKDAY_NAMES[new Date(date).getUTCDay()] ?? "";
  const weekday = (old: string): string => (old.endsWith("day") ? name : name.slice(0, 3));
  return pieces.map((piece, index) => {
    const rest = index > 0 ? piece.replace(TIME, "").replace(WEEKDAY_AFTER, weekday) : piece;
    return index < pieces.length - 1 ? rest.replace(WEEKDAY_BEFORE, weekday) : rest;
  });
}

/** The format, such as `MMM D, YYYY`, that fits the newest sample and most of the others. */
export function dateFormOf(samples: readonly DateSample[]): string {
  const fits = (form: string, { written, day }: DateSample): boolean => formatDate(day, form) === written;
  const possible = FORMS.filter((form) => samples.slice(0, 1).some((sample) => fits(form, sample)));
  return mostCommon(samples.flatMap((sample) => possible.filter((form) => fits(form, sample)))) ?? ISO;
}
