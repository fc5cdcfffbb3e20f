// Finds the lines of a plain text that open a release.
import { findDate } from "../../../parse/releases/dates/forms.js";
import { pendingTitle, readReleaseTitle } from "../../../parse/releases/heading.js";
import { orderOf } from "../../../parse/releases/order.js";
import { PENDING_AT_TOP } from "../../../parse/releases/status.js";
import { groupBy } from "../../../util/collections.js";
import { isBlank, isRule, type Line, skipBlank } from "../lines.js";
import { releasesByOpening } from "./openings.js";
import { withReleasesSince } from "./since.js";
import { isDay, isStamp, releasesByDay, stampedRelease } from "./stamps.js";
import {
  DOTTED,
  isFramed,
  MAX_LENGTH,
  type ReleaseLine,
  readLine,
  TIME,
  tidy,
  wordsIn,
} from "./title-line.js";

export { isStamp };

interface Candidate extends ReleaseLine {
  /** Its indentation and the words before the version. A file's release lines mostly agree in these. */
  shape: string;
  /** Whether it can be nothing else, even as the only one of its shape. */
  isClear: boolean;
  /** Whether a blank line or a rule stands above it. */
  isSetOff: boolean;
  /** Whether it is a bullet such as `* kiln-1.2`, which below a clear title is a note on another program. */
  isTagBullet?: boolean;
}

const MAX_LEAD_WORDS = 7;
const MAX_REST_WORDS = 6;
/** A line that is indented this far is meant to be in the middle of the page. */
const MIN_CENTRED = 12;

/** The words before the version in a sure title. One or two more words may name the project. */
const RELEASE_WORDS = /\b(?:version|release|changes?|changelog|news|new)\b/i;
/** A line with one star is a release's title, and no note, if it starts like this. */
const OUTLINE_LEAD = /^(?:[\w-]+ )?(?:changes|version|release)\b/i;
/** Before a bare version there may be the start of its tag, as in `* kiln-1.2`. */
const TAG_NAME = /^(?:[a-z][\w-]*-)?$/;
/** These words make the version that of something else, or the start of a range. */
const ABOUT_A_VERSION =
  /\b(?:since|from|relative|before|after|than|requires?|upgrad\w+|migrat\w+|updated?|bump\w*|see|fix\w*|add\w*|support\w*|compatib\w+|breaking changes|this)\b/i;
/** These bullets never stand before a title, but for several stars before "Release 1.2" or "Changes in Kiln 1.2". */
const NOTE =
  /^(?:[+o•]\s|\*\*+\s(?!(?:Release|Version|Changes in(?: \w+)?) v?\d\S*(?: [^\p{Ll}].*)?$|v?\d+\.\d+\.\d\S*(?: \(.*\))?$))/u;
const NAMES_RELEASE =
  /^\p{L}.{0,40}\d(?: \w+)? release(?: \(.*\))?$|^(?:(?:Release|Version) v?\d|v\d+\.\d)\S*$/u;
/** A line that goes on with its note may be of any length. */
const DATED_NOTE = /^v?\d+\.\d\S{0,20} \(?\d{4}[-/]\d\d[-/]\d\d\)?(?::| --?) /;
const PENDING = /^(?:\{\{ ?\$NEXT ?\}\}|\* Noteworthy changes in release \?\.\?.*)$/;

/** The date of a line such as `Friday, August 30, 2024 / The Kiln Group`, which may stand above a release's title. */
function dateLineAt(lines: readonly Line[], index: number): string | undefined {
  const line = lines[index];
  if (line?.indent !== 0 || line.text.length > MAX_LENGTH || !isBlank(lines[index - 1])) return undefined;
  const text = tidy(line.text);
  const date = findDate(text)?.text ?? /\bDD, YYYY\b/.exec(text)?.[0];
  return date && !readLine(text) && NAMES_RELEASE.test(lines[index + 1]?.text ?? "") ? date : undefined;
}

