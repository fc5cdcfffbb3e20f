import { accessSync, chmodSync, constants, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ChangeloreError } from "../../util/errors.js";
import {
  attempt,
  displayPath,
  explain,
  foldersUp,
  isWithin,
  listFolder,
  realPath,
  statOf,
  succeeds,
} from "../disk.js";
import { isTemporaryName, withTemporaryPath } from "../temporary.js";
import { publish, readRecord } from "./publish.js";
import { recoverFolder } from "./stand-in.js";

const FULL_DISK = /no space left on device|disk quota exceeded|file too large/i;

export interface Protected {
  /** The paths that must come to no harm: `Project.files`. */
  inputs: readonly string[];
}

/**
 * Has `write` fill an empty folder, and only when it has succeeded moves the result into `outDir`. Files there
 * that changelore did not write stay. `write` is not called if `outDir` is refused.
 */
export async function replaceOutput<T>(
  outDir: string,
  { inputs }: Protected,
  write: (staging: string) => Promise<T>,
): Promise<T> {
  const out = realPath(resolve(outDir));
  const action = `write ${displayPath(out)}`;
  await recoverFolder(out);
  checkOutput(out, inputs);
  return withTemporaryPath(stagingFolder(out), async (staging) => {
    attempt(action, () => mkdirSync(staging));
    const result = await write(staging).catch((error: unknown) => {
      throw explainFullDisk(error);
    });
    // From here on nothing yields to the event loop, so a Ctrl+C waits until the new site is whole.
    checkOutput(out, inputs);
    await publish(staging, out).catch((error: unknown) => {
      throw explain(action, error);
    });
    return result;
  });
}

/** A bundler tells of a failed write only in words of its own, which would pass for a fault in the program. */
function explainFullDisk(error: unknown): unknown {
  const reason = FULL_DISK.exec(String(error))?.[0].toLowerCase();
  return reason ? new ChangeloreError(`Cannot write the site: ${reason}.`, { cause: error }) : error;
}

function checkOutput(out: string, inputs: readonly string[]): void {
  const stats = statOf(out);
  if (!stats) return;
  const refuse = (why: string): ChangeloreError =>
    new ChangeloreError(`Cannot build into ${displayPath(out)}: ${why}. Choose another folder with --out.`);
  if (!stats.isDirectory()) throw refuse("it is a file");
  const held = inputs.find((input) => isWithin(out, realPath(resolve(input))));
  if (held) throw refuse(`it holds the input ${displayPath(held)}`);
  const isEmpty = listFolder(out).every((entry) => isTemporaryName(entry.name));
  if (!isEmpty && !readRecord(out)) throw refuse("it is not empty, and changelore did not write it");
}

/** Beside the output, or inside it where a rename from beside it cannot work, as for a mounted volume. */
function stagingFolder(out: string): string {
  const above = foldersUp(dirname(out)).find((folder) => statOf(folder)) ?? dirname(out);
  const stats = statOf(out);
  if (!stats) return above;
  const isWritable = succeeds(() => accessSync(above, constants.W_OK));
  return isWritable && statOf(above)?.dev === stats.dev ? above : out;
}

/** Writes a whole file or leaves the old one as it was. It never writes over an input. */
export async function writeFileSafely(
  file: string,
  content: string | Uint8Array,
  { inputs }: Protected,
): Promise<void> {
  const path = realPath(resolve(file));
  const action = `write ${file}`;
  const stats = statOf(path);
  if (stats?.isDirectory() || /[\\/]$/.test(file))
    throw new ChangeloreError(`Cannot ${action}: it is a folder.`);
  // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
  if (stats && !stats.isFile()) return attempt(action, () => writeFileSync(file, content));
  if (inputs.some((input) => realPath(resolve(input)) === path)) {
    throw new ChangeloreError(`Cannot ${action}: it is one of the inputs. Choose another file with --out.`);
  }
  attempt(action, () => mkdirSync(dirname(path), { recursive: true }));
  await withTemporaryPath(dirname(path), (draft) =>
    attempt(action, () => {
      writeFileSync(draft, content, { flush: true });
      if (stats) chmodSync(draft, stats.mode);
      renameSync(draft, path);
    }),
  );
}
