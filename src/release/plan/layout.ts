import type { RootContent } from "mdast";
import { textOf } from "../../markdown/plain.js";
import type { ParsedEntry, ParsedFile, ParsedRelease } from "../../model/index.js";
import { type ParseOptions, parseFile } from "../../parse/index.js";
import { openText } from "../../parse/open.js";
import { baseInTitle } from "../../parse/releases/base.js";
import { dateAlone } from "../../parse/releases/dates.js";
import { readReleaseTitle } from "../../parse/releases/heading.js";
import { type Context, contextOf } from "../../parse/sections/context.js";
import { labelOf } from "../../parse/sections/labels.js";
import { createOutline } from "../../parse/sections/outline.js";
import type { State } from "../../parse/state.js";
import { groupBy } from "../../util/collections.js";
import { gapAbove, type Line, numberedLines } from "./lines.js";

/** Indexes into a file's lines; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

export interface Block extends Range {
  node: RootContent;
}

/** A section's heading, or a line that stands for one. */
export interface Title extends Range {
  text: string;
  depth: number;
  parent: Title | undefined;
  /** What it and the titles above it say of its notes. */
  context: Context;
}

/** One release as it stands in the file, from any anchor above its heading to its last line that is not blank. */
export interface Part extends Range {
  release: ParsedRelease;
  /** None in a file that is one release's notes from top to bottom. */
  heading: Block | undefined;
  blocks: Block[];
  titles: Title[];
  entries: ParsedEntry[];
}

/** Where everything stands in a changelog. */
export interface Layout {
  lines: Line[];
  parsed: ParsedFile;
  blocks: Block[];
  parts: Part[];
  /** The line after the last block that is no link definition or idle comment at the file's foot. */
  end: number;
}

const ANCHOR = /^<a (?:name|id)=[^<>]*>\s*<\/a>\s*$/;
const FOLD_OPENING = /^<details(?: open)?>\s*$/;
/** scriv's, towncrier's, git-changelog's and python-semantic-release's. */
const MARKER =
  /^<!--\s*(?:scriv-insert-here|towncrier release notes start|insertion marker|version list)\s*-->\s*$/;

export function readLayout(text: string, options: ParseOptions): Layout {
  const lines = numberedLines(text);
  const parsed = parseFile(text, options);
  const { tree, state } = openText(text, 1, options);
  const blocks = tree.children.map((node) => blockOf(node, lines, state));
  const end = blocks.findLast((block) => !isUnseen(block) || isMarker(block))?.end ?? 0;
  const indexAt = new Map(blocks.map(({ start }, index) => [start + 1, index]));
  const heads = parsed.releases.map(({ source, version }) => {
    const index = indexAt.get(source.line) ?? -1;
    const isOwn = parsed.releases.length > 1 || namesVersion(blocks[index], version, state);
    return isOwn ? index : -1;
  });
  // A file that is named after a line and has no note yet holds no release, whatever its name suggests.
  if (heads[0] === -1 && parsed.entries.length === 0) parsed.releases = [];
  const entries = groupBy(parsed.entries, ({ release }) => release);
  const parts = parsed.releases.map((release, index): Part => {
    const head = heads[index] ?? -1;
    const heading = blocks[head];
    const next = blocks[heads[index + 1] ?? -1];
    const limit = next ? startOf(next, lines) : end;
    const own = blocks
      .slice(head + 1, heads[index + 1])
      .filter(({ start }) => start < limit && !ANCHOR.test(lines[start]?.text ?? ""));
    return {
      release,
      heading,
      start: startOf(heading, lines),
      end: (own.at(-1) ?? heading)?.end ?? 0,
      blocks: own,
      titles: titlesOf(own, release, state),
      entries: entries.get(index) ?? [],
    };
  });
  return { lines, parsed, blocks, parts, end };
}

/** Whether a release's heading is the summary of a `<details>`, which a new release is not put into. */
export function isFolded({ start }: Block, lines: readonly Line[]): boolean {
  return lines[start]?.text.includes("<summary>") ?? false;
}

export function isUnseen({ node }: Block): boolean {
  return (
    node.type === "definition" || (node.type === "html" && /^<!--(?:(?!-->).)*-->\s*$/s.test(node.value))
  );
}

/** A comment below which a tool writes each new release. */
export function isMarker({ node }: Block): boolean {
  return node.type === "html" && MARKER.test(node.value);
}

export function linesIn({ lines }: Layout, { start, end }: Range): Line[] {
  return lines.slice(start, end);
}

export function textsIn(layout: Layout, range: Range): string[] {
  return linesIn(layout, range).map(({ text }) => text);
}

export function titleOf({ heading }: Part, layout: Layout): string {
  return heading ? textsIn(layout, heading).join(" ") : "";
}

function blockOf(node: RootContent, lines: readonly Line[], { origins }: State): Block {
  const start = (origins[(node.position?.start.line ?? 1) - 1] ?? 1) - 1;
  const end = Math.min(origins[(node.position?.end.line ?? 1) - 1] ?? 1, lines.length);
  return { node, start, end: end - gapAbove(lines, end) };
}

/** A release that only a file's name or front matter gives is at line 1, whatever stands there. */
function namesVersion(block: Block | undefined, version: string, { document }: State): boolean {
  const title = block && textOf(block.node, document);
  if (title === undefined) return false;
  return block?.start !== 0 || readReleaseTitle(title)?.version === version || dateAlone(title) !== undefined;
}

function startOf(heading: Block | undefined, lines: readonly Line[]): number {
  if (!heading) return 0;
  const above = heading.start - gapAbove(lines, heading.start) - 1;
  const opener = isFolded(heading, lines) ? FOLD_OPENING : ANCHOR;
  return opener.test(lines[above]?.text ?? "") ? above : heading.start;
}

function titlesOf(blocks: readonly Block[], release: ParsedRelease, state: State): Title[] {
  const outline = createOutline(contextOf(0), state);
  const titles: Title[] = [];
  let parent: Title | undefined;
  for (const [index, { node, start, end }] of blocks.entries()) {
    const found =
      node.type === "heading"
        ? { title: textOf(node, state.document), depth: node.depth }
        : labelOf(node, blocks[index + 1]?.node, state);
    if (!found) continue;
    const { title: text, depth } = found;
    while (parent && parent.depth >= depth) parent = parent.parent;
    outline.close(depth);
    if (baseInTitle(text, release) !== undefined) continue;
    outline.open(text, depth);
    parent = { text, depth, parent, start, end, context: outline.context() };
    titles.push(parent);
  }
  return titles;
}
