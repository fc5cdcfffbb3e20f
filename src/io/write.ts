import { accessSync, closeSync, constants, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { ChangeloreError } from "../util/errors.js";
import { attempt, displayPath, realPath, statOf } from "./disk.js";

const WRITE_BITS = 0o222;

export function makeFolder(path: string): void {
  attempt(`make ${displayPath(path)}`, () => mkdirSync(path, { recursive: true }));
}

/** Deletes a file or a link, if it is there. */
export function remove(path: string): void {
  attempt(`remove ${displayPath(path)}`, () => rmSync(path, { force: true }));
}

/** Refuses a read-only file, even for root. Its mode would not stop the rename that replaces it. */
export function checkWritable(path: string): void {
  const stats = statOf(path);
  if (!stats) return;
  const action = `write ${displayPath(path)}`;
  if (stats.isDirectory()) throw new ChangeloreError(`Cannot ${action}: it is a folder.`);
  if ((stats.mode & WRITE_BITS) === 0) throw new ChangeloreError(`Cannot ${action}: it is read-only.`);
  attempt(action, () => accessSync(path, constants.W_OK));
}

export function checkRemovable(path: string): void {
  attempt(`remove ${displayPath(path)}`, () => accessSync(dirname(path), constants.W_OK));
}

/** Writes a whole file, or leaves the old one as it was. It keeps the owner and the mode, and follows a link. */
export function writeFile(path: string, content: string | Uint8Array, { fsync = true } = {}): void {
  checkWritable(path);
  const target = realPath(resolve(path));
  attempt(`write ${displayPath(path)}`, () => {
    mkdirSync(dirname(target), { recursive: true });
    // The library's own write call does not notice when a disk fills up halfway, so we fill its temporary file.
    writeFileAtomic.sync(target, "", { fsync, tmpfileCreated: (draft) => writeFileSync(draft, content) });
  });
}

/** Writes a new file, and returns false if the name is taken. A failure leaves no file behind. */
export function createFile(path: string, content: string | Uint8Array): boolean {
  makeFolder(dirname(path));
  return attempt(`write ${displayPath(path)}`, () => {
    try {
      closeSync(openSync(path, "wx"));
      writeFile(path, content);
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
      rmSync(path, { force: true });
      throw error;
    }
  });
}
