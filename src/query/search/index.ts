import type { Advisory, Note } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { readChunks, type Store } from "../store.js";
import type { FilterLabels } from "./filter-values.js";
import {
  ADVISORIES_FILE,
  FACETS,
  type Facet,
  PROSE_PER_FILE,
  type ProseResult,
  proseFile,
  RESULTS_PER_FILE,
  resultsFile,
} from "./format.js";
import { type Correction, type SearchOptions, searchRows } from "./rows.js";

/** For each value, how many of the matching notes have it. */
export type Counts = Record<string, number>;

export interface SearchAnswer {
  schemaVersion: 1;
  total: number;
  results: Note[];
  /** The best partial matches, when fewer than five notes match in full. */
  related: Note[];
  /** The themes and other paragraphs that the words match, best first. Only filters on releases let any through. */
  prose: ProseResult[];
  /** Over all matches, not only those in `results`. */
  facets: Record<Facet, Counts>;
  /** The advisories that the words match, best first. Filters do not apply to them. */
  advisories: Advisory[];
  /** What was searched for: words in lower case, and phrases in quotes. */
  terms: string[];
  corrections: Correction[];
  /** The filters, such as `kind:bugs`, that match no note in the catalog. */
  unknown: string[];
}

export interface Search {
  query(text: string, options?: SearchOptions): Promise<SearchAnswer>;
}

/** Answers a query from the files of `searchFilesWithResults`. */
export async function searchInStore(
  store: Store,
  text: string,
  { limit, offset, sort }: SearchOptions = {},
  labels?: FilterLabels,
): Promise<SearchAnswer> {
  checkOptions({ limit, offset, sort });
  const answer = await searchRows(store, text, { limit, offset, sort, labels });
  const { total, results, related, prose, facets, terms, corrections, unknown } = answer;
  const [advisories, noteAt, proseAt] = await Promise.all([
    store.read<Advisory[]>(ADVISORIES_FILE),
    readChunks<Note>(store, { size: RESULTS_PER_FILE, file: resultsFile }, [...results, ...related]),
    readChunks<ProseResult>(store, { size: PROSE_PER_FILE, file: proseFile }, prose),
  ]);
  const counts = FACETS.map((facet) => [facet, Object.fromEntries(facets[facet])]);
  return {
    schemaVersion: 1,
    total,
    results: results.map(noteAt),
    related: related.map(noteAt),
    prose: prose.map(proseAt),
    facets: Object.fromEntries(counts),
    advisories: answer.advisories.flatMap((id) => advisories.find((one) => one.id === id) ?? []),
    terms,
    corrections,
    unknown,
  };
}

function checkOptions({ limit = 0, offset = 0, sort = "relevance" }: SearchOptions): void {
  for (const [name, value] of Object.entries({ limit, offset })) {
    if (!(value >= 0) || Math.floor(value) !== value) {
      throw new ChangeloreError(`The search's ${name} must be a whole number from 0 up, not ${value}.`);
    }
  }
  if (sort !== "relevance" && sort !== "version") {
    throw new ChangeloreError(`The search's sort must be "relevance" or "version", not "${sort}".`);
  }
}
