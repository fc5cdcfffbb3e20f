// The cache's folder: a file for each key, with a checksum, trimmed to a size.
import { mkdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { ifPossible, listFolder, statOf } from "../disk.js";

const MAX_FILES = 2000;
const CHECKSUM_BYTES = 4;
/** A stored result, or one that is being written. No other file in the folder is ours to delete. */
const OUR_FILE = /^[\da-f]{64}(?:\.[\da-f-]+)?$/;

/** The user's cache folder, by the custom of their system. */
export function cacheFolder(): string {
  const { CHANGELORE_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (CHANGELORE_CACHE_DIR) return resolve(CHANGELORE_CACHE_DIR);
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, "changelore");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "changelore", "Cache");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "changelore");
}

/** Covers the file's name too, so that one result cannot pass for another. */
function checksum(path: string, content: Buffer): Buffer {
  const bytes = Buffer.alloc(CHECKSUM_BYTES);
  bytes.writeUInt32BE(crc32(content, crc32(basename(path))));
  return bytes;
}

/** Marks the file as just used. Throws if it is absent or damaged. */
export function readCacheFile(path: string): Buffer {
  const bytes = readFileSync(path);
  const content = bytes.subarray(CHECKSUM_BYTES);
  if (!bytes.subarray(0, CHECKSUM_BYTES).equals(checksum(path, content))) throw new Error("Wrong checksum");
  ifPossible(() => utimesSync(path, new Date(), new Date()));
  return content;
}

export async function writeCacheFile(path: string, content: Buffer): Promise<void> {
  const { writeFile } = await import("../write.js");
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // The checksum catches what a power cut leaves, so there is no need to wait for the disk.
  writeFile(path, Buffer.concat([checksum(path, content), content]), { fsync: false });
}

/** Keeps the most recently used files that fit the limits, and deletes the rest. */
export function trimCache(folder: string, maxBytes: number): void {
  const newestFirst = listFolder(folder)
    .filter(({ name }) => OUR_FILE.test(name))
    .map(({ name }) => ({ name, stats: statOf(join(folder, name)) }))
    .sort((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0));
  let total = 0;
  for (const [index, { name, stats }] of newestFirst.entries()) {
    total += stats?.size ?? 0;
    if (total > maxBytes || index >= MAX_FILES) rmSync(join(folder, name), { force: true });
  }
}
