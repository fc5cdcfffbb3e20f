import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Edit, EditsOf } from "../check/changed.js";
import { openPast, type Past } from "../io/base-revision.js";
import { attempt, displayPath, foldersUp, readText, realPath, relativePath } from "../io/disk.js";
import { gitOutput, isRepositoryRoot } from "../io/git.js";
import { checkTempFolder, withTemporaryPath } from "../io/temporary.js";
import { ChangeloreError } from "../util/errors.js";
import { splitLines } from "../util/lines.js";

const ALL_NEW: Edit = { start: 1, end: Number.POSITIVE_INFINITY, removed: [] };
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;
/** These overrule whatever the user's or the repository's settings say of diffs. */
const DIFF = ["diff", "--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--text"];
const NO_CONTEXT = ["--unified=0", "--inter-hunk-context=0"];
/** `git diff` exits with 1 where files differ. */
const DIFF_STATUSES = [0, 1];

/** Compares decoded copies, so that other line ends or another encoding are no change. */
function editsBetween(before: string[], after: string[], scratch: string): Edit[] {
  writeFileSync(join(scratch, "before"), `${before.join("\n")}\n`);
  writeFileSync(join(scratch, "after"), `${after.join("\n")}\n`);
  const patch = gitOutput(scratch, [...DIFF, ...NO_CONTEXT, "--", "before", "after"], DIFF_STATUSES);
  if (!patch) return [ALL_NEW];
  return [...patch.toString().matchAll(HUNK)].map(([, from, taken = "1", to, added = "1"]) => {
    // A hunk that adds nothing names the line before it.
    const start = Number(to) + (added === "0" ? 1 : 0);
    const removed = before.slice(Number(from) - 1, Number(from) - 1 + Number(taken));
    return { start, end: start + Number(added), removed };
  });
}

/** git runs only beside a `.git`: a pull request can lay a folder out as a repository, whose settings run commands. */
function rootOf(folder: string): string {
  const checkout = foldersUp(folder).find(isRepositoryRoot);
  const root =
    checkout && gitOutput(checkout, ["rev-parse", "--show-toplevel"])?.toString().replace(/\n$/, "");
  if (root) return realPath(root);
  throw new ChangeloreError(
    `--changed-since needs git, and ${displayPath(folder)} is in no repository that it can read.`,
  );
}

/** Opens each repository once, however many inputs lie in it. */
function pastsOf(paths: Iterable<string>, ref: string, encoding?: string): Map<string, Past> {
  const byRoot = new Map<string, Past>();
  const byFolder = new Map<string, Past>();
  for (const folder of new Set([...paths].map(dirname))) {
    const root = rootOf(folder);
    const past = byRoot.get(root) ?? openPast(root, ref, encoding);
    byRoot.set(root, past);
    byFolder.set(folder, past);
  }
  return byFolder;
}

/**
 * How the inputs, as they lie on disk, differ from a git revision. `paths` are theirs by name. An input that is
 * not on disk has no past, so all of it counts as new.
 */
export async function editsSince(
  ref: string,
  paths: ReadonlyMap<string, string>,
  encoding?: string,
): Promise<EditsOf> {
  if (paths.size === 0)
    throw new ChangeloreError("--changed-since needs inputs that lie in a git repository.");
  const files = new Map([...paths].map(([name, path]) => [name, realPath(path)]));
  const pasts = pastsOf(files.values(), ref, encoding);
  const edits = new Map<string, Edit[]>();
  await withTemporaryPath(checkTempFolder(), (scratch) =>
    attempt("compare with the earlier files", () => {
      mkdirSync(scratch, { mode: 0o700 });
      for (const [name, path] of files)
        edits.set(name, editsOf(path, pasts.get(dirname(path)), scratch, encoding));
    }),
  );
  return (file) => edits.get(file) ?? [ALL_NEW];
}

function editsOf(path: string, past: Past | undefined, scratch: string, encoding?: string): Edit[] {
  if (!past) return [ALL_NEW];
  const name = relativePath(past.root, path);
  if (past.isUnchanged(name)) return [];
  const lines = splitLines(readText(path, encoding));
  const before = past.linesBefore(name, lines);
  return before ? editsBetween(before, lines, scratch) : [ALL_NEW];
}
