// The files beside a project's changelog that hold more of its history, and that are read only if they are named.
import { ARCHIVE_NAME, UPGRADE_GUIDE_NAME } from "../formats/names.js";
import { isWithin } from "../io/disk.js";
import { changelogsOfSubpackages, docsFoldersOf, pathsNamed } from "./discover.js";

function inRootOrDocs(root: string, name: RegExp): string[] {
  return [root, ...docsFoldersOf(root)].flatMap((folder) => pathsNamed(folder, (own) => name.test(own)));
}

function without(read: readonly string[], paths: readonly string[]): string[] {
  return paths.filter((path) => !read.some((file) => isWithin(path, file)));
}

/** Archives, and the changelogs of packages that no workspace names. `read` are the files that were read. */
export function unreadChangelogs(root: string, read: readonly string[]): string[] {
  return without(read, [...changelogsOfSubpackages(root), ...inRootOrDocs(root, ARCHIVE_NAME)]);
}

export function unreadGuides(root: string, read: readonly string[]): string[] {
  return without(read, inRootOrDocs(root, UPGRADE_GUIDE_NAME));
}
