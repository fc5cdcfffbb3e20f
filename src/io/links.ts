import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, relative, sep } from "node:path";
import type { ResolvedConfig } from "../model/index.js";
import { ChangeloreError } from "../util/errors.js";
import { displayPath, foldersUp, ifPossible, isWithin, realPath, statOf } from "./disk.js";
import { isRepositoryRoot } from "./git.js";

/** Throws if a path goes through a link that may not be followed. */
export type LinkGuard = (path: string) => void;

/**
 * A pull request can add a link to any file of the machine, whose text would then be printed or published. So a
 * link in a checkout must stay in it. Elsewhere, a link that the user gave as the input is their own choice, and
 * one found below it must stay in that input or in the working folder.
 */
export function createLinkGuard(input: string, { cwd, allowOutsideLinks }: ResolvedConfig): LinkGuard {
  function isAllowed(link: string): boolean {
    if (isWithin(link, cwd) || !statOf(link)) return true;
    const checkout = foldersUp(realPath(dirname(link))).find(isRepositoryRoot);
    if (checkout) return leadsInto(checkout, link);
    return isWithin(link, input) || [input, cwd].some((folder) => leadsInto(realPath(folder), link));
  }

  return (path) => {
    if (allowOutsideLinks) return;
    const refused = linksInPath(path).findLast((link) => !isAllowed(link));
    if (refused === undefined) return;
    throw new ChangeloreError(
      `${displayPath(refused)} is a link that leads out of the project or to a hidden file. ` +
        "To follow it, set allowOutsideLinks in the config.",
    );
  };
}

function linksInPath(path: string): string[] {
  if (targetOf(path) === path) return [];
  return foldersUp(path).filter((step) => ifPossible(() => lstatSync(step).isSymbolicLink()));
}

/** Undefined for what has no place on the disk, such as a pipe. */
function targetOf(path: string): string | undefined {
  return ifPossible(() => realpathSync.native(path));
}

/** `.git` and files such as `.env` lie in the project, but hold its secrets. */
function leadsInto(folder: string, link: string): boolean {
  const target = targetOf(link);
  if (target === undefined || !isWithin(folder, target)) return false;
  const isHiddenFile = basename(target).startsWith(".") && !statOf(target)?.isDirectory();
  return !isHiddenFile && !relative(folder, target).toLowerCase().split(sep).includes(".git");
}
