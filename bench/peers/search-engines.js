// The two search engines behind one interface: `save` makes the index's files, and `open` loads them.
import MiniSearch from "minisearch";
import { searchFiles } from "../../lib/query/build/search/files.js";
import { createNoteIndex } from "../../lib/query/notes.js";
import { searchRows } from "../../lib/query/search/rows.js";
import { termsOf, tokenize } from "../../lib/query/search/tokens.js";

/**
 * @typedef {object} Engine
 * @property {(catalog: import("../../lib/model/index.js").Catalog) => Record<string, string>} save
 * @property {(files: Record<string, string>) => Promise<(query: string) => unknown>} open
 */

const FACETS = ["kinds", "sigs", "authors", "lines"];
/** @type {import("minisearch").Options} */
const OPTIONS = {
  fields: ["text"],
  storeFields: FACETS,
  tokenize: (text) => tokenize(text, termsOf).map(({ term }) => term),
  searchOptions: { prefix: true, combineWith: "AND", tokenize: (query) => query.split(" ") },
};

/** @type {Record<string, Engine>} */
export const ENGINES = {
  changelore: {
    save: (catalog) =>
      Object.fromEntries([...searchFiles(catalog)].map(([name, make]) => [name, JSON.stringify(make())])),
    // A page reads only a few of the files; to compare like with like, this loads them all.
    async open(files) {
      const parsed = new Map(Object.entries(files).map(([name, json]) => [name, JSON.parse(json)]));
      /** @type {import("../../lib/query/store.js").Store} */
      const store = { read: async (name) => parsed.get(name) };
      await searchRows(store, "");
      return (query) => searchRows(store, query);
    },
  },
  MiniSearch: {
    save(catalog) {
      const maker = createNoteIndex(catalog);
      const lines = new Map(catalog.releases.map(({ id, line }) => [id, line]));
      const index = new MiniSearch(OPTIONS);
      index.addAll(
        maker.all().map((note, id) => ({
          id,
          text: [...new Set(maker.copies(note.change).map(({ text }) => text))].join("\n"),
          kinds: note.kinds,
          sigs: note.sigs,
          authors: note.authors.map(({ login }) => login),
          lines: [...new Set(note.releases.map((release) => lines.get(release)))],
        })),
      );
      return { index: JSON.stringify(index) };
    },
    async open(files) {
      const index = MiniSearch.loadJSON(files.index ?? "", OPTIONS);
      return (query) => {
        const results = index.search(query);
        return { rows: results.slice(0, 20), facets: FACETS.map((facet) => countValues(results, facet)) };
      };
    },
  },
};

/**
 * @param {import("minisearch").SearchResult[]} results
 * @param {string} facet
 * @returns {[string, number][]}
 */
function countValues(results, facet) {
  const counts = new Map();
  for (const result of results) {
    for (const value of result[facet]) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}
