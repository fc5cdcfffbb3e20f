import {
  appendixAfter,
  blankLinesAbove,
  type Layout,
  linesIn,
  type ReleaseRange,
} from "../../parse/layout.js";
import { unique } from "../../util/collections.js";
import { splitLines } from "../../util/lines.js";
import { inSequence } from "../../versions/misplaced.js";
import { compareVersions, lineOf, UNRELEASED } from "../../versions/version.js";
import type { ReleaseContext } from "../style/index.js";
import { wholeVersion } from "../style/retarget.js";
import { addNote, linesOf } from "./body.js";
import { isFilledIn, replaceRelease } from "./fill-in.js";
import { blankLines, createEdits, type Edits, type Line, newLines } from "./lines.js";
import { linkHeading, moveUnreleasedLink } from "./links.js";
import type { PlacedNote } from "./note.js";
import { takeUnreleased } from "./unreleased.js";

/** Returns the whole file with the new release in it, and the sections of that release alone. */
export function compose(
  context: ReleaseContext,
  notes: readonly PlacedNote[],
): { file: Line[]; body: Line[] } {
  const { layout, releases, style } = context;
  const edits = createEdits(layout.lines);
  const unreleased = releases.find(({ version }) => version === UNRELEASED);
  const sections = takeUnreleased(unreleased, context, edits);
  for (const { path, lines } of notes) addNote(sections, path, lines, style);
  const body = linesOf(sections, style);

  const { heading, definition: link } = linkHeading(context);
  const present = new Set(
    layout.blocks
      .filter(({ node }) => node.type === "definition")
      .map((block) => linesIn(layout, block).join("\n")),
  );
  const definitions = unique([
    ...(link && link.before === undefined ? [link.text] : []),
    ...notes.flatMap((note) => note.definitions).filter((text) => !present.has(text)),
  ]);
  const { opening, closing } = style.template;
  const content = [
    ...opening.map(newLines),
    body,
    ...closing.map(newLines),
    newLines(definitions.flatMap(splitLines)),
  ]
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => [...blankLines(index === 0 ? style.spacing.afterHeading : 1), ...lines]);
  const lines = [...newLines(heading), ...content];
  if (unreleased && isFilledIn(unreleased)) replaceRelease(unreleased, lines, context, edits);
  else insertRelease(lines, context, edits);
  moveUnreleasedLink(context, edits);
  if (link?.before !== undefined) edits.insert(link.before, newLines([link.text]));
  return { file: edits.result(), body };
}

function insertRelease(lines: readonly Line[], context: ReleaseContext, edits: Edits): void {
  const { layout, style } = context;
  const gap = blankLines(Math.max(1, style.spacing.beforeRelease));
  const rule = style.template.rule ? newLines(["", style.template.rule]) : [];
  const next = releaseBelow(context);
  if (next) {
    const { start, title } = newGroup(next, context) ?? { start: next.start, title: [] };
    const isTight = start > 0 && blankLinesAbove(layout.lines, start) === 0;
    edits.insert(start, [...blankLines(Number(isTight)), ...title, ...lines, ...rule, ...gap]);
    return;
  }
  // The first release goes below any comment, since that may be a tool's insertion marker.
  const preamble =
    layout.blocks.findLast(({ node }) => node.type !== "definition")?.end ?? layout.lines.length;
  const end = layout.releases.length > 0 ? endOfReleases(layout) : preamble;
  const isTight = Boolean(layout.lines[end]?.trim());
  edits.insert(end, [...(end > 0 ? [...rule, ...gap] : []), ...lines, ...blankLines(Number(isTight))]);
}

function endOfReleases({ releases, lines, end }: Layout): number {
  const start = appendixAfter(releases.at(-1))?.start;
  return start === undefined ? end : start - blankLinesAbove(lines, start);
}

/** Where releases are grouped under headings such as `## 1.2` or `# 1.x`, version 2.0.0 gets a new `## 2.0` or `# 2.x`. */
function newGroup(
  next: ReleaseRange,
  { layout, release }: ReleaseContext,
): { start: number; title: Line[] } | undefined {
  const [old, own] = [lineOf(next.version), lineOf(release.version)];
  const above = layout.blocks.findLast(({ start }) => start < next.start);
  if (above?.node.type !== "heading" || !old || !own || old === own) return undefined;
  const seriesOf = (line: string): string => line.replace(/\d+$/, "x");
  const texts = linesIn(layout, { start: above.start, end: next.start });
  const title = texts.map((text) =>
    text.replace(wholeVersion(old), own).replace(wholeVersion(seriesOf(old)), seriesOf(own)),
  );
  return title.join() === texts.join() ? undefined : { start: above.start, title: newLines(title) };
}

/** The release that will follow the new one, or undefined if that goes at the end of the file. */
function releaseBelow({ layout, releases, release }: ReleaseContext): ReleaseRange | undefined {
  const released = inSequence(releases).filter((range) => range.version !== UNRELEASED);
  const order = (a: ReleaseRange, b: ReleaseRange): number =>
    compareVersions(a.version, b.version, release.scheme);
  const sorted = released.toSorted(order);
  const newer = sorted.find((range) => compareVersions(range.version, release.version, release.scheme) > 0);
  const older = sorted.findLast(
    (range) => compareVersions(range.version, release.version, release.scheme) < 0,
  );
  const [first, last] = [released[0], released.at(-1)];
  if (first && last && order(first, last) < 0)
    return newer ?? layout.releases[layout.releases.indexOf(last) + 1];
  return newer ? older : layout.releases.find((range) => range.version !== UNRELEASED);
}
