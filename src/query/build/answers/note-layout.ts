import type { Catalog, Entry } from "../../../model/index.js";
import { KNOWN_ISSUE } from "../../../model/kinds.js";
import { groupBy } from "../../../util/collections.js";
import type { Ancestry } from "../../../versions/ancestry.js";
import type { ReleaseRecord } from "../../answer-format.js";

const SHELVES = ["notes", "repeats", "knownIssues"] as const;
type Shelf = (typeof SHELVES)[number];

/** Which entry lies in which slot. */
export interface SlotPlan {
  entries: Entry[];
  slotOf(entry: Entry): number;
  /** By release id. */
  ranges: ReadonlyMap<string | null, Pick<ReleaseRecord, Shelf>>;
}

/** Lays the entries out shelf by shelf, newest release first, so that a report reads neighbouring chunks. */
export function planSlots(catalog: Catalog, ancestry: Ancestry): SlotPlan {
  const byRelease = groupBy(catalog.entries, (entry) => entry.release);
  const changesIn = new Map<string | null | undefined, Set<string>>(
    [...byRelease].map(([id, own]) => [id, new Set(own.map((entry) => entry.change))]),
  );

  function shelfOf({ kind, release, change }: Entry): Shelf {
    if (kind === KNOWN_ISSUE) return "knownIssues";
    return release !== null && changesIn.get(ancestry.finalOf(release))?.has(change) ? "repeats" : "notes";
  }

  const entries: Entry[] = [];
  const ranges = new Map<string | null, Pick<ReleaseRecord, Shelf>>();
  for (const shelf of SHELVES) {
    for (const id of [...catalog.releases.map((release) => release.id), null]) {
      const start = entries.length;
      for (const entry of byRelease.get(id) ?? []) if (shelfOf(entry) === shelf) entries.push(entry);
      if (entries.length > start)
        ranges.set(id, { ...ranges.get(id), [shelf]: [start, entries.length - start] });
    }
  }
  const slots = new Map(entries.map((entry, slot) => [entry, slot]));
  return { entries, ranges, slotOf: (entry) => slots.get(entry) ?? -1 };
}
