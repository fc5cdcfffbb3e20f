// The date in a line below a release's heading. Such a line may as well speak of another day.
import { dateAlone, findDate, type WrittenDate } from "./forms.js";
import { findUnreadDate } from "./mistyped.js";

/** The words around a date, without the release's own version. */
interface Remark {
  before: string;
  after: string;
  /** Whether there are so few that the line is a label or a byline, and no sentence. */
  isShort: boolean;
  /** Whether the date has a line to itself, which does not go on with a sentence. */
  isOwnLine: boolean;
}

const MAX_WORDS = 4;
const RELEASED = /\b(?:released|published|release date)\b/i;
const ENDS_IN_RELEASED = /\b(?:released|published|tagged|shipped)(?: by(?: \S+){1,3}?)?(?: on| in)?:? $/i;
/** "This version was", "Kiln 1.2 was", "It was". */
const SUBJECT =
  /(?:^|\. )(?:this(?: version| release)?|it|(?:\S+ ){0,2}§) (?:was|has been|is) \w+(?: on| in)? $/i;
const ANY_SUBJECT = /\b(?:was|were|been|is|are|be|which|that)\b(?: \w+){1,3} $/i;
/** A sentence must not run on after its first words, as "May 4, 2024 is the last day of …" does. */
const RUNS_ON = /^ +(?!by )\p{Ll}/u;
const LOGINS = /^ +(?!planned|unreleased|expected|tentative)[\w-]+(?:, [\w-]+)*(?:\n|$)/;
const OTHER_DAY =
  /\b(?:until|till|since|before|after|from|through|eol|end|ends|expir\w+|support\w*|deprecat\w+|updated?|yanked|withdrawn|removed?|target|nightly|due)\b/i;

/** Where a line's date is that of the release. The tests expect 1 May 2024 of each example, below "1.2.0". */
export const DATED_REMARKS: { example: string; test(remark: Remark): boolean }[] = [
  {
    example: "Released on 2024-05-01 after a year of work.",
    test: ({ before }) => RELEASED.test(before) && isOnlyLabel(before),
  },
  {
    example: "2024-05-01 (a hotfix)",
    test: ({ before, after }) => isOnlyLabel(before) && !RUNS_ON.test(after),
  },
  {
    example: "2024-05-01 ada, bo",
    test: ({ before, after }) => before === "" && LOGINS.test(after) && !OTHER_DAY.test(after),
  },
  {
    example: "(A small release, published on 1 May 2024)",
    test: ({ before }) =>
      ENDS_IN_RELEASED.test(before) &&
      (SUBJECT.test(before) || (!ANY_SUBJECT.test(before) && /\breleased? |^\W*$|\brelease\b/i.test(before))),
  },
  {
    example: "Ann Lee <ann@kiln.example>\nWed, 1 May 2024",
    test: ({ isOwnLine }) => isOwnLine,
  },
  {
    example: "Full changelog (2024-05-01)",
    test: ({ before, after, isShort }) =>
      isShort && /(?:[-–—,|·•/] |[([])$/.test(before) && !RUNS_ON.test(after),
  },
];

function isOnlyLabel(words: string): boolean {
  return dateAlone(`${words.replace("§", "")} 2000-01-01`) !== undefined;
}

/** The release's date in the opening of a text, or a date with a flaw if a short line has one that is in doubt. */
export function dateInRemark(text: string, version: string): WrittenDate | undefined {
  // A whole number, such as 2, may as well be a part of the date.
  const own = /^\d+$/.test(version)
    ? new RegExp(`(?<=\\bv|version |release )${version}\\b|\\b${version}(?= (?:was|is|has) )`, "gi")
    : version;
  const line = text.replaceAll(own, "§").replace(/\bv§/g, "§");
  const date = findDate(line) ?? findUnreadDate(line);
  if (!date) return undefined;
  const start = line.indexOf(date.text);
  const before = line.slice(0, start).replaceAll("\n", " ");
  const after = line.slice(start + date.text.length);
  if (/\d\.\d/.test(before) || OTHER_DAY.test(before)) return undefined;
  const isShort = (`${before} ${after.split("\n", 1)[0]}`.match(/\p{L}+/gu)?.length ?? 0) <= MAX_WORDS;
  const rows = line.split("\n");
  const row = rows.findIndex((one) => one.includes(date.text));
  const isOwnLine = dateAlone(rows[row] ?? "") !== undefined && !/(?:^| )\p{Ll}+$/u.test(rows[row - 1] ?? "");
  if (DATED_REMARKS.some(({ test }) => test({ before, after, isShort, isOwnLine }))) return date;
  return isShort && !date.flaw ? { ...date, dayFirst: null, monthFirst: null, flaw: "unknown" } : undefined;
}
