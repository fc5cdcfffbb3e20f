// A title such as "Changes since 1.1" does not say which release it opens. The title above it does, as "Changes since 1.2".
import { pendingTitle } from "../../../parse/releases/heading.js";
import { mayBeOlder } from "../../../versions/version.js";
import type { Line } from "../lines.js";
import { DOTTED, type ReleaseLine, titleOf } from "./title-line.js";

const SINCE = /^(?:(?:changes|new) (?:since|from)|since(?=.*:$)) (?:\p{L}+ )?v?\d\S*(?: \([\d-]{10}\):?)?$/iu;
/** How many such titles show that they divide the file's history. */
const MIN_TITLES = 3;

export function isSinceTitle({ indent, text }: Line): boolean {
  return indent === 0 && SINCE.test(text);
}

/** The index of each such title that opens a release, and the title above it. The first one in a release is only its section. */
export function unnamedTitles(
  lines: readonly Line[],
  releases: readonly ReleaseLine[],
): Map<number, Line | undefined> {
  const read = new Set(releases.map(({ index }) => index));
  const found = new Map<number, Line | undefined>();
  let hasRoom = false;
  let above: Line | undefined;
  for (const [index, line] of lines.entries()) {
    const isSince = isSinceTitle(line);
    if (isSince && !hasRoom && !read.has(index)) found.set(index, above);
    hasRoom = !isSince && (hasRoom || read.has(index));
    if (isSince) above = line;
  }
  return found;
}

/** Adds the releases that are named only by the title above their own. With none above, the changes are pending. */
export function withReleasesSince(releases: ReleaseLine[], lines: readonly Line[]): ReleaseLine[] {
  const known = new Set(releases.map(({ title }) => title.version));
  const added = [...unnamedTitles(lines, releases)].flatMap(([index, above]) => {
    if (!above && releases.every((release) => release.index > index))
      return { index, end: index + 1, title: pendingTitle("titled") };
    const [version, base] = [above, lines[index]].map((line) => DOTTED.exec(line?.text ?? "")?.[1]);
    if (!above || !version || !base || known.has(version) || !mayBeOlder(base, version)) return [];
    known.add(version);
    const title = titleOf(version, above.text.slice(above.text.indexOf(version) + version.length));
    return title ? { index, end: index + 1, title } : [];
  });
  return added.length < MIN_TITLES ? releases : [...releases, ...added].sort((a, b) => a.index - b.index);
}
