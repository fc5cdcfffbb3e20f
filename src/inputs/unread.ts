// The files beside a project's changelog that hold more of its history, and that are read only if they are named.
import { join } from "node:path";
import { ARCHIVE_NAME, UPGRADE_GUIDE_NAME } from "../formats/names.js";
import { isWithin, listFolder, statOf } from "../io/disk.js";
import { changelogsOfSubpackages, docsFoldersOf, pathsNamed } from "./discover.js";

/** The pending notes of OpenTelemetry's chloggen, antsibull-changelog and reno, whose formats are not read. */
const OTHER_FRAGMENTS = [".chloggen", "changelogs/fragments", "releasenotes/notes"];
const YAML_NOTE = /^(?!(?:config|template)\.).+\.ya?ml$/i;

function inRootOrDocs(root: string, name: RegExp): string[] {
  return [root, ...docsFoldersOf(root)].flatMap((folder) => pathsNamed(folder, (own) => name.test(own)));
}

function without(read: readonly string[], paths: readonly string[]): string[] {
  return paths.filter((path) => !read.some((file) => isWithin(path, file)));
}

/** Archives, fragments in other formats, and the changelogs of packages that no workspace names. `read` are the files that were read. */
export function unreadChangelogs(root: string, read: readonly string[]): string[] {
  const fragments = OTHER_FRAGMENTS.map((name) => join(root, name)).filter(
    (folder) => statOf(folder)?.isDirectory() && listFolder(folder).some(({ name }) => YAML_NOTE.test(name)),
  );
  return without(read, [...changelogsOfSubpackages(root), ...inRootOrDocs(root, ARCHIVE_NAME), ...fragments]);
}

export function unreadGuides(root: string, read: readonly string[]): string[] {
  return without(read, inRootOrDocs(root, UPGRADE_GUIDE_NAME));
}
