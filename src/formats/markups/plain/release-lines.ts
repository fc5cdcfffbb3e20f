// Finds the lines of a plain text that open a release.
import { findDate, WEEKDAY } from "../../../parse/releases/dates/forms.js";
import { type ReleaseTitle, readReleaseTitle } from "../../../parse/releases/heading.js";
import { readDateTitle } from "../../../parse/releases/unversioned.js";
import { groupBy } from "../../../util/collections.js";
import { isBlank, isRule, type Line, skipBlank } from "../lines.js";

export interface ReleaseLine {
  /** Its index among the lines, and that of the first line after it. */
  index: number;
  end: number;
  title: ReleaseTitle;
}

interface Candidate extends ReleaseLine {
  /** Its indentation and the words before the version. A file's release lines mostly agree in these. */
  shape: string;
  /** Whether it can be nothing else, even as the only one of its shape. */
  isClear: boolean;
  /** Whether a blank line or a rule stands above it. */
  isSetOff: boolean;
}

const MAX_LENGTH = 160;
const MAX_LEAD_WORDS = 7;
const MAX_REST_WORDS = 6;

/** The first thing in a line that may be a version: `1.2`, `v1.2.0`, `kiln-1.2`. */
const DOTTED =
  /(?<![\w.])[vV]?\.?(\d+(?:\.\d+)+(?:(?:[-.+_~]?[a-zA-Z]|[-+_]\d)[a-zA-Z\d]*(?:[-.+_][a-zA-Z\d]+)*)?)/;
/** `r131`, `Version 12`, `CHANGES WITH 252`. */
const WHOLE_NUMBER =
  /(?<=^|(?:version|release|changes (?:with|in)) )v?(r\d{1,6}|(?<=[ v])\d{1,8})(?![\w.-]|,\d)/i;