/** The lines of a centred title such as "Kiln / Version 1.2 / Release Notes", of which this one has the version. */
function centredTitleAt(lines: readonly Line[], index: number): { index: number; end: number } | undefined {
  const isCentred = (line: Line | undefined): boolean =>
    line !== undefined && line.indent >= MIN_CENTRED && /^\p{Lu}[\p{L}\d .-]{2,40}$/u.test(line.text);
  const isOfRelease =
    /^(?:Version|Release) /.test(lines[index]?.text ?? "") ||
    /^release notes$/i.test(lines[index + 1]?.text ?? "");
  if (!isCentred(lines[index]) || !isOfRelease) return undefined;
  const start = index - Number(isCentred(lines[index - 1]));
  const end = index + 1 + Number(isCentred(lines[index + 1]));
  const isEdge = (line: Line | undefined): boolean => isBlank(line) || isRule(line);
  return end - start > 1 && isEdge(lines[start - 1]) && isEdge(lines[end])
    ? { index: start, end }
    : undefined;
}

/** Whether a bullet has a blank line below it, and is not one of a list of versions. */
function standsAlone(lines: readonly Line[], index: number): boolean {
  const neighbours = [lines[index - 2], lines[skipBlank(lines, index + 1)]];
  return isBlank(lines[index + 1]) && !neighbours.some((line) => /^\* v?\d+\.\S+$|:$/.test(line?.text ?? ""));
}

