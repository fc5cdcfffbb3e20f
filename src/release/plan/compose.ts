import { unique } from "../../util/collections.js";
import { compareVersions, lineOf, UNRELEASED } from "../../versions/version.js";
import type { Style } from "../style/index.js";
import { type NewRelease, wholeVersion } from "../style/retarget.js";
import type { Heading } from "../style/sections.js";
import { addNote, linesOf, takeBody } from "./body.js";
import { type Layout, type Part, textsIn } from "./layout.js";
import { blankLines, type Edits, editsOf, gapAbove, isBlank, type Line, newLines } from "./lines.js";
import { linkHeading, moveUnreleasedLink } from "./links.js";

/** The changelog to write into, and how. */
export interface Setting {
  layout: Layout;
  /** The releases in it of the package in hand. */
  parts: readonly Part[];
  style: Style;
  release: NewRelease;
}

export interface PlacedNote {
  path: readonly Heading[];
  lines: Line[];
  definitions: readonly string[];
}

/** The whole file with the new release in it. */
export function compose(setting: Setting, notes: readonly PlacedNote[]): Line[] {
  const { layout, parts, style } = setting;
  const edits = editsOf(layout.lines);
  const pending = parts.find(({ release }) => release.version === UNRELEASED);
  const { body, taken } = takeBody(pending, layout);
  edits.remove(taken);
  for (const { path, lines } of notes) addNote(body, path, lines, style);

  const linking = { ...setting, sample: style.sample };
  const { heading, definition: link } = linkHeading(style.frame.heading, linking);
  const present = new Set(layout.lines.map(({ text }) => text));
  const definitions = unique([
    ...(link && link.before === undefined ? [link.text] : []),
    ...notes.flatMap((note) => note.definitions).filter((text) => !present.has(text)),
  ]);
  const { opening, closing } = style.frame;
  const blocks = [
    ...opening.map(newLines),
    linesOf(body, style),
    ...closing.map(newLines),
    newLines(definitions),
  ];
  const content = blocks
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => [...blankLines(index === 0 ? style.spacing.afterHeading : 1), ...lines]);
  insertRelease([...newLines(heading), ...content], setting, edits);
  moveUnreleasedLink(linking, edits);
  if (link?.before !== undefined) edits.insert(link.before, newLines([link.text]));
  return edits.result();
}

function insertRelease(lines: readonly Line[], setting: Setting, edits: Edits): void {
  const { layout, style } = setting;
  const gap = blankLines(Math.max(1, style.spacing.beforeRelease));
  const rule = style.frame.rule ? newLines(["", style.frame.rule]) : [];
  const next = nextPart(setting);
  if (next) {
    const { start, title } = newGroup(next, setting) ?? { start: next.start, title: [] };
    const isTight = start > 0 && gapAbove(layout.lines, start) === 0;
    edits.insert(start, [...blankLines(Number(isTight)), ...title, ...lines, ...rule, ...gap]);
    return;
  }
  // With no release yet, a comment such as towncrier's marks where they begin.
  const preamble =
    layout.blocks.findLast(({ node }) => node.type !== "definition")?.end ?? layout.lines.length;
  const end = layout.parts.length > 0 ? layout.end : preamble;
  const isTight = end < layout.lines.length && !isBlank(layout.lines[end]);
  edits.insert(end, [...(end > 0 ? [...rule, ...gap] : []), ...lines, ...blankLines(Number(isTight))]);
}

/** Where releases stand under headings such as `## 1.2`, a new line gets one, above that of the next release. */
function newGroup(next: Part, { layout, release }: Setting): { start: number; title: Line[] } | undefined {
  const [old, own] = [lineOf(next.release.version), lineOf(release.version)];
  const above = layout.blocks.findLast(({ start }) => start < next.start);
  if (above?.node.type !== "heading" || !old || !own || old === own) return undefined;
  const texts = textsIn(layout, { start: above.start, end: next.start });
  const title = texts.map((text) => text.replace(wholeVersion(old), own));
  return title.join() === texts.join() ? undefined : { start: above.start, title: newLines(title) };
}

/** The release above which the new one goes; none for the end of the file. */
function nextPart({ layout, parts, release }: Setting): Part | undefined {
  const released = parts.filter((part) => part.release.version !== UNRELEASED);
  const order = (a: Part, b: Part): number => compareVersions(a.release.version, b.release.version);
  const sorted = released.toSorted(order);
  const newer = sorted.find((part) => compareVersions(part.release.version, release.version) > 0);
  const older = sorted.findLast((part) => compareVersions(part.release.version, release.version) < 0);
  const [first, last] = [released[0], released.at(-1)];
  if (first && last && order(first, last) < 0) return newer ?? layout.parts[layout.parts.indexOf(last) + 1];
  return newer ? older : layout.parts.find((part) => part.release.version !== UNRELEASED);
}
