// Cuts one release out of its changelog, as Markdown that stands by itself.
import type { Definition } from "mdast";
import { stripComments } from "../markdown/comments.js";
import { parseForEditing } from "../markdown/editing.js";
import { removeSpans, spanOf } from "../markdown/nodes.js";
import {
  appendixAfter,
  type BlockRange,
  isInvisible,
  isSummary,
  type Layout,
  linesIn,
  type ReleaseRange,
} from "./layout.js";

const BRACKETED = /\[((?:[^[\]\\]|\\.){1,999})\]/gs;
const HIDDEN_FIELDS = / ?<span data-changelore="[^"<>]*" ?\/>/g;

const keyOf = (label: string): string => label.trim().replace(/\s+/g, " ").toLowerCase();
const isDefinition = ({ node }: BlockRange): boolean =>
  node.type === "definition" || node.type === "footnoteDefinition";

function writeDefinition({ identifier, label, url, title }: Definition): string {
  const name = label && keyOf(label) === identifier ? label : identifier;
  const address = /^[^\s<>()]+$/.test(url) ? url : `<${url.replace(/[<>]/g, "\\$&")}>`;
  return `[${name}]: ${address}${title ? ` "${title.replace(/["\\]/g, "\\$&")}"` : ""}`;
}

/** The file's link definitions and footnotes, by their labels. A footnote's starts with `^`. */
function definitionsIn(layout: Layout): Map<string, string> {
  const footnotes = layout.blocks.flatMap((block): [string, string][] =>
    block.node.type === "footnoteDefinition"
      ? [[`^${block.node.identifier}`, linesIn(layout, block).join("\n")]]
      : [],
  );
  const links = [...layout.definitions].map(([key, node]) => [key, writeDefinition(node)] as const);
  // Of two definitions of one label, the first counts.
  return new Map([...links, ...footnotes.reverse()]);
}

/** The definitions that a text uses. Brackets in code use none, so those that may be meant are tried out. */
function neededBy(text: string, definitions: ReadonlyMap<string, string>): string[] {
  const candidates = new Map<string, string>();
  const collect = (source: string): void => {
    for (const [, label = ""] of source.matchAll(BRACKETED)) {
      const definition = definitions.get(keyOf(label));
      if (definition) candidates.set(keyOf(label), definition);
    }
  };
  collect(text);
  // A footnote may use further definitions. The loop also visits those that it adds.
  for (const definition of candidates.values()) collect(definition);
  if (candidates.size === 0) return [];

  const used = new Set<string>();
  for (const node of parseForEditing([text, ...candidates.values()].join("\n\n")).nodes) {
    if (node.type === "linkReference" || node.type === "imageReference") used.add(node.identifier);
    if (node.type === "footnoteReference") used.add(`^${node.identifier}`);
  }
  const needed = [...candidates].filter(([key]) => used.has(key));
  // A link definition directly below a footnote would be read as part of it.
  const [links, footnotes] = [false, true].map((isFootnote) =>
    needed.filter(([key]) => key.startsWith("^") === isFootnote).map(([, definition]) => definition),
  );
  return [links?.join("\n") ?? "", ...(footnotes ?? [])];
}

function withoutHiddenFields(markdown: string): string {
  if (!markdown.includes("data-changelore")) return markdown;
  const { text, nodes } = parseForEditing(markdown);
  const tags = nodes.filter(({ type }) => type === "html").map(spanOf);
  const starts = new Set(tags.map(({ start }) => start));
  const cuts = [...text.matchAll(HIDDEN_FIELDS)]
    .filter(({ index }) => starts.has(text.indexOf("<", index)))
    .map(({ 0: tag, index }) => ({ start: index, end: index + tag.length }));
  return removeSpans(text, { start: 0, end: text.length }, cuts);
}

/** Whether a block at the end of a release belongs to the file around it, as a rule or the title of the next group does. */
function isSeparator(block: BlockRange, { heading }: ReleaseRange, { lines }: Layout): boolean {
  const { node } = block;
  if (node.type === "thematicBreak" || isInvisible(block) || isDefinition(block)) return true;
  if (node.type === "heading") return heading?.node.type === "heading" && node.depth < heading.node.depth;
  const closesSummary = node.type === "html" && node.value.trim() === "</details>";
  return closesSummary && heading !== undefined && isSummary(heading, lines);
}

function bodyOf(release: ReleaseRange, layout: Layout): string {
  const appendix = release === layout.releases.at(-1) ? appendixAfter(release) : undefined;
  const last = release.blocks.findLastIndex(
    (block) =>
      block.start < (appendix?.start ?? Number.POSITIVE_INFINITY) && !isSeparator(block, release, layout),
  );
  const blocks = release.blocks.slice(0, last + 1);
  const pieces = blocks.flatMap((block, index) => {
    if (isDefinition(block) || isInvisible(block)) return [];
    const previous = blocks[index - 1];
    const isAfterCut = previous !== undefined && (isDefinition(previous) || isInvisible(previous));
    if (isAfterCut) return ["", ...linesIn(layout, block)];
    return linesIn(layout, { start: previous?.end ?? block.start, end: block.end });
  });
  return pieces.join("\n");
}

/** Whether a release has lines of its own, and is not a bullet or a table row among others. */
export function hasOwnText(release: ReleaseRange, layout: Layout): boolean {
  return release.heading !== undefined || release.blocks[0] === layout.blocks[0];
}

/**
 * Makes a function that gives a release's text as it was written: without its heading, its HTML comments and our
 * hidden fields, and followed by the link definitions and footnotes that it uses.
 */
export function createReleaseCutter(layout: Layout): (release: ReleaseRange) => string {
  const definitions = definitionsIn(layout);
  const clean = (markdown: string): string => withoutHiddenFields(stripComments(markdown));
  return (release) => {
    const body = clean(bodyOf(release, layout))
      .replace(/^\s*\n/, "")
      .trimEnd();
    return [body, ...neededBy(body, definitions).map(clean)].filter(Boolean).join("\n\n");
  };
}
