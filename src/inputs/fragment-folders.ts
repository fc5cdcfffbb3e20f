import { basename, dirname, relative, resolve, sep } from "node:path";
import { ONLY_VERSION } from "../formats/fragments/detect.js";
import { FORMATS, isFragmentFolderName } from "../formats/index.js";
import type { FragmentFolder } from "../formats/input-file.js";
import { foldersUp, isWithin, statOf } from "../io/disk.js";
import { memoize } from "../util/memoize.js";
import { isProjectRoot } from "./workspace/manifest.js";
import { readSettings } from "./workspace/settings.js";

/** The subfolders of a fragment folder that hold released notes. So do those named after a version. */
const ARCHIVE = /^(?:archived?|old|released|releases)$/i;

/** By its name alone. changie's pending fragments lie one folder further down. */
export function isFragmentFolder(path: string): boolean {
  return isFragmentFolderName(basename(/^unreleased$/i.test(basename(path)) ? dirname(path) : path));
}

/**
 * The fragment folders that tools' settings in a project's root name. Some may not exist yet. Invalid settings are
 * refused, since without them notes would be missed or released twice.
 */
export async function findToolFolders(root: string): Promise<FragmentFolder[]> {
  const folders: FragmentFolder[] = [];
  for (const format of FORMATS) {
    const named = await format.findFolders?.((name, keyword) => readSettings(root, name, keyword));
    for (const folder of named ?? []) {
      const path = resolve(root, folder.path);
      const settingsFile = [resolve(root, folder.settingsFile ?? "")].find((file) => statOf(file)?.isFile());
      const changelog = folder.changelog && resolve(root, folder.changelog);
      if (isInProject(root, path) && (settingsFile || statOf(path)))
        folders.push({ ...folder, path, root, tool: format.name, settingsFile, changelog });
    }
  }
  return folders;
}

/** Anyone who can open a pull request can edit the settings, so they may not point at other files of the machine. */
function isInProject(root: string, path: string): boolean {
  return (
    path !== root && isWithin(root, path) && !relative(root, path).toLowerCase().split(sep).includes(".git")
  );
}

/** Makes a function that gives the fragment folder which a folder is, or lies in. */
export function createFolderFinder(): (path: string) => Promise<FragmentFolder | undefined> {
  const [toolFolders, isRoot] = [memoize(findToolFolders), memoize(isProjectRoot)];
  const find = memoize(async (path): Promise<FragmentFolder | undefined> => {
    if (isRoot(path) || dirname(path) === path) return isFragmentFolder(path) ? { path } : undefined;
    for (const above of foldersUp(dirname(path))) {
      const owned = (await toolFolders(above)).find((folder) => folder.path === path);
      if (owned) return owned;
      if (isRoot(above)) break;
    }
    if (isFragmentFolder(path)) return { path };
    return ARCHIVE.test(basename(path)) || ONLY_VERSION.test(basename(path))
      ? undefined
      : find(dirname(path));
  });
  return find;
}
