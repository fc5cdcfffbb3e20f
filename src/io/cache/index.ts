import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { ifPossible, statOf } from "../disk.js";
import { type Codec, cloneCodec } from "./codecs.js";
import { codeFingerprint } from "./fingerprint.js";

/** Results by the content that they came from. No fault of the cache is ever the caller's problem. */
export interface Cache {
  /** Where it keeps its files, if it does. */
  folder?: string;
  /** What `make` gave for this key before, else what it gives now. With no codec, it must be plain data. */
  remember<T>(key: string, make: () => T | Promise<T>, codec?: Codec<T>): Promise<T>;
}

const MOST_BYTES = 1_000_000_000;
const MOST_FILES = 2000;
const DIGEST_LENGTH = 64;
const CHECKSUM_BYTES = 4;
/** A kept result, or one that is being written. Nothing else in the folder is ours to delete. */
const OUR_FILE = /^[\da-f]{64}(?:\.[\da-f-]+)?$/;

export const NO_CACHE: Cache = { remember: async (_, make) => make() };

export function digest(...parts: string[]): string {
  // On 64-bit processors without SHA instructions, SHA-512 is the faster of the two.
  const hash = createHash("sha512");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, DIGEST_LENGTH);
}

/** The user's cache folder, by the custom of their system. */
export function cacheFolder(): string {
  const { CHANGELORE_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (CHANGELORE_CACHE_DIR) return resolve(CHANGELORE_CACHE_DIR);
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, "changelore");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "changelore", "Cache");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "changelore");
}

export function openCache(folder = ifPossible(cacheFolder), mostBytes = MOST_BYTES): Cache {
  const code = ifPossible(codeFingerprint);
  if (!folder || !code) return NO_CACHE;
  let sizes: Map<string, number> | undefined;
  return {
    folder,
    async remember<T>(
      key: string,
      make: () => T | Promise<T>,
      { encode, decode } = cloneCodec<T>(),
    ): Promise<T> {
      const path = join(folder, digest(code, key));
      const kept = ifPossible(() => fetchValue(path, decode));
      if (kept !== undefined) {
        const size = sizes?.get(path);
        // Setting it anew moves it to the end, among the most recently used.
        if (size !== undefined && sizes?.delete(path)) sizes.set(path, size);
        return kept;
      }
      const value = await make();
      ifPossible(() => {
        const size = storeBytes(path, () => encode(value));
        sizes ??= sizesByAge(folder);
        trim(sizes.set(path, size), mostBytes);
      });
      return value;
    },
  };
}

/** Covers the file's name too, so that one result cannot pass for another. */
function checksum(path: string, content: Buffer): Buffer {
  const bytes = Buffer.alloc(CHECKSUM_BYTES);
  bytes.writeUInt32BE(crc32(content, crc32(basename(path))));
  return bytes;
}

/** A file opens with a checksum, so damage that still decodes is seen too. */
function fetchValue<T>(path: string, decode: Codec<T>["decode"]): T | undefined {
  const bytes = readFileSync(path);
  const content = bytes.subarray(CHECKSUM_BYTES);
  if (!bytes.subarray(0, CHECKSUM_BYTES).equals(checksum(path, content))) return undefined;
  ifPossible(() => utimesSync(path, new Date(), new Date()));
  return decode(content);
}

/** Written aside and then renamed, so that another run sees all of a file or none of it. Returns its size. */
function storeBytes(path: string, encode: () => Buffer): number {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const content = encode();
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, checksum(path, content));
    writeFileSync(draft, content, { flag: "a" });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  return CHECKSUM_BYTES + content.length;
}

/** The cache's files with their sizes; the one that was used longest ago stands first. */
function sizesByAge(folder: string): Map<string, number> {
  const files = readdirSync(folder)
    .filter((name) => OUR_FILE.test(name))
    .map((name) => ({ path: join(folder, name), stats: statOf(join(folder, name)) }))
    .sort((a, b) => (a.stats?.mtimeMs ?? 0) - (b.stats?.mtimeMs ?? 0));
  return new Map(files.map(({ path, stats }) => [path, stats?.size ?? 0]));
}

/** Deletes files from the first on, until the rest fit. */
function trim(sizes: Map<string, number>, mostBytes: number): void {
  let total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  for (const [path, size] of sizes) {
    if (total <= mostBytes && sizes.size <= MOST_FILES) return;
    rmSync(path, { force: true });
    sizes.delete(path);
    total -= size;
  }
}
