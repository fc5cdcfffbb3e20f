// An output folder holds a list of the files that changelore wrote there. Any other file in it is the user's.
import { join } from "node:path";
import { OUTPUT_RECORD } from "../../util/file-names.js";
import { ifPossible, readUnlessLink } from "../disk.js";
import { remove, writeFile } from "../write.js";

/** Undefined if changelore has never written to the folder. */
export function readRecord(folder: string): Set<unknown> | undefined {
  const text = readUnlessLink(join(folder, OUTPUT_RECORD));
  const files: unknown = ifPossible(() => JSON.parse(text ?? "{}").files);
  return Array.isArray(files) ? new Set(files) : undefined;
}

export function writeRecord(folder: string, files: readonly string[]): void {
  const path = join(folder, OUTPUT_RECORD);
  // A link in its place must not be written through.
  if (!readRecord(folder)) remove(path);
  const about = "The files that changelore wrote here. The next build replaces these and no others.";
  writeFile(path, `${JSON.stringify({ about, files: files.toSorted() }, null, 1)}\n`);
}
