import type { Catalog, Entry } from "../../../model/index.js";
import { KNOWN_ISSUE } from "../../../model/kinds.js";
import { groupBy } from "../../../util/collections.js";
import { createAncestry } from "../../../versions/ancestry.js";
import type { ReleaseRecord } from "../../answer-format.js";

const GROUPS = ["notes", "repeats", "knownIssues"] as const;
type NoteCategory = (typeof GROUPS)[number];

/** The order in which notes are stored. */
export interface NoteLayout {
  entries: Entry[];
  positionOf(entry: Entry): number;
  /** By release id. */
  ranges: ReadonlyMap<string | null, Pick<ReleaseRecord, NoteCategory>>;
}

/** Orders entries by group, then newest release first, so that the notes of a report lie in few files. */
export function layOutNotes(catalog: Catalog): NoteLayout {
  const ancestry = createAncestry(catalog.releases);
  const byRelease = groupBy(catalog.entries, (entry) => entry.release);
  const changesIn = new Map<string | null | undefined, Set<string>>(
    [...byRelease].map(([id, own]) => [id, new Set(own.map((entry) => entry.change))]),
  );

  function groupOf({ kind, release, change }: Entry): NoteCategory {
    if (kind === KNOWN_ISSUE) return "knownIssues";
    return release !== null && changesIn.get(ancestry.finalOf(release))?.has(change) ? "repeats" : "notes";
  }

  const entries: Entry[] = [];
  const ranges = new Map<string | null, Pick<ReleaseRecord, NoteCategory>>();
  for (const group of GROUPS) {
    for (const id of [...catalog.releases.map((release) => release.id), null]) {
      const start = entries.length;
      for (const entry of byRelease.get(id) ?? []) if (groupOf(entry) === group) entries.push(entry);
      if (entries.length > start)
        ranges.set(id, { ...ranges.get(id), [group]: [start, entries.length - start] });
    }
  }
  const positions = new Map(entries.map((entry, position) => [entry, position]));
  return { entries, ranges, positionOf: (entry) => positions.get(entry) ?? -1 };
}
