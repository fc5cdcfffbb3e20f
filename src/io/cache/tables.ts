import { createMemory, type KeepableMemory, type StoredTable } from "../../util/memory.js";
import { type Codec, decodeJson, encodeJson } from "./codecs.js";
import type { DiskCache } from "./index.js";

export interface KeptMemory extends KeepableMemory {
  /** Writes what is new to the cache. */
  keep(): Promise<void>;
}

const TABLE: Codec<StoredTable> = {
  encode: encodeJson,
  decode: decodeJson,
};

/**
 * A memory that starts with what the last run on this `project` kept, or with what a dev server's `last` load used.
 * A row's key is its whole input, so another project's rows would do no harm.
 */
export function openMemory(
  cache: DiskCache,
  project: string,
  last?: ReadonlyMap<string, StoredTable>,
): KeptMemory {
  const keyOf = (name: string): string => `table ${name} ${project}`;
  const memory = createMemory((name) => last?.get(name) ?? cache.get(keyOf(name), TABLE));
  return {
    ...memory,
    async keep() {
      for (const [name, table] of memory.takeChanged()) await cache.set(keyOf(name), table, TABLE);
    },
  };
}
