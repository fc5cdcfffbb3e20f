// Finds a project's changelogs and fragment folders by their usual names.
import { basename, dirname, join } from "node:path";
import { isFragmentFolderName } from "../formats/index.js";
import {
  CHANGELOG_NAME,
  DOCS_FOLDER,
  FALLBACK_CHANGELOG_NAME,
  FOREIGN_FOLDER,
  OTHER_DOCUMENT,
  RARE_CHANGELOG_NAME,
} from "../formats/names.js";
import { isWithin, listFolder, realPath, statOf } from "../io/disk.js";
import { isRepositoryRoot } from "../io/git.js";
import { unique } from "../util/collections.js";
import { findToolFolders } from "./fragment-folders.js";
import { isStandIn, listsReleases, pointsToFile } from "./stand-ins.js";
import { isPackageRoot, isProjectRoot } from "./workspace/manifest.js";
import { findWorkspaces } from "./workspace/workspaces.js";

/** How many folders may lie between `docs` and a changelog. */
const MAX_DOCS_DEPTH = 2;
const TRANSLATION = /^(?!en\b)[a-z]{2}(?:[-_][a-z]{2,4})?$/i;
/** What lies in these is not the project's own history. */
const SAMPLES =
  /^(?:_.*|(?:examples?|samples?|demos?|tests?|specs?|fixtures?|templates?|deps|extern(?:al)?|dist|build|target|te?mp))$/i;
const OTHER_MANIFEST = /\.gemspec$|^build\.gradle(?:\.kts)?$/;

/** The files and folders in which a project and its packages keep their changelogs and fragments. */
export async function findChangelogs(root: string): Promise<string[]> {
  const paths: string[] = [];
  const withChangelog: string[] = [];
  const pointers: string[] = [];
  for (const folder of [root, ...(await findWorkspaces(root))]) {
    const fragments = await findFragmentFolders(folder);
    const found = changelogsIn(folder, fragments);
    const own = found.filter((path) => !pointsToFile(path, fragments.length > 0));
    pointers.push(...found.filter((path) => !own.includes(path)));
    if (own.length > 0) withChangelog.push(folder);
    paths.push(...own, ...fragments);
  }
  // Beside the changelog of the whole or of the only package, a further one would put a name into every release's id.
  const hasMain = withChangelog.includes(root) || withChangelog.length === 1;
  const further = hasMain ? [] : changelogsOfSubpackages(root);
  // With nothing else to read, a pointer is reported as a file with no release.
  return unique([...(withChangelog.length + further.length > 0 ? [] : pointers), ...paths, ...further]);
}

/** The changelogs of the packages directly below a project's root, whether or not a workspace names them. */
export function changelogsOfSubpackages(root: string): string[] {
  return (isProjectRoot(root) ? subfoldersOf(root) : [])
    .map((folder) => ({ folder, paths: pathsNamed(folder, (name) => CHANGELOG_NAME.test(name)) }))
    .filter(({ folder, paths }) => paths.length > 0 && isSubpackage(folder))
    .flatMap(({ paths }) => paths.filter((path) => !isStandIn(path)));
}

function isSubpackage(folder: string): boolean {
  return (
    !isRepositoryRoot(folder) &&
    (isPackageRoot(folder) || listFolder(folder).some(({ name }) => OTHER_MANIFEST.test(name)))
  );
}

/** The places in which a folder's changelog is looked for, in turn. */
function* candidatesIn(root: string): Generator<string[]> {
  for (const folder of [root, join(root, "docs")].filter((path) => statOf(path)?.isDirectory()))
    for (const names of [CHANGELOG_NAME, FALLBACK_CHANGELOG_NAME])
      yield pathsNamed(folder, (name) => names.test(name));
  yield [join(root, "debian", "changelog")].filter((path) => statOf(path)?.isFile());
  yield pathsNamed(root, (name) => RARE_CHANGELOG_NAME.test(name)).filter(listsReleases);

  let level = docsFoldersOf(root);
  for (let depth = 0; depth <= MAX_DOCS_DEPTH; depth++) {
    for (const names of [CHANGELOG_NAME, FALLBACK_CHANGELOG_NAME, RARE_CHANGELOG_NAME]) {
      const paths = level
        .flatMap((folder) => pathsNamed(folder, (name) => names.test(name)))
        .filter(listsReleases);
      // Several would be the docs of several versions or products, and nothing says which is meant.
      if (unique(paths.map(dirname)).length > 1) return;
      yield paths;
    }
    level = level.flatMap(subfoldersOf).filter((folder) => !TRANSLATION.test(basename(folder)));
  }
}

/** A tool may keep its fragments in `changelog/`, which then is no changelog. */
function changelogsIn(root: string, fragmentFolders: readonly string[]): string[] {
  const holdsFragments = (path: string): boolean => fragmentFolders.includes(path) && !listsReleases(path);
  let standIns: string[] = [];
  for (const all of candidatesIn(root)) {
    const paths = standIns.some(holdsFragments) ? all.filter(listsReleases) : all;
    if (!paths.every((path) => holdsFragments(path) || isStandIn(path))) return paths;
    if (standIns.length === 0) standIns = paths;
  }
  return standIns;
}

export function docsFoldersOf(root: string): string[] {
  return subfoldersOf(root).filter((folder) => DOCS_FOLDER.test(basename(folder)));
}

/** Links are left out, since they may lead anywhere. */
function subfoldersOf(folder: string): string[] {
  return listFolder(folder)
    .filter((entry) => entry.isDirectory())
    .filter(({ name }) => !name.startsWith(".") && !FOREIGN_FOLDER.test(name) && !SAMPLES.test(name))
    .map(({ name }) => join(folder, name));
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

export function pathsNamed(folder: string, isWanted: (name: string) => boolean): string[] {
  return listFolder(folder)
    .filter(({ name }) => isWanted(name))
    .map(({ name }) => join(folder, name))
    .filter((path) => statOf(path) && !OTHER_DOCUMENT.test(basename(realPath(path))));
}
