import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { memoize } from "../util/memoize.js";

type Content = string | Uint8Array;

/** How many files may be in the making at once, on Node's other threads. */
const MAX_PENDING = 16;

/** Writes files into a build folder, but none over an existing one. Returns the names that were taken. */
export async function addFiles(
  folder: string,
  files: Iterable<readonly [string, () => Content | Promise<Content>]>,
): Promise<string[]> {
  const taken: string[] = [];
  const makeOnce = memoize((parent: string) => mkdirSync(parent, { recursive: true }));
  const pending: [path: string, content: Content | Promise<Content>][] = [];
  async function writeAllBut(count: number): Promise<void> {
    for (const [path, content] of pending.splice(0, pending.length - count))
      writeFileSync(path, await content);
  }
  for (const [name, make] of files) {
    const path = join(folder, name);
    makeOnce(dirname(path));
    if (existsSync(path)) taken.push(name);
    else pending.push([path, make()]);
    await writeAllBut(MAX_PENDING);
    // This lets the other threads hand in their work, and Ctrl+C be heard.
    await setImmediate();
  }
  await writeAllBut(0);
  return taken;
}

/** Makes a folder that only its owner may enter. It fails if the path is taken. */
export function makePrivateFolder(path: string): void {
  mkdirSync(path, { mode: 0o700 });
}

/** Makes a folder, or deletes all that is in it. */
export function emptyFolder(path: string): void {
  rmSync(path, { recursive: true, force: true });
  mkdirSync(path, { recursive: true });
}

export function linkFolder(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path, "junction");
}

/** Moves what one folder holds into another, or copies it if they are on different disks. */
export function moveContents(from: string, to: string): void {
  for (const name of readdirSync(from)) {
    try {
      renameSync(join(from, name), join(to, name));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
      cpSync(join(from, name), join(to, name), { recursive: true });
    }
  }
}

/** The name and size of every file below a folder. */
export function fileSizes(folder: string): { name: string; size: number }[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name, parentPath }) => ({ name, size: statSync(join(parentPath, name)).size }));
}
