// The files beside a project's changelog that hold more of its history, and that are read only if they are named.
import { basename, dirname, join } from "node:path";
import { ARCHIVE_NAME, CHANGELOG_NAME, RELEASE_PAGE } from "../formats/names.js";
import { isWithin, listFolder, relativePath, statOf } from "../io/disk.js";
import type { Diagnostic, ResolvedConfig, Source } from "../model/index.js";
import { diagnostic } from "../model/rules.js";
import { unique } from "../util/collections.js";
import { changelogsOfSubpackages, docsFoldersOf, pathsNamed } from "./discover.js";
import type { FoundFiles } from "./found.js";

/** The pending notes of OpenTelemetry's chloggen, antsibull-changelog and reno, whose formats are not read. */
const OTHER_FRAGMENTS = [".chloggen", "changelogs/fragments", "releasenotes/notes"];
const YAML_NOTE = /^(?!(?:config|template)\.).+\.ya?ml$/i;
const PAGES_FOLDER = /^(?:releases?|release[-_]?notes|relnotes|changes|history|whats[-_]?new)$/i;
const MIN_PAGES = 3;
const UNREAD_PAGE = "Found a page for a release, which was not read; expected it among the inputs.";
const UNREAD_GUIDE =
  "Found an upgrade guide that cannot be read; expected Markdown or reStructuredText within the limits.";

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

/** The pages in the docs that are each for one release. */
function unreadReleasePages(root: string, read: readonly string[]): string[] {
  return docsFoldersOf(root)
    .flatMap((docs) => [docs, join(docs, "source")])
    .flatMap((docs) =>
      statOf(docs)?.isDirectory() ? pathsNamed(docs, (name) => PAGES_FOLDER.test(name)) : [],
    )
    .filter((folder) => statOf(folder)?.isDirectory() && !read.some((file) => isWithin(folder, file)))
    .map((folder) => pathsNamed(folder, (name) => RELEASE_PAGE.test(name)))
    .filter((pages) => pages.length >= MIN_PAGES)
    .flat();
}

/** The files that may have the steps of an upgrade, and were not read. A catalog keeps these, so that its reports can name them. */
export function unreadSteps(config: ResolvedConfig, { files, ignored }: Required<FoundFiles>): Diagnostic[] {
  const read = files.flatMap(({ path }) => path ?? []);
  // A user who names the inputs has chosen what to leave out.
  const pages = config.inputs.length === 0 ? unreadReleasePages(config.cwd, read) : [];
  const top = (file: string): Source => ({ file, line: 1 });
  return [
    ...pages.map((path) => diagnostic("unread-page", UNREAD_PAGE, top(relativePath(config.cwd, path)))),
    ...ignored.flatMap(({ guideName }) =>
      guideName ? diagnostic("unread-guide", UNREAD_GUIDE, top(guideName)) : [],
    ),
  ];
}

/** Archives, pages of releases, fragments in other formats, and the changelogs of packages that no workspace names. `read` are the files that were read. */
export function unreadChangelogs(root: string, read: readonly string[]): string[] {
  const fragments = OTHER_FRAGMENTS.map((name) => join(root, name)).filter(
    (folder) => statOf(folder)?.isDirectory() && listFolder(folder).some(({ name }) => YAML_NOTE.test(name)),
  );
  const pages = unique(unreadReleasePages(root, read).map(dirname));
  return without(read, [
    ...changelogsOfSubpackages(root),
    ...unique([...inRootOrDocs(root, ARCHIVE_NAME), ...archivesBeside(read)]),
    ...pages,
    ...fragments,
  ]);
}
