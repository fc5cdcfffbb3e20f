import type { Store } from "../store.js";
import { isFiller } from "./english.js";
import type { FilterLabels } from "./filter-values.js";
import { type Clause, isFilter, parseQuery, removeClauses } from "./grammar.js";
import { searchRows } from "./rows.js";

/** Each try is a search of its own. */
const MAX_TRIES = 12;

/** A query with something left out, and how many notes it finds. */
export interface Suggestion {
  query: string;
  without: string;
  total: number;
}

/** For a query that finds nothing: the queries that do find notes, with one of its parts or all its filters left out. */
export async function suggestQueries(
  store: Store,
  text: string,
  labels?: FilterLabels,
): Promise<Suggestion[]> {
  const parts = parseQuery(text).filter(
    ({ type, value, negated }) => type !== "word" || negated || !isFiller(value),
  );
  const filters = parts.filter(isFilter);
  const groups = [
    ...parts.slice(0, MAX_TRIES).map((part) => [part]),
    ...(filters.length > 1 ? [filters] : []),
  ];

  async function leaveOut(group: Clause[]): Promise<Suggestion> {
    const query = removeClauses(text, group);
    const { total } = await searchRows(store, query, { limit: 0, sort: "version", labels });
    return { query, total, without: group.map(({ start, end }) => text.slice(start, end)).join(" ") };
  }

  const tried = await Promise.all(groups.filter((group) => group.length < parts.length).map(leaveOut));
  return tried.filter(({ total }) => total > 0);
}
