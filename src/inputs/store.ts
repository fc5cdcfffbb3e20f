import { type Codec, decodeJson, encodeJson } from "../io/cache/codecs.js";
import type { Catalog } from "../model/index.js";
import { joinStores, memoryStore, type Store, type StoreFiles } from "../query/store.js";
import { once } from "../util/memoize.js";
import type { Memory } from "../util/memory.js";
import type { LazyProject } from "./index.js";

/** A line with the files' names, then a line for each file, which is parsed only if it is asked for. */
export const STORE_FILES: Codec<StoreFiles> = {
  encode: (files) =>
    Buffer.concat([encodeJson([...files.keys()]), ...[...files.values()].map((make) => encodeJson(make()))]),
  decode(bytes) {
    let start = 0;
    function nextLine(): Buffer {
      const line = bytes.subarray(start, bytes.indexOf("\n", start));
      start += line.length + 1;
      return line;
    }
    const lines = decodeJson<string[]>(nextLine()).map((name) => ({ name, line: nextLine() }));
    return new Map(lines.map(({ name, line }) => [name, () => decodeJson(line)]));
  },
};

async function search(catalog: Catalog): Promise<StoreFiles> {
  return (await import("../query/build/search/results.js")).searchFilesWithResults(catalog);
}

async function answers(catalog: Catalog, memory: Memory): Promise<StoreFiles> {
  const { answerFiles } = await import("../query/build/answers/files.js");
  const { readStatements } = await import("../query/build/answers/statements.js");
  return answerFiles(catalog, { statements: once(() => readStatements(catalog, memory)) });
}

/** The files for every search, report and look-up. Once they are in the cache, the catalog stays unread. */
export function openStore({ cache, load, memory }: LazyProject): Store {
  function keep(
    key: string,
    filesOf: (catalog: Catalog, memory: Memory) => Promise<StoreFiles>,
  ): () => Promise<Store> {
    const make = async (): Promise<StoreFiles> => filesOf((await load()).catalog, memory);
    return once(async () => memoryStore(await cache.remember(key, make, STORE_FILES)));
  }
  return joinStores(keep("search", search), keep("answers", answers));
}
