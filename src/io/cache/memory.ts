import type { Codec } from "./codecs.js";
import type { Cache } from "./index.js";

/** Wraps the cache for one load of a dev server. Call it anew for each load. */
export type MemoryLayer = (disk: Cache) => Cache;

/** Keeps in memory what the last load used and no more, so that a server does not grow with each edit. */
export function createMemoryLayer(): MemoryLayer {
  let last = new Map<string, unknown>();
  return (disk) => {
    const before = last;
    const used = new Map<string, unknown>();
    last = used;
    return {
      async remember<T>(key: string, make: () => T | Promise<T>, codec?: Codec<T>): Promise<T> {
        const value = before.has(key) ? (before.get(key) as T) : await disk.remember(key, make, codec);
        used.set(key, value);
        return value;
      },
    };
  };
}
