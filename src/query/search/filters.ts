import { groupBy } from "../../util/collections.js";
import { inPackage, type NamedRelease, resolveInEachPackage, splitTyped } from "../../versions/resolve.js";
import { compareVersions, versionNumbers } from "../../versions/version.js";
import type { Store } from "../store.js";
import { type Column, loadTable, loadVersions } from "./columns.js";
import { type Clause, type Field, valueKey } from "./grammar.js";

type FieldClause = Clause & { type: Field };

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
}

/** A filter with the column that it looks at, and whether each value there passes it. */
type ResolvedFilter = FieldClause & { column: Column; passes: boolean[] };

export async function applyFilters(store: Store, clauses: Clause[]): Promise<Filters> {
  const [{ notes }, resolved] = await Promise.all([
    loadTable(store),
    Promise.all(clauses.filter(isFilter).map((clause) => resolveFilter(store, clause))),
  ]);
  const conditions = [false, true].flatMap((negated) => {
    const groups = groupBy(
      resolved.filter((filter) => filter.negated === negated),
      subjectOf,
    );
    return [...groups].map(([subject, group]) => ({ subject, negated, rows: markRows(group, notes) }));
  });
  const unknown = resolved.filter(({ passes }) => !passes.includes(true));
  return { conditions, unknown: unknown.map(({ type, value }) => `${type}:${value}`) };
}

function isFilter(clause: Clause): clause is FieldClause {
  return clause.type !== "word" && clause.type !== "phrase" && clause.type !== "number";
}

async function resolveFilter(store: Store, clause: FieldClause): Promise<ResolvedFilter> {
  const { type, value } = clause;
  if (type === "version" || type === "since" || type === "until") {
    const { releases, column } = await loadVersions(store);
    const ids = releasesMeant(releases, type, value);
    return { ...clause, column, passes: column.values.map((id) => ids.has(id)) };
  }
  const column = (await loadTable(store)).columns[type];
  const key = valueKey(type, value);
  return { ...clause, column, passes: column.values.map((other) => valueKey(type, other) === key) };
}

/** The ids of the releases that a filter on versions stands for. */
export function releasesMeant(
  releases: NamedRelease[],
  field: "version" | "since" | "until",
  typed: string,
): Set<string> {
  const named =
    field === "version"
      ? resolveInEachPackage(releases, typed)
      : releasesFrom(releases, typed, field === "since" ? 1 : -1);
  return new Set(named.map((release) => release.id));
}

/** Each `is:` value is a separate condition, while `since:` and `until:` together are one. */
function subjectOf({ type, value, negated }: FieldClause): string {
  if (type === "is") return `is:${valueKey(type, value)}`;
  return (type === "since" || type === "until") && !negated ? "range" : type;
}

/** One value must pass a filter of each field in the group, so both ends of a range hold for one release. */
function markRows(group: ResolvedFilter[], notes: number): Uint8Array {
  const { values, rows, ids } = (group[0] as ResolvedFilter).column;
  const fields = [...groupBy(group, ({ type }) => type).values()];
  const passing = values.map((_, id) => fields.every((filters) => filters.some(({ passes }) => passes[id])));
  const marks = new Uint8Array(notes);
  for (let i = 0; i < ids.length; i++) {
    if (passing[ids[i] ?? 0]) marks[rows[i] ?? 0] = 1;
  }
  return marks;
}

/** The releases from a bound on, upwards (1) or downwards (-1). A bound such as `1.26` takes in its whole line. */
function releasesFrom(releases: NamedRelease[], typed: string, direction: 1 | -1): NamedRelease[] {
  const { name, version } = splitTyped(typed);
  const meant = new Map(resolveInEachPackage(releases, typed).map((release) => [release.package, release]));
  const isNumbered = versionNumbers(version).length > 0;
  return releases.filter((release) => {
    if (!inPackage(release, name)) return false;
    const resolved = meant.get(release.package)?.version;
    if (resolved !== version && `${release.version}.`.startsWith(`${version}.`)) return true;
    const bound = isNumbered ? version : resolved;
    return (
      bound !== undefined && compareVersions(release.version, bound, release.versionScheme) * direction >= 0
    );
  });
}
