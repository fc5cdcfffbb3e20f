import { basename, dirname } from "node:path";
import { isFragmentFolderName } from "../../formats/index.js";
import { CHANGELOG_NAME, DOCS_FOLDER, FALLBACK_CHANGELOG_NAME } from "../../formats/names.js";
import { foldersUp, isWithin } from "../../io/disk.js";
import { unique } from "../../util/collections.js";
import { distinctNames } from "../../util/distinct-names.js";
import { memoize } from "../../util/memoize.js";
import { isProjectRoot, readPackageJson } from "./manifest.js";

/** Folders that hold a part of one package's notes: its docs, its archive, one of its versions. */
const PART_OF_PACKAGE = /^(?:docs?|\.github|content|archived?|old|unreleased|(?:v|release-)?\d[\d.x]*)$/i;

/**
 * The package of each file, by its path, where the files belong to several: the name in its `package.json`,
 * else its folder's. Files of a single package get none, so their catalog is the same wherever they lie, unless
 * other inputs know it by its name.
 */
export function packageNames(
  paths: readonly string[],
  isKnown?: (name: string) => boolean,
): Map<string, string> {
  const rootOf = createRootFinder(paths);
  const roots = new Map(paths.map((path) => [path, rootOf(path)]));
  const folders = unique(roots.values()).filter((folder) => folder !== undefined);
  const declared = folders.map((folder) => readPackageJson(folder).name);
  // Two checkouts of one package declare the same name and stay one package.
  const plain = distinctNames(folders.map((path) => ({ path, name: basename(path) })));
  const names = new Map(folders.map((folder, index) => [folder, declared[index] ?? plain[index]]));
  if (folders.length < 2 && ![...names.values()].some((name) => name && isKnown?.(name))) return new Map();
  return new Map(
    [...roots].flatMap(([path, root]) => {
      const name = root && names.get(root);
      return name ? [[path, name]] : [];
    }),
  );
}

function createRootFinder(paths: readonly string[]): (path: string) => string | undefined {
  const isMarkedRoot = memoize(isProjectRoot);
  /** `docs/source/` is a part of the project, unless the docs have other inputs or the project another changelog. */
  const isOnlyInDocs = memoize((folder: string): boolean => {
    const docs = foldersUp(folder)
      .slice(1, 3)
      .find((above) => DOCS_FOLDER.test(basename(above)));
    if (docs === undefined) return false;
    return paths.every((path) =>
      isWithin(docs, path)
        ? isWithin(folder, path)
        : !(dirname(path) === dirname(docs) && CHANGELOG_NAME.test(basename(path))),
    );
  });

  // A folder with a changelog of its own is a package, even with no manifest.
  return (path) => {
    let holdsChangelog = isChangelogName(basename(path));
    for (const folder of foldersUp(dirname(path))) {
      const name = basename(folder);
      if (isMarkedRoot(folder)) return folder;
      if (isChangelogName(name)) holdsChangelog = true;
      else if (holdsChangelog && !PART_OF_PACKAGE.test(name) && !isOnlyInDocs(folder)) return folder;
    }
    return undefined;
  };
}

function isChangelogName(name: string): boolean {
  return CHANGELOG_NAME.test(name) || FALLBACK_CHANGELOG_NAME.test(name) || isFragmentFolderName(name);
}
