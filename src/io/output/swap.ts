import { renameSync } from "node:fs";
import { join } from "node:path";
import { unique } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { OUTPUT_RECORD } from "../../util/file-names.js";
import { displayPath, listFolder } from "../disk.js";
import { isTemporaryName } from "../temporary.js";
import { readRecord, writeRecord } from "./record.js";

type Rename = [from: string, to: string];

/**
 * Replaces changelore's files in `out` with those in `staging`, and moves the old ones to `trash`. The user's files
 * never move. A folder with none of theirs is swapped whole, so a site of any size takes a few dozen renames.
 */
export function swapFiles(staging: string, out: string, trash: string): void {
  // The record only picks among files that are really there, so no edit to it can reach outside the folder.
  const record = readRecord(out) ?? new Set();
  const present = filesIn(out);
  const oldFiles = present.filter((file) => record.has(file));
  const userFiles = present.filter((file) => !record.has(file));
  const newFiles = filesIn(staging);
  refuseClash(out, userFiles, newFiles);

  const shared = new Set(userFiles.flatMap(foldersOf));
  const partsOf = (files: string[]): string[] =>
    unique(files.map((file) => foldersOf(file).find((folder) => !shared.has(folder)) ?? file));
  // Until the end the record names the files of both sites, so that the run after a kill knows them all.
  writeRecord(out, unique([...oldFiles, ...newFiles]));
  renameAll([
    ...partsOf(oldFiles).map((part, index): Rename => [join(out, part), join(trash, String(index))]),
    ...partsOf(newFiles).map((part): Rename => [join(staging, part), join(out, part)]),
  ]);
  writeRecord(out, newFiles);
}

/** If one rename fails, those before it are undone. */
function renameAll(renames: readonly Rename[]): void {
  const done: Rename[] = [];
  try {
    for (const rename of renames) {
      renameSync(...rename);
      done.unshift(rename);
    }
  } catch (error) {
    for (const [from, to] of done) renameSync(to, from);
    throw error;
  }
}

/** Refuses a user's file that stands where the new site needs a file or a folder, on a disk that ignores case too. */
function refuseClash(out: string, userFiles: readonly string[], newFiles: readonly string[]): void {
  const files = new Set(newFiles.map((file) => file.toLowerCase()));
  const folders = new Set([...files].flatMap(foldersOf));
  const clash = userFiles.find((file) => {
    const path = file.toLowerCase();
    return folders.has(path) || [path, ...foldersOf(path)].some((step) => files.has(step));
  });
  if (clash === undefined) return;
  throw new ChangeloreError(
    `Cannot replace ${displayPath(join(out, clash))}: changelore did not write it. Move it away and try again.`,
  );
}

/** Every file below a folder, with `/`. A link and a `.git` folder each count as one file. */
function filesIn(root: string, folder = ""): string[] {
  return listFolder(join(root, folder)).flatMap((entry) => {
    const path = folder + entry.name;
    if (path === OUTPUT_RECORD || isTemporaryName(path)) return [];
    return entry.isDirectory() && entry.name !== ".git" ? filesIn(root, `${path}/`) : [path];
  });
}

/** `a/b/c.html` gives `a` and `a/b`. */
function foldersOf(file: string): string[] {
  return [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
}
