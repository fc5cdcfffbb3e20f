import { basename, dirname, join } from "node:path";
import {
  FOREIGN_FOLDER,
  FRAGMENT_FOLDER,
  OTHER_DOCUMENT,
  OTHER_NAME,
  READABLE_FILE,
  USUAL_NAME,
} from "../formats/names.js";
import { listFolder, realPath, statOf } from "../io/disk.js";
import { isRepositoryRoot } from "../io/git.js";
import type { LinkGuard } from "../io/links.js";
import { unique } from "../util/collections.js";
import { OUTPUT_RECORD } from "../util/file-names.js";
import { withoutPrereleased } from "./prerelease.js";
import { isPackageRoot } from "./workspace/manifest.js";
import { workspaces } from "./workspace/workspaces.js";

/** The files and folders in which a project keeps its changelogs and fragments, its workspaces' included. */
export async function projectChangelogs(root: string): Promise<string[]> {
  return unique([root, ...(await workspaces(root))].flatMap(ownChangelogs));
}

function ownChangelogs(folder: string): string[] {
  const docs = join(folder, "docs");
  const changelogs =
    named(folder, USUAL_NAME) ??
    named(folder, OTHER_NAME) ??
    (statOf(docs)?.isDirectory() ? (named(docs, USUAL_NAME) ?? named(docs, OTHER_NAME)) : undefined);
  return [...(changelogs ?? []), ...fragmentFolders(folder)];
}

export function fragmentFolders(folder: string): string[] {
  return (named(folder, FRAGMENT_FOLDER) ?? []).map(pendingPart);
}

function named(folder: string, name: RegExp): string[] | undefined {
  const paths = listFolder(folder)
    .filter((entry) => name.test(entry.name))
    .map((entry) => join(folder, entry.name))
    .filter((path) => statOf(path) && !isOtherDocument(realPath(path)));
  return paths.length > 0 ? paths : undefined;
}

/** changie keeps a copy of each release beside its pending fragments, and the changelog has those already. */
function pendingPart(folder: string): string {
  const unreleased = join(folder, "unreleased");
  return statOf(unreleased) ? unreleased : folder;
}

/** By its name. changie's pending fragments lie one folder further down. */
export function isFragmentFolder(path: string): boolean {
  return FRAGMENT_FOLDER.test(basename(/^unreleased$/i.test(basename(path)) ? dirname(path) : path));
}

export function isOtherDocument(path: string): boolean {
  return OTHER_DOCUMENT.test(basename(path));
}

/** The files that may hold notes at or below a path. Of a project's root, only its changelogs count. */
export async function filesAt(start: string, guard: LinkGuard): Promise<string[]> {
  const files: string[] = [];
  // By real path, so that a link back to a folder above ends the walk.
  const walked = new Set<string>();

  async function visit(path: string): Promise<void> {
    guard(path);
    const stats = statOf(path);
    if (stats?.isFile()) files.push(path);
    if (!stats?.isDirectory() || walked.has(realPath(path))) return;
    walked.add(realPath(path));
    for (const inner of await contentsOf(path)) await visit(inner);
  }

  async function contentsOf(folder: string): Promise<string[]> {
    if (statOf(join(folder, OUTPUT_RECORD))) return [];
    if (isPackageRoot(folder) || isRepositoryRoot(folder)) {
      const changelogs = await projectChangelogs(folder);
      // A repository that holds nothing but release notes has no usual name in it.
      if (changelogs.length > 0 || folder !== start) return changelogs;
    }
    const entries = listFolder(folder).toSorted(
      (a, b) => Number(a.isSymbolicLink()) - Number(b.isSymbolicLink()),
    );
    return entries.map((entry) => join(folder, entry.name)).filter(isWorthReading);
  }

  await visit(start);
  return withoutPrereleased(files);
}

function isWorthReading(path: string): boolean {
  const name = basename(path);
  if (name.startsWith(".")) return FRAGMENT_FOLDER.test(name);
  if (statOf(path)?.isDirectory()) return !FOREIGN_FOLDER.test(name);
  return READABLE_FILE.test(name) && !isOtherDocument(name);
}
