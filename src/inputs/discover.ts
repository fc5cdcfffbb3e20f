// Finds a project's changelogs and fragment folders by their usual names.
import { basename, join } from "node:path";
import { isFragmentFolderName } from "../formats/index.js";
import { CHANGELOG_NAME, FALLBACK_CHANGELOG_NAME, OTHER_DOCUMENT } from "../formats/names.js";
import { isWithin, listFolder, realPath, statOf } from "../io/disk.js";
import { unique } from "../util/collections.js";
import { findToolFolders } from "./fragment-folders.js";
import { findWorkspaces } from "./workspace/workspaces.js";

/** The files and folders in which a project and its workspaces keep their changelogs and fragments. */
export async function findChangelogs(root: string): Promise<string[]> {
  const paths: string[] = [];
  for (const folder of [root, ...(await findWorkspaces(root))])
    paths.push(...changelogsIn(folder), ...(await findFragmentFolders(folder)));
  return unique(paths);
}

/** What has the first of the names that anything has, in the folder itself or else in its `docs`. */
function changelogsIn(root: string): string[] {
  for (const folder of [root, join(root, "docs")].filter(
    (path) => path === root || statOf(path)?.isDirectory(),
  )) {
    for (const pattern of [CHANGELOG_NAME, FALLBACK_CHANGELOG_NAME]) {
      const paths = pathsNamed(folder, (name) => pattern.test(name));
      if (paths.length > 0) return paths;
    }
  }
  return [];
}

/** The folders of pending fragments that exist in a project's root: those with a usual name, and those in settings. */
export async function findFragmentFolders(root: string): Promise<string[]> {
  const owned = await findToolFolders(root);
  // Beside the pending fragments changie keeps a copy of each release, which the changelog has already.
  const usual = pathsNamed(root, isFragmentFolderName)
    .filter((folder) => !owned.some(({ tool, path }) => tool === "changie" && isWithin(folder, path)))
    .map((folder) => [join(folder, "unreleased")].find(statOf) ?? folder);
  return unique([...usual, ...owned.map(({ path }) => path).filter(statOf)]);
}

function pathsNamed(folder: string, isWanted: (name: string) => boolean): string[] {
  return listFolder(folder)
    .filter(({ name }) => isWanted(name))
    .map(({ name }) => join(folder, name))
    .filter((path) => statOf(path) && !OTHER_DOCUMENT.test(basename(realPath(path))));
}
