// What a query's filters on releases decide beyond which notes match: the copy that each is shown as, and the prose.
import type { Store } from "../store.js";
import { loadTable, loadVersions, type Versions } from "./columns.js";
import { releasesInScope } from "./filter-values.js";
import { type Clause, isFilter } from "./grammar.js";

const RELEASE_FIELDS = new Set(["version", "since", "until", "line", "package"]);

export interface Scope {
  /** The places of these rows among the results. */
  resultsOf(rows: number[]): number[];
  hasProse(place: number): boolean;
}

export async function loadScope(store: Store, clauses: Clause[]): Promise<Scope> {
  const filters = clauses.filter(isFilter);
  // Prose has no kind, author or SIG, so it fails every filter that asks for one.
  const allowsProse = filters.every(({ type, negated }) => negated || RELEASE_FIELDS.has(type));
  if (!filters.some(({ type }) => RELEASE_FIELDS.has(type))) {
    return { resultsOf: (rows) => rows, hasProse: () => allowsProse };
  }
  const [{ notes }, versions] = await Promise.all([loadTable(store), loadVersions(store)]);
  const chosen = releasesInScope(versions.releases, filters) ?? new Set();
  return {
    resultsOf: (rows) => (rows.length > 0 ? chooseCopies(rows, versions, chosen, notes) : []),
    hasProse: (place) => allowsProse && chosen.has(versions.releases[versions.prose[place] ?? 0]?.id ?? ""),
  };
}

/** For each row, its first copy in a chosen release. The index lists a note's pre-releases after its other releases. */
function chooseCopies(rows: number[], { column }: Versions, chosen: Set<string>, notes: number): number[] {
  const passes = column.values.map((id) => chosen.has(id));
  const results = new Int32Array(notes).fill(-1);
  for (let pair = 0, nextCopy = notes, before = -1; pair < column.rows.length; pair++) {
    const row = column.rows[pair] ?? 0;
    const place = row === before ? nextCopy++ : row;
    if (results[row] === -1 && passes[column.ids[pair] ?? 0]) results[row] = place;
    before = row;
  }
  return rows.map((row) => Math.max(results[row] ?? row, row));
}
