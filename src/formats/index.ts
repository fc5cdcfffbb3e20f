import type { Format } from "./format.js";
import { byPath } from "./fragments/by-path.js";
import { changelore } from "./fragments/changelore.js";
import { changesets } from "./fragments/changesets.js";
import { changie } from "./fragments/changie.js";
import { releaseNote } from "./fragments/release-note.js";
import { scriv } from "./fragments/scriv.js";
import { plainNote, towncrier } from "./fragments/towncrier.js";
import { unknown } from "./fragments/unknown.js";
import { guide } from "./guides/index.js";
import type { InputFile } from "./input-file.js";
import { catalog, gitHubReleases, krel } from "./json.js";
import { markdown } from "./markdown.js";
import { cpan, debian, plainText, rst } from "./markups/index.js";

/**
 * The first format that detects a file reads it. A file that none detects, such as a `package.json`, is skipped.
 * A new fragment tool goes above `plainNote`, and a new kind of changelog above `rst`.
 */
export const FORMATS: readonly Format[] = [
  guide,
  catalog,
  gitHubReleases,
  krel,
  changie,
  changelore,
  changesets,
  releaseNote,
  byPath,
  towncrier,
  scriv,
  plainNote,
  unknown,
  rst,
  debian,
  cpan,
  plainText,
  markdown,
];

export function detectFormat(file: InputFile): Format | undefined {
  return FORMATS.find((format) => format.detect(file));
}

export function isChangelog(file: InputFile): boolean {
  return detectFormat(file)?.type === "changelog";
}

/** Whether a file with this name may be in some format. */
export function isReadableName(name: string): boolean {
  return FORMATS.some(({ files }) => files?.test(name));
}

export const FRAGMENT_FOLDERS: readonly string[] = FORMATS.flatMap(({ folders = [] }) => folders);

export function isFragmentFolderName(name: string): boolean {
  return FRAGMENT_FOLDERS.includes(name.toLowerCase());
}
