import { accessSync, constants, mkdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OUTPUT_RECORD } from "../../formats/names.js";
import { unique } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { displayPath, ifPossible, isWithin, listFolder, readUnlessLink, statOf } from "../disk.js";
import { isTemporaryName } from "../temporary.js";
import { changeOutOfSight } from "./stand-in.js";

/** The files that changelore wrote in a folder; undefined if it has not built there. */
export function readRecord(out: string): Set<unknown> | undefined {
  const files: unknown = ifPossible(() => JSON.parse(readUnlessLink(join(out, OUTPUT_RECORD)) ?? "{}").files);
  return Array.isArray(files) ? new Set(files) : undefined;
}

/** Moves a finished site into place. The folder itself stays, with the user's own files in it. */
export async function publish(staging: string, out: string): Promise<void> {
  const fresh = filesIn(staging);
  if (!statOf(out)) {
    writeRecord(staging, staging, fresh);
    mkdirSync(join(out, ".."), { recursive: true });
    renameSync(staging, out);
    return;
  }
  // The record only picks among files that are really there, so no edit to it can reach outside the folder.
  const record = readRecord(out) ?? new Set();
  const present = filesIn(out);
  const wanted = new Set(fresh);
  const stale = present.filter((file) => record.has(file) && !wanted.has(file));
  refuseClash(
    out,
    present.filter((file) => !record.has(file)),
    fresh,
  );
  for (const folder of foldersOf([...fresh, ...stale])) {
    if (statOf(join(out, folder))?.isDirectory()) accessSync(join(out, folder), constants.W_OK);
  }
  const update = (folder: string): void => replaceFiles(folder, staging, fresh, stale);
  if (present.length === 0 || isWithin(out, staging)) update(out);
  else await changeOutOfSight(out, update);
}

function refuseClash(out: string, theirs: readonly string[], fresh: readonly string[]): void {
  const file = theirs.find(createClashTest(fresh));
  if (file === undefined) return;
  throw new ChangeloreError(
    `Cannot replace ${displayPath(join(out, file))}: changelore did not write it. Move it away and build again.`,
  );
}

/** Each file is swapped in one step, so even a server that sees this happen meets no half of a page. */
function replaceFiles(
  out: string,
  staging: string,
  fresh: readonly string[],
  stale: readonly string[],
): void {
  const isInTheWay = createClashTest(fresh);
  // Until the end the record names both sites' files, so that the run after a kill knows them all.
  writeRecord(staging, out, [...fresh, ...stale]);
  removeFiles(out, stale.filter(isInTheWay));
  for (const folder of foldersOf(fresh)) mkdirSync(join(out, folder), { recursive: true });
  const pagesLast = fresh.toSorted((a, b) => Number(a.endsWith(".html")) - Number(b.endsWith(".html")));
  for (const file of pagesLast) renameSync(join(staging, file), join(out, file));
  removeFiles(
    out,
    stale.filter((file) => !isInTheWay(file)),
  );
  writeRecord(staging, out, fresh);
}

/** Every file below a folder, with `/`. A link counts as a file and is not followed. */
function filesIn(root: string, folder = ""): string[] {
  return listFolder(join(root, folder)).flatMap((entry) => {
    if (entry.name === ".git" || entry.name === OUTPUT_RECORD || isTemporaryName(entry.name)) return [];
    return entry.isDirectory() ? filesIn(root, `${folder}${entry.name}/`) : [`${folder}${entry.name}`];
  });
}

/** `a/b/c.html` → `a`, `a/b`. */
function foldersOf(files: readonly string[]): string[] {
  const above = (file: string): string[] =>
    [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
  return unique(files.flatMap(above));
}

/** Whether a file stands where the new site needs a file or a folder, on a disk that ignores case too. */
function createClashTest(fresh: readonly string[]): (file: string) => boolean {
  const files = new Set(fresh.map((file) => file.toLowerCase()));
  const folders = new Set(foldersOf([...files]));
  return (file) => {
    const path = file.toLowerCase();
    return folders.has(path) || [path, ...foldersOf([path])].some((step) => files.has(step));
  };
}

/** Removes files, and the folders that this leaves empty. */
function removeFiles(out: string, files: readonly string[]): void {
  for (const file of files) rmSync(join(out, file), { force: true });
  for (const folder of foldersOf(files).sort().reverse()) ifPossible(() => rmdirSync(join(out, folder)));
}

function writeRecord(staging: string, out: string, files: readonly string[]): void {
  const draft = join(staging, OUTPUT_RECORD);
  const about = "The files that changelore wrote here. The next build replaces these and no others.";
  writeFileSync(draft, `${JSON.stringify({ about, files: files.toSorted() }, null, 1)}\n`);
  renameSync(draft, join(out, OUTPUT_RECORD));
}
