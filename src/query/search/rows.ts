import { unique } from "../../util/collections.js";
import type { Store } from "../store.js";
import { loadTable, type Table } from "./columns.js";
import { countFacets, type Facets, narrow } from "./facets.js";
import { applyFilters } from "./filters.js";
import { parseQuery } from "./grammar.js";
import { bestFirst, boostNewer } from "./rank.js";
import { findText, NO_MATCH, scoreText } from "./text.js";

const DEFAULT_LIMIT = 20;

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
  const [table, textMatches, { conditions, unknown }] = await Promise.all([
    loadTable(store),
    findText(store, clauses),
    applyFilters(store, clauses),
  ]);
  const hasWords = textMatches.wanted.length > 0;

  const scores = scoreText(textMatches, table.lengths);
  const byText = markMatches(scores, table.notes);
  const matches = narrow(byText, conditions);
  const rowsFor = (subject: string): Uint8Array => {
    const others = conditions.filter((condition) => condition.subject !== subject);
    return openFacets && others.length < conditions.length ? narrow(byText, others) : matches;
  };

  const rows = markedRows(matches);
  if (hasWords && sort === "relevance") bestFirst(rows, boostNewer(scores, rows));
  return {
    total: rows.length,
    rows: rows.slice(offset, offset + limit),
    facets: countFacets(table, rowsFor),
    terms: unique(textMatches.wanted.flatMap(({ terms }) => terms)),
    advisories: hasWords ? matchingAdvisories(table, scores) : [],
    corrections: textMatches.wanted.flatMap(({ typo, terms }) => (typo ? [{ typed: typo, to: terms }] : [])),
    unknown,
  };
}

function markMatches(scores: Float32Array, notes: number): Uint8Array {
  const marks = new Uint8Array(notes);
  for (let row = 0; row < notes; row++) {
    if (scores[row] !== NO_MATCH) marks[row] = 1;
  }
  return marks;
}

function markedRows(marks: Uint8Array): number[] {
  const rows: number[] = [];
  for (let row = 0; row < marks.length; row++) {
    if (marks[row]) rows.push(row);
  }
  return rows;
}

function matchingAdvisories({ advisories, notes }: Table, scores: Float32Array): string[] {
  const own = scores.subarray(notes);
  const rows = markedRows(markMatches(own, own.length));
  return bestFirst(rows, own).flatMap((row) => advisories[row] ?? []);
}
