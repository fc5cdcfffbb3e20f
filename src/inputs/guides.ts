// Finds the upgrade guides that belong to a project's changelogs.
import { basename, dirname } from "node:path";
import { mayBeGuide } from "../formats/guides/index.js";
import { detectFormat } from "../formats/index.js";
import type { InputFile } from "../formats/input-file.js";
import { UPGRADE_GUIDE_NAME } from "../formats/names.js";
import { foldersUp, isWithin } from "../io/disk.js";
import { unique } from "../util/collections.js";
import { memoize } from "../util/memoize.js";
import { inRootOrDocs } from "./discover.js";
import type { FoundFile } from "./found.js";
import { isProjectRoot } from "./workspace/manifest.js";
import { readSmallFile } from "./workspace/settings.js";

/** The guides of each project or package, at or below `root`, that one of the files is a changelog of. */
export function findGuides(files: readonly FoundFile[], root: string, rootIsProject: boolean): string[] {
  const isRoot = memoize(
    (folder: string) =>
      isWithin(root, folder) && ((folder === root && rootIsProject) || isProjectRoot(folder)),
  );
  const folders = unique(files.flatMap(({ path, folder }) => (path && !folder ? dirname(path) : [])));
  return unique(folders.flatMap((folder) => foldersUp(folder).find(isRoot) ?? []))
    .flatMap((folder) => inRootOrDocs(folder, UPGRADE_GUIDE_NAME))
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
