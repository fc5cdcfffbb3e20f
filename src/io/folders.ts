import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** Writes files into a build folder, but none over an existing one. Returns the names that were taken. */
export function addFiles(folder: string, files: Iterable<[string, () => string | Uint8Array]>): string[] {
  const taken: string[] = [];
  for (const [name, make] of files) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (existsSync(path)) taken.push(name);
    else writeFileSync(path, make());
  }
  return taken;
}

/** Makes a folder that only its owner may enter. It fails if the path is taken. */
export function makePrivateFolder(path: string): void {
  mkdirSync(path, { mode: 0o700 });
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
