// A link label or footnote label holds for a whole Markdown file. So a fragment's `[docs]: …` could redirect the
// `[docs]` of an old release or of another fragment, or be redirected by theirs. This keeps them all apart.
import type { Definition, Nodes } from "mdast";
import { visit } from "unist-util-visit";
import { overlapping, type Span, spanOf } from "../../markdown/nodes.js";
import { parseMarkdown } from "../../markdown/parser.js";
import type { ParseOptions } from "../../parse/index.js";
import type { ReleaseContext } from "../style/index.js";
import type { PendingNote } from "../style/sections.js";

/** A note's Markdown, ready to go into the changelog. */
export interface NoteText {
  note: PendingNote;
  words: string;
  definitions: string[];
  /** Whether a mark can stand on its first line, and a trailer on its last. */
  startsWithParagraph: boolean;
  endsWithParagraph: boolean;
}

interface Replacement extends Span {
  text: string;
}

const BRACKETED = /(?<!\\)\[((?:[^[\]\\]|\\.){1,999})\](?!\([^\s()]*\))/gs;
const FOOTNOTE_DEFINITION = /\[(\^[^[\]\s]{1,999})\]:/g;

/** Labels match whatever their letter case and spacing. */
function normalize(label: string): string {
  return label.trim().replace(/\s+/g, " ").toLowerCase().toUpperCase().toLowerCase();
}

function labelsIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, label = ""]) => normalize(label));
}

/** The label that a node defines or uses. A footnote's starts with `^`. */
function labelOf(node: Nodes): string | undefined {
  if (!("identifier" in node)) return undefined;
  return (node.type.startsWith("footnote") ? "^" : "") + normalize(node.identifier);
}

function targetOf({ url, title }: Pick<Definition, "url" | "title">): string {
  return `${url} ${title ?? ""}`;
}

/**
 * Gives a note's label a number if it is in use for anything else: `[docs]` becomes `[docs][docs-2]`. Escapes
 * plain brackets that a definition from elsewhere would turn into a link.
 */
export function isolateReferences(
  notes: readonly PendingNote[],
  { layout, style, release }: ReleaseContext,
): { texts: NoteText[]; canDefine(label: string, url: string | null): boolean } {
  const headingLabels = labelsIn(`[${release.version}] ${style.template.heading.join(" ")}`, BRACKETED);
  const taken = new Set(labelsIn(layout.text, BRACKETED));
  /** What each label leads to. Null for one that is never shared. */
  const targets = new Map<string, string | null>([
    ...[...headingLabels, ...labelsIn(layout.text, FOOTNOTE_DEFINITION)].map(
      (label) => [label, null] as const,
    ),
    ...[...layout.definitions].map(([label, node]) => [normalize(label), targetOf(node)] as const),
  ]);
  const isFree = (label: string, target: string | null): boolean =>
    targets.has(label) ? target !== null && targets.get(label) === target : !taken.has(label);

  function claimLabels(nodes: readonly Nodes[]): Map<string | undefined, string> {
    const names = new Map<string | undefined, string>();
    for (const node of nodes) {
      const label = labelOf(node);
      if (!label || names.has(label) || node.type.endsWith("Reference")) continue;
      const target = node.type === "definition" ? targetOf(node) : null;
      let name = label;
      for (let number = 2; !isFree(name, target); number++) name = `${label}-${number}`;
      targets.set(name, target);
      names.set(label, name);
    }
    return names;
  }

  // Every label is claimed first, since a later note's definition reaches an earlier note too.
  const parsed = notes.map((note) => {
    const { nodes, blocks } = parseNote(note.markdown, layout.options);
    return { note, nodes, blocks, names: claimLabels(nodes) };
  });
  const texts = parsed.map(({ note, nodes, blocks, names }): NoteText => {
    const { markdown } = note;
    const textSpans = nodes.filter(({ type }) => type === "text").map(spanOf);
    const escapes = [...markdown.matchAll(BRACKETED)]
      .filter(([, label = ""]) => targets.has(normalize(label)))
      .filter(({ index }) => overlapping(textSpans, { start: index, end: index + 1 }).length > 0)
      .map(({ index }) => ({ start: index, end: index, text: "\\" }));
    const renames = nodes.flatMap((node) => {
      const name = names.get(labelOf(node));
      return name && name !== labelOf(node) ? [rename(node, name, markdown)] : [];
    });
    const edits = [...escapes, ...renames].sort((a, b) => a.start - b.start);
    const content = blocks.filter(({ type }) => type !== "definition");
    const end = Math.max(0, ...content.map((block) => spanOf(block).end));
    return {
      note,
      words: replaceIn(markdown, { start: 0, end }, edits),
      definitions: blocks
        .filter((block) => spanOf(block).start >= end)
        .map((block) => replaceIn(markdown, spanOf(block), edits)),
      startsWithParagraph: blocks[0]?.type === "paragraph",
      // To a docs tool, the colons that close a callout must have their line to themselves.
      endsWithParagraph: content.at(-1)?.type === "paragraph" && !/\n:{3,}\s*$/.test(markdown.slice(0, end)),
    };
  });
  for (const label of notes.flatMap(({ markdown }) => labelsIn(markdown, BRACKETED))) taken.add(label);
  return { texts, canDefine: (label, url) => url === null || isFree(label, targetOf({ url })) };
}

function parseNote(markdown: string, options: ParseOptions): { nodes: Nodes[]; blocks: Nodes[] } {
  const tree = parseMarkdown(markdown, options);
  const nodes: Nodes[] = [];
  visit(tree, (node) => void nodes.push(node));
  return { nodes, blocks: tree.children };
}

/** `[docs]`, `[docs][]` and `[text][docs]` all get the name in their last brackets; a definition, in its first. */
function rename(node: Nodes, name: string, markdown: string): Replacement {
  const { start, end } = spanOf(node);
  const source = markdown.slice(start, end);
  const text = `[${name}]`;
  if (!("referenceType" in node)) return { start, end: start + source.search(/(?<!\\)\]/) + 1, text };
  const isShortcut = node.referenceType === "shortcut";
  return { start: isShortcut ? end : start + source.search(/\[(?:[^[\]\\]|\\.)*\]$/s), end, text };
}

function replaceIn(text: string, { start, end }: Span, edits: readonly Replacement[]): string {
  const own = edits.filter((edit) => edit.start >= start && edit.end <= end);
  const pieces = own.map((edit, index) => text.slice(own[index - 1]?.end ?? start, edit.start) + edit.text);
  return pieces.join("") + text.slice(own.at(-1)?.end ?? start, end);
}
