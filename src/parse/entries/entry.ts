import type { Nodes } from "mdast";
import { excerpt, withDefinitions } from "../../markdown/excerpt.js";
import { locateInSource } from "../../markdown/locate.js";
import { byStart, overlapping, removeSpans, type Span, spanOf } from "../../markdown/nodes.js";
import { collapseWhitespace, type PlainNode, toPlainText } from "../../markdown/plain.js";
import type { ParsedEntry } from "../../model/index.js";
import { KNOWN_ISSUE, UNCATEGORIZED } from "../../model/kinds.js";
import { unique } from "../../util/collections.js";
import { type CitedText, type Credits, readCredits, withCitations } from "../credits/index.js";
import { isFull } from "../credits/trailers.js";
import { PLANNED, type SectionContext, sectionKind } from "../sections/context.js";
import { type ParseState, reporter, sourceAt } from "../state.js";
import { closingTagOf, hasBoldMark, saysActionRequired } from "./action-signs.js";
import { cutsFor, withLeadIn } from "./cuts.js";
import { ONLY_REASSURES } from "./fillers.js";
import { findHiddenFields, type HiddenFields, withHiddenFields } from "./hidden-fields.js";
import { reportMarkup } from "./leftover-markup.js";
import type { NotePrefix } from "./marks.js";
import { readPrefix } from "./prefixes.js";

/** The blocks of one note. */
export interface NoteBlocks {
  /** The bullet or block that it starts at. */
  node: Nodes;
  blocks: readonly Nodes[];
  /** Nested bullets that are entries of their own. */
  skip: ReadonlySet<Nodes> | undefined;
  cited: CitedText;
}

/** What a note itself says, apart from its section. */
export interface NoteContent {
  text: string;
  markdown: string;
  prefix: NotePrefix;
  credits: Credits;
  /** The lists of names in its SIG suffixes. */
  groups: string[];
  saysActionRequired: boolean;
  hidden?: HiddenFields | undefined;
}

const CVE = /\bCVE-\d{4}-\d{4,}\b/gi;

export function noteBlocksOf(
  node: Nodes,
  blocks: readonly Nodes[],
  state: ParseState,
  skip?: ReadonlySet<Nodes>,
): NoteBlocks {
  return { node, blocks, skip, cited: withCitations(toPlainText(blocks, state.document, skip)) };
}

/** The type of the inline node that an offset of the first block lies in. */
function styleAt(pieces: readonly PlainNode[], offset: number): string | undefined {
  return overlapping(pieces[0]?.children ?? [], { start: offset, end: offset + 1 })[0]?.node.type;
}

function kindOf({ prefix, text }: NoteContent, context: SectionContext): string {
  // Other plans are known issues, which trip no gate.
  if (
    context.kind === KNOWN_ISSUE &&
    context.section.at(-1) === PLANNED &&
    /^(?:remove|drop|deprecate|rename) /i.test(text)
  )
    return "deprecation";
  return prefix.tagged ?? sectionKind(context) ?? prefix.prefixed ?? context.kind ?? UNCATEGORIZED;
}

/** A nested bullet with its indentation and the line feed before it. */
function wholeLines(node: Nodes, text: string): Span {
  const { start, end } = spanOf(node);
  return { start: Math.max(0, text.lastIndexOf("\n", start)), end };
}

/** One span for the bullet's own blocks, and one for any unindented blocks after it, since each is dedented differently. */
function spansOf(blocks: readonly Nodes[]): Span[] {
  const placed = blocks.filter(({ position }) => position);
  const split = placed.findIndex(({ position }) => position?.start.column === 1);
  const groups = split > 0 ? [placed.slice(0, split), placed.slice(split)] : [placed];
  return groups.map((group) => {
    const spans = group.map(spanOf);
    return { start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0 };
  });
}

function markdownOf(
  { blocks, skip, cited }: NoteBlocks,
  cuts: readonly Span[],
  { document }: ParseState,
): string {
  const gaps = locateInSource(cuts, cited.pieces, cited.text, document.text);
  for (const node of skip ?? []) gaps.push(wholeLines(node, document.text));
  const hidden = findHiddenFields(blocks);
  if (hidden) gaps.push(spanOf(hidden.node));
  gaps.sort(byStart);
  const parts = spansOf(blocks).map((span) => excerpt(span, overlapping(gaps, span), document));
  const used = cited.references.filter((reference) => overlapping(cuts, reference).length === 0);
  return withDefinitions(parts.filter((part) => part !== "").join("\n\n"), used, document);
}

