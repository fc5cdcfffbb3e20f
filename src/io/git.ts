import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { statOf } from "./disk.js";

const MAX_OUTPUT_BYTES = 500_000_000;

/** In a fork, the pull requests that the notes cite are upstream's. */
const REMOTES = ["upstream", "origin"];

export function isRepositoryRoot(folder: string): boolean {
  return statOf(join(folder, ".git")) !== undefined;
}

export function isShallowClone(folder: string): boolean {
  return git(folder, ["rev-parse", "--is-shallow-repository"])?.[0]?.[0] === "true";
}

/** Whether git tracks a path, or any file below it. */
export function isTracked(folder: string, path: string): boolean {
  return Boolean(gitOutput(folder, ["ls-files", "--", `:(icase)${path}`])?.length);
}

/** The address of a repository's main remote. It may hold a credential, so it is never shown as it is. */
export function remoteAddress(folder: string): string | undefined {
  const rows = git(folder, ["config", "--local", "--get-regexp", String.raw`^remote\..*\.url$`]) ?? [];
  const remotes = new Map(rows.map(([key, address]) => [key, address]));
  const main = REMOTES.map((name) => remotes.get(`remote.${name}.url`)).find(Boolean);
  return main ?? (remotes.size === 1 ? rows[0]?.[1] : undefined);
}

/** Each tag's day, in the time zone of whoever made it. Undefined outside a repository, or without git. */
export function tagDates(folder: string): { tag: string; date: string }[] | undefined {
  const rows = git(folder, ["for-each-ref", "--format=%(refname:strip=2) %(creatordate:short)", "refs/tags"]);
  return rows?.flatMap(([tag, date]) => (tag && date ? [{ tag, date }] : []));
}

/** A command's output. Undefined without git, or if it fails. */
export function gitOutput(cwd: string, args: string[]): Buffer | undefined {
  // A repository's own settings can name a program for git to run as its file monitor.
  const { status, stdout } = spawnSync("git", ["-c", "core.fsmonitor=", ...args], {
    cwd,
    stdio: ["ignore", "pipe", "ignore"],
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  return status === 0 ? stdout : undefined;
}

/** A command's output as rows of words. */
function git(cwd: string, args: string[]): string[][] | undefined {
  return gitOutput(cwd, args)
    ?.toString()
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split(" "));
}
