import type { Blockquote, Heading, RootContent } from "mdast";
import { NO_DEPENDENCY_CHANGES } from "../dialects/kubernetes/sections.js";
import { contentOfQuote } from "../markdown/alerts.js";
import { sourceOf } from "../markdown/nodes.js";
import { textOf } from "../markdown/plain.js";
import { addAdvisory } from "./blocks/advisory.js";
import { addDownloads } from "./blocks/downloads.js";
import { addKnownIssue } from "./blocks/known-issues.js";
import { addProse } from "./blocks/prose.js";
import { addBoldTitledNote, addHeadingNote } from "./entries/heading.js";
import { readList } from "./entries/lists.js";
import { addParagraphNote, quotesNotes } from "./entries/paragraph.js";
import { addRows } from "./entries/rows.js";
import { addReleaseCredit } from "./entries/shared-credit.js";
import { addUnrepeated } from "./entries/unrepeated.js";
import { takeBaseFromTitle } from "./releases/base.js";
import type { ReleaseBlocks } from "./releases/index.js";
import { rootContext, type SectionContext, underFlag } from "./sections/context.js";
import { readDetails } from "./sections/details.js";
import { endsLabel } from "./sections/labels.js";
import { createOutline, LABEL_DEPTH, type OpenSections, type SectionTitle } from "./sections/outline.js";
import { findLoneParagraphs } from "./sections/paragraphs.js";
import { depthClosedBy, depthClosedByLabel, labelAt } from "./sections/ranks.js";
import { isInPreamble, type ParseState, releaseOf } from "./state.js";
import { keepEmptyLabel, keepEmptyTitle, keepHeadingWords } from "./titles/keep.js";

/** Readers of things that span several blocks. Each returns the number of blocks that it read, or 0. */
const SPECIAL_BLOCKS = [addAdvisory, addKnownIssue, addHeadingNote, addBoldTitledNote];

/** The tags that remain of a `<details>` whose summary became a release heading. */
const DETAILS_TAGS = /^(?:<\/details>\s*)?<details(?: open)?>\s*$/;

function openSection(
  heading: Heading,
  next: RootContent | undefined,
  outline: OpenSections,
  state: ParseState,
): void {
  const title = textOf(heading, state.document);
  if (takeBaseFromTitle(title, releaseOf(outline.context(), state))) return;
  keepEmptyTitle(heading, next, outline.context(), state);
  outline.open(title, heading.depth, heading);
}

/** A plain line "Changes since v1.2.0:" counts only where it opens a release. */
function takeBaseFromLine(
  block: RootContent | undefined,
  context: SectionContext,
  state: ParseState,
): boolean {
  const release = releaseOf(context, state);
  return (
    release !== undefined &&
    block?.type === "paragraph" &&
    takeBaseFromTitle(textOf(block, state.document), release)
  );
}

/** Whether a block shows a reader nothing of its own: a rule, a definition, a comment, an anchor. */
function isInvisible(block: RootContent, { document }: ParseState): boolean {
  if (block.type === "thematicBreak" || block.type === "definition") return true;
  const source = sourceOf(block, document);
  return (
    source === NO_DEPENDENCY_CHANGES ||
    DETAILS_TAGS.test(source) ||
    (source.startsWith("<") && !/<(?:img|video)/i.test(source) && textOf(block, document) === "")
  );
}

function readBlock(block: RootContent, context: SectionContext, state: ParseState): void {
  if (block.type === "table" && (addDownloads(block, context, state) || addRows(block, context, state)))
    return;
  if (!isInPreamble(block, context, state)) addProse(block, context, state);
}

/** The labels in an alert end with it. */
function readQuote(quote: Blockquote, outline: OpenSections, state: ParseState): void {
  const context = outline.context();
  const content = contentOfQuote(quote, state.document);
  const inner = content.isAlert ? createOutline(underFlag(context, content), state) : outline;
  if (quotesNotes(content, inner.context(), state)) readAll(content.blocks, inner, state);
  else readBlock(quote, context, state);
}

/** Reads what starts at `blocks[index]`. Returns the number of blocks that it read. */
function readNext(
  blocks: readonly RootContent[],
  index: number,
  outline: OpenSections,
  state: ParseState,
): number {
  const block = blocks[index];
  if (!block) return 1;
  if (block.type === "heading") outline.close(depthClosedBy(block, blocks, index, outline, state));
  if (endsLabel(blocks, index, outline, state)) outline.close(LABEL_DEPTH);
  if (block.type === "html" && readDetails(block, outline, state)) return 1;
  for (const read of SPECIAL_BLOCKS) {
    const taken = read(blocks, index, outline.context(), state);
    if (taken > 0) return taken;
  }
  const label = labelAt(blocks, index, outline, state);
  if (label) {
    keepEmptyLabel(block, blocks[index + 1], outline.context(), state);
    outline.close(depthClosedByLabel(label, blocks, index, outline, state));
    outline.open(label.title, label.depth, block);
  } else if (block.type === "list") return readList(block, blocks, index, outline.context(), state);
  else if (block.type === "heading") openSection(block, blocks[index + 1], outline, state);
  else if (block.type === "blockquote") readQuote(block, outline, state);
  else if (!isInvisible(block, state)) {
    const taken = addParagraphNote(blocks, index, outline.context(), state);
    if (taken > 0) return taken;
    readBlock(block, outline.context(), state);
  }
  return 1;
}

function readAll(blocks: readonly RootContent[], outline: OpenSections, state: ParseState): void {
  for (let index = 0; index < blocks.length; ) index += readNext(blocks, index, outline, state);
}

/** Reads the blocks of one release, and returns the titles of its sections. */
export function walk(
  { release, heading, blocks }: ReleaseBlocks,
  state: ParseState,
  actionRequired = false,
): SectionTitle[] {
  const outline = createOutline({ ...rootContext(release), actionRequired }, state);
  const [firstEntry, firstRun] = [state.parsed.entries.length, state.proseRuns.length];
  const hasText = blocks.some((block) => !isInvisible(block, state));
  const rest = takeBaseFromLine(blocks[0], outline.context(), state) ? blocks.slice(1) : blocks;
  const own = heading ? [...keepHeadingWords(heading, hasText, outline.context(), state), ...rest] : rest;
  state.loneParagraphs = findLoneParagraphs(own, state);
  readAll(own, outline, state);
  addUnrepeated(firstEntry, firstRun, state);
  addReleaseCredit(state.parsed.entries.slice(firstEntry), state.proseRuns.slice(firstRun), state);
  return outline.titles;
}
