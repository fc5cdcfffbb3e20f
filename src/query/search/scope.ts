// What a query's filters on releases decide beyond which notes match: the copy that each is shown as, and the prose.
import type { Store } from "../store.js";
import { type Column, loadVersions } from "./columns.js";
import { RELEASE_FIELDS } from "./filters.js";
import { type Clause, isFilter } from "./grammar.js";

export interface Scope {
  /** The places of these rows among the results. */
  resultsOf(rows: number[]): number[];
  hasProse(place: number): boolean;
}

/** `chosen` holds the ids of the releases that the filters let through, if any filter is on releases. */
export async function loadScope(
  store: Store,
  clauses: Clause[],
  chosen: Set<string> | undefined,
): Promise<Scope> {
  // Prose has no kind, author or SIG, so it fails every filter that asks for one.
  const allowsProse = clauses
    .filter(isFilter)
    .every(({ type, negated }) => negated || RELEASE_FIELDS.has(type));
  if (!chosen) return { resultsOf: (rows) => rows, hasProse: () => allowsProse };
  const { releases, column, prose } = await loadVersions(store);
  return {
    resultsOf: (rows) => rows.map((row) => chooseCopy(row, column, chosen)),
    hasProse: (place) => allowsProse && chosen.has(releases[prose[place] ?? 0]?.id ?? ""),
  };
}

/** The place among the results of a row's first copy in a chosen release. */
function chooseCopy(row: number, { values, starts, ids }: Column, chosen: Set<string>): number {
  const start = starts[row] ?? 0;
  const copy = ids.subarray(start, starts[row + 1]).findIndex((id) => chosen.has(values[id] ?? ""));
  // Each earlier row has one shown copy, as the notes with no release come last. The further copies follow the rows.
  const furtherCopiesBefore = start - row;
  return copy > 0 ? starts.length - 1 + furtherCopiesBefore + copy - 1 : row;
}
