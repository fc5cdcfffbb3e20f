import { isAscii } from "node:buffer";
import { resolve } from "node:path";
import { decode, decodeText, isBinary } from "../io/decode.js";
import { displayPath, readBytes, readStream, statOf } from "../io/disk.js";
import { ignoredByGit } from "../io/git-ignore.js";
import { glob } from "../io/glob.js";
import type { ResolvedConfig } from "../model/index.js";
import type { UserFile } from "../query/diff/uses/found.js";
import { compareText, unique } from "../util/collections.js";
import { checkSizes } from "../util/limits.js";

const STANDARD_INPUT = "-";
/** Other people's code, and git's own files. */
const NEVER_READ = ["**/node_modules/**", "**/.git/**"];

/** A folder that git ignores as a whole, such as one of rendered manifests, is read since it was named. */
async function filesIn(folder: string): Promise<string[]> {
  const files = await glob("**", { cwd: folder, absolute: true, dot: true, ignore: NEVER_READ });
  const ignored = await ignoredByGit(files);
  const kept = files.filter((file) => !ignored.has(file));
  const isIgnoredWhole = ignored.size > 0 && kept.every((file) => /\/\.git(?:ignore|keep)$/.test(file));
  return (isIgnoredWhole ? files : kept).sort(compareText);
}

/** Undefined for a binary file. Names are ASCII, so they are found even in a stray file of another encoding. */
function textOf(bytes: Buffer, encoding: string | undefined): string | undefined {
  // Most files are plain, and setting up a decoder for each takes longer than searching it.
  if (isAscii(bytes) && !bytes.includes(0)) return bytes.toString();
  return isBinary(bytes, encoding) ? undefined : decode(bytes, encoding);
}

async function readFolder(folder: string, { limits, encoding }: ResolvedConfig): Promise<UserFile[]> {
  const paths = await filesIn(folder);
  checkSizes(
    paths.map((name) => ({ name, size: statOf(name)?.size ?? 0 })),
    limits,
  );
  const files = paths.flatMap((path) => {
    const text = textOf(readBytes(path), encoding);
    return text === undefined ? [] : { name: displayPath(path), text, isOptional: true };
  });
  return files.length > 0 ? files : [{ name: displayPath(resolve(folder)), text: "" }];
}

/** A file's text. Its path may be a pipe, as in `<(helm template .)`, whose size is known only once it has been read. */
async function readUserFile(path: string, { limits, encoding }: ResolvedConfig): Promise<UserFile> {
  const [source, name] =
    path === STANDARD_INPUT ? [process.stdin, "standard input"] : [path, displayPath(path)];
  if (path !== STANDARD_INPUT) checkSizes([{ name, size: statOf(path)?.size ?? 0 }], limits);
  return { name, text: decodeText(await readStream(source, name, limits), name, encoding) };
}

/** The files that `--uses` names, and the text files of its folders. `-` is standard input. */
export async function readUses(paths: readonly string[], config: ResolvedConfig): Promise<UserFile[]> {
  const lists: UserFile[][] = [];
  for (const path of unique(paths))
    lists.push(
      statOf(path)?.isDirectory() ? await readFolder(path, config) : [await readUserFile(path, config)],
    );
  return unique(lists.flat(), ({ name }) => name);
}
