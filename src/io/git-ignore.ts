import { spawnSync } from "node:child_process";
import { basename, dirname, join } from "node:path";
import { groupBy } from "../util/collections.js";
import { memoize } from "../util/memoize.js";
import { foldersUp, realPath } from "./disk.js";
import { isRepositoryRoot } from "./git.js";

/** The exit statuses of `git check-ignore`. */
const [SOME_IGNORED, NONE_IGNORED] = [0, 1];

/** Those of the paths that git ignores. A tracked file is never ignored, nor is one outside a repository. */
export async function ignoredByGit(paths: readonly string[]): Promise<Set<string>> {
  const realFolder = memoize(realPath);
  const repositoryOf = memoize((path) => foldersUp(path).find(isRepositoryRoot));
  // git refuses a path that goes through a link.
  const files = paths.map((path) => ({ path, real: join(realFolder(dirname(path)), basename(path)) }));
  const ignored = new Set<string>();
  for (const [repository, own] of groupBy(files, ({ real }) => repositoryOf(dirname(real)))) {
    if (repository === undefined) continue;
    // A stranger's checkout can name programs for `core.fsmonitor` and for fetching, and neither may run.
    const { status, stdout } = spawnSync(
      "git",
      ["-c", "core.fsmonitor=false", "check-ignore", "-z", "--stdin"],
      {
        cwd: repository,
        input: own.map(({ real }) => real).join("\0"),
        env: { ...process.env, GIT_NO_LAZY_FETCH: "1" },
        encoding: "utf8",
        maxBuffer: Number.POSITIVE_INFINITY,
      },
    );
    const listed = new Set(stdout?.split("\0"));
    // git may be missing, or refuse a checkout that another user owns. Only git knows the user's global rules, so it comes first.
    const hasAnswered = status === SOME_IGNORED || status === NONE_IGNORED;
    const isIgnored = hasAnswered
      ? (path: string): boolean => listed.has(path)
      : (await import("./ignore-files.js")).readIgnoreFiles(repository);
    for (const { path, real } of own) if (isIgnored(real)) ignored.add(path);
  }
  return ignored;
}
