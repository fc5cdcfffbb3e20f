// The public functions of `changelore/query`. Each builds the files that it needs from a catalog, in memory.
import { interpretEntries } from "../meaning/entries.js";
import type { Catalog, DiffAnswer } from "../model/index.js";
import { once } from "../util/memoize.js";
import { answerFiles } from "./build/answers/files.js";
import { searchFilesWithResults } from "./build/search/results.js";
import { type DiffOptions, diffInStore } from "./diff/index.js";
import { type LookUpOptions, lookUpInStore } from "./lookup/index.js";
import type { ShowAnswer } from "./lookup/table.js";
import { type Search, searchInStore } from "./search/index.js";
import { joinStores, memoryStore, type Store } from "./store.js";

const stores = new WeakMap<Catalog, Store>();

/** A program may pass the JSON of a catalog that was stored before anything was inferred. It is left as it is. */
function interpreted(catalog: Catalog): Catalog {
  if (catalog.entries.every((entry) => entry.inferredKinds !== undefined)) return catalog;
  const entries = catalog.entries.map((entry) => ({ ...entry }));
  interpretEntries({ ...catalog, entries });
  return { ...catalog, entries };
}

/** Later questions about a catalog reuse its files. The search index is built only for a query. */
function storeOf(catalog: Catalog): Store {
  const current = once(() => interpreted(catalog));
  const store =
    stores.get(catalog) ??
    joinStores(
      once(() => memoryStore(searchFilesWithResults(current()))),
      once(() => memoryStore(answerFiles(current()))),
    );
  stores.set(catalog, store);
  return store;
}

/** A search over a catalog. The first query builds the index, and later ones reuse it. */
export function createSearch(catalog: Catalog): Search {
  const store = memoryStore(searchFilesWithResults(interpreted(catalog)));
  return { query: (text, options) => searchInStore(store, text, options) };
}

/** What an upgrade from one release to another adds and loses. It rejects for an unknown version. */
export async function diffReleases(
  catalog: Catalog,
  from: string,
  to: string,
  options?: DiffOptions,
): Promise<DiffAnswer> {
  const reads = options?.lifecycle?.map(async (text, index) => {
    const { readLifecycleTable } = await import("./diff/uses/lifecycle-table.js");
    return readLifecycleTable({ name: `lifecycle table ${index + 1}`, text });
  });
  return diffInStore(storeOf(catalog), from, to, { ...options, tables: await Promise.all(reads ?? []) });
}

/** Answers for a pull request, an advisory id, a module or a topic. It rejects for an unknown thing or version. */
export async function lookUp(
  catalog: Catalog,
  thing: string | number,
  options?: LookUpOptions,
): Promise<ShowAnswer> {
  return lookUpInStore(storeOf(catalog), thing, options);
}
