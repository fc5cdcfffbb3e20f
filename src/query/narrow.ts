import type { Catalog, Release } from "../model/index.js";
import { diagnostic } from "../model/rules.js";
import { advisoryIdsOf, aliasesOf } from "../util/advisory-ids.js";
import { quote } from "../util/quote.js";
import { narrowChanges } from "./narrow-changes.js";
import { releasesMeant, releasesPassing } from "./search/filter-values.js";
import { parseQuery } from "./search/grammar.js";
import type { SearchAnswer } from "./search/index.js";

/** The releases that a query's filters leave, and whether it has only such filters. */
function scopeOf(query: string, releases: Release[]): { ids: Set<string | null>; isWhole: boolean } {
  const clauses = parseQuery(query);
  // The search has left out each note that an excluded release has.
  const filters = clauses.flatMap((clause) => {
    const ids = clause.negated ? undefined : releasesMeant(releases, clause);
    return ids ? { ...clause, ids } : [];
  });
  const ids = new Set<string | null>(releasesPassing(releases, filters));
  if (filters.length === 0) ids.add(null);
  return { ids, isWhole: filters.length === clauses.length };
}

/**
 * The part of a catalog that a query finds, given the search's whole answer: the copies of its notes in the
 * releases that the query allows. A query that only picks releases keeps those whole.
 */
export function narrowCatalog(catalog: Catalog, query: string, answer: SearchAnswer): Catalog {
  const scope = scopeOf(query, catalog.releases);
  const found = new Set(answer.results.map(({ change }) => change));
  const entries = catalog.entries.filter(
    ({ release, change }) => scope.ids.has(release) && found.has(change),
  );
  const named = new Set([...answer.advisories.map(({ id }) => id), ...entries.flatMap(advisoryIdsOf)]);
  const advisories = catalog.advisories.filter((advisory) => {
    const { id, releases } = advisory;
    const isInScope =
      releases.length === 0 ? scope.ids.has(null) : releases.some((one) => scope.ids.has(one));
    return isInScope && (scope.isWhole || [id, ...aliasesOf(advisory)].some((one) => named.has(one)));
  });
  const used = new Set([
    ...entries.map(({ release }) => release),
    ...advisories.flatMap(({ releases }) => releases),
  ]);
  const releases = catalog.releases.filter(({ id }) => scope.ids.has(id) && (scope.isWhole || used.has(id)));
  const message = `This release has only the notes that the query ${quote(query)} found.`;
  const partial = scope.isWhole
    ? []
    : releases.map(({ source }) => diagnostic("narrowed-export", message, source));
  return {
    ...catalog,
    diagnostics: [...catalog.diagnostics, ...partial],
    releases: scope.isWhole
      ? releases
      : releases.map((one) => ({ ...one, prose: [], downloads: [], images: [] })),
    entries,
    changes: narrowChanges(catalog.changes, new Set(entries.map(({ id }) => id))),
    advisories: advisories.map((one) => ({
      ...one,
      releases: one.releases.filter((id) => scope.ids.has(id)),
    })),
    dependencies: scope.isWhole ? catalog.dependencies.filter(({ release }) => scope.ids.has(release)) : [],
  };
}
