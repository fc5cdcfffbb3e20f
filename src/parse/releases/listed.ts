// Small projects list their releases as bullets or as a table's rows. Such a text is rewritten with headings.
import { dedentLine, indentOf } from "../../markdown/excerpt.js";
import { splitLines } from "../../markdown/repair/split.js";
import { isBlank, LIST_MARK } from "../../markdown/repair/state.js";
import { UNRELEASED } from "../../versions/version.js";
import { LINKS_CHANGELOG } from "../entries/fillers.js";
import { dateAlone, findDate } from "./dates/forms.js";
import { readReleaseTitle, VERSION } from "./heading.js";

/** For each input line, the lines that replace it. */
type Rewritten = string[][];

const MAX_HEAD_LENGTH = 200;
const VERSION_FIRST = new RegExp(
  String.raw`^[*_\x60[]{0,3}(?:(?:version |release |v\.?)?${VERSION}|unreleased|(?:vnext|master|main|head):?$)`,
  "i",
);
/** The separators between a version, its date and its note. */
const BREAK = /:[*_]{0,2}(?= |$)| (?:--?|[–—])(?= )|\)(?= )/g;
/** So whole a version needs no separator before its note. */
const THREE_NUMBERS = /^v?\d+\.\d+\.\d+(?= \S)/;
/** `kiln-cli: 1.2.0 2024-05-01`, a release of another package. */
const OF_PACKAGE =
  /^(?!(?:hot|bug)?fix|patch|release|version|beta|alpha|stable|latest|security|major|minor)([a-z][\w-]{1,40}): v?(\d.*)/;
const BARE_VERSION = new RegExp(`^v?${VERSION}:?$`, "i");
/** A bullet that all the releases are nested in. */
const OVER_ALL = /^[-*+] (?:(?:version|release) history|change ?log|releases|versions):?\s*$/i;
const VERSION_COLUMN = /^(?:version|release)s?$/i;
const HISTORY_COLUMN =
  /\b(?:date|released|notes?|changes?|changelog|description|summary|comments?|details)\b/i;
const DELIMITER_ROW = /^[|:\s]*-[-|:\s]*$/;

