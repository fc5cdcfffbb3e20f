import { kindNamed, nameOf } from "../../parse/sections/names.js";
import type { Style } from "../style/index.js";
import type { Heading } from "../style/sections.js";
import {
  type Block,
  isMarker,
  isUnseen,
  type Layout,
  linesIn,
  type Part,
  type Range,
  type Title,
  textsIn,
} from "./layout.js";
import { blankLines, gapAbove, type Line, newLines } from "./lines.js";

/** A section of the new release, or the release's whole body. Its lines come in the order of these fields. */
export interface Section {
  text: string;
  /** The blank lines above it, where it had some in the file. */
  gap: Line[] | undefined;
  title: Line[];
  /** Up to the end of its last list, which is where new notes go. */
  lines: Line[];
  endsInList: boolean;
  /** The link definitions and remarks below that list. */
  rest: Line[];
  children: Section[];
}

/** An empty bullet, "Nothing yet", or a link to the commits since the last release. */
const PLACEHOLDER =
  /^[-*+.…\s]*$|^\W*(?:none|nothing|n\/a|tbd|no (?:\w+ )?changes)(?: yet| so far)?\W*$|^[^\n]{0,40}\S{1,300}\/compare\/\S{1,300}(?:HEAD|main|master)\)?$/i;

function emptySection(text: string, title: Line[]): Section {
  return { text, gap: undefined, title, lines: [], endsInList: false, rest: [], children: [] };
}

function isContent(block: Block): boolean {
  return !isUnseen(block) && block.node.type !== "thematicBreak";
}

export function isPlaceholder(block: Block, layout: Layout): boolean {
  return PLACEHOLDER.test(textsIn(layout, block).join(" "));
}

/** The blocks of a release that hold a note, a dependency row or an advisory. */
function noteBlocks({ blocks }: Part, layout: Layout): Block[] {
  const { entries, dependencies, advisories } = layout.parsed;
  const starts = new Set([...entries, ...dependencies, ...advisories].map(({ source }) => source.line - 1));
  return blocks.filter(
    (block) =>
      linesIn(layout, block).some((_, index) => starts.has(block.start + index)) &&
      !isPlaceholder(block, layout),
  );
}

export function hasNotes(part: Part, layout: Layout): boolean {
  if (layout.parsed.entries.length > 0) return noteBlocks(part, layout).length > 0;
  // A changelog that is all prose has nothing else to release.
  const standing = standingBlocks(part, layout);
  return part.blocks.some(
    (block) => block.node.type === "paragraph" && !standing.includes(block) && !isPlaceholder(block, layout),
  );
}

/** An insertion marker, and the words above it that open the section: "See the files in changelog.d". */
function standingBlocks(part: Part, layout: Layout): Block[] {
  const marker = part.blocks.find(isMarker);
  if (!marker) return [];
  const end = Math.min(
    ...[marker, part.titles[0], noteBlocks(part, layout)[0]].flatMap((own) => own?.start ?? []),
  );
  return [...part.blocks.filter(({ start }) => start < end), marker];
}

/**
 * What moves out of an Unreleased section. Its opening comments and empty sections are a template for the next
 * notes, and stay.
 */
export function takeBody(part: Part | undefined, layout: Layout): { body: Section; taken: Line[] } {
  const body = emptySection("", []);
  if (!part) return { body, taken: [] };
  const standing = standingBlocks(part, layout);
  const movable = part.blocks.filter((block) => !standing.includes(block));
  const blocks = movable.slice(0, movable.findLastIndex(({ node }) => node.type !== "thematicBreak") + 1);
  const taken: Line[] = [];
  const above = (start: number): Line[] =>
    linesIn(layout, { start: start - gapAbove(layout.lines, start), end: start });
  const staying = new Set(standing.flatMap((block) => [...above(block.start), ...linesIn(layout, block)]));
  const moving = (range: Range): Line[] => linesIn(layout, range).filter((line) => !staying.has(line));

  function fill(section: Section, start: number, own: readonly Block[]): void {
    const list = own.findLast(({ node }) => node.type === "list");
    const end = own.at(-1)?.end ?? start;
    section.lines = moving({ start, end: list?.end ?? end });
    section.rest = moving({ start: list?.end ?? end, end });
    section.endsInList = list !== undefined;
  }

  function ownBlocks(start: number): Block[] {
    const end = part?.titles.find((title) => title.start >= start)?.start ?? layout.lines.length;
    return blocks.filter((block) => block.start >= start && block.start < end);
  }

  function sectionsUnder(parent: Title | undefined): Section[] {
    return (part?.titles ?? []).flatMap((title) => {
      if (title.parent !== parent) return [];
      const section = { ...emptySection(title.text, linesIn(layout, title)), gap: above(title.start) };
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
  // Whatever opened the Unreleased section may now follow another.
  for (const section of body.children.slice(0, 1)) section.gap = undefined;
  return { body, taken };
}

/** Adds a note's lines below these titles, and any of the titles that are missing. */
export function addNote(body: Section, path: readonly Heading[], note: readonly Line[], style: Style): void {
  const section = path.reduce((outer, heading) => childFor(outer, heading, style), body);
  const { betweenNotes, afterTitle } = style.spacing;
  const afterOpening = section.title.length > 0 ? afterTitle : 0;
  const gap = section.endsInList ? betweenNotes : section.lines.length > 0 ? 1 : afterOpening;
  section.lines.push(...blankLines(gap), ...note);
  section.endsInList = true;
}

function childFor({ children }: Section, { text, lines }: Heading, { sections }: Style): Section {
  const kindOf = (title: string): string | undefined => kindNamed(nameOf(title));
  // Unreleased may have another word for the kind than the releases below it.
  const isSynonym = (child: Section): boolean =>
    child.title[0]?.origin !== undefined && kindOf(child.text) === (kindOf(text) ?? text);
  const found = children.find((child) => nameOf(child.text) === nameOf(text)) ?? children.find(isSynonym);
  if (found) return found;
  const created = emptySection(text, newLines(lines));
  const next = children.findIndex((child) => sections.precedes(text, child.text));
  children.splice(next < 0 ? children.length : next, 0, created);
  return created;
}

export function linesOf(section: Section, style: Style): Line[] {
  const lines = [...section.title, ...section.lines, ...section.rest];
  for (const child of section.children) {
    const gap = child.gap ?? blankLines(Math.max(1, style.spacing.beforeTitle));
    lines.push(...(lines.length > 0 ? gap : []), ...linesOf(child, style));
  }
  return lines;
}
