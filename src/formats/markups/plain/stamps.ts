// A GNU ChangeLog, or an RPM's, has an entry for each day's work, and names its releases within those entries.
import { dateAlone, findDate, WEEKDAY, type WrittenDate } from "../../../parse/releases/dates/forms.js";
import { readDateTitle } from "../../../parse/releases/unversioned.js";
import { isBlank, isRule, type Line, skipBlank } from "../lines.js";
import { DOTTED, MAX_LENGTH, type ReleaseLine, tidy, titleOf, withoutFrame, wordsIn } from "./title-line.js";

/** The line that opens an entry: a date, a name and an address. */
const STAMP =
  /^(?:\* )?(?:\d{4}-\d\d-\d\d|[A-Z][a-z]{2} [A-Z][a-z]{2} [\d :A-Z]{6,24})\s(?:[^@]{1,80}@\S+|[^<]{1,80}<[^<>]{3,80}>)$/;
/** The address may come before the name. */
const ADDRESS_FIRST = /^ <[^<>\s]{3,80}> \([^()]+\)$/;
/** Without an address, it takes a full name after the date. */
const NAME =
  /^(?: \d\d:\d\d)?:? (?!.*\b(?:Release|Version|Fix))\p{Lu}[\p{L}.-]+(?: \p{Lu}[\p{L}.'-]+){1,2}$/u;
/** After a weekday and a date, one word will do. */
const FIRST_NAME = /^ (?!Release|Version|Fix)\p{Lu}\p{Ll}+$/u;
/** CVS has only a login. */
const LOGIN = /^(?: \d\d:\d\d)? (?!releas|version|fix|unrel|stable|beta|alpha|v?\d|r\d)[a-z][a-z\d_]{2,20}$/;
const OPENS_WITH_WEEKDAY = new RegExp(`^${WEEKDAY}`, "i");
const BEFORE_DATE = new RegExp(`^(?:${WEEKDAY},? )?$`, "i");
/** "Release 1.2", "Release: 1.2", "Releasing GNU Kiln 1.2", "kiln: version 1.2", "Kiln.pm #1.2". */
const STAMPED_RELEASE =
  /^(?:(?:[\w.-]+: )?(?:releas(?:ed?|ing)(?: of|:)? (?:[\w-]+ ){0,2}|version )v?\d\S*(?: |$)|[\w.-]+ (?:version v?|#)\d\S*$|(?:[\w-]+ )?v?\d\S* released?\.?$|v?\d+(?:\.\d+)+$)/i;
/** Further down in an entry, a bullet must say no more than this. */
const ONLY_RELEASE =
  /^(?:(?:released? (?:version )?|version )v?\d[\w.-]*|(?:version )?v?\d[\w.-]* released)\.?$/i;
const BULLET = /^[-*] +/;
const MAX_ENTRY = 30;
const OTHER_VERSION = /^(?:bump|updat|us|requir|set|add|fix|chang|increas|next)\w* version /i;
/** How many lines with only a date make a log of days. */
const MIN_DAYS = 3;

export function isStamp({ text, indent }: Line): boolean {
  // One space is a slip of the hand.
  if (indent > 1 || text.length > MAX_LENGTH || !/^.{0,16}\d/.test(text)) return false;
  if (STAMP.test(text)) return true;
  const line = tidy(text);
  const [before = "", after = ""] = line.split(findDate(line)?.text ?? line);
  const isName = NAME.test(after) || (OPENS_WITH_WEEKDAY.test(line) && FIRST_NAME.test(after));
  return BEFORE_DATE.test(before) && (isName || LOGIN.test(after) || ADDRESS_FIRST.test(after));
}

/** Whether a line has only a date, and the text below it is indented or has bullets. */
export function isDay(lines: readonly Line[], index: number): boolean {
  const line = lines[index];
  if (line?.indent !== 0 || !/^.{0,16}\d/.test(line.text) || !isBlank(lines[index - 1])) return false;
  const below = lines[skipBlank(lines, index + 1)];
  const hasEntry = below !== undefined && (below.indent > 0 || /^[-*] /.test(below.text));
  return hasEntry && dateAlone(tidy(line.text).replace(/(?<=:\d\d) [A-Z]{3,4}$/, "")) !== undefined;
}

/** A later line of the entry at this index that names its release: one of its own bullets, or the text after a label. */
function laterReleaseLine(lines: readonly Line[], index: number): Line | undefined {
  const below = lines.slice(index + 1, index + MAX_ENTRY).filter((line) => !isBlank(line));
  const end = below.findIndex(({ indent }) => indent === 0);
  const entry = below.slice(0, end < 0 ? undefined : end);
  return entry.find(({ text, indent }, place) => {
    const followsColon = entry[place - 1]?.text.endsWith(":");
    const isOwn = BULLET.test(text) ? indent === entry[0]?.indent && !followsColon : followsColon;
    return isOwn && ONLY_RELEASE.test(text.replace(BULLET, ""));
  });
}

/** An entry whose first line, or one of whose bullets, is "Release 1.2" opens that release. */
export function stampedRelease(lines: readonly Line[], index: number): ReleaseLine | undefined {
  const [stamp, below] = [lines[index], skipBlank(lines, index + 1)];
  const first = withoutFrame((lines[below]?.text ?? "").slice(0, MAX_LENGTH).replace(BULLET, ""));
  const isFirst = STAMPED_RELEASE.test(first) && !OTHER_VERSION.test(first);
  const later = !isFirst && stamp && isStamp(stamp) ? laterReleaseLine(lines, index) : undefined;
  const text = isFirst ? first : later?.text;
  const version = text ? DOTTED.exec(text)?.[1] : undefined;
  const title = version && titleOf(version, stamp?.text ?? "");
  if (!title) return undefined;
  const saysMore = !isFirst || wordsIn(first.slice(first.indexOf(version) + version.length)).length > 1;
  return {
    index,
    end: saysMore ? index + 1 : below + 1,
    title,
    namedAt: later && BULLET.test(later.text) ? later.number : undefined,
  };
}

/** A ChangeLog that names no version has a release for each day, as a Markdown file with dates for headings does. */
export function releasesByDay(lines: readonly Line[]): ReleaseLine[] {
  const days: ReleaseLine[] = [];
  const hasDays = lines.filter((_, index) => isDay(lines, index)).length >= MIN_DAYS;
  for (const [index, line] of lines.entries()) {
    const title =
      isStamp(line) || (hasDays && isDay(lines, index))
        ? readDateTitle(findDate(tidy(line.text))?.text ?? "")
        : undefined;
    if (title && title.version !== days.at(-1)?.title.version) days.push({ index, end: index + 1, title });
  }
  return days;
}

/** ` -- Ann Lee <ann@example.org>  Tue, 14 May 2024 10:12:00 +0000`. */
export const SIGN_OFF = /^--(?: [^<>]*<[^<>]*>(.*))?$/;

const FINISHED = /^(?:Finished|Released)( .{6,30})$/;

/** A release's last line, if it gives a name and a date as Debian's changelogs do, or says when it was finished. */
export function signOffIn(lines: readonly Line[]): { line: Line; date: WrittenDate } | undefined {
  const line = lines.findLast((each) => !isBlank(each) && !isRule(each));
  const date =
    findDate(tidy(SIGN_OFF.exec(line?.text ?? "")?.[1] ?? "")) ??
    (line?.indent === 0 ? dateAlone(FINISHED.exec(line.text)?.[1] ?? "") : undefined);
  return line && date && { line, date };
}
