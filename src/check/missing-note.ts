// `check --require-note`: a change must bring a note.
import { findComments } from "../markdown/comments.js";
import type { Catalog, Diagnostic, Release, Source } from "../model/index.js";
import { diagnostic } from "../model/rules.js";
import { saysNone } from "../parse/entries/fillers.js";
import { statusInHeading, statusInLine } from "../parse/releases/status.js";
import { memoize } from "../util/memoize.js";
import { isReleased } from "../versions/resolve.js";
import { UNRELEASED } from "../versions/version.js";
import { type Edit, type EditsOf, onChangedLines } from "./changed.js";
import type { CheckInput } from "./rule.js";

export interface Change {
  /** The changed files that are not exempt. */
  files: readonly string[];
  /** The names of the inputs that are fragments. */
  fragments: readonly string[];
  editsOf: EditsOf;
}

/** How far below its heading a release's date or status may stand, past an underline and a blank line. */
const STATUS_LINES = 3;

/** Where each pending note, paragraph and row starts. */
function pendingPlaces({ releases, entries, dependencies }: Catalog): Source[] {
  const pending = releases.filter((release) => !isReleased(release));
  const ids = new Set<string | null>([null, ...pending.map(({ id }) => id)]);
  const notes = [...entries, ...dependencies].filter(({ release }) => ids.has(release));
  const paragraphs = pending
    .flatMap(({ prose }) => prose)
    .filter(({ markdown, fromGuide }) => !fromGuide && !saysNone(markdown));
  return [...notes, ...paragraphs].map(({ source }) => source);
}

/** A bullet that is a note, and no "Release date: TBD". */
const NOTE = /^\s*[-*+] (?!.*\b(?:date|released)\b)/i;

/** The same number of lines, with the comments taken out. */
function withoutComments(lines: readonly string[]): string[] {
  const { text, comments } = findComments(lines.join("\n"));
  const pieces = comments.flatMap(({ start, end }, index) => [
    text.slice(comments[index - 1]?.end ?? 0, start),
    text.slice(start, end).replace(/[^\n]/g, ""),
  ]);
  return [...pieces, text.slice(comments.at(-1)?.end ?? 0)].join("").split("\n");
}

/** The words of some lines, and the signs that compare versions. */
function wordsOf(lines: readonly string[]): string {
  return (
    lines
      .join(" ")
      .match(/[\p{L}\p{N}]+|[<>=^~]+(?=v?\d)/gu)
      ?.join(" ") ?? ""
  );
}

/** Whether a file's edit has words of its own, and not only a comment, a bullet mark or other spacing. */
function bringsWords({ start, end, removed }: Edit, shown: readonly string[]): boolean {
  const words = wordsOf(shown.slice(start - 1, end - 1));
  return words !== "" && words !== wordsOf(withoutComments(removed));
}

/** Such a change turns the pending notes into the release's, and needs none of its own. */
function makesRelease(release: Release, { entries }: Catalog, editsOf: EditsOf): boolean {
  const { id, version, source } = release;
  if (version === UNRELEASED || (release.announced && !entries.some((entry) => entry.release === id)))
    return false;
  const announces = (old: string): boolean =>
    !NOTE.test(old) &&
    (statusInLine(old, version).announced || statusInHeading(old.split(version)[1] ?? "").announced);
  return editsOf(source.file).some(({ start, end, removed }) => {
    if (start > source.line + STATUS_LINES || end <= source.line) return false;
    const isNew = start <= source.line && !removed.some((old) => old.includes(version));
    return isNew || (!release.announced && removed.some(announces));
  });
}

function bringsNote({ catalog, linesOf }: CheckInput, { fragments, editsOf }: Change): boolean {
  const wordingsIn: EditsOf = memoize((file: string) => {
    const edits = editsOf(file);
    const shown = edits.length > 0 ? withoutComments(linesOf(file)) : [];
    return edits.filter((edit) => bringsWords(edit, shown));
  });
  // An empty file says on purpose that there is nothing to tell. One with only a comment is an unfilled template.
  const isNewAndEmpty = (file: string): boolean =>
    editsOf(file)[0]?.end === Number.POSITIVE_INFINITY && wordsOf(linesOf(file)) === "";
  if (fragments.some((file) => wordingsIn(file).length > 0 || isNewAndEmpty(file))) return true;
  if (catalog.releases.some((release) => makesRelease(release, catalog, editsOf))) return true;

  const places = pendingPlaces(catalog).map((source) => diagnostic("missing-note", "", source));
  return onChangedLines(places, wordingsIn, linesOf).length > 0;
}

/** The finding stands at the first changed file, so that a pull request shows it. */
export function findMissingNote(input: CheckInput, change: Change): Diagnostic[] {
  const [file] = change.files;
  const grade = input.config.rules?.["missing-note"];
  if (file === undefined || grade === "off" || bringsNote(input, change)) return [];
  const message =
    'Found a change with no note; expected a new fragment ("changelore add") or a new line under Unreleased. ' +
    "Paths that need none can be listed in the setting exemptPaths.";
  return [diagnostic("missing-note", message, { file, line: 1 }, grade)];
}
