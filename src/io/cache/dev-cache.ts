import type { Lexicon } from "../../link/lexicon.js";
import type { Codec } from "./codecs.js";
import type { Cache } from "./index.js";

/** What a dev server keeps in memory from one load to the next. */
export interface Held {
  /** Gives each load a cache of its own, which falls back on `disk`. */
  over(disk: Cache): Cache;
  lexicon: Lexicon;
}

export async function createHeld(): Promise<Held> {
  const { createLexicon } = await import("../../link/lexicon.js");
  return { over: holdLastUsed(), lexicon: createLexicon() };
}

/** Holds what the last load used, and no more, so that a server does not grow by a file with each edit. */
function holdLastUsed(): Held["over"] {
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
