import { accessSync, constants, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ChangeloreError } from "../../util/errors.js";
import {
  attempt,
  displayPath,
  foldersUp,
  ifPossible,
  isWithin,
  listFolder,
  realPath,
  statOf,
} from "../disk.js";
import { isTemporaryName, withTemporaryPath } from "../temporary.js";
import { readRecord } from "./record.js";
import { swapFiles } from "./swap.js";

const FULL_DISK = /no space left on device|disk quota exceeded|file too large/i;

interface OutputOptions {
  inputs: readonly string[];
  /** Whether to take a folder that so far holds only the user's files, as a folder of their docs may. */
  mayShare?: boolean;
}

/**
 * Has `write` fill an empty folder, and moves the result into `outDir` only once it has succeeded. Files there
 * that changelore did not write stay. A folder that holds one of the `inputs` is refused before `write` is called.
 */
export async function replaceOutput<T>(
  outDir: string,
  options: OutputOptions,
  write: (staging: string) => Promise<T>,
): Promise<T> {
  const out = realPath(resolve(outDir));
  const action = `write ${displayPath(out)}`;
  checkOutput(out, options);
  return withTemporaryPath(stagingParent(out), async (scratch) => {
    const staging = join(scratch, "new");
    attempt(action, () => mkdirSync(staging, { recursive: true }));
    const result = await write(staging).catch((error: unknown) => {
      throw explainFullDisk(error);
    });
    // From here on nothing yields to the event loop, so a Ctrl+C waits until the new site is in place.
    checkOutput(out, options);
    attempt(action, () => {
      mkdirSync(out, { recursive: true });
      swapFiles(staging, out, scratch);
    });
    return result;
  });
}

/** Whether a path is unused, an empty folder, or a folder that changelore has written to. */
export function isFreeForOutput(path: string): boolean {
  const stats = statOf(path);
  if (!stats || readRecord(path)) return true;
  return stats.isDirectory() && listFolder(path).every((entry) => isTemporaryName(entry.name));
}

/** The bundler reports a failed write in its own words, which would look like a bug in changelore. */
function explainFullDisk(error: unknown): unknown {
  const reason = FULL_DISK.exec(String(error))?.[0].toLowerCase();
  return reason ? new ChangeloreError(`Cannot write the site: ${reason}.`, { cause: error }) : error;
}

function checkOutput(out: string, { inputs, mayShare }: OutputOptions): void {
  const stats = statOf(out);
  if (!stats) return;
  const refuse = (why: string): ChangeloreError =>
    new ChangeloreError(`Cannot build into ${displayPath(out)}: ${why}. Choose another folder with --out.`);
  if (!stats.isDirectory()) throw refuse("it is a file");
  const input = inputs.find((path) => isWithin(out, realPath(resolve(path))));
  if (input) throw refuse(`it holds the input ${displayPath(input)}`);
  if (!mayShare && !isFreeForOutput(out)) throw refuse("it is not empty, and changelore did not write it");
}

/** Beside the output, or inside it where a rename from beside it cannot work, as for a mounted volume. */
function stagingParent(out: string): string {
  const above = foldersUp(dirname(out)).find((folder) => statOf(folder)) ?? dirname(out);
  const stats = statOf(out);
  if (!stats) return above;
  const isUsable = ifPossible(() => {
    accessSync(above, constants.W_OK);
    return statOf(above)?.dev === stats.dev;
  });
  return isUsable ? above : out;
}
