import type { Catalog, Diagnostic, Release } from "../../../model/index.js";
import { append, groupBy } from "../../../util/collections.js";
import type { Doubt } from "../../answer-format.js";

/** The parser's warnings that put a report in doubt, and the gap that each becomes. */
const GAPS: Record<string, Doubt["key"]> = {
  "date-order": "date-order",
  "doubtful-release": "unread-release",
  "leftover-markup": "leftover-markup",
  "missing-releases": "unread-source",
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

  /** Whether notes that belong to no release follow a line, before the next release. */
  function hasLostNotes({ source: { file, line } }: Diagnostic): boolean {
    const end =
      files.get(file)?.find(({ source }) => source.line > line)?.source.line ?? Number.POSITIVE_INFINITY;
    return (notesOf.get(null) ?? []).some(
      ({ source }) => source.file === file && source.line > line && source.line < end,
    );
  }

  const doubts = new Map<string, Doubt[]>();
  for (const warning of diagnostics) {
    const gap = GAPS[warning.rule];
    if (!gap) continue;
    const key = gap === "unread-release" && hasLostNotes(warning) ? "lost-notes" : gap;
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
