import type { List, ListItem, RootContent } from "mdast";
import { NOTE_POSTSCRIPT } from "../../dialects/kubernetes/trailers.js";
import { sourceOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import { addDependency } from "../blocks/dependencies.js";
import { addProse, addProseApart } from "../blocks/prose.js";
import { COMMIT, REF } from "../credits/citations.js";
import { isRegularContents, readRegularNote } from "../regular/read.js";
import type { SectionContext } from "../sections/context.js";
import { enterSection } from "../sections/enter.js";
import { contextOfList } from "../sections/introductions.js";
import { emptyLabels, labelAmongBullets, labelOf } from "../sections/labels.js";
import { isInPreamble, type ParseState } from "../state.js";
import { hasFullTrailer, isContents, noteBlocksOfItem, readBullet } from "./bullets.js";
import { continuationOf } from "./continuation.js";
import { addEntry, noteBlocksOf } from "./entry.js";
import { isAmongChanges } from "./paragraph.js";
import { STATES_CHANGE, says } from "./sentences.js";

const CREDIT_LINE = new RegExp(String.raw`^(?:\((?:${COMMIT}|${REF})\)|See (?:pull request|PR) ${REF})\.?$`);

/** The blocks between a list and the next list or section. */
function blocksAfter(blocks: readonly RootContent[], list: number, state: ParseState): RootContent[] {
  const ends = (block: RootContent | undefined, next: RootContent | undefined): boolean =>
    !block || block.type === "list" || block.type === "heading" || labelOf(block, next, state) !== undefined;
  let end = list + 1;
  while (!ends(blocks[end], blocks[end + 1])) end++;
  return blocks.slice(list + 1, end);
}

/** Whether a paragraph holds only the credits of the note above it: `(9f3c2ab)`, `See pull request #12.` */
function isCreditLine(block: RootContent, state: ParseState): boolean {
  return state.dialect.paragraphNotes && CREDIT_LINE.test(noteBlocksOf(block, [block], state).cited.masked);
}

function continues(block: RootContent, item: ListItem, state: ParseState): boolean {
  const { document, dialect } = state;
  const touches = block.position?.start.line === (item.position?.end.line ?? 0) + 1;
  if (block.type === "code")
    return touches || dialect.fullTrailers || sourceOf(item, document).trimEnd().endsWith(":");
  if (block.type !== "paragraph") return false;
  return touches || NOTE_POSTSCRIPT.pattern.test(sourceOf(block, document)) || isCreditLine(block, state);
}

/**
 * The unindented blocks after a list that continue its last note: everything up to the trailer if the note has none
 * yet, or else what its colon leads to, and the code and remarks that directly follow it.
 */
function restOfNote(item: ListItem, after: readonly RootContent[], state: ParseState): RootContent[] {
  if (after.length === 0) return [];
  if (state.dialect.fullTrailers && noteBlocksOfItem(item, state).cited.trailers.length === 0) {
    const last = after.findIndex(
      (block) => block.type === "paragraph" && hasFullTrailer(noteBlocksOf(block, [block], state)),
    );
    if (last >= 0) return after.slice(0, last + 1);
  }
  if (after[0]?.type === "code" && after[1]?.type === "paragraph" && isCreditLine(after[1], state))
    return after.slice(0, 2);
  const { document, dialect } = state;
  const ledTo = dialect.paragraphNotes && /\w:\s*$/.test(sourceOf(item, document)) ? 1 : 0;
  const from = Math.max(ledTo, dialect.paragraphNotes ? continuationOf(item, after, document).length : 0);
  const end = after.findIndex((block, index) => index >= from && !continues(block, item, state));
  return after.slice(0, end < 0 ? after.length : end);
}

/**
 * Reads a bullet that is under no release. Above the first release, it is a note only if it has a kind or credits,
 * if it is among others, or if its list opens the file, which is how Rails lists unreleased changes.
 */
function readOutsideRelease(
  item: ListItem,
  isAmongNotes: boolean,
  context: SectionContext,
  state: ParseState,
): void {
  if (isRegularContents(item, state)) return;
  const [first] = item.children;
  const opening = first?.type === "paragraph" ? first.children[0] : undefined;
  if (opening?.type === "link" && opening.url.startsWith("#")) return;
  const note = noteBlocksOfItem(item, state);
  if (isContents(note)) return;
  const isNote = isAmongNotes || isAmongChanges(context) || note.cited.trailers.length > 0;
  if (isNote || !isInPreamble(item, context, state)) readBullet(note, context, state);
  else addProse(item, context, state);
}

function readItem(item: ListItem, isAmongNotes: boolean, context: SectionContext, state: ParseState): void {
  if (addDependency(item, context, state)) return;
  const regular = context.noNotes ? undefined : readRegularNote(item, context, state);
  if (regular) addEntry(item, regular, context, state);
  else if (context.release === null) readOutsideRelease(item, isAmongNotes, context, state);
  else readBullet(noteBlocksOfItem(item, state), context, state);
}

/** Whether a list above the first release holds notes: it follows others, or one of its bullets states a change. */
function listsChanges({ children }: List, { parsed, document, dialect }: ParseState): boolean {
  if (!dialect.paragraphNotes) return false;
  return parsed.entries.length > 0 || children.some((item) => says(STATES_CHANGE, textOf(item, document)));
}

/** Reads the list at `blocks[index]`. Returns the number of blocks that it read. */
export function readList(
  list: List,
  blocks: readonly RootContent[],
  index: number,
  outer: SectionContext,
  state: ParseState,
): number {
  const context = contextOfList(list, blocks[index - 1], outer, state);
  const last = list.children.at(-1);
  // Outside a release, the text after a note may be unrelated to it.
  const holdsNotes =
    !context.narrative && !context.noNotes && !(context.role === "dependencies" && context.action);
  const mayRunOn = last && holdsNotes && context.release !== null;
  const rest = mayRunOn ? restOfNote(last, blocksAfter(blocks, index, state), state) : [];
  let inner = context;
  const isAmongNotes = context.release === null && (index === 0 || listsChanges(list, state));
  const empty = emptyLabels(list, state);
  for (const item of list.children) {
    const label = mayRunOn && item !== last ? labelAmongBullets(item, state) : undefined;
    if (empty.has(item)) addProseApart(item, context, state);
    else if (label) inner = enterSection(context, label, state);
    else if (item === last && rest.length > 0) readBullet(noteBlocksOfItem(item, state, rest), inner, state);
    else readItem(item, isAmongNotes, inner, state);
  }
  return 1 + rest.length;
}
