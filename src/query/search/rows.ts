import { unique } from "../../util/collections.js";
import type { Store } from "../store.js";
import { loadTable, type Table } from "./columns.js";
import { countFacets, type Facets, markedRows, narrow } from "./facets.js";
import type { FilterLabels } from "./filter-values.js";
import { applyFilters, type Filters } from "./filters.js";
import { formatFilter, parseQuery } from "./grammar.js";
import { bestFirst, boostNewer, scoreText } from "./rank.js";
import { findRelated } from "./related.js";
import { loadScope } from "./scope.js";
import { findText } from "./text.js";

export const DEFAULT_LIMIT = 20;
/** With fewer full matches than this, partial ones are looked for. */
const ENOUGH_MATCHES = 5;
/** Prose is marked down for its length, so it leads with this share of the best note's score. */
const PROSE_LEAD_SHARE = 0.7;

export interface SearchOptions {
  /** How many results to return: 20 unless given, `Infinity` for all. */
  limit?: number;
  offset?: number;
  /** `relevance` unless given. `version`, or a query with no words, puts the newest first. */
  sort?: "relevance" | "version";
}

export interface RowOptions extends SearchOptions {
  /** Count each facet as if the query had no filter on that field, to show what choosing a value would add. */
  openFacets?: boolean;
  labels?: FilterLabels | undefined;
}

/** A word that is in no note, and the words that were searched for instead, commonest first. */
export interface Correction {
  typed: string;
  to: string[];
}

export interface RowAnswer {
  total: number;
  /** Places in `createNoteMaker(catalog).all()`. */
  rows: number[];
  /** For each of `rows`, its place among the results: that of its copy in a release which the filters chose. */
  results: number[];
  /** The best partial matches, as places among the results. */
  related: number[];
  /** The places of the runs of prose that the words match, best first. */
  prose: number[];
  /** Whether the best of them is about as good a match as the best note. */
  proseLeads: boolean;
  /** The query, with the stored value in place of each label or short name. */
  query: string;
  facets: Facets;
  /** For `findMatches`. */
  terms: string[];
  /** The ids of the advisories that the words match, best first. Filters do not apply to them. */
  advisories: string[];
  corrections: Correction[];
  /** The filters, such as `kind:bugs`, that match no note in the catalog. */
  unknown: string[];
}

/** Answers a query from the index in a store. It rejects if a file that it needs cannot be read. */
export async function searchRows(store: Store, text: string, options: RowOptions = {}): Promise<RowAnswer> {
  const { limit = DEFAULT_LIMIT, offset = 0, sort = "relevance", openFacets = false } = options;
  const clauses = parseQuery(text);
  const [table, textMatches, filters] = await Promise.all([
    loadTable(store),
    findText(store, clauses),
    applyFilters(store, clauses, options.labels),
  ]);
  const scope = await loadScope(store, clauses, filters.releases);
  const { conditions, unknown } = filters;
  const hasWords = textMatches.wanted.length > 0;

  const { marks, scores } = scoreText(textMatches, table.lengths);
  const byText = marks.subarray(0, table.notes);
  const matches = narrow(byText, conditions);
  const rowsFor = (subject: string): Uint8Array => {
    const others = conditions.filter((condition) => condition.subject !== subject);
    return openFacets && others.length < conditions.length ? narrow(byText, others) : matches;
  };

  const rows = markedRows(matches);
  const isRanked = hasWords && sort === "relevance";
  if (isRanked) {
    boostNewer(scores, rows);
    bestFirst(rows, scores);
  }
  const page = rows.slice(offset, offset + limit);
  const wantsRelated =
    textMatches.wanted.some(({ word }) => word) && limit > 0 && rows.length < ENOUGH_MATCHES;
  const related = wantsRelated
    ? await findRelated(store, textMatches, table, unmatched(matches, filters))
    : [];

  const firstProse = table.notes + table.advisories.length;
  const rankedIn = (from: number, to?: number): number[] =>
    hasWords ? bestFirst(markedRows(marks.subarray(from, to)), scores.subarray(from, to)) : [];
  const prose = withoutRepeats(rankedIn(firstProse).filter(scope.hasProse), table);
  const [bestNote, bestProse = 0] = [rows[0], prose[0]];
  return {
    total: rows.length,
    rows: page,
    results: scope.resultsOf(page),
    related: scope.resultsOf(related),
    prose,
    proseLeads:
      bestNote === undefined ||
      (isRanked && (scores[firstProse + bestProse] ?? 0) > (scores[bestNote] ?? 0) * PROSE_LEAD_SHARE),
    query: withStoredValues(text, filters),
    facets: countFacets(table, rowsFor),
    terms: unique(textMatches.wanted.flatMap(({ terms }) => terms)),
    advisories: rankedIn(table.notes, firstProse).flatMap((row) => table.advisories[row] ?? []),
    corrections: textMatches.wanted.flatMap(({ typo, terms }) => (typo ? [{ typed: typo, to: terms }] : [])),
    unknown,
  };
}

/** The notes that pass the filters, but are not among the matches. */
function unmatched(matches: Uint8Array, { conditions }: Filters): Uint8Array {
  return narrow(new Uint8Array(matches.length).fill(1), [...conditions, { rows: matches, negated: true }]);
}

/** Several releases may print the same text. It is listed once. */
function withoutRepeats(prose: number[], { proseRepeats }: Table): number[] {
  return unique(prose, (place) => place - (proseRepeats[place] ?? 0));
}

function withStoredValues(query: string, { renamed }: Filters): string {
  return renamed.reduceRight((text, { clause: { type, negated, start, end }, values }) => {
    const filters = values.map((value) => formatFilter({ field: type, value, negated }));
    return text.slice(0, start) + filters.join(" ") + text.slice(end);
  }, query);
}
