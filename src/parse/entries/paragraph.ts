import type { Paragraph } from "mdast";
import { sourceOf } from "../../markdown/nodes.js";
import type { SectionContext } from "../sections/context.js";
import type { ParseState } from "../state.js";
import { hasFullTrailer } from "./bullets.js";
import { addEntry, type NoteBlocks, noteBlocksOf, readNoteContent } from "./entry.js";

/** An author by name: `(Ann Lee)`, `(ann)`, but not `(see below)`. */
const NAME = /^\s{1,3}\((?:\p{Lu}[^()\n]{0,50} \p{Lu}[^()\s]{0,30}|[^()\s]{2,50})\)\.?$/u;

function endsInTrailer({ cited: { trailers, text } }: NoteBlocks): boolean {
  const last = trailers.at(-1);
  return last?.removable === true && last.start > 0 && text.length - last.end <= 1;
}

/** `Fix the door (#12) (Ann Lee)`. */
function isSigned({ cited: { trailers, text } }: NoteBlocks): boolean {
  const last = trailers.at(-1);
  return last !== undefined && last.start > 0 && NAME.test(text.slice(last.end));
}

/**
 * A paragraph is a note if it has a full trailer, or ends in an author's name and is in a section. Under a kind, any
 * trailer is enough, and none is needed if the release writes its notes as paragraphs.
 */
export function addParagraphNote(block: Paragraph, context: SectionContext, state: ParseState): boolean {
  const { release, section, kind, actionRequired, narrative, noNotes, role } = context;
  const mayHoldNotes = release !== null && !narrative && state.dialect.paragraphNotes;
  const amongChanges = mayHoldNotes && (kind !== undefined || actionRequired);
  const inSection = amongChanges || (mayHoldNotes && section.length > 0 && role === "other");
  if (noNotes || !(inSection || sourceOf(block, state.document).includes("@"))) return false;
  const note = noteBlocksOf(block, [block], state);
  const isNote =
    hasFullTrailer(note) ||
    (inSection && isSigned(note)) ||
    (amongChanges && (endsInTrailer(note) || state.paragraphNotes.has(block)));
  if (isNote) addEntry(block, readNoteContent(note, context, state), context, state);
  return isNote;
}
