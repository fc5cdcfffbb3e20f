// A script config is code. The commands that only read are often run in other people's checkouts, so they run one
// only for a project that has installed this very changelore, and whose code the user therefore runs anyway.
import { dirname, join, sep } from "node:path";
import { displayPath, foldersUp, isWithin, realPath } from "../io/disk.js";
import { isRepositoryRoot, isTracked } from "../io/git.js";
import { OWN_FOLDER } from "../io/own-package.js";
import { ChangeloreError } from "../util/errors.js";
import { findConfigFile, isScript } from "./file.js";

/** Throws if the config that would be found in `cwd` is a script that must not be run unasked. */
export function checkConfigIsTrusted(cwd: string): void {
  const file = findConfigFile(cwd);
  if (!file || !isScript(file) || projectFolders(realPath(dirname(file))).some(hasInstalledUs)) return;
  const name = displayPath(file);
  throw new ChangeloreError(
    `${name} is a script, and this changelore is not installed in its project, so it was not run. ` +
      `Pass --config ${name} to run it, or --no-config to do without it.`,
  );
}

/** A monorepo installs at its root. An install above the repository, as in the home folder, is not the project's. */
function projectFolders(folder: string): string[] {
  const folders = foldersUp(folder);
  return folders.slice(0, Math.max(0, folders.findIndex(isRepositoryRoot)) + 1);
}

function hasInstalledUs(folder: string): boolean {
  const modules = join(folder, "node_modules");
  const own = realPath(OWN_FOLDER);
  if (isWithin(modules, own) || isWithin(modules, process.argv[1] ?? own)) return true;
  // `npm link` leaves a link to a source checkout. A stranger can commit a link too, or ship one that points at the
  // well-known path of a global install.
  const link = join(modules, "changelore");
  return (
    realPath(link) === own && !own.split(sep).includes("node_modules") && !isTracked(folder, "node_modules")
  );
}
