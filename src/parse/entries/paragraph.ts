import type { Blockquote, Nodes, RootContent } from "mdast";
import type { PatternRow } from "../../dialects/definition.js";
import { overlapping, sourceOf } from "../../markdown/nodes.js";
import { collapseWhitespace, textOf } from "../../markdown/plain.js";
import { addProse } from "../blocks/prose.js";
import type { SectionContext } from "../sections/context.js";
import type { ParseState } from "../state.js";
import { hasFullTrailer } from "./bullets.js";
import { addEntry, type NoteBlocks, noteBlocksOf, prefixOf, readNoteContent } from "./entry.js";
import {
  CHANGE_WORD,
  EXPLAINS,
  GUIDANCE,
  LEADS_TO_DETAILS,
  MAY_STATE_CHANGE,
  NO_CHANGE,
  STATES_CHANGE,
} from "./sentences.js";

/** An author by name: `(Ann Lee)`, `(ann)`, but not `(see below)`. */
const NAME = /^\s{1,3}\((?:\p{Lu}[^()\n]{0,50} \p{Lu}[^()\s]{0,30}|[^()\s]{2,50})\)\.?$/u;
/** A shorter line that ends in a colon only leads in: "Before:", "For example:". */
const LEAD_IN = /^(?:\S+ ){0,3}\S+:$/;

/** Outside a section, a signed line must have more words than this, counting its number and name. */
const MIN_SIGNED_WORDS = 5;
const ONLY_CODE = /^[-*+] +`[^`\n]+`[,.]?\s*$/;

function says(rows: readonly PatternRow[], words: string): boolean {
  return rows.some(({ pattern }) => pattern.test(words));
}

function endsInTrailer({ cited: { trailers, text } }: NoteBlocks): boolean {
  const last = trailers.at(-1);
  return last?.removable === true && last.start > 0 && text.length - last.end <= 1;
}

/** `Fix the door (#12) (Ann Lee)`. */
export function isSigned({ cited: { trailers, text } }: NoteBlocks): boolean {
  const last = trailers.at(-1);
  return last !== undefined && last.start > 0 && NAME.test(text.slice(last.end));
}

/** Whether a block has words, and a pull request or commit as its credit, not just as a mention. */
export function citesOwnChange({ cited: { trailers, citations, masked } }: NoteBlocks): boolean {
  const credited = trailers
    .filter(({ removable }) => removable)
    .flatMap((each) => overlapping(citations, each));
  return credited.some(({ type }) => type !== "author") && /\p{L}{2}/u.test(masked);
}

export function isAmongChanges({ kind, actionRequired }: SectionContext): boolean {
  return kind !== undefined || actionRequired;
}

export function isGuidance({ section }: SectionContext): boolean {
  return section.some((title) => GUIDANCE.pattern.test(title));
}

/** Whether a paragraph's words alone tell of a change. `place` is set if it explains no list. */
function tellsOfChange(
  note: NoteBlocks,
  words: string,
  place: number | undefined,
  context: SectionContext,
): boolean {
  const leadsIn = words.endsWith(":");
  // "Introduces the new style (#12), with these changes:"
  if (says(STATES_CHANGE, words)) return !leadsIn || note.cited.trailers.length > 0 || place !== undefined;
  if (context.role === "themes" && note.cited.trailers.some(({ form }) => form === "group")) return true;
  if (place === undefined || context.role !== "other") return false;
  return (
    says(MAY_STATE_CHANGE, words) ||
    (place === 0 && context.section.length === 0 && CHANGE_WORD.pattern.test(words))
  );
}

function isNote(block: Nodes, context: SectionContext, state: ParseState): boolean {
  const mayHoldNotes = context.release !== null && !context.narrative && state.dialect.paragraphNotes;
  if (context.noNotes || !(mayHoldNotes || sourceOf(block, state.document).includes("@"))) return false;
  const note = noteBlocksOf(block, [block], state);
  if (hasFullTrailer(note)) return true;
  if (!mayHoldNotes) return false;
  const words = collapseWhitespace(note.cited.text);
  if (says(NO_CHANGE, words) || LEAD_IN.test(words)) return false;
  if (
    citesOwnChange(note) ||
    (isSigned(note) && (context.section.length > 0 || words.split(" ").length > MIN_SIGNED_WORDS))
  )
    return true;
  const lone = state.loneParagraphs.get(block);
  const place =
    lone !== 0 && EXPLAINS.pattern.test(words) && !says(MAY_STATE_CHANGE, words) ? undefined : lone;
  if (isAmongChanges(context) && (endsInTrailer(note) || place !== undefined)) return true;
  if (isGuidance(context)) return false;
  const { end } = prefixOf(note, context, state);
  return (
    (end > 0 && end < note.cited.text.length && !words.endsWith(":")) ||
    tellsOfChange(note, words, place, context)
  );
}

/** Whether a list only finishes the sentence above it: with names in code, or with conditions or steps. */
function finishingOf(
  block: RootContent,
  list: RootContent | undefined,
  context: SectionContext,
  state: ParseState,
): "names" | "details" | undefined {
  const { document, dialect } = state;
  const { release, narrative, noNotes, role } = context;
  if (list?.type !== "list" || !dialect.paragraphNotes || release === null) return undefined;
  const words = textOf(block, document);
  if (narrative || noNotes || role === "dependencies") return undefined;
  if (words.endsWith(":") && list.children.every((item) => ONLY_CODE.test(sourceOf(item, document))))
    return "names";
  if (!LEADS_TO_DETAILS.pattern.test(words)) return undefined;
  return noteBlocksOf(list, [list], state).cited.trailers.length === 0 ? "details" : undefined;
}

/**
 * Reads the paragraph at `blocks[index]` if it is a note, with the code or list that finishes it. A list of details below
 * other text is prose. Returns the number of blocks that it read.
 */
export function addParagraphNote(
  blocks: readonly RootContent[],
  index: number,
  context: SectionContext,
  state: ParseState,
): number {
  const [block, next] = [blocks[index], blocks[index + 1]];
  if (block?.type !== "paragraph") return 0;
  const finishing = finishingOf(block, next, context, state);
  const leadsToCode = next?.type === "code" && sourceOf(block, state.document).trimEnd().endsWith(":");
  const own = next && (finishing || leadsToCode) ? [block, next] : [block];
  const isOne =
    (finishing === "names" && !says(NO_CHANGE, textOf(block, state.document))) ||
    (finishing && (context.actionRequired || says(STATES_CHANGE, textOf(block, state.document))));
  if (!isOne && !isNote(block, context, state)) {
    if (!finishing) return 0;
    for (const each of own) addProse(each, context, state);
    return own.length;
  }
  addEntry(block, readNoteContent(noteBlocksOf(block, own, state), context, state), context, state);
  return own.length;
}

/** Whether a quote holds notes: it opens with a list or with a paragraph that is one, or has a list under a kind. */
export function quotesNotes({ children }: Blockquote, context: SectionContext, state: ParseState): boolean {
  const [first] = children;
  const { release, narrative, noNotes } = context;
  if (!first || release === null || narrative || noNotes || !state.dialect.paragraphNotes) return false;
  if (first.type === "list") return true;
  if (isAmongChanges(context) && children.some(({ type }) => type === "list")) return true;
  return (
    first.type === "paragraph" &&
    !sourceOf(first, state.document).startsWith("[!") &&
    isNote(first, context, state)
  );
}
