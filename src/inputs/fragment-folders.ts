import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { ONLY_VERSION } from "../formats/fragments/detect.js";
import { FORMATS, isFragmentFolderName } from "../formats/index.js";
import type { FragmentFolder } from "../formats/input-file.js";
import { displayPath, foldersUp, isWithin, statOf } from "../io/disk.js";
import { ChangeloreError } from "../util/errors.js";
import { memoize } from "../util/memoize.js";
import { parseJson } from "../util/parse-json.js";
import { isProjectRoot, readManifest } from "./workspace/manifest.js";

/** The subfolders of a fragment folder that hold released notes. So do those named after a version. */
const ARCHIVE = /^(?:archived?|old|released|releases)$/i;

/** By its name alone. changie's pending fragments lie one folder further down. */
export function isFragmentFolder(path: string): boolean {
  return isFragmentFolderName(basename(/^unreleased$/i.test(basename(path)) ? dirname(path) : path));
}

/** The fragment folders that tools' settings in a project's root name. Some may not exist yet. */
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

/** A damaged file is refused, since without its settings notes would be missed or released twice. */
async function readSettings(root: string, name: string, keyword = ""): Promise<unknown> {
  const path = join(root, name);
  const text = isWithin(root, path) ? readManifest(root, name) : undefined;
  if (!text?.includes(keyword)) return undefined;
  if (extname(name) === ".json") return parseJson(text, displayPath(path));
  try {
    if (extname(name) === ".toml") return (await import("smol-toml")).parse(text);
    if (!/\.ya?ml$/.test(name)) return parseIni(text);
    return (await import("yaml")).parse(text, { uniqueKeys: false, logLevel: "error" });
  } catch (error) {
    const { message, line, linePos } = error as Error & { line?: number; linePos?: { line: number }[] };
    const place = `${displayPath(path)}:${line ?? linePos?.[0]?.line ?? 1}`;
    const reason = message.split("\n", 1)[0]?.replace(/ at line \d.*/, "");
    throw new ChangeloreError(
      `${place}: cannot read the settings that say where the fragments are (${reason}).`,
    );
  }
}

/** The one-line values of an INI file, by section. */
function parseIni(text: string): Record<string, Record<string, string>> {
  const sections = text.split(/^\[/m).map((section) => {
    const pairs = [...section.matchAll(/^(\w+)[ \t]*[=:](.*)/gm)].map(([, key, value]) => [
      key,
      value?.trim(),
    ]);
    return [section.split("]", 1)[0], Object.fromEntries(pairs)];
  });
  return Object.fromEntries(sections);
}