function candidateAt(lines: readonly Line[], index: number): Candidate | undefined {
  const line = lines[index];
  if (!line || isBlank(line) || NOTE.test(line.text)) return undefined;
  if (line.text.length > MAX_LENGTH && !(line.indent === 0 && DATED_NOTE.test(line.text))) return undefined;
  const isUnderlined = isRule(lines[index + 1]);
  const dateAbove = dateLineAt(lines, index - 1);
  const isSetOff = dateAbove !== undefined || isBlank(lines[index - 1]) || isRule(lines[index - 1]);
  const place = {
    index: dateAbove === undefined ? index : index - 1,
    end: index + 1 + Number(isUnderlined),
    isSetOff,
  };
  if (line.indent === 0 && isSetOff && !/^[-*] (?!Noteworthy)/.test(line.text)) {
    const pending = readReleaseTitle(PENDING.test(line.text) ? "Unreleased" : line.text);
    if (pending?.version === "unreleased" && pending.form === "certain")
      return { ...place, title: pending, shape: "", isClear: true };
  }
  const {
    lead = "",
    rest = "",
    title,
  } = readLine(line.text.slice(0, MAX_LENGTH), dateAbove, isUnderlined) ?? {};
  const leadWords = wordsIn(lead);
  if (
    !title ||
    leadWords.length > MAX_LEAD_WORDS ||
    ABOUT_A_VERSION.test(lead) ||
    /[/=`"<]|\w: \w|\w \(\w/.test(lead)
  )
    return undefined;

  // The bracket was opened on the line above, in a sentence that is wrapped.
  if (!isSetOff && /^[^(]*\) \p{Ll}/u.test(line.text) && /\([^)]*$/.test(lines[index - 1]?.text ?? ""))
    return undefined;

  const centred = centredTitleAt(lines, index);
  if (centred) return { ...centred, title, isSetOff: true, shape: "centred", isClear: true };

  const restWords = wordsIn(
    rest.replace(/\([^()]*\)|\[[^[\]]*\]|<[^<>]*>|^ and (?=\d)/g, "").replace(TIME, ""),
  );
  const hasFrame = isFramed(line.text);
  const isBullet = /^[-*]\s/.test(line.text) && !hasFrame;
  const isNamed = RELEASE_WORDS.test(lead) || dateAbove !== undefined;
  // One more word may be a tag, as in "1.2 stable". After a name it makes a phrase: "RAR 5.0 reader".
  const isSentence = /^,? \p{Ll}/u.test(rest) && restWords.length > Number(isNamed || lead === "");
  const isOverNotes = isSetOff && (lines[skipBlank(lines, index + 1)]?.indent ?? 0) > 0;
  const isOutlineTitle =
    OUTLINE_LEAD.test(lead) ||
    (title.date !== undefined && leadWords.length <= 1) ||
    ((isOverNotes || (isSetOff && standsAlone(lines, index))) && TAG_NAME.test(lead) && rest === "");
  if (isBullet && (line.indent > 0 || !isOutlineTitle)) return undefined;
  if (line.text.startsWith("-") && isBullet && !(isNamed && title.date && isSetOff)) return undefined;
  if (
    !isUnderlined &&
    !title.date &&
    (isSentence ||
      (restWords.length > MAX_REST_WORDS && !/^v\d\S*: \p{Lu}/u.test(line.text)) ||
      (rest === "." && !isNamed))
  )
    return undefined;

  const isBare = restWords.length === 0 && (isNamed || leadWords.length === 0) && leadWords.length <= 4;
  const isDated = title.date !== undefined && !isSentence && (isNamed || leadWords.length <= 2);
  const isAtMargin = (line.indent === 0 || hasFrame || /^={2,6} /.test(line.text)) && !isBullet;
  const isClear =
    dateAbove !== undefined || (isAtMargin && (isSetOff ? isBare || isDated : isDated && lead === ""));
  const shape = `${hasFrame ? 0 : line.indent} ${isBullet} ${isUnderlined} ${leadWords.join(" ").toLowerCase()}`;
  return { ...place, title, shape, isClear, isTagBullet: isBullet && lead.endsWith("-") && !title.date };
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
    if (line && (isStamp(line) || isDay(lines, index)) && !DOTTED.test(line.text)) {
      const release = stampedRelease(lines, index);
      if (release) stamped.push(release);
      if (release) index = skipBlank(lines, index + 1);
      continue;
    }
    const candidate = candidateAt(lines, index);
    if (candidate) candidates.push(candidate);
  }
  const isCommitLog = lines.filter(isStamp).length > candidates.length;
  const hasClear = candidates.some(({ isClear }) => isClear);
  const possible = candidates.filter(({ isTagBullet }) => !(isTagBullet && hasClear));
  const groups = [...groupBy(possible, ({ shape }) => shape).values()].filter(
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
  const usual = withoutRestatements(
    [...stamped, ...chosen].sort((a, b) => a.index - b.index),
    lines,
  );
  const byOpening = releasesByOpening(lines);
  if (byOpening.length > usual.length) return byOpening;
  // One entry that happens to name a release does not divide a whole log.
  const days = usual.length <= Math.min(1, stamped.length) ? releasesByDay(lines) : [];
  if (days.length > 2 * usual.length) return days;
  return withPending(withReleasesSince(withIrregular(usual, candidates, lines), lines), lines);
}

/** Adds a line such as "Current" or "In development" above the newest release. */
function withPending(releases: ReleaseLine[], lines: readonly Line[]): ReleaseLine[] {
  const [first] = releases;
  if (!first || first.title.version === "unreleased") return releases;
  const index = lines
    .slice(0, first.index)
    .findLastIndex(
      ({ text, indent }, at) =>
        indent === 0 && isBlank(lines[at - 1]) && PENDING_AT_TOP.test(text.replace(/^=+ |:$/g, "")),
    );
  if (index < 0) return releases;
  return [
    { index, end: index + 1 + Number(isRule(lines[index + 1])), title: pendingTitle("titled") },
    ...releases,
  ];
}

/** Adds the titles whose words differ from the others', if they are laid out alike and their versions fill a gap. */
function withIrregular(
  usual: readonly ReleaseLine[],
  candidates: readonly Candidate[],
  lines: readonly Line[],
): ReleaseLine[] {
  const mayStandAbove = orderOf(usual.map(({ title }) => title));
  const known = new Set(usual.map(({ title }) => title.version));
  const layoutOf = ({ index, end }: ReleaseLine): string =>
    `${lines[index]?.indent} ${end - index} ${isBlank(lines[end])} ${/^\W/.test(lines[index]?.text ?? "")}`;
  let next = 0;
  const irregular = candidates.filter((candidate) => {
    while ((usual[next]?.index ?? Infinity) <= candidate.index) next++;
    const [above, below, { version }] = [usual[next - 1], usual[next], candidate.title];
    if (!above || !below || known.has(version) || !candidate.isSetOff) return false;
    return (
      layoutOf(candidate) === layoutOf(above) &&
      mayStandAbove(above.title.version, version) &&
      mayStandAbove(version, below.title.version)
    );
  });
  return [...usual, ...irregular].sort((a, b) => a.index - b.index);
}

/** Leaves out "Kiln 7.2 release notes" above 7.2.4, and a title that repeats the release above it. */
function withoutRestatements(releases: readonly ReleaseLine[], lines: readonly Line[]): ReleaseLine[] {
  return releases.filter(({ title: { version, date }, end }, index) => {
    const next = releases[index + 1];
    if (next?.title.date && next.title.version === version && next.index === skipBlank(lines, end))
      return false;
    if (date) return true;
    const isFileTitle = index === 0 && releases[1]?.title.version.startsWith(`${version}.`) === true;
    return !isFileTitle && releases[index - 1]?.title.version !== version;
  });
}