/** Emacs' outline stars, or a frame such as `=== 1.2 ===` or `--[ 1.2 ]--`. */
const FRAME = /^(?:\*|[=#]+|-{2,})[ []+|(?<![ \]=-])[ \]]{1,9}[=-]{2,}$/g;
/** The words before the version in a sure title. One or two more words may name the project. */
const RELEASE_WORDS = /\b(?:version|release|changes?|changelog|news|new)\b/i;
/** A line with one star is a release's title, and no note, if it starts like this. */
const OUTLINE_LEAD = /^(?:[\w-]+ )?(?:changes|version|release)\b/i;
/** These words make the version that of something else, or the start of a range. */
const ABOUT_A_VERSION =
  /\b(?:since|before|after|than|requires?|upgrad\w+|migrat\w+|updated?|bump\w*|see|fix\w*|add\w*|support\w*|this)\b/i;
/** `Changes from 1.1 to 1.2` is about 1.2. */
const RANGE_START = /\b(?:from|between) (?:\w+ )?v?\d[\w.-]* (?:to|and) /i;
const TIME = new RegExp(
  String.raw`\b${WEEKDAY}\b|T?\d\d?:\d\d[\d:]*Z?(?: [A-Z]{2,4}\b)?|\b(?:released?|on)\b`,
  "gi",
);
const TIME_BEFORE_YEAR = / \d\d?:\d\d(?::\d\d)?(?: [A-Z]{2,5}| [+-]\d{4})?(?= \d{4}\b)/;
/** In `3.1.22 Mar 18 2026`, 22 is no day and 18 no year. */
const SHORT_YEAR =
  /(?<=(?<![\w.])\d\d?[ -](?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}[ -])\d\d(?![\d:.]|,? (?:19|20)\d\d\b)/;
/** The line that opens an entry of a GNU ChangeLog: a date, a name and an address. */
const STAMP = /^(?:\d{4}-\d\d-\d\d|[A-Z][a-z]{2} [A-Z][a-z]{2} [\d :A-Z]{6,24})\s[^@]{1,80}@\S+$/;
const STAMPED_RELEASE = /^(?:[-*] )?(?:released?|version)(?: version)? v?\d\S*(?: |$)/i;
const NAMES_RELEASE = /^\p{L}.{0,40}\d(?: \w+)? release(?: \(.*\))?$|^(?:Release|Version) v?\d\S*$/u;
/** A date that is still to be filled in. */
const BLANK_YEAR = /\b(?:XXXX|YYYY)\b/;
const ADDRESS = / \S{1,60}@\S{1,60}/;
const PENDING = /^(?:\{\{ ?\$NEXT ?\}\}|\* Noteworthy changes in release \?\.\?.*)$/;

export function isStamp({ text, indent }: Line): boolean {
  return indent === 0 && text.length <= MAX_LENGTH && STAMP.test(text);
}

/** Also reads `Tue Aug 15 12:00:00 CET 2023` and `27 Feb 98` as dates. */
function tidy(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(TIME_BEFORE_YEAR, "")
    .replace(SHORT_YEAR, (year) => (year < "70" ? "20" : "19") + year);
}

/** The title for a version that is known already. The rest of its line may date it, or say that it is yanked. */
export function titleOf(version: string, rest: string): ReleaseTitle | undefined {
  const remark = tidy(rest.slice(0, MAX_LENGTH));
  const title = readReleaseTitle(`1.0 (${BLANK_YEAR.test(remark) ? "unreleased" : remark})`);
  return title && { ...title, version, form: "certain" };
}

function wordsIn(text: string): string[] {
  return text.match(/\p{L}[\p{L}\d'’+.-]*/gu) ?? [];
}

/** Splits a line around its version. The date is taken out first, since `2024.05.01` looks like a version. */
function readLine(
  written: string,
  dateAbove = "",
): { lead: string; rest: string; title: ReleaseTitle } | undefined {
  const text = tidy(written).replace(ADDRESS, "").replace(FRAME, "").replace(RANGE_START, "in ");
  const date = findDate(text)?.text ?? "";
  const undated = text.replace(date, "").replace(TIME, (time) => (/^rel/i.test(time) ? time : ""));
  const match = WHOLE_NUMBER.exec(undated) ?? DOTTED.exec(undated);
  if (!match?.[1] || /\.x\b/i.test(match[1])) return undefined;
  const rest = undated.slice(match.index + match[0].length);
  // This also joins `2.0 RC1` into one version.
  const spelled = readReleaseTitle(match[1] + rest)?.version;
  const title = titleOf(spelled?.startsWith(match[1]) ? spelled : match[1], `${date || dateAbove} ${rest}`);
  return title && { lead: undated.slice(0, match.index).replace(/^[\s,:()[\]-]+/, ""), rest, title };
}

/** The date of a line such as `Friday, August 30, 2024 / The Kiln Group`, which may stand above a release's title. */
function dateLineAt(lines: readonly Line[], index: number): string | undefined {
  const line = lines[index];
  if (line?.indent !== 0 || line.text.length > MAX_LENGTH || !isBlank(lines[index - 1])) return undefined;
  const text = tidy(line.text);
  const date = findDate(text)?.text ?? /\bDD, YYYY\b/.exec(text)?.[0];
  return date && !readLine(text) && NAMES_RELEASE.test(lines[index + 1]?.text ?? "") ? date : undefined;
}

function candidateAt(lines: readonly Line[], index: number): Candidate | undefined {
  const line = lines[index];
  if (!line || isBlank(line) || line.text.length > MAX_LENGTH || /^(?:[-+o•]|\*\*+)\s/.test(line.text))
    return undefined;
  const isUnderlined = isRule(lines[index + 1]);
  const dateAbove = dateLineAt(lines, index - 1);
  const isSetOff = dateAbove !== undefined || isBlank(lines[index - 1]) || isRule(lines[index - 1]);
  const place = {
    index: dateAbove === undefined ? index : index - 1,
    end: index + 1 + Number(isUnderlined),
    isSetOff,
  };
  if (line.indent === 0 && isSetOff && !/^\* (?!Noteworthy)/.test(line.text)) {
    const pending = readReleaseTitle(PENDING.test(line.text) ? "Unreleased" : line.text);
    if (pending?.version === "unreleased" && pending.form === "certain")
      return { ...place, title: pending, shape: "", isClear: true };
  }
  const { lead = "", rest = "", title } = readLine(line.text, dateAbove) ?? {};
  const leadWords = wordsIn(lead);
  if (
    !title ||
    leadWords.length > MAX_LEAD_WORDS ||
    ABOUT_A_VERSION.test(lead) ||
    /[/=`"<]|\w: \w/.test(lead)
  )
    return undefined;

  const restWords = wordsIn(rest.replace(/\([^()]*\)|\[[^[\]]*\]|<[^<>]*>/g, "").replace(TIME, ""));
  const isBullet = line.text.startsWith("* ");
  const isNamed = RELEASE_WORDS.test(lead) || dateAbove !== undefined;
  // One more word may be a tag, as in "1.2 stable". After a name it makes a phrase: "RAR 5.0 reader".
  const isSentence = /^,? \p{Ll}/u.test(rest) && restWords.length > Number(isNamed || lead === "");
  const isOutlineTitle = OUTLINE_LEAD.test(lead) || (title.date !== undefined && leadWords.length <= 1);
  if (isBullet && (line.indent > 0 || !isOutlineTitle)) return undefined;
  if (
    !isUnderlined &&
    !title.date &&
    (isSentence || restWords.length > MAX_REST_WORDS || (rest === "." && !isNamed))
  )
    return undefined;

  const isBare = restWords.length === 0 && (isNamed || leadWords.length === 0) && leadWords.length <= 4;
  const isDated = title.date !== undefined && !isSentence && (isNamed || leadWords.length <= 2);
  const isAtMargin = line.indent === 0 && !isBullet;
  const isClear =
    dateAbove !== undefined || (isAtMargin && (isSetOff ? isBare || isDated : isDated && lead === ""));
  const shape = `${line.indent} ${isBullet} ${isUnderlined} ${leadWords.join(" ").toLowerCase()}`;
  return { ...place, title, shape, isClear };
}

/** In a GNU ChangeLog, an entry whose first line is "Release 1.2" opens that release. */
function stampedRelease(lines: readonly Line[], index: number): ReleaseLine | undefined {
  const below = skipBlank(lines, index + 1);
  const text = lines[below]?.text ?? "";
  const version = STAMPED_RELEASE.test(text) ? DOTTED.exec(text)?.[1] : undefined;
  const title = version && titleOf(version, lines[index]?.text ?? "");
  if (!title) return undefined;
  const saysMore = wordsIn(text).length > 2;
  return { index, end: saysMore ? index + 1 : below + 1, title };
}

/** A GNU ChangeLog that names no version has a release for each day, as a Markdown file with dates for headings does. */
function releasesByDay(lines: readonly Line[]): ReleaseLine[] {
  const days: ReleaseLine[] = [];
  for (const [index, line] of lines.entries()) {
    const title = isStamp(line) ? readDateTitle(findDate(tidy(line.text))?.text ?? "") : undefined;
    if (title && title.version !== days.at(-1)?.title.version) days.push({ index, end: index + 1, title });
  }
  return days;
}

/** Whether so many lines of one shape are set off that it must be a shape of release lines. */
function isUsualShape(group: readonly Candidate[], most: number): boolean {
  const setOff = group.filter(({ isSetOff }) => isSetOff).length;
  const versions = new Set(group.map(({ title }) => title.version)).size;
  const isAtMargin = group[0]?.shape.startsWith("0") === true;
  return setOff > 0 && versions * 2 > group.length && (group.length === most || (isAtMargin && setOff > 2));
}

export function findReleaseLines(lines: readonly Line[]): ReleaseLine[] {
  const stamped: ReleaseLine[] = [];
  const candidates: Candidate[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (line && isStamp(line) && !DOTTED.test(line.text)) {
      const release = stampedRelease(lines, index);
      if (release) stamped.push(release);
      if (release) index = skipBlank(lines, index + 1);
      continue;
    }
    const candidate = candidateAt(lines, index);
    if (candidate) candidates.push(candidate);
  }
  const isCommitLog = lines.filter(isStamp).length > candidates.length;
  const groups = [...groupBy(candidates, ({ shape }) => shape).values()].filter(
    ([first]) => !isCommitLog || first?.shape.startsWith("0"),
  );
  const most = groups.reduce((count, { length }) => Math.max(count, length), 0);
  const first = skipBlank(lines, 0);
  const chosen = groups.flatMap((group) => {
    if (group.length > 1 && isUsualShape(group, most)) return group;
    // Beside releases of another shape, "Dropped Python 2.7" is a section, even if it is underlined.
    const isTitle = ({ index, end, title }: Candidate): boolean =>
      end - index > 1 ? most === 1 || title.date !== undefined : index === first && most === 1;
    return group.filter((candidate) => candidate.isClear || isTitle(candidate));
  });
  const releases = withoutRestatements([...stamped, ...chosen].sort((a, b) => a.index - b.index));
  return releases.length > 0 ? releases : releasesByDay(lines);
}

/** Leaves out "Kiln 7.2 release notes" above 7.2.4, and a title that repeats the release above it. */
function withoutRestatements(releases: readonly ReleaseLine[]): ReleaseLine[] {
  return releases.filter(({ title: { version, date } }, index) => {
    if (date) return true;
    const isFileTitle = index === 0 && releases[1]?.title.version.startsWith(`${version}.`) === true;
    return !isFileTitle && releases[index - 1]?.title.version !== version;
  });
}