/** After a dash or a colon, a link to a change is a note, and no remark in brackets. */
const LINKS_CHANGE =
  /(?: [-–—]|:) \[(?=[^\]]*[g-z])[^\]]*\]\([^()]*\/(?:pulls?|issues?|commit|merge_requests)\//;

function isTitle(markdown: string): boolean {
  if (LINKS_CHANGE.test(markdown)) return false;
  const text = markdown.replace(/\]\([^()]*\)/g, "]").replace(/[*_`]/g, "");
  const date = findDate(text);
  const opens = VERSION_FIRST.test(markdown) || (date !== undefined && text.startsWith(date.text));
  const title = opens ? readReleaseTitle(text.trim()) : undefined;
  // "2024-05-01 - Kiln v1.2.0", but not "2024-05-01 Require Go 1.22".
  return (
    title?.form === "certain" ||
    title?.version === UNRELEASED ||
    (title?.form === "named" && / \W? ?[\w-]+ v\d\S*$/.test(text) && !title.name?.includes(" "))
  );
}

/** A bullet's text as a heading, and as a bullet for any note that follows the version and its date. */
function splitBullet(text: string, marks: string): string[] | undefined {
  const head = text.slice(0, MAX_HEAD_LENGTH);
  const [, name, title = ""] = OF_PACKAGE.exec(head) ?? [];
  if (name && text === head && findDate(title) && isTitle(title)) return [`${marks} ${name}@${title}`];
  if (text === head && isTitle(text)) return [`${marks} ${text}`];
  const ends = [...head.matchAll(BREAK)].map(({ index, 0: mark }) => index + mark.length);
  const end =
    ends.findLast((offset) => isTitle(text.slice(0, offset))) ?? THREE_NUMBERS.exec(text)?.[0].length;
  return end === undefined ? undefined : [`${marks} ${text.slice(0, end)}`, `- ${text.slice(end).trim()}`];
}

/** Whether the bullets take turns: first one that is only a version, then those of its notes. */
function isFlat(lines: readonly string[]): boolean {
  const pattern = lines
    .filter((line) => LIST_MARK.test(line))
    .map((line) => (BARE_VERSION.test(line.replace(LIST_MARK, "").trimEnd()) ? "v" : "n"));
  return /^(?:vn+){3}/.test(pattern.join(""));
}

/** The lines between the headings "Unreleased" and "Released". Without the second, the first may stand over the whole history. */
function pendingLines(lines: readonly string[]): { start: number; end: number } {
  const start = lines.findIndex((line) => /^#+ \[?unreleased\]?\s*$/i.test(line));
  return { start, end: start < 0 ? start : lines.findIndex((line) => /^#+ release[ds]\s*$/i.test(line)) };
}

/** Undefined unless most of the outermost bullets are releases, or the list is flat. */
function fromBullets(written: readonly string[], marks = "##"): Rewritten | undefined {
  const first = written.findIndex((line) => LIST_MARK.test(line));
  const lines = OVER_ALL.test(written[first] ?? "") ? written.with(first, "") : written;
  const margin = lines.reduce(
    (least, line) => (LIST_MARK.test(line) ? Math.min(least, indentOf(line)) : least),
    Infinity,
  );
  let bullets = 0;
  let releases = 0;
  /** The columns to take from the lines under a release; undefined until the first of them. */
  let shift: number | undefined = 0;
  const pending = pendingLines(lines);
  const rewritten = lines.map((line, index) => {
    if (isBlank(line)) return [line];
    if (indentOf(line) > margin) {
      shift ??= indentOf(line);
      return [dedentLine(line, shift)];
    }
    const mark = LIST_MARK.exec(line)?.[0];
    const isLink =
      LINKS_CHANGELOG.test(line.trim()) &&
      indentOf(lines.slice(index + 1, index + 5).find((next) => !isBlank(next)) ?? "") <= margin;
    const release = mark && !isLink && splitBullet(line.slice(mark.length).trimEnd(), marks);
    if (mark) bullets++;
    if (release) releases++;
    shift = release ? undefined : 0;
    if (!release) return [line];
    return index > pending.start && index < pending.end
      ? release.with(0, `${release[0]} (unreleased)`)
      : release;
  });
  return releases * 2 > bullets || isFlat(lines) ? rewritten : undefined;
}

function cellsOf(row: string): string[] {
  const cells = row.split(/(?<!\\)\|/).map((cell) => cell.trim().replaceAll("\\|", "|"));
  return cells.filter((cell) => cell !== "");
}

function splitRow(row: string): string[] | undefined {
  const [version = "", ...others] = cellsOf(row);
  if (!isTitle(version)) return undefined;
  const date = others.find((cell) => dateAlone(cell));
  const note = others.filter((cell) => cell !== date).join(" – ");
  const heading = date ? `## ${version} (${date})` : `## ${version}`;
  return note ? [heading, `- ${note}`] : [heading];
}

/**
 * Undefined unless a table starts with a "Version" column, has dates or notes, and has no list below it, which would be
 * read as notes of its last row. A row with no version is kept as prose.
 */
function fromTable(lines: readonly string[]): Rewritten | undefined {
  const head = lines.findIndex(
    (line, index) =>
      line.includes("|") &&
      VERSION_COLUMN.test(cellsOf(line)[0] ?? "") &&
      HISTORY_COLUMN.test(line) &&
      DELIMITER_ROW.test(lines[index + 1] ?? ""),
  );
  if (head < 0 || lines.slice(head + 2).some((line) => LIST_MARK.test(line))) return undefined;
  return lines.map((line, index) => {
    if (index < head || !line.includes("|")) return [line];
    return index <= head + 1 ? [""] : (splitRow(line) ?? ["", line, ""]);
  });
}

/** The same for the bullets below a heading such as "Older releases", which has this line and depth. */
function fromOlderBullets(lines: readonly string[], { line, depth }: ListedBelow): Rewritten | undefined {
  const older = fromBullets(lines.slice(line), "#".repeat(depth));
  return older && [...lines.slice(0, line - 1).map((one) => [one]), [""], ...older];
}

export interface ListedBelow {
  line: number;
  depth: number;
}

/** The text with a heading for each listed release, and for each of its lines the number that it had before. */
export function withHeadings(
  text: string,
  below?: ListedBelow,
): { text: string; origins: number[] } | undefined {
  const lines = splitLines(text);
  const rewritten = below ? fromOlderBullets(lines, below) : (fromBullets(lines) ?? fromTable(lines));
  if (!rewritten) return undefined;
  return {
    text: rewritten.flat().join("\n"),
    origins: rewritten.flatMap((own, index) => own.map(() => index + 1)),
  };
}
