// Finds a project's changelogs and fragment folders by their usual names.
import { basename, dirname, join } from "node:path";
import { isFragmentFolderName } from "../formats/index.js";
import { isStamp } from "../formats/markups/plain/release-lines.js";
import { CHANGELOG_NAME, FALLBACK_CHANGELOG_NAME, OTHER_DOCUMENT } from "../formats/names.js";
import { isWithin, listFolder, realPath, statOf } from "../io/disk.js";
import { unique } from "../util/collections.js";
import { findToolFolders } from "./fragment-folders.js";
import { readSmallFile } from "./workspace/settings.js";
import { findWorkspaces } from "./workspace/workspaces.js";

/** The files and folders in which a project and its workspaces keep their changelogs and fragments. */
export async function findChangelogs(root: string): Promise<string[]> {
  const paths: string[] = [];
  for (const folder of [root, ...(await findWorkspaces(root))])
    paths.push(...changelogsIn(folder), ...(await findFragmentFolders(folder)));
  return unique(paths);
}

/** What has the first of the names that anything has, in the folder itself or else in its `docs`. Debian's comes last. */
function changelogsIn(root: string): string[] {
  for (const folder of [root, join(root, "docs")].filter(
    (path) => path === root || statOf(path)?.isDirectory(),
  )) {
    const usual = pathsNamed(folder, (name) => CHANGELOG_NAME.test(name));
    if (!usual.every(isCommitLog)) return usual;
    const other = pathsNamed(folder, (name) => FALLBACK_CHANGELOG_NAME.test(name));
    if (other.length + usual.length > 0) return other.length > 0 ? other : usual;
  }
  return [join(root, "debian", "changelog")].filter((path) => statOf(path)?.isFile());
}

/** A GNU project logs its commits in `ChangeLog`, and keeps its release notes in `NEWS`. */
function isCommitLog(path: string): boolean {
  const text = basename(path) === "ChangeLog" ? readSmallFile(dirname(path), basename(path)) : undefined;
  return isStamp({ number: 1, indent: 0, text: /^\s*(.*)/.exec(text ?? "")?.[1]?.trim() ?? "" });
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
