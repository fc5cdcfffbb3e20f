// The files beside a project's changelog that hold more of its history, and that are read only if they are named.
import { basename, dirname, join } from "node:path";
import { ARCHIVE_NAME, CHANGELOG_NAME } from "../formats/names.js";
import { isWithin, listFolder, statOf } from "../io/disk.js";
import { unique } from "../util/collections.js";
import { changelogsOfSubpackages, docsFoldersOf, pathsNamed } from "./discover.js";

/** The pending notes of OpenTelemetry's chloggen, antsibull-changelog and reno, whose formats are not read. */
const OTHER_FRAGMENTS = [".chloggen", "changelogs/fragments", "releasenotes/notes"];
const YAML_NOTE = /^(?!(?:config|template)\.).+\.ya?ml$/i;
const PAGES_FOLDER = /^(?:releases?|release[-_]?notes|relnotes|changes|history|whats[-_]?new)$/i;
/** `1.2.0.rst`, `1.2.0-notes.rst`, `whatsnew-1.2.md`. */
const PAGE = /^(?:[a-z]+[-_])?v?(\d+(?:\.\d+)+)(?:[-_]notes)?\.(?:mdx?|markdown|rst|txt|adoc)$/i;
const MIN_PAGES = 3;

function inRootOrDocs(root: string, name: RegExp): string[] {
  return [root, ...docsFoldersOf(root)].flatMap((folder) => pathsNamed(folder, (own) => name.test(own)));
}

function archivesBeside(read: readonly string[]): string[] {
  const folders = unique(read.filter((path) => CHANGELOG_NAME.test(basename(path))).map(dirname));
  return folders.flatMap((folder) => pathsNamed(folder, (name) => ARCHIVE_NAME.test(name)));
}

function without(read: readonly string[], paths: readonly string[]): string[] {
  return paths.filter((path) => !read.some((file) => isWithin(path, file)));
}

/** The folders in the docs that have a page for each release, with the versions of those pages. */
export function unreadReleasePages(
  root: string,
  read: readonly string[],
): { folder: string; versions: string[] }[] {
  const folders = docsFoldersOf(root)
    .flatMap((docs) => [docs, join(docs, "source")])
    .flatMap((docs) =>
      statOf(docs)?.isDirectory() ? pathsNamed(docs, (name) => PAGES_FOLDER.test(name)) : [],
    )
    .filter((folder) => statOf(folder)?.isDirectory() && !read.some((file) => isWithin(folder, file)));
  return folders
    .map((folder) => ({
      folder,
      versions: listFolder(folder).flatMap(({ name }) => PAGE.exec(name)?.[1] ?? []),
    }))
    .filter(({ versions }) => versions.length >= MIN_PAGES);
}

/** Archives, pages of releases, fragments in other formats, and the changelogs of packages that no workspace names. `read` are the files that were read. */
export function unreadChangelogs(root: string, read: readonly string[]): string[] {
  const fragments = OTHER_FRAGMENTS.map((name) => join(root, name)).filter(
    (folder) => statOf(folder)?.isDirectory() && listFolder(folder).some(({ name }) => YAML_NOTE.test(name)),
  );
  const pages = unreadReleasePages(root, read).map(({ folder }) => folder);
  return without(read, [
    ...changelogsOfSubpackages(root),
    ...unique([...inRootOrDocs(root, ARCHIVE_NAME), ...archivesBeside(read)]),
    ...pages,
    ...fragments,
  ]);
}
