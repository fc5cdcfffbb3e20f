// Reads one line of a plain text as the title of a release.
import { findDate, WEEKDAY } from "../../../parse/releases/dates/forms.js";
import { type ReleaseTitle, readReleaseTitle } from "../../../parse/releases/heading.js";
import { compareVersions } from "../../../versions/version.js";

export interface ReleaseLine {
  /** Its index among the lines, and that of the first line after it. */
  index: number;
  end: number;
  title: ReleaseTitle;
  /** The number of a line among its notes that only names the release. */
  namedAt?: number | undefined;
}

export const MAX_LENGTH = 160;

/** The first thing in a line that may be a version: `1.2`, `v1.2.0`, `kiln-1.2`. */
export const DOTTED =
  /(?<![\w.])[vV]?\.?(\d+(?:\.\d+)+(?:(?:[-.+_~]?[a-zA-Z]|[-+_]\d)[a-zA-Z\d]*(?:[-.+_][a-zA-Z\d]+)*)?)/;
/** `r131`, `Version 12`, `Release 2024a`, `CHANGES WITH 252`. */
const WHOLE_NUMBER =
  /(?<=^|(?:version|release|^revision|changes (?:with|in)|^changes in [a-z]{2,20}(?= \d{1,3}$)) )v?(r\d{1,6}|(?<=[ v])\d{1,8}[a-z]?)(?![\w.-]|,\d)/i;
/** `kiln 30`, which only an underline or a date in brackets makes a title. */
const NAME_AND_NUMBER = /(?<=^(?!bug|issue|ticket|fix)[a-z][\w-]{1,40} )(\d{1,3})(?=(?: \(\))?$)/;
/** Emacs' outline stars, or a frame such as `=== 1.2 ===`, `--[ 1.2 ]--` or `* * * 1.2 * * *`. */
const FRAME = /^(?:(?:\*+|[=#]+|-{2,})[ []+){1,12}|(?<![ \]=*-])(?:[ \]]{1,9}[=-]{2,}|(?: \*+){1,12})$/g;
/** In `Version 1.2 - May 2024, by Ann Lee`, the names make no sentence. */
const BYLINE = /, by \p{Lu}[\p{L} .,'-]*$/u;
const LEADS_IN = / (?:brings(?: you)?|includes|contains)(?=:$)/;
/** The comma in `kiln (1.2, never released)`. */
const REMARK_IN_BRACKETS = /(?<=^\S+ \(v?\d[\w.-]*), (?=[a-z][^()]*\)$)/;
export const TIME = new RegExp(
  String.raw`\b${WEEKDAY}\b|T?\d\d?:\d\d[\d:]*Z?(?: [A-Z]{2,4}\b)?|\b(?:released?|on)\b`,
  "gi",
);
const TIME_BEFORE_YEAR = / \d\d?:\d\d(?::\d\d)?(?: [A-Z]{2,5}| [+-]\d\d(?::?\d\d)?)?(?= \d{4}\b)/;
/** In `3.1.22 Mar 18 2026`, 22 is no day and 18 no year. */
const SHORT_YEAR =
  /(?<=(?<![\w.])\d\d?[ -](?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}[ -])\d\d(?![\d:.]|,? (?:19|20)\d\d\b)/;
/** The number in `"Acme kiln 20240501"` is not the day of the release. */
const VENDOR_STRING = / "(?!Release)[^"]{1,60} \d{8}"$/;
/** A date that is still to be filled in. */
const BLANK_YEAR = /\b(?:XXXX|YYYY)\b|\b20[\d?]{2}-\?\?-/;
const ADDRESS = / \S{1,60}@\S{1,60}/;
/** `from 1.1 to 1.2`, `between Kiln 1.1.* and Kiln 1.2` and `Version 1.1 to 1.2` are all about 1.2. */
const RANGE_START =
  /(?:\b(?:from (?:\S+ ){0,2}?\S*\d\S* (?:to|->)|between (?:\S+ ){0,2}?\S*\d\S* and)|(?<=^|^version )v?\d\S* (?:to|--?>)) (?:\p{L}\S* ){0,2}?(?=\S*\d)(?:\p{L}+-)?/iu;

const BETWEEN =
  /\bbetween ((?:\p{L}+ )?v?(\d+\.[\d.]*\d) \([^()]*\)) and (?:\p{L}+ )?v?(\d+\.[\d.]*\d)\b(?!.*\d{4}).*/u;

/** Some put the newer version first, with its date: "between 1.2 (2024-05-01) and 1.1". */
function withoutOlder(range: string, opening: string, first: string, second: string): string {
  return compareVersions(first, second) > 0 ? `in version ${opening}` : range;
}

/** Also reads `Tue Aug 15 12:00:00 CET 2023` and `27 Feb 98` as dates. */
export function tidy(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(TIME_BEFORE_YEAR, "")
    .replace(SHORT_YEAR, (year) => (year < "70" ? "20" : "19") + year);
}

/** The title for a version that is known already. The rest of its line may date it, or say that it is yanked. */
export function titleOf(version: string, rest: string): ReleaseTitle | undefined {
  const remark = tidy(rest.slice(0, MAX_LENGTH));
  const title = readReleaseTitle(`1.0 (${BLANK_YEAR.test(remark) ? "unreleased" : remark})`);
  return title && { ...title, version, remark, form: "certain" };
}

export function withoutFrame(text: string): string {
  return text.replace(FRAME, "");
}

/** Whether a line has a frame on both sides, which no note has. */
export function isFramed(text: string): boolean {
  return text.length <= MAX_LENGTH && text.match(FRAME)?.length === 2;
}

export function wordsIn(text: string): string[] {
  return text.match(/\p{L}[\p{L}\d'’+.-]*/gu) ?? [];
}

/** Splits a line around its version. The date is taken out first, since `2024.05.01` looks like a version. */
export function readLine(
  written: string,
  dateAbove = "",
  isUnderlined = false,
): { lead: string; rest: string; title: ReleaseTitle } | undefined {
  const text = withoutFrame(tidy(written).replace(ADDRESS, ""))
    .replace(BYLINE, "")
    .replace(LEADS_IN, "")
    .replace(REMARK_IN_BRACKETS, ") (")
    .replace(VENDOR_STRING, "")
    .replace(BETWEEN, withoutOlder)
    .replace(RANGE_START, "in version ");
  const date = findDate(text)?.text ?? "";
  const undated = text.replace(date, "").replace(TIME, (time) => (/^rel/i.test(time) ? time : ""));
  const [whole, dotted] = [WHOLE_NUMBER.exec(undated), DOTTED.exec(undated)];
  const first = dotted && (!whole || dotted.index < whole.index) ? dotted : whole;
  const match = first ?? (isUnderlined || undated.endsWith(" ()") ? NAME_AND_NUMBER.exec(undated) : null);
  if (!match?.[1] || /\.x\b/i.test(match[1])) return undefined;
  const rest = undated.slice(match.index + match[0].length);
  // This also joins `2.0 RC1` into one version.
  const { version: spelled, further } = readReleaseTitle(match[1] + rest) ?? {};
  const day = date || BLANK_YEAR.exec(undated.slice(0, match.index))?.[0] || dateAbove;
  const title = titleOf(spelled?.startsWith(match[1]) ? spelled : match[1], `${day} ${rest}`);
  return (
    title && {
      lead: undated.slice(0, match.index).replace(/^[\s,:()[\]-]+/, ""),
      rest,
      title: { ...title, further },
    }
  );
}
