// Finds the upgrade guides that belong to a project's changelogs.
import { basename, dirname, join } from "node:path";
import { hasReleaseHeading, ONLY_VERSION } from "../formats/fragments/detect.js";
import { looksLikeGuide } from "../formats/guides/index.js";
import { GUIDE_FOLDER, isGuideName } from "../formats/guides/names.js";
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
import type { FoundFile, IgnoredFile } from "./found.js";
import { readInputs } from "./read.js";
import { isProjectRoot } from "./workspace/manifest.js";

const MAX_DEPTH = 4;
/** Outside these, a folder such as `src` or `migrations` holds code. */
const TOP_FOLDER = /^(?:docs?|documentation|website|guides|upgrad(?:e|ing))$/i;

/** The files in a project's root and its docs that have the name of a guide. */
function namedLikeGuides(folder: string, depth = 0): string[] {
  const own = pathsNamed(folder, (name) => isGuideName(join(folder, name)));
  const below =
    depth < MAX_DEPTH
      ? listFolder(folder).filter(
          (entry) => entry.isDirectory() && (depth === 0 ? TOP_FOLDER : GUIDE_FOLDER).test(entry.name),
        )
      : [];
  return [...own, ...below.flatMap(({ name }) => namedLikeGuides(join(folder, name), depth + 1))];
}

/** Throws if the file cannot be read as an input. */
function isGuideAt(path: string, root: string, config: ResolvedConfig): boolean {
  createLinkGuard(root, config)(path);
  const files = statOf(path)?.isFile()
    ? readInputs([{ name: basename(path), path, named: false }], config)
    : [];
  checkMarkdown(files.map((file) => ({ ...file, limits: config.limits })));
  return files.some(looksLikeGuide);
}

/**
 * The further files that are guides of a project or package, at or below `root`, that holds one of the changelogs.
 * Nobody asked for them, so one that cannot be read stops no command.
 */
export function findGuides(
  files: readonly FoundFile[],
  root: string,
  config: ResolvedConfig,
): { paths: string[]; unreadable: IgnoredFile[] } {
  // With no input, the working folder is the project, even if it has no manifest.
  const isRoot = memoize(
    (folder: string) =>
      isWithin(root, folder) && ((folder === root && config.inputs.length === 0) || isProjectRoot(folder)),
  );
  const folders = unique(files.flatMap(({ path, folder }) => (path && !folder ? dirname(path) : [])));
  const taken = new Set(files.map(({ path }) => path));
  const candidates = unique(folders.flatMap((folder) => foldersUp(folder).filter(isRoot)))
    .flatMap((folder) => namedLikeGuides(folder))
    .filter((path) => !taken.has(path));
  const unreadable: IgnoredFile[] = [];
  const paths = candidates.filter((path) => {
    try {
      return isGuideAt(path, root, config);
    } catch (error) {
      if (!(error instanceof ChangeloreError)) throw error;
      unreadable.push({ path, reason: `it cannot be read (${error.message})` });
      return false;
    }
  });
  return { paths, unreadable };
}

/** A list of breaking changes by release is a changelog in its own right, and a file in a release's folder is a part of its notes. */
function isChangelog({ name, path, text }: InputFile): boolean {
  return (
    (/^breaking/i.test(basename(name)) && hasReleaseHeading(text)) ||
    ONLY_VERSION.test(basename(dirname(path ?? name)))
  );
}

/** Among the inputs, a file is a guide only beside something that has releases. */
export function markGuides(files: readonly InputFile[]): InputFile[] {
  const guides = new Set(
    files.filter((file) => file.isGuide || (looksLikeGuide(file) && !isChangelog(file))),
  );
  const hasReleases = (file: InputFile): boolean =>
    ["changelog", "data"].includes(detectFormat(file)?.type ?? "");
  const isBeside = guides.size > 0 && files.some((file) => !guides.has(file) && hasReleases(file));
  return files.map((file) => (isBeside && guides.has(file) ? { ...file, isGuide: true } : file));
}
