import type { Catalog, DiffAnswer, ShowAnswer } from "../model/index.js";
import { once } from "../util/memoize.js";
import { answerFiles } from "./build/answers/files.js";
import { searchFiles } from "./build/search/files.js";
import { type DiffOptions, diffInStore } from "./diff/index.js";
import { type LookUpOptions, lookUpInStore } from "./lookup/index.js";
import { joinStores, memoryStore, type Store } from "./store.js";

const stores = new WeakMap<Catalog, Store>();

/** Later questions about a catalog reuse its files. The search index is built only for a query. */
function storeOf(catalog: Catalog): Store {
  const store =
    stores.get(catalog) ??
    joinStores(
      once(() => memoryStore(searchFiles(catalog))),
      once(() => memoryStore(answerFiles(catalog))),
    );
  stores.set(catalog, store);
  return store;
}

/** What a move from one release to another brings and loses. It rejects for an unknown version. */
export async function diffReleases(
  catalog: Catalog,
  from: string,
  to: string,
  options?: DiffOptions,
): Promise<DiffAnswer> {
  return diffInStore(storeOf(catalog), from, to, options);
}

/** Answers for a pull request, a CVE id, a module or a topic. It rejects for an unknown thing or version. */
export async function lookUp(
  catalog: Catalog,
  thing: string | number,
  options?: LookUpOptions,
): Promise<ShowAnswer> {
  return lookUpInStore(storeOf(catalog), thing, options);
}
