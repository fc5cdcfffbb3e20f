// Where each release, section and block of a changelog stands, for the commands that edit or quote its text.
// These line ranges never enter the catalog.
import type { Definition, RootContent } from "mdast";
import type { Dialect, ParsedEntry, ParsedFile, ParsedRelease } from "../model/index.js";
import { groupBy } from "../util/collections.js";
import { splitLines } from "../util/lines.js";
import { type ParseOptions, parseTree } from "./index.js";
import type { SectionTitle } from "./sections/outline.js";

/** Indexes into a file's lines, from 0. `end` is exclusive. */
export interface LineRange {
  start: number;
  end: number;
}

/** A top-level Markdown block, such as a heading, a paragraph or a whole list. */
export interface BlockRange extends LineRange {
  node: RootContent;
}

/** The lines of a section's title. */
export interface TitleRange extends LineRange, SectionTitle {
  parent: TitleRange | undefined;
}

/** One release, from any anchor above its heading to its last line that is not blank. */
export interface ReleaseRange extends LineRange, ParsedRelease {
  /** Undefined where the release is a whole file, a bullet or a table row. */
  heading: BlockRange | undefined;
  /** The blocks below the heading. */
  blocks: BlockRange[];
  titles: TitleRange[];
  entries: ParsedEntry[];
}

export interface Layout {
  text: string;
  lines: string[];
  options: ParseOptions;
  /** The options with the dialect and repository that the file shows, to read a part of it as the whole is read. */
  excerptOptions: ParseOptions & { dialect: Dialect };
  parsed: ParsedFile;
  blocks: BlockRange[];
  releases: ReleaseRange[];
  /** The file's link definitions, by their labels in lower case. */
  definitions: ReadonlyMap<string, Definition>;
  /** Where the link definitions and comments at the foot of the file begin. */
  end: number;
}

const ANCHOR = /^<a (?:name|id)=[^<>]*>\s*<\/a>\s*$/;
const APPENDIX = /^(?:licen[cs]e|contributing)$/i;
const DETAILS_TAG = /^<details(?: open)?>\s*$/;
/** Those of scriv, towncrier, git-changelog and python-semantic-release. */
const INSERTION_MARKER =
  /^<!--\s*(?:scriv-insert-here|towncrier release notes start|insertion marker|version list)\s*-->\s*$/;

/** Parses a changelog once, and returns both what it says and where. */
export function readLayout(text: string, options: ParseOptions): Layout {
  const { tree, state, parts, isListed } = parseTree(text, options);
  const {
    parsed,
    origins,
    dialect,
    repository,
    document: { definitions },
  } = state;
  const lines = splitLines(text);
  if (lines.at(-1) === "") lines.pop();

  function rangeOf(node: RootContent): BlockRange {
    const start = (origins[(node.position?.start.line ?? 1) - 1] ?? 1) - 1;
    const end = Math.min(origins[(node.position?.end.line ?? 1) - 1] ?? 1, lines.length);
    return { node, start, end: end - blankLinesAbove(lines, end) };
  }

  const blocks = tree.children.map(rangeOf);
  const end = blocks.findLast((block) => !isInvisible(block) || isInsertionMarker(block))?.end ?? 0;
  const indexes = new Map(tree.children.map((node, index) => [node as RootContent | undefined, index]));
  const entries = groupBy(parsed.entries, ({ release }) => release);
  const releases = parts.flatMap((part, position): ReleaseRange[] => {
    const release = parsed.releases[part.release ?? -1];
    // An empty CHANGELOG-1.2.md holds no release, whatever its name suggests.
    if (!release || (!part.heading && parsed.entries.length === 0)) return [];
    const index = indexes.get(part.heading) ?? -1;
    const heading = blocks[index];
    const next = parts[position + 1];
    const nextIndex = indexes.get(next?.heading ?? next?.blocks[0]);
    const limit = nextIndex === undefined ? end : releaseStart(blocks[nextIndex], lines);
    const own = blocks
      .slice(index + 1, nextIndex)
      .filter(({ start }) => start < limit && !ANCHOR.test(lines[start] ?? ""));
    return [
      {
        ...release,
        start: releaseStart(heading, lines),
        end: (own.at(-1) ?? heading)?.end ?? 0,
        heading: isListed ? undefined : heading,
        blocks: own,
        titles: nestTitles(part.titles.map((title) => ({ ...title, ...rangeOf(title.node) }))),
        entries: entries.get(part.release) ?? [],
      },
    ];
  });
  if (releases.length === 0) parsed.releases = [];
  const excerptOptions = {
    ...options,
    dialect,
    repository: repository && `${repository.origin}/${repository.name}`,
  };
  return { text, lines, options, excerptOptions, parsed, blocks, releases, definitions, end };
}

function nestTitles(titles: readonly (SectionTitle & LineRange)[]): TitleRange[] {
  let parent: TitleRange | undefined;
  return titles.map((title) => {
    while (parent && parent.depth >= title.depth) parent = parent.parent;
    parent = { ...title, parent };
    return parent;
  });
}

/** An anchor or a `<details>` tag directly above a heading belongs to its release. */
function releaseStart(heading: BlockRange | undefined, lines: readonly string[]): number {
  if (!heading) return 0;
  const above = heading.start - blankLinesAbove(lines, heading.start) - 1;
  const opener = isSummary(heading, lines) ? DETAILS_TAG : ANCHOR;
  return opener.test(lines[above] ?? "") ? above : heading.start;
}

/** The title of a section such as "License", which follows a release and is about the whole project. */
export function appendixAfter(range: ReleaseRange | undefined): TitleRange | undefined {
  const title = range?.titles.find(
    ({ depth, text }) => depth <= (levelOf(range) ?? 0) && APPENDIX.test(text),
  );
  const lastNote = range?.entries.at(-1)?.source.line;
  // The release's own sections may stand at that level too.
  return title && lastNote !== undefined && lastNote <= title.start ? title : undefined;
}

/** The level of a release's heading. Undefined if that is a plain line. */
export function levelOf(range: ReleaseRange | undefined): number | undefined {
  return range?.heading?.node.type === "heading" ? range.heading.node.depth : undefined;
}

/** Whether a release's heading is the `<summary>` of a `<details>`. */
export function isSummary({ start }: BlockRange, lines: readonly string[]): boolean {
  return lines[start]?.includes("<summary>") ?? false;
}

/** Whether a block is a link definition or an HTML comment. */
export function isInvisible({ node }: BlockRange): boolean {
  return (
    node.type === "definition" || (node.type === "html" && /^<!--(?:(?!-->).)*-->\s*$/s.test(node.value))
  );
}

/** Whether a block is the comment below which a tool writes each new release. */
export function isInsertionMarker({ node }: BlockRange): boolean {
  return node.type === "html" && INSERTION_MARKER.test(node.value);
}

export function blankLinesAbove(lines: readonly string[], index: number): number {
  let count = 0;
  while (lines[index - count - 1]?.trim() === "") count++;
  return count;
}

export function linesIn({ lines }: Layout, { start, end }: LineRange): string[] {
  return lines.slice(start, end);
}

/** A release's heading as it is written, on one line. */
export function headingText({ heading }: ReleaseRange, layout: Layout): string {
  return heading ? linesIn(layout, heading).join(" ") : "";
}
