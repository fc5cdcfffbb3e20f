import { extname } from "node:path";
import { ChangeloreError } from "../util/errors.js";
import { splitLines } from "../util/lines.js";
import { memoize } from "../util/memoize.js";
import { decode } from "./decode.js";
import { displayPath, foldersUp, realPath } from "./disk.js";
import { gitOutput, isRepositoryRoot, isShallowClone } from "./git.js";

/** A repository's files at the commit that `--changed-since` names. Each name is a path from its root. */
export interface BaseRevision {
  root: string;
  isUnchanged(name: string): boolean;
  /** A file's earlier lines; for a new name, those of the file that most of its lines came from, if any. */
  linesBefore(name: string, lines: readonly string[]): string[] | undefined;
}

/** A new file counts as moved from an old one that held this share of its text. */
const MOVED_SHARE = 0.5;
/** Each candidate takes a run of git, and a change may touch thousands of files. */
const MAX_ORIGINS = 200;
const NOTES_EXTENSIONS = new Set(["", ".md", ".markdown", ".txt", ".rst"]);

/** git runs only beside a `.git`: a pull request can lay a folder out as a repository, whose settings run commands. */
export function repositoryRootOf(folder: string): string {
  const checkout = foldersUp(folder).find(isRepositoryRoot);
  const root =
    checkout && gitOutput(checkout, ["rev-parse", "--show-toplevel"])?.toString().replace(/\n$/, "");
  if (root) return realPath(root);
  throw new ChangeloreError(
    `--changed-since needs git, and ${displayPath(folder)} is in no repository that it can read.`,
  );
}

/** Where the branch left `ref`, so that what has changed on `ref` since then does not count as the branch's change. */
function baseCommit(root: string, ref: string): string {
  const line = (...args: string[]): string | undefined => gitOutput(root, args)?.toString().trim();
  // No revision starts with a dash, and git must never see one that it would take for an option.
  const commit = ref.startsWith("-")
    ? undefined
    : line("rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
  if (commit && /^[\da-f]+$/.test(commit)) return line("merge-base", commit, "HEAD") ?? commit;
  throw new ChangeloreError(
    `--changed-since: git knows no commit "${ref}". Expected a branch, tag or commit; a shallow clone must fetch it first.`,
  );
}

function listNames(root: string, args: string[]): string[] {
  const output = gitOutput(root, args);
  if (!output) throw new ChangeloreError(`--changed-since: "git ${args[0]}" failed in ${root}.`);
  return output.toString().split("\0").filter(Boolean);
}

/** A line without words, such as `---`, shows nothing of where a file came from. */
function lengthOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + (/[\p{L}\p{N}]/u.test(line) ? line.length : 0), 0);
}

export function openBaseRevision(root: string, ref: string, encoding?: string): BaseRevision {
  const commit = baseCommit(root, ref);
  const existed = new Set(listNames(root, ["ls-tree", "-r", "-z", "--name-only", commit]));
  const differs = new Set(listNames(root, ["diff", "-z", "--name-only", "--no-renames", commit, "--"]));
  const lineSetOf = memoize((name: string) => new Set(linesAt(name)));

  function linesAt(name: string): string[] {
    const bytes = gitOutput(root, ["cat-file", "blob", `${commit}:${name}`]);
    return splitLines(bytes ? decode(bytes, encoding) : "");
  }

  function sharedLength(origin: string, lines: readonly string[]): number {
    const old = lineSetOf(origin);
    return lengthOf(lines.filter((line) => old.has(line)));
  }

  /** git's own search for renames sees no untracked file, and no releases moved out of a file that stays. */
  function originOf(name: string, lines: readonly string[]): string | undefined {
    const mayHoldNotes = (old: string): boolean =>
      extname(old) === extname(name) || NOTES_EXTENSIONS.has(extname(old));
    const [best] = [...differs]
      .filter((old) => existed.has(old) && mayHoldNotes(old))
      .slice(0, MAX_ORIGINS)
      .map((old) => ({ old, shared: sharedLength(old, lines) }))
      .sort((a, b) => b.shared - a.shared);
    return best && best.shared > lengthOf(lines) * MOVED_SHARE ? best.old : undefined;
  }

  return {
    root,
    isUnchanged: (name) => existed.has(name) && !differs.has(name),
    linesBefore(name, lines): string[] | undefined {
      const origin = existed.has(name) ? name : originOf(name, lines);
      return origin === undefined ? undefined : linesAt(origin);
    },
  };
}

/** Whether HEAD builds on a commit. Even a shallow clone knows the ids of HEAD's parents. */
function buildsOn(folder: string, commit: string): boolean {
  const [header = ""] = gitOutput(folder, ["cat-file", "commit", "HEAD"])?.toString().split("\n\n") ?? [];
  return (
    header.includes(`\nparent ${commit}`) ||
    gitOutput(folder, ["merge-base", "--is-ancestor", commit, "HEAD"]) !== undefined
  );
}

/** The files below a folder that differ from `ref`, deleted and untracked ones too. */
export function changedFiles(folder: string, ref: string): string[] {
  const commit = baseCommit(folder, ref);
  // Otherwise a note that has left `ref` since then would pass for the branch's own.
  if (isShallowClone(folder) && !buildsOn(folder, commit)) {
    throw new ChangeloreError(
      `--require-note: this shallow clone lacks the commit at which the branch left "${ref}". Run "git fetch --unshallow" first.`,
    );
  }
  return [
    ...listNames(folder, ["diff", "-z", "--name-only", "--no-renames", "--relative", commit, "--", "."]),
    ...listNames(folder, ["ls-files", "-z", "--others", "--exclude-standard"]),
  ];
}
