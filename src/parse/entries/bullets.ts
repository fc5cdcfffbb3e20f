import type { ListItem, Nodes, RootContent } from "mdast";
import { removeSpans, sourceOf } from "../../markdown/nodes.js";
import { addProse, addProseApart } from "../blocks/prose.js";
import { isFull } from "../credits/trailers.js";
import type { SectionContext } from "../sections/context.js";
import { enterSection } from "../sections/enter.js";
import { type ParseState, reporter } from "../state.js";
import { addEntry, type NoteBlocks, noteBlocksOf, readNoteContent } from "./entry.js";
import { LINKS_CHANGELOG, NOT_CHANGES, POINTERS, saysNone } from "./fillers.js";
import { findHiddenFields } from "./hidden-fields.js";
import { bulletLabel, nestedItems, separateNotes } from "./nested.js";
import { STATES_CHANGE, says } from "./sentences.js";

/** The blocks of a bullet. In `* * text`, the second mark is a typo. */
function blocksOf(item: ListItem): Nodes[] {
  const [first, second] = item.children;
  const only =
    first?.type === "list" && !second && first.children.length === 1 ? first.children[0] : undefined;
  return only ? blocksOf(only) : item.children;
}

export function hasFullTrailer({ cited }: NoteBlocks): boolean {
  return cited.trailers.some(isFull);
}

/** An anchor in this page, another changelog, or a comparison of two tags. */
const PLACE = /^#|\bchangelog[^/]{0,100}\.md(?:#|$)|\/compare\/v?\d/i;

/** A row of a table of contents: nothing but links to places in changelogs. */
export function isContents({ cited: { links, text } }: NoteBlocks): boolean {
  if (links.length === 0 || !links.every(({ url }) => PLACE.test(url))) return false;
  return removeSpans(text, { start: 0, end: text.length }, links).trim() === "";
}

export function noteBlocksOfItem(
  item: ListItem,
  state: ParseState,
  stray: readonly RootContent[] = [],
): NoteBlocks {
  return noteBlocksOf(item, [...blocksOf(item), ...stray], state);
}

/** In a dialect with a note for each pull request, "None" is what its author wrote, and stays that pull request's note. */
function isFiller({ node, blocks }: NoteBlocks, context: SectionContext, state: ParseState): boolean {
  const mayFill = state.dialect.paragraphNotes && context.release !== null;
  return mayFill && blocks.length === 1 && saysNone(sourceOf(node, state.document));
}

/** Under "Breaking changes", a link to a guide may be all that says that the release breaks something. */
function isPointer({ cited, node }: NoteBlocks, context: SectionContext, { document }: ParseState): boolean {
  const mayPoint = cited.links.length > 0 && cited.citations.length === 0 && !context.actionRequired;
  return (
    mayPoint &&
    (says(POINTERS, cited.text) || (!context.kind && LINKS_CHANGELOG.test(sourceOf(node, document))))
  );
}

/** A list of the supported versions may also say which one was dropped, and "Downloads" may be a part of the program. */
function isChangeInNarrative({ cited }: NoteBlocks, { role }: SectionContext): boolean {
  if (role !== "other" && role !== "downloads") return false;
  const hasCredit =
    cited.trailers.length > 0 && (role === "other" || cited.citations.some(({ type }) => type === "ref"));
  return hasCredit || says(STATES_CHANGE, cited.text);
}

function isProse(note: NoteBlocks, context: SectionContext, state: ParseState): boolean {
  const { dialect } = state;
  if (context.noNotes || isContents(note)) return true;
  if (context.narrative)
    return !hasFullTrailer(note) && !(dialect.paragraphNotes && isChangeInNarrative(note, context));
  return says(NOT_CHANGES, note.cited.masked) || (dialect.paragraphNotes && isPointer(note, context, state));
}

/** Reads one bullet as prose, a label over other bullets, or one or more entries. */
export function readBullet(note: NoteBlocks, context: SectionContext, state: ParseState): void {
  const { node, blocks, cited } = note;

  if (cited.text.trim() === "" && !blocks.some((block) => block.type === "paragraph")) {
    reporter(node, state)("empty-note", "Found a bullet with no text; expected a note.");
    return;
  }
  if (findHiddenFields(blocks)) {
    addEntry(node, readNoteContent(note, context, state), context, state);
    return;
  }
  if (isFiller(note, context, state)) {
    addProseApart(node, context, state);
    return;
  }
  if (isProse(note, context, state)) {
    addProse(node, context, state);
    return;
  }
  const label = bulletLabel(note, context, state);
  if (label !== undefined) {
    const inner = enterSection(context, label, state);
    // "Features:" in a list of deprecations says what is deprecated.
    if (context.kind === "deprecation" || context.kind === "removal") inner.kind = context.kind;
    for (const item of nestedItems(blocks)) readBullet(noteBlocksOfItem(item, state), inner, state);
    return;
  }
  const separate = separateNotes(note, context);
  const own = separate.length > 0 ? noteBlocksOf(node, blocks, state, new Set(separate)) : note;
  if (own === note || own.cited.text.trim() !== "")
    addEntry(node, readNoteContent(own, context, state), context, state);
  for (const item of separate) readBullet(noteBlocksOfItem(item, state), context, state);
}
