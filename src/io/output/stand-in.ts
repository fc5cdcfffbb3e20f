// No disk changes many files in one step, but it renames a folder in one. So while the output folder is changed,
// a copy stands in its place. The folder itself comes back, since a shell, a server or a mount may be holding it.
import { linkSync, lstatSync, mkdirSync, readlinkSync, renameSync, statSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { OUTPUT_RECORD } from "../../formats/names.js";
import { ifPossible, listFolder, statOf, succeeds } from "../disk.js";
import { withTemporaryPath } from "../temporary.js";

/** Lets the copy be filled and deleted, whatever the original allows. */
const OWNERS_RIGHTS = 0o700;

/** Where the whole copy waits at the two instants when nothing has the folder's name. */
function waitingPlace(folder: string): string {
  return join(dirname(folder), `.changelore-old-${basename(folder)}`);
}

/**
 * Has `change` work on a folder out of sight, so that its name shows all of the change or none. Where the folder
 * cannot be renamed or copied, as for a mounted volume, `change` works on it in place.
 */
export function changeOutOfSight(folder: string, change: (folder: string) => void): Promise<void> {
  return withTemporaryPath(dirname(folder), (scratch) => {
    const [copy, aside, waiting] = [join(scratch, "copy"), join(scratch, "aside"), waitingPlace(folder)];
    const copied = new Set<bigint>();
    // Windows refuses to rename a folder while any program has a file of it open, so the way back is not sure.
    const isAside =
      process.platform !== "win32" &&
      succeeds(() => {
        mkdirSync(scratch);
        copyAsLinks(folder, copy, copied);
        renameSync(copy, waiting);
        renameSync(folder, aside);
      });
    try {
      if (!isAside) return change(folder);
      renameSync(waiting, folder);
      change(aside);
      renameSync(folder, waiting);
      renameSync(aside, folder);
      moveNewFiles(waiting, folder, copied);
    } finally {
      dismiss(folder, copy);
    }
  });
}

/** Clears up after a run that was killed while the copy waited. */
export async function recoverFolder(folder: string): Promise<void> {
  if (statOf(waitingPlace(folder))) await withTemporaryPath(dirname(folder), (bin) => dismiss(folder, bin));
}

/** A waiting copy takes the folder's place if that is free, and goes to `bin` if a site is there. */
function dismiss(folder: string, bin: string): void {
  const hasSite = statOf(join(folder, OUTPUT_RECORD)) !== undefined;
  ifPossible(() => renameSync(waitingPlace(folder), hasSite ? bin : folder));
}

/** Hard links take no room, and keep each file's owner, rights and times. */
function copyAsLinks(from: string, to: string, copied: Set<bigint>): void {
  mkdirSync(to, { mode: statSync(from).mode | OWNERS_RIGHTS });
  for (const entry of listFolder(from)) {
    const [original, copy] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyAsLinks(original, copy, copied);
    else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(original), copy);
    else linkSync(original, copy);
    copied.add(inodeOf(copy));
  }
}

/** Hands on what other programs wrote into the copy while it stood in. */
function moveNewFiles(from: string, to: string, copied: ReadonlySet<bigint>): void {
  for (const entry of listFolder(from)) {
    const [path, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) moveNewFiles(path, target, copied);
    else if (!copied.has(inodeOf(path))) {
      mkdirSync(to, { recursive: true });
      renameSync(path, target);
    }
  }
}

function inodeOf(path: string): bigint {
  return lstatSync(path, { bigint: true }).ino;
}
