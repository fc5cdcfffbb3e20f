import type { Catalog, Diagnostic, Entry, Release, Source } from "../../../model/index.js";
import { append, groupBy, unique } from "../../../util/collections.js";
import type { Doubt } from "../../answer-format.js";
import { stepsOutsideReports } from "./unread-steps.js";

/** The parser's warnings that put a report in doubt, and the gap that each becomes. */
const GAPS: Record<string, Doubt["key"]> = {
  "date-order": "date-order",
  "doubtful-release": "unread-release",
  "leftover-markup": "leftover-markup",
  "misplaced-version": "misplaced-version",
  "missing-releases": "unread-source",
  "narrowed-export": "unread-source",
  "unread-include": "unread-source",
  "unread-notes": "unread-notes",
  "unread-release": "unread-release",
};

/**
 * The releases whose reports a warning concerns. `inFile` runs from the top of the file down. An unread release lies
 * between two others, and whoever reaches the newer of them crosses it.
 */
function releasesAt({ source }: Diagnostic, key: Doubt["key"], inFile: readonly Release[]): Release[] {
  const line = inFile.findLast((release) => release.source.line <= source.line)?.source.line;
  const above = inFile.filter((release) => release.source.line === line);
  const below = inFile.find((release) => release.source.line > source.line);
  // Its notes may belong just before the release above it.
  if (key === "misplaced-version")
    return [...inFile.filter((release) => release.source.line < source.line).slice(-1), ...above];
  if (key !== "unread-release" || !below) return above;
  const isOldestFirst = above.some(({ id }) => id === below.previous);
  return above.length === 0 || isOldestFirst ? [...above, below] : above;
}

/** What the parser could not read for sure, by release id. Of each sort, a release keeps the first. */
export function doubtsByRelease({ releases, entries, diagnostics }: Catalog): Map<string, Doubt[]> {
  const files = groupBy(
    releases.toSorted((a, b) => a.source.line - b.source.line),
    ({ source }) => source.file,
  );
  const notesOf = groupBy(entries, ({ release }) => release);

  /** The first of some notes that follows a line, before the next release. */
  function noteBelow({ file, line }: Source, notes: readonly Entry[] = []): Entry | undefined {
    const end =
      files.get(file)?.find(({ source }) => source.line > line)?.source.line ?? Number.POSITIVE_INFINITY;
    return notes.find(({ source }) => source.file === file && source.line > line && source.line < end);
  }

  const doubts = stepsOutsideReports(releases, diagnostics);

  /** One of two headings for a version may be a typo. Its notes then came out just before its newer neighbour's. */
  function addDuplicate(second: Source): void {
    const inFile = files.get(second.file) ?? [];
    const filedUnder = noteBelow(second, entries)?.release;
    const twice = inFile.find(({ id }) => id === filedUnder);
    if (!twice) return;
    const others = inFile.filter((release) => release !== twice);
    const isOldestFirst = inFile[1]?.previous === inFile[0]?.id;
    const neighbours = [twice.source, second].map(({ line }) =>
      isOldestFirst
        ? others.find(({ source }) => source.line > line)
        : others.findLast(({ source }) => source.line < line),
    );
    for (const newer of unique(neighbours))
      if (newer?.package === twice.package)
        append(doubts, newer.id, { key: "duplicate-version", ...second, filedUnder: twice.id });
  }

  for (const warning of diagnostics) {
    if (warning.rule === "duplicate-version") addDuplicate(warning.source);
    const gap = GAPS[warning.rule];
    if (!gap) continue;
    const key = gap === "unread-release" && noteBelow(warning.source, notesOf.get(null)) ? "lost-notes" : gap;
    const concerned = releasesAt(warning, gap, files.get(warning.source.file) ?? []);
    for (const { id, line, source } of concerned) {
      if (doubts.get(id)?.some((doubt) => doubt.key === key)) continue;
      if (key === "unread-notes" && notesOf.has(id) && source.line === warning.source.line) continue;
      const holder =
        key === "unread-notes" && concerned.find((other) => other.line === line && notesOf.has(other.id));
      append(doubts, id, { key, ...warning.source, ...(holder && { filedUnder: holder.id }) });
    }
  }
  return doubts;
}
