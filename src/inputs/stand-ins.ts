// Files that have a changelog's name, and hold something else. They give way to any other changelog.
import { basename, dirname } from "node:path";
import { isStamp } from "../formats/markups/plain/release-lines.js";
import { listFolder, statOf } from "../io/disk.js";
import { readSmallFile } from "./workspace/settings.js";

const MAX_POINTER_BYTES = 1000;
const NAMES_CHANGELOG =
  /(?:change[-_]?log|changes|history|news|release[-_]?notes|releases)\.(?:mdx?|rst|txt|html)\b|https?:\S+\/(?:change-?log|changes|release[-_]?notes)\b/i;
/** A version outside an address, a heading of pending notes, a bullet, or the preamble of a changelog that is still empty. */
const OWN_NOTES =
  /(?<![\w./-])v?\d+\.\d|unreleased|^\s*[-*+] |\b(?:notable|older|earlier|previous|prior|format)\b/im;
const VERSION_TITLE =
  /^(?:#{1,6} .{0,40}(?:\d\.\d|[Uu]nreleased)|.{0,40}\d\.\d.{0,80}\r?\n(?:[-=~^+*#]{3}|\.\. changelog)|\W{0,3}v?\d+\.\d+\.\d)/m;
const DATE_TITLE = /^#{1,6} .{0,40}\d-\d\d-\d/m;
const COMMIT_LINES = /^\s*(?:[\da-f]{7,40} .*\r?\n){3}/;

function textOf(path: string): string {
  return readSmallFile(dirname(path), basename(path)) ?? "";
}

/** A GNU project logs its commits in `ChangeLog`, and keeps its release notes in `NEWS`. */
function isCommitLog(path: string): boolean {
  const text = basename(path) === "ChangeLog" ? textOf(path) : "";
  return (
    COMMIT_LINES.test(text) ||
    isStamp({ number: 1, indent: 0, text: /^\s*(.*)/.exec(text)?.[1]?.trim() ?? "" })
  );
}

/** "The changelog has moved to docs/changelog.md." */
function isPointer(path: string): boolean {
  const stats = statOf(path);
  const text = stats?.isFile() && stats.size <= MAX_POINTER_BYTES ? textOf(path) : "";
  return NAMES_CHANGELOG.test(text) && !OWN_NOTES.test(text);
}

/**
 * Whether a pointer leads to another changelog file, and not to a web page. Beside fragments it must give a folder too,
 * since "Do not edit CHANGELOG.md" opens a changelog that is still to be filled.
 */
export function pointsToFile(path: string, hasFragments: boolean): boolean {
  const text = isPointer(path) ? textOf(path) : "";
  return (text.match(/\S+\.(?:mdx?|rst|txt)\b/g) ?? []).some(
    (name) => NAMES_CHANGELOG.test(name) && (!hasFragments || /\w\//.test(name)),
  );
}

/** Whether a page or a folder of the docs lists releases. `history.md` may as well describe an API. */
export function listsReleases(path: string): boolean {
  const stats = statOf(path);
  if (stats?.isDirectory()) return listFolder(path).some(({ name }) => /\d[._-]\d/.test(name));
  // A file that is too large to look into is no ordinary page.
  const text = readSmallFile(dirname(path), basename(path));
  return (
    text === undefined ||
    VERSION_TITLE.test(text) ||
    (/^change/i.test(basename(path)) && DATE_TITLE.test(text))
  );
}

export function isStandIn(path: string): boolean {
  return isCommitLog(path) || isPointer(path);
}
