import type { Change } from "../model/index.js";

/** The changes of a catalog that keeps only these entries, with no reference to what is gone. */
export function narrowChanges(changes: readonly Change[], entries: ReadonlySet<string>): Change[] {
  const kept = changes.filter((change) => change.entries.some((id) => entries.has(id)));
  const ids = new Set(kept.map(({ id }) => id));
  return kept.map((change) => ({
    ...change,
    entries: change.entries.filter((id) => entries.has(id)),
    joins: change.joins.filter(({ entry, to }) => entries.has(entry) && entries.has(to)),
    reverts: change.reverts.filter((id) => ids.has(id)),
  }));
}
