// Builds the body of a new release: what stood under Unreleased, with the new notes added to its sections.

import {
  type BlockRange,
  blankLinesAbove,
  isInsertionMarker,
  isInvisible,
  type Layout,
  type LineRange,
  linesIn,
  type ReleaseRange,
  type TitleRange,
} from "../../parse/layout.js";
import { kindNamed, nameOf } from "../../parse/sections/names.js";
import type { Style } from "../style/index.js";
import type { SectionHeading } from "../style/sections.js";
import { blankLines, type Line, newLines, oldLines } from "./lines.js";

/** A section of the new release, or the release's whole body. It is written in the order of these fields. */
export interface DraftSection {
  text: string;
  /** The blank lines above it, where it had some in the file. */
  gap: Line[] | undefined;
  title: Line[];
  /** Up to the end of its last list, which is where new notes go. */
  lines: Line[];
  endsInList: boolean;
  /** The link definitions and remarks below that list. */
  rest: Line[];
  children: DraftSection[];
}

/** An empty bullet, "Nothing yet", or a link to the commits since the last release. */
const PLACEHOLDER =
  /^[-*+.…\s]*$|^\W*(?:none|nothing|n\/a|tbd|no (?:\w+ )?changes)(?: yet| so far)?\W*$|^[^\n]{0,40}\S{1,300}\/compare\/\S{1,300}(?:HEAD|main|master)\)?$/i;

function emptySection(text: string, title: Line[]): DraftSection {
  return { text, gap: undefined, title, lines: [], endsInList: false, rest: [], children: [] };
}

function isContent(block: BlockRange): boolean {
  return !isInvisible(block) && block.node.type !== "thematicBreak";
}

export function isPlaceholder(block: BlockRange, layout: Layout): boolean {
  return PLACEHOLDER.test(linesIn(layout, block).join(" "));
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

/** An insertion marker, and the words above it that open the section: "See the files in changelog.d". */
function templateBlocks(release: ReleaseRange, layout: Layout): BlockRange[] {
  const marker = release.blocks.find(isInsertionMarker);
  if (!marker) return [];
  const end = Math.min(
    ...[marker, release.titles[0], noteBlocks(release, layout)[0]].flatMap((own) => own?.start ?? []),
  );
  return [...release.blocks.filter(({ start }) => start < end), marker];
}

/**
 * Takes the content out of Unreleased; `taken` is the lines to remove there. Its opening comments and empty sections are a template for the next
 * notes, and stay.
 */
export function takeBody(
  release: ReleaseRange | undefined,
  layout: Layout,
): { body: DraftSection; taken: Line[] } {
  const body = emptySection("", []);
  if (!release) return { body, taken: [] };
  const template = templateBlocks(release, layout);
  const movable = release.blocks.filter((block) => !template.includes(block));
  const blocks = movable.slice(0, movable.findLastIndex(({ node }) => node.type !== "thematicBreak") + 1);
  const taken: Line[] = [];
  const above = (start: number): Line[] =>
    oldLines(layout, { start: start - blankLinesAbove(layout.lines, start), end: start });
  const staying = new Set(
    template
      .flatMap((block) => [...above(block.start), ...oldLines(layout, block)])
      .map(({ origin }) => origin),
  );
  const moving = (lines: LineRange): Line[] =>
    oldLines(layout, lines).filter(({ origin }) => !staying.has(origin));

  function fill(section: DraftSection, start: number, own: readonly BlockRange[]): void {
    const list = own.findLast(({ node }) => node.type === "list");
    const end = own.at(-1)?.end ?? start;
    section.lines = moving({ start, end: list?.end ?? end });
    section.rest = moving({ start: list?.end ?? end, end });
    section.endsInList = list !== undefined;
  }

  function ownBlocks(start: number): BlockRange[] {
    const end = release?.titles.find((title) => title.start >= start)?.start ?? layout.lines.length;
    return blocks.filter((block) => block.start >= start && block.start < end);
  }

  function sectionsUnder(parent: TitleRange | undefined): DraftSection[] {
    return (release?.titles ?? []).flatMap((title) => {
      if (title.parent !== parent) return [];
      const section = { ...emptySection(title.text, oldLines(layout, title)), gap: above(title.start) };
      const own = ownBlocks(title.end);
      fill(section, title.end, own);
      section.children = sectionsUnder(title);
      if (
        section.children.length === 0 &&
        !own.some((block) => isContent(block) && !isPlaceholder(block, layout))
      )
        return [];
      taken.push(...section.gap, ...section.title, ...section.lines, ...section.rest);
      return [section];
    });
  }

  const preface = ownBlocks(0);
  const first = preface.find((block) => isContent(block) && !isPlaceholder(block, layout));
  if (first) {
    fill(body, first.start, preface);
    taken.push(...above(first.start), ...body.lines, ...body.rest);
  }
  body.children = sectionsUnder(undefined);
  // A new section may come before the first one, so that one needs the usual gap.
  for (const section of body.children.slice(0, 1)) section.gap = undefined;
  return { body, taken };
}

/** Adds a note's lines below these titles, and creates the sections that are missing. */
export function addNote(
  body: DraftSection,
  path: readonly SectionHeading[],
  note: readonly Line[],
  style: Style,
): void {
  const section = path.reduce((outer, heading) => childFor(outer, heading, style), body);
  const { betweenNotes, afterTitle } = style.spacing;
  const afterOpening = section.title.length > 0 ? afterTitle : 0;
  const gap = section.endsInList ? betweenNotes : section.lines.length > 0 ? 1 : afterOpening;
  section.lines.push(...blankLines(gap), ...note);
  section.endsInList = true;
}

function childFor(
  { children }: DraftSection,
  { text, lines }: SectionHeading,
  { sections }: Style,
): DraftSection {
  const kindOf = (title: string): string | undefined => kindNamed(nameOf(title));
  // Unreleased may say "Bug Fixes" where the releases below it say "Fixed".
  const isSynonym = (child: DraftSection): boolean =>
    child.title[0]?.origin !== undefined && kindOf(child.text) === (kindOf(text) ?? text);
  const found = children.find((child) => nameOf(child.text) === nameOf(text)) ?? children.find(isSynonym);
  if (found) return found;
  const created = emptySection(text, newLines(lines));
  const next = children.findIndex((child) => sections.precedes(text, child.text));
  children.splice(next < 0 ? children.length : next, 0, created);
  return created;
}

export function linesOf(section: DraftSection, style: Style): Line[] {
  const lines = [...section.title, ...section.lines, ...section.rest];
  for (const child of section.children) {
    const gap = child.gap ?? blankLines(Math.max(1, style.spacing.beforeTitle));
    lines.push(...(lines.length > 0 ? gap : []), ...linesOf(child, style));
  }
  return lines;
}
