import { decodeText } from "../io/decode.js";
import { displayPath, readStream, statOf } from "../io/disk.js";
import { glob } from "../io/glob.js";
import type { ResolvedConfig } from "../model/index.js";
import { ChangeloreError } from "../util/errors.js";
import { checkSizes } from "../util/limits.js";

const STANDARD_INPUT = "-";
/** What is read of a folder. A file that is named outright may have any extension. */
const CONFIG_FILES = "**/*.{yaml,yml,json,toml,conf,env,service,flags,rules}";

async function filesAt(path: string): Promise<string[]> {
  if (!statOf(path)?.isDirectory()) return [path];
  const files = await glob(CONFIG_FILES, { cwd: path, absolute: true, ignore: ["**/node_modules/**"] });
  if (files.length > 0) return files;
  throw new ChangeloreError(`--uses found no YAML, JSON or other config file in ${path}.`);
}

/** The texts of the files and folders that `--uses` names. `-` is standard input. */
export async function readUses(
  paths: readonly string[],
  { limits, encoding }: ResolvedConfig,
): Promise<string[]> {
  const files = (await Promise.all(paths.filter((path) => path !== STANDARD_INPUT).map(filesAt))).flat();
  checkSizes(
    files.map((name) => ({ name, size: statOf(name)?.size ?? 0 })),
    limits,
  );
  const sources = paths.includes(STANDARD_INPUT) ? [...files, process.stdin] : files;
  const texts: string[] = [];
  // A path may be a pipe, as in `<(helm template .)`, whose size is known only once it has been read.
  for (const source of sources) {
    const name = typeof source === "string" ? displayPath(source) : "standard input";
    texts.push(decodeText(await readStream(source, name, limits), name, encoding));
  }
  return texts;
}
