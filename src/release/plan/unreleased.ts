// Decides what in an Unreleased section is content, which moves into the new release, and what stays for the next.
import { PLACEHOLDER as TEMPLATE_FIELD } from "../../parse/entries/fillers.js";
import {
  type BlockRange,
  blankLinesAbove,
  isInsertionMarker,
  isInvisible,
  type Layout,
  linesIn,
  type ReleaseRange,
  type TitleRange,
} from "../../parse/layout.js";
import { statusInLine } from "../../parse/releases/status.js";
import { UNRELEASED } from "../../versions/version.js";
import type { ReleaseContext } from "../style/index.js";
import { type DraftSection, emptySection } from "./body.js";
import { isFilledIn, isOutdated } from "./fill-in.js";
import { type Edits, type Line, oldLines } from "./lines.js";

/** An empty bullet, "Nothing yet", or a link to the commits since the last release. */
const PLACEHOLDER =
  /^[-*+.…\s]*$|^\W*(?:none|nothing|n\/a|tbd|no (?:\w+ )?changes)(?: yet| so far)?\W*$|^[^\n]{0,40}\S{1,300}\/compare\/\S{1,300}(?:HEAD|main|master)\)?$/i;

export function isPlaceholder(block: BlockRange, layout: Layout): boolean {
  const text = linesIn(layout, block).join(" ");
  return (
    PLACEHOLDER.test(text) || TEMPLATE_FIELD.pattern.test(text) || statusInLine(text, UNRELEASED).announced
  );
}

/** The blocks of a release that hold a note, a dependency row or an advisory. */
function noteBlocks({ blocks }: ReleaseRange, layout: Layout): BlockRange[] {
  const { entries, dependencies, advisories } = layout.parsed;
  const starts = new Set([...entries, ...dependencies, ...advisories].map(({ source }) => source.line - 1));
  return blocks.filter(
    (block) =>
      linesIn(layout, block).some((_, index) => starts.has(block.start + index)) &&
      !isPlaceholder(block, layout),
  );
}

export function hasNotes(release: ReleaseRange, layout: Layout): boolean {
  if (layout.parsed.entries.length > 0) return noteBlocks(release, layout).length > 0;
  // A changelog that is all prose has nothing else to release.
  const template = templateBlocks(release, layout);
  return release.blocks.some(
    (block) => block.node.type === "paragraph" && !template.includes(block) && !isPlaceholder(block, layout),
  );
}

/** An insertion marker, and any introduction above it, such as "See the files in changelog.d". */
function templateBlocks(release: ReleaseRange, layout: Layout): BlockRange[] {
  const marker = release.blocks.find(isInsertionMarker);
  if (!marker) return [];
  const end = Math.min(
    ...[marker, release.titles[0], noteBlocks(release, layout)[0]].flatMap((own) => own?.start ?? []),
  );
  return [...release.blocks.filter(({ start }) => start < end), marker];
}

/** Removes the content of Unreleased and returns it. Opening comments and empty sections stay. */
export function takeUnreleased(
  release: ReleaseRange | undefined,
  context: ReleaseContext,
  edits: Edits,
): DraftSection {
  if (!release) return emptySection();
  const { layout } = context;
  const { titles } = release;
  const template = templateBlocks(release, layout);
  const movable = release.blocks.filter((block) => !template.includes(block));
  const blocks = movable.slice(0, movable.findLastIndex(({ node }) => node.type !== "thematicBreak") + 1);
  const startOfGap = (start: number): number => start - blankLinesAbove(layout.lines, start);
  const moving = (start: number, end: number): Line[] =>
    oldLines(layout, { start, end }).filter(
      ({ origin = 0 }) => !template.some((block) => origin >= startOfGap(block.start) && origin < block.end),
    );
  const isContent = (block: BlockRange): boolean =>
    block.node.type !== "thematicBreak" &&
    // Under a heading that is filled in, nothing can stay for the next release.
    (isFilledIn(release)
      ? block.node.type !== "definition" && !isOutdated(block, context)
      : !isInvisible(block) && !isPlaceholder(block, layout));

  /** The section below a title, or with no title, the whole body. */
  function take(title: TitleRange | undefined): DraftSection {
    const top = title?.end ?? 0;
    const bottom = titles.find(({ start }) => start >= top)?.start ?? layout.lines.length;
    const own = blocks.filter(({ start }) => start >= top && start < bottom);
    const children = titles
      .filter(({ parent }) => parent === title)
      .map(take)
      .filter((child) => child.title.length > 0);
    const first = own.find(isContent);
    const opening = title && (first || children.length > 0) ? title : first;
    if (!opening) return { ...emptySection(), children };
    const start = title?.end ?? opening.start;
    const end = own.at(-1)?.end ?? start;
    const list = own.findLast((block) => block.node.type === "list" && block.start >= start);
    edits.remove(moving(startOfGap(opening.start), end));
    return {
      text: title?.text ?? "",
      title: moving(opening.start, start),
      lines: moving(start, list?.end ?? end),
      endsInList: list !== undefined,
      rest: moving(list?.end ?? end, end),
      children,
    };
  }

  return take(undefined);
}

/** The texts of the pending notes that are paragraphs beside a list. One that a new note repeats rightly becomes prose. */
export function possibleSummaries({ releases }: Layout): Set<string> {
  const pending = releases.filter(
    ({ version, blocks }) => version === UNRELEASED && blocks.some(({ node }) => node.type === "list"),
  );
  return new Set(
    pending.flatMap(({ blocks, entries }) => {
      const starts = new Set(
        blocks.flatMap(({ node, start }) => (node.type === "paragraph" ? start + 1 : [])),
      );
      return entries.flatMap(({ source, text }) => (starts.has(source.line) ? text : []));
    }),
  );
}
