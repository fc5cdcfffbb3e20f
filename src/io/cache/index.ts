import { createHash } from "node:crypto";
import { join } from "node:path";
import { ifPossible } from "../disk.js";
import { type Codec, cloneCodec } from "./codecs.js";
import { codeFingerprint } from "./fingerprint.js";
import { cacheFolder, readCacheFile, trimCache, writeCacheFile } from "./folder.js";

/** Results by a key made of what they came from. A cache that fails only makes a run slower: it never throws. */
export interface Cache {
  /** What `make` gave for this key before, else what it gives now. With no codec, it must be plain data. */
  remember<T>(key: string, make: () => T | Promise<T>, codec?: Codec<T>): Promise<T>;
}

/** `get` and `set` are for a value that may change under its key, such as a download. */
export interface DiskCache extends Cache {
  get<T>(key: string, codec?: Codec<T>): T | undefined;
  set<T>(key: string, value: T, codec?: Codec<T>): Promise<void>;
}

const MAX_BYTES = 1_000_000_000;
/** Trimming lists the whole folder, so a run does it at its first write and then after each such share of the limit. */
const TRIM_SHARE = 0.02;
const DIGEST_LENGTH = 64;

export const NO_CACHE: DiskCache = {
  remember: async (_, make) => make(),
  get: () => undefined,
  set: async () => {},
};

export function digest(...parts: string[]): string {
  // On 64-bit processors without SHA instructions, SHA-512 is faster than SHA-256.
  const hash = createHash("sha512");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, DIGEST_LENGTH);
}

export function openCache(folder = ifPossible(cacheFolder), maxBytes = MAX_BYTES): DiskCache {
  const code = ifPossible(codeFingerprint);
  if (!folder || !code) return NO_CACHE;
  // The name is a digest, so a key's secrets, such as a token in an address, are not written down.
  const pathOf = (key: string): string => join(folder, digest(code, key));
  let bytesSinceTrim = Number.POSITIVE_INFINITY;
  const cache: DiskCache = {
    get: (key, codec = cloneCodec()) => ifPossible(() => codec.decode(readCacheFile(pathOf(key)))),
    async set(key, value, codec = cloneCodec()): Promise<void> {
      try {
        const content = codec.encode(value);
        await writeCacheFile(pathOf(key), content);
        bytesSinceTrim += content.length;
        if (bytesSinceTrim < maxBytes * TRIM_SHARE) return;
        bytesSinceTrim = 0;
        trimCache(folder, maxBytes);
      } catch {}
    },
    async remember(key, make, codec) {
      const stored = cache.get(key, codec);
      if (stored !== undefined) return stored;
      const value = await make();
      await cache.set(key, value, codec);
      return value;
    },
  };
  return cache;
}