/** Uses the first set of cuts that leaves some words. A note that is only a prefix or a trailer keeps it. */
function wordsOf(
  cited: CitedText,
  choices: readonly Span[][],
  { dialect }: ParseState,
): { text: string; cuts: Span[] } {
  const { text } = cited;
  // A generator adds a full trailer to words that were whole without it.
  const isAsWritten = dialect.fullTrailers || cited.trailers.some(isFull);
  for (const spans of choices) {
    const cuts = isAsWritten ? cutsFor(spans, cited) : withLeadIn(cutsFor(spans, cited), cited);
    const words = collapseWhitespace(removeSpans(text, { start: 0, end: text.length }, cuts));
    if (words !== "") return { text: words, cuts };
  }
  return { text: collapseWhitespace(text), cuts: [] };
}

/** The prefixes of a note, which stand between its leading credits, if any, and its own words. */
export function prefixOf(
  { cited }: NoteBlocks,
  context: SectionContext,
  state: ParseState,
): NotePrefix & Span {
  const trailers = cited.trailers.filter(({ removable }) => removable);
  const start = trailers[0]?.start === 0 ? trailers[0].end : 0;
  // Look for prefixes only before the trailer, which may directly follow them.
  const line = cited.text.slice(0, trailers.find((trailer) => trailer.start > 0)?.start);
  const prefix = readPrefix(line, start, {
    styleAt: (offset) => styleAt(cited.pieces, offset),
    context,
    state,
  });
  return { ...prefix, start };
}

/** Whether a paragraph, or a bullet of a list, has a breaking mark. As a part of another note, it would lose that mark. */
export function hasOwnMark(block: Nodes, context: SectionContext, state: ParseState): boolean {
  const parts = block.type === "list" ? block.children.map(({ children }) => children) : [[block]];
  return parts
    .map((part) => noteBlocksOf(block, part, state))
    .some(
      (note) => saysActionRequired(note.cited.masked, state) || prefixOf(note, context, state).actionRequired,
    );
}

export function readNoteContent(note: NoteBlocks, outer: SectionContext, state: ParseState): NoteContent {
  const { cited } = note;
  const hidden = findHiddenFields(note.blocks);
  const kind = hidden?.fields.get("kind")?.[0];
  const context = kind ? { ...outer, kind, vague: false } : outer;
  const suffixes = state.groups.suffixes(cited.masked);
  const trailers: Span[] = [...cited.trailers.filter(({ removable }) => removable), ...suffixes];
  const tag = closingTagOf(cited, state);
  if (tag?.removable) trailers.push(tag);
  const { start, ...prefix } = prefixOf(note, context, state);
  const marks = { start, end: prefix.end };
  const { text, cuts } = wordsOf(
    cited,
    prefix.end > start ? [[marks, ...trailers], trailers] : [trailers],
    state,
  );
  reportMarkup(cited, cuts, reporter(note.node, state));
  return {
    text,
    markdown: markdownOf(note, cuts, state),
    prefix,
    credits: readCredits(cited, state, reporter(note.node, state)),
    groups: suffixes.map(({ names }) => names),
    saysActionRequired:
      prefix.actionRequired === true ||
      tag !== undefined ||
      hasBoldMark(cited) ||
      saysActionRequired(cited.masked, state),
    hidden,
  };
}

export function addEntry(
  node: Nodes,
  content: NoteContent,
  context: SectionContext,
  state: ParseState,
): void {
  const { text, markdown, prefix, credits } = content;
  const sigs = [...context.sigs];
  for (const names of content.groups) sigs.push(...state.groups.slugs(names, reporter(node, state)));
  // A list of breaking changes may have no clear end, but it is over where the tagged notes begin.
  const isPastList =
    prefix.tagged !== undefined && (context.isLabelled || ["feature", "bug"].includes(prefix.tagged));
  const reassures =
    /^backwards?[ -]compatibility\W*$/i.test(context.section.at(-1) ?? "") && ONLY_REASSURES.test(text);
  const sectionSaysAct = context.actionRequired && !isPastList && !reassures;
  const cves = text.match(CVE);
  const entry: ParsedEntry = {
    release: context.release,
    kind: kindOf(content, context),
    text,
    markdown,
    prs: credits.prs,
    authors: credits.authors,
    sigs: unique(sigs),
    actionRequired: sectionSaysAct || content.saysActionRequired,
    source: sourceAt(node, state),
    section: context.section,
    scope: prefix.scope ?? context.scope,
    issues: credits.issues,
    commits: credits.commits,
    cves: cves ? unique(cves.map((id) => id.toUpperCase())) : [],
    areas: [],
    links: [],
  };
  state.parsed.entries.push(content.hidden ? withHiddenFields(entry, content.hidden, state) : entry);
}
