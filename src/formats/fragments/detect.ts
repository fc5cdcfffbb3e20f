// The tests that several formats use to tell a fragment from a changelog.
import { type FrontMatter, splitFrontMatter } from "../../markdown/repair/front-matter.js";
import { readReleaseTitle } from "../../parse/releases/heading.js";
import type { InputFile } from "../input-file.js";
import { DATA_FILE, TEXT_ENDING } from "../names.js";

/** A heading, or a line that starts with a version. */
const TITLE = /^#{1,6}(.+)|^(\[?v?\d+\.\d.*)/gm;
const STARTS_WITH_VERSION = /^v?\d+\.(?:\d|x\b)/i;
/** `v1.2.0`, `1.2.0-rc.1`, `2024.05`, `1.x`; but not `3.12-support`. */
export const ONLY_VERSION = /^v?\d+(?:\.(?:\d+|x))+(?:[-.]?(?:alpha|beta|rc|pre|dev|post|a|b)[-.]?\d*)?$/i;

/** The file's name without its folders. */
export function baseName({ path, name }: InputFile): string {
  return (path ?? name).split(/[\\/]/).at(-1) ?? "";
}

/** The same without `.md` or the like: `12.bugfix` for `changelog.d/12.bugfix.md`. */
export function stemOf(file: InputFile): string {
  return baseName(file).replace(TEXT_ENDING, "");
}

export function hasReleaseHeading(text: string): boolean {
  for (const [, heading, line = ""] of text.matchAll(TITLE)) {
    const title = readReleaseTitle((heading ?? line).trim());
    if (title && (title.form === "certain" || title.date || (heading && title.form === "titled")))
      return true;
  }
  return false;
}

/** Whether the file holds released notes, by its headings, its front matter or a name such as `v1.2.0.md`. */
export function holdsReleases(file: InputFile): boolean {
  const front = splitFrontMatter(file.text);
  return (
    (ONLY_VERSION.test(stemOf(file)) && (front !== undefined || opensWithSection(file.text))) ||
    /^(?:version|release)[ \t]*[:=]/im.test(front?.yaml ?? "") ||
    hasReleaseHeading(front?.body ?? file.text)
  );
}

/** Whether a text starts with a heading, a bullet or a comment. */
export function opensWithSection(text: string): boolean {
  return /^(?:#{1,6}[ \t]|[-*+] |<!--|.+\r?\n[.=~^-]{3,}[ \t]*\r?\n)/.test(text.trimStart());
}

/** Outside a fragment folder, a name that starts with a version is that of a release's notes. */
function mayBeFragment(file: InputFile): boolean {
  return !DATA_FILE.test(file.name) && (file.folder !== undefined || !STARTS_WITH_VERSION.test(stemOf(file)));
}

/** The YAML front matter of a file that may be a fragment. */
export function frontMatterOf(file: InputFile): FrontMatter | undefined {
  const front = mayBeFragment(file) ? splitFrontMatter(file.text) : undefined;
  return front?.mark === "---" ? front : undefined;
}

/** Whether a file may be a fragment in one of the formats that have no front matter. */
export function mayBePlainFragment(file: InputFile): boolean {
  return mayBeFragment(file) && !frontMatterOf(file);
}
