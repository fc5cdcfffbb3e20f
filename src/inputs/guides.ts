// Finds the upgrade guides that belong to a project's changelogs.
import { basename, dirname, join } from "node:path";
import { mayBeGuide } from "../formats/guides/index.js";
import { GUIDE_FOLDER, isGuideName } from "../formats/guides/names.js";
import { detectFormat } from "../formats/index.js";
import type { InputFile } from "../formats/input-file.js";
import { foldersUp, isWithin, listFolder } from "../io/disk.js";
import { unique } from "../util/collections.js";
import { memoize } from "../util/memoize.js";
import { pathsNamed } from "./discover.js";
import type { FoundFile } from "./found.js";
import { isProjectRoot } from "./workspace/manifest.js";
import { readSmallFile } from "./workspace/settings.js";

const MAX_DEPTH = 4;
/** Outside these, a folder such as `src` or `migrations` holds code. */
const TOP_FOLDER = /^(?:docs?|documentation|website|guides|upgrad(?:e|ing))$/i;

/** The files in a project's root and its docs that have the name of a guide. */
export function namedLikeGuides(folder: string, depth = 0): string[] {
  const own = pathsNamed(folder, (name) => isGuideName(join(folder, name)));
  const below =
    depth < MAX_DEPTH
      ? listFolder(folder).filter(
          (entry) => entry.isDirectory() && (depth === 0 ? TOP_FOLDER : GUIDE_FOLDER).test(entry.name),
        )
      : [];
  return [...own, ...below.flatMap(({ name }) => namedLikeGuides(join(folder, name), depth + 1))];
}

/** The guides of each project or package, at or below `root`, that holds one of the changelogs. */
export function findGuides(files: readonly FoundFile[], root: string, rootIsProject: boolean): string[] {
  const isRoot = memoize(
    (folder: string) =>
      isWithin(root, folder) && ((folder === root && rootIsProject) || isProjectRoot(folder)),
  );
  const folders = unique(files.flatMap(({ path, folder }) => (path && !folder ? dirname(path) : [])));
  return unique(folders.flatMap((folder) => foldersUp(folder).filter(isRoot)))
    .flatMap((folder) => namedLikeGuides(folder))
    .filter((path) => {
      const text = readSmallFile(dirname(path), basename(path));
      return text && mayBeGuide({ name: basename(path), path, text, named: false });
    });
}

/** A file is a guide only beside something that has releases. By itself it is read as a changelog. */
export function withGuidesMarked(files: readonly InputFile[]): InputFile[] {
  const guides = new Set(files.filter(mayBeGuide));
  const hasReleases = (file: InputFile): boolean =>
    ["changelog", "data"].includes(detectFormat(file)?.type ?? "");
  const isBeside = guides.size > 0 && files.some((file) => !guides.has(file) && hasReleases(file));
  return files.map((file) => (isBeside && guides.has(file) ? { ...file, isGuide: true } : file));
}
