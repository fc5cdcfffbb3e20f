import { groupBy } from "../../util/collections.js";
import type { Store } from "../store.js";
import { type Column, loadTable, loadVersions } from "./columns.js";
import { type FilterLabels, releasesMeant, releasesPassing, valuesMeant } from "./filter-values.js";
import { type Clause, type FieldClause, isFilter, valueKey } from "./grammar.js";

/** A condition on the notes: those marked in `rows` pass, or with `negated`, the others. */
export interface Condition {
  /** The facet that it belongs to, such as `kind` or `is:prerelease`. That facet's counts can ignore it. */
  subject: string;
  rows: Uint8Array;
  negated: boolean;
}

export interface Filters {
  conditions: Condition[];
  /** The filters, as `field:value`, that name something which no note has. */
  unknown: string[];
  /** The ids of the releases that pass the filters on releases, if there are any such filters. */
  releases: Set<string> | undefined;
  /** The filters that were typed with a label or a short name, each with the values that it stands for. */
  renamed: { clause: FieldClause; values: string[] }[];
}

/** A filter with the column that it looks at, and whether each value there passes it. */
type ResolvedFilter = FieldClause & {
  column: Column;
  passes: boolean[];
  renamed?: string[];
  ids: Set<string> | undefined;
};

export const RELEASE_FIELDS: ReadonlySet<string> = new Set(["version", "since", "until", "line", "package"]);

export async function applyFilters(store: Store, clauses: Clause[], labels?: FilterLabels): Promise<Filters> {
  const [{ notes }, resolved] = await Promise.all([
    loadTable(store),
    Promise.all(clauses.filter(isFilter).map((clause) => resolveFilter(store, clause, labels))),
  ]);
  const conditions = [false, true].flatMap((negated) => {
    const groups = groupBy(
      resolved.filter((filter) => filter.negated === negated),
      subjectOf,
    );
    return [...groups].map(([subject, group]) => ({ subject, negated, rows: markRows(group, notes) }));
  });
  const unknown = resolved.filter(({ passes }) => !passes.includes(true));
  const onReleases = resolved.flatMap(({ ids, ...filter }) => (ids ? { ...filter, ids } : []));
  return {
    conditions,
    releases:
      onReleases.length > 0 ? releasesPassing((await loadVersions(store)).releases, onReleases) : undefined,
    unknown: unknown.map(({ type, value }) => `${type}:${value}`),
    renamed: resolved.flatMap((clause) => (clause.renamed?.length ? { clause, values: clause.renamed } : [])),
  };
}

async function resolveFilter(
  store: Store,
  clause: FieldClause,
  labels?: FilterLabels,
): Promise<ResolvedFilter> {
  const { type, value } = clause;
  const ids = RELEASE_FIELDS.has(type)
    ? releasesMeant((await loadVersions(store)).releases, clause)
    : undefined;
  if (type === "version" || type === "since" || type === "until") {
    const { column } = await loadVersions(store);
    return { ...clause, column, ids, passes: column.values.map((id) => ids?.has(id) ?? false) };
  }
  const column = (await loadTable(store)).columns[type];
  const meant = valuesMeant(type, column.values, value, labels);
  const renamed = meant.filter((other) => valueKey(type, other) !== valueKey(type, value));
  return { ...clause, column, ids, passes: column.values.map((other) => meant.includes(other)), renamed };
}

/** Each `is:` value is a separate condition, while `since:` and `until:` together are one. */
function subjectOf({ type, value, negated }: FieldClause): string {
  if (type === "is") return `is:${valueKey(type, value)}`;
  return (type === "since" || type === "until") && !negated ? "range" : type;
}

/** One value must pass a filter of each field in the group, so both ends of a range hold for one release. */
function markRows(group: ResolvedFilter[], notes: number): Uint8Array {
  const { values, starts, ids } = (group[0] as ResolvedFilter).column;
  const fields = [...groupBy(group, ({ type }) => type).values()];
  const passing = values.map((_, id) => fields.every((filters) => filters.some(({ passes }) => passes[id])));
  const marks = new Uint8Array(notes);
  for (let row = 0, i = 0; row < notes; row++) {
    for (const end = starts[row + 1] ?? 0; i < end; i++) if (passing[ids[i] ?? 0]) marks[row] = 1;
  }
  return marks;
}
