import { dirname, posix, resolve } from "node:path";
import { diffArrays } from "diff";
import picomatch from "picomatch";
import type { Edit, EditsOf } from "../check/changed.js";
import { type BaseRevision, changedFiles, openBaseRevision, repositoryRootOf } from "../io/base-revision.js";
import { isWithin, readText, realPath, relativePath } from "../io/disk.js";
import type { ResolvedConfig } from "../model/index.js";
import { ChangeloreError } from "../util/errors.js";
import { splitLines } from "../util/lines.js";
import { memoize } from "../util/memoize.js";

const ALL_NEW: Edit = { start: 1, end: Number.POSITIVE_INFINITY, removed: [] };
/** A diff's time can grow with the square of the changed lines. After this long, the whole file counts as new. */
const DIFF_TIMEOUT_MS = 10_000;

/** Compares decoded lines, so that other line ends or another encoding are no change. */
function editsBetween(before: string[], after: string[]): Edit[] {
  const changes = diffArrays(before, after, { timeout: DIFF_TIMEOUT_MS });
  if (!changes) return [ALL_NEW];
  const edits: Edit[] = [];
  let line = 1;
  for (const { added, removed, value } of changes) {
    const start = line;
    if (!removed) line += value.length;
    const previous = edits.at(-1);
    // Lines that replace others come right after their removal.
    if (added && previous?.end === start) previous.end = line;
    else if (added || removed) edits.push({ start, end: line, removed: removed ? value : [] });
  }
  return edits;
}

function editsOf(path: string, base: BaseRevision, encoding: string | undefined): Edit[] {
  const name = relativePath(base.root, path);
  if (base.isUnchanged(name)) return [];
  const lines = splitLines(readText(path, encoding));
  const before = base.linesBefore(name, lines);
  return before ? editsBetween(before, lines) : [ALL_NEW];
}

/**
 * How the inputs on disk differ from a git revision. `paths` maps each input's name to its path. An input that is
 * not on disk has no history, so all of it counts as new.
 */
export async function editsSince(
  ref: string,
  paths: ReadonlyMap<string, string>,
  encoding?: string,
): Promise<EditsOf> {
  if (paths.size === 0)
    throw new ChangeloreError("--changed-since needs inputs that are in a git repository.");
  const rootOf = memoize(repositoryRootOf);
  const baseOf = memoize((root: string) => openBaseRevision(root, ref, encoding));
  const edits = new Map<string, Edit[]>();
  for (const [name, path] of paths) {
    const real = realPath(path);
    edits.set(name, editsOf(real, baseOf(rootOf(dirname(real))), encoding));
  }
  return (file) => edits.get(file) ?? [ALL_NEW];
}

/** A pattern that ends in a plain name or a slash covers what lies in that folder, as does any with `!`. The last one that matches decides. */
function createPathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const rules = patterns.map((pattern) => {
    const glob = posix
      .join(".", pattern.replace(/^!/, ""), ".")
      // GitHub's workflows write `**.md` for `**/*.md`.
      .replace(/\*\*(?=[^/*])/g, "**/*")
      // Without a choice in them, brackets are part of a name, as in `app/(docs)`.
      .replace(/\(([^()|]*)\)/g, "\\($1\\)");
    const isNegated = pattern.startsWith("!");
    const mayBeFolder = isNegated || !/[*?][^/]*$/.test(pattern);
    const globs = glob === "." ? ["**"] : [glob, ...(mayBeFolder ? [`${glob}/**`] : [])];
    return { isNegated, matches: picomatch(globs, { dot: true, posix: true }) };
  });
  return (path) => rules.findLast(({ matches }) => matches(path))?.isNegated === false;
}

/** The files below the working folder that differ from a git revision, but for the config's `exemptPaths`. */
export function filesChangedSince(ref: string, { cwd, file, exemptPaths = [] }: ResolvedConfig): string[] {
  const folder = realPath(cwd);
  const root = repositoryRootOf(folder);
  // A config from outside the repository, such as a copy of the base branch's, means paths in this project.
  const home = file && isWithin(root, realPath(dirname(file))) ? realPath(dirname(file)) : folder;
  const isExempt = createPathMatcher(exemptPaths);
  return changedFiles(folder, ref).filter((name) => !isExempt(relativePath(home, resolve(folder, name))));
}
