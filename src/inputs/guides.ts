// Finds the upgrade guides that belong to a project's changelogs.
import { basename, dirname, join } from "node:path";
import { hasReleaseHeading } from "../formats/fragments/detect.js";
import { signOfGuide } from "../formats/guides/index.js";
import { GUIDE_FOLDER, isDoubtfulName, isGuideName } from "../formats/guides/names.js";
import { detectFormat } from "../formats/index.js";
import type { InputFile } from "../formats/input-file.js";
import { checkMarkdown } from "../formats/markdown-limits.js";
import { foldersUp, isWithin, listFolder, statOf } from "../io/disk.js";
import { createLinkGuard } from "../io/links.js";
import type { ResolvedConfig } from "../model/index.js";
import { unique } from "../util/collections.js";
import { ChangeloreError } from "../util/errors.js";
import { memoize } from "../util/memoize.js";
import { pathsNamed } from "./discover.js";
import type { FoundFile } from "./found.js";
import { readInputs } from "./read.js";
import { isProjectRoot } from "./workspace/manifest.js";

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

/** The project may have such a file for any purpose, so one that cannot be read is passed over, and `diff` names it. */
function isReadableGuide(path: string, root: string, config: ResolvedConfig): boolean {
  try {
    createLinkGuard(root, config)(path);
    const files = statOf(path)?.isFile()
      ? readInputs([{ name: basename(path), path, named: false }], config)
      : [];
    checkMarkdown(files.map((file) => ({ ...file, limits: config.limits })));
    const sign = files[0] && signOfGuide(files[0]);
    return sign === "upgrades" || (sign === "versions" && !isDoubtfulName(path));
  } catch (error) {
    if (error instanceof ChangeloreError) return false;
    throw error;
  }
}

/** The further files that are guides of a project or package, at or below `root`, that holds one of the changelogs. */
export function findGuides(files: readonly FoundFile[], root: string, config: ResolvedConfig): string[] {
  // With no input, the working folder is the project, even if it has no manifest.
  const isRoot = memoize(
    (folder: string) =>
      isWithin(root, folder) && ((folder === root && config.inputs.length === 0) || isProjectRoot(folder)),
  );
  const folders = unique(files.flatMap(({ path, folder }) => (path && !folder ? dirname(path) : [])));
  const taken = new Set(files.map(({ path }) => path));
  return unique(folders.flatMap((folder) => foldersUp(folder).filter(isRoot)))
    .flatMap((folder) => namedLikeGuides(folder))
    .filter((path) => !taken.has(path) && isReadableGuide(path, root, config));
}

/** A file that the user named is a guide only beside something that has releases, and if it cannot pass for a changelog. */
export function markNamedGuides(files: readonly InputFile[]): InputFile[] {
  const isGuide = (file: InputFile): boolean => {
    const sign = file.named ? signOfGuide(file) : undefined;
    return sign === "upgrades" || (sign === "versions" && !hasReleaseHeading(file.text));
  };
  const guides = new Set(files.filter(isGuide));
  const hasReleases = (file: InputFile): boolean =>
    ["changelog", "data"].includes(detectFormat(file)?.type ?? "");
  const isBeside = guides.size > 0 && files.some((file) => !guides.has(file) && hasReleases(file));
  return files.map((file) => (isBeside && guides.has(file) ? { ...file, isGuide: true } : file));
}
