// Works out what git would ignore from the repository's own files, for when git cannot be asked.
import { join } from "node:path";
import ignore from "ignore";
import { memoize } from "../util/memoize.js";
import { foldersUp, ifPossible, isWithin, readBytes, readUnlessLink, relativePath, statOf } from "./disk.js";

/** Returns a test for the absolute paths in one repository. */
export function readIgnoreFiles(repository: string): (path: string) => boolean {
  const excluded = readUnlessLink(join(repository, ".git", "info", "exclude")) ?? "";
  const rulesIn = memoize((folder) =>
    ignore()
      .add(folder === repository ? excluded : "")
      .add(readUnlessLink(join(folder, ".gitignore")) ?? ""),
  );
  const indexFile = join(repository, ".git", "index");
  const index = statOf(indexFile)?.isFile() ? ifPossible(() => readBytes(indexFile)) : undefined;

  /** The nearest `.gitignore` that mentions a path decides. Nothing in an ignored folder can be taken back in. */
  const matches = memoize((path): boolean => {
    const folders = foldersUp(path)
      .slice(1)
      .filter((folder) => isWithin(repository, folder));
    const [parent] = folders;
    if (parent === undefined) return false;
    const slash = statOf(path)?.isDirectory() ? "/" : "";
    const verdicts = folders.map((folder) => rulesIn(folder).test(relativePath(folder, path) + slash));
    return (
      matches(parent) || verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored === true
    );
  });

  return (path) => matches(path) && !index?.includes(indexEntry(relativePath(repository, path)));
}

/** git's index has each tracked file as the length of its path in two bytes, the path, and a zero byte. */
function indexEntry(name: string): Buffer {
  const entry = Buffer.from(`\0\0${name}\0`);
  entry.writeUInt16BE(Buffer.byteLength(name));
  return entry;
}
