import type { ListItem, Nodes } from "mdast";
import { overlapping } from "../../markdown/nodes.js";
import { collapseWhitespace, type PlainNode } from "../../markdown/plain.js";
import { REF } from "../credits/citations.js";
import { isFull } from "../credits/trailers.js";
import type { SectionContext } from "../sections/context.js";
import { isName, MAX_LABEL_LENGTH } from "../sections/labels.js";
import { STATEMENT } from "../sections/meanings.js";
import type { ParseState } from "../state.js";
import type { NoteBlocks } from "./entry.js";
import { STATES_CHANGE, says } from "./sentences.js";

const COMPONENTS = /^[^ ]+(?:(?<=,) [^ ]+)*$/;
const NAMED_PART = /^[\w.-]+ (?:adapter|module|package|plugin|driver|backend|provider|component):$/i;
const CATEGORY =
  /^(?:\d+ )?(?:[a-z/&-][a-z\d/&-]* ){0,4}(?:changes?|improvements?|clean-?ups?|stuff|(?:bug)?fixes|enhancements?|updates|patches|tweaks|(?<!no )PRs?(?: merged)?|(?<=^1 .*)fix):?$|^what['’]s (?:changed|new):?$/i;
/** "1 major enhancement, 2 bug fixes". */
const COUNTS =
  /^(?:\d+ (?:(?:minor|major|tiny|bug) )?(?:change|update|enhancement|(?:bug)?fix)(?:e?s)?(?:, | and |:?$))+$/i;
/** `Renamed:` is the verb of the bullets below it. */
const VERB = /^(?!Uncategori)[A-Z][a-z]+ed\b/;
const ONLY_NUMBERS = new RegExp(String.raw`^(?:[\s,]*${REF}){1,20}\s*$`);
/** In characters, not counting its citations. */
const MIN_NOTE_LENGTH = 9;

export function nestedItems(blocks: readonly Nodes[]): ListItem[] {
  return blocks.flatMap((block) => (block.type === "list" ? block.children : []));
}

function nestedPieces({ cited }: NoteBlocks): PlainNode[] {
  return cited.pieces.flatMap((piece) => (piece.node.type === "list" ? piece.children : []));
}

/** Whether the only full trailer is the last thing in the bullet, where krel puts that of the whole note. */
function endsInOnlyTrailer({ cited }: NoteBlocks): boolean {
  const [only, second] = cited.trailers.filter(isFull);
  return only !== undefined && !second && /^\W*$|^[^\w[]*\[[^\]]*\]\s*$/.test(cited.text.slice(only.end));
}

/** Whether a nested bullet cites a number or a commit, and says more than "see #13". */
function isCitedNote(piece: PlainNode, { cited }: NoteBlocks): boolean {
  const citations = overlapping(cited.citations, piece);
  const citing = citations.reduce((length, { start, end }) => length + end - start, 0);
  return (
    citations.some(({ type }) => type === "ref" || type === "commit") &&
    piece.end - piece.start - citing >= MIN_NOTE_LENGTH
  );
}

/**
 * Whether a one-word bullet names a component, above notes that each cite a number, as in Lerna, Gitea and Node. A
 * plain word in bold needs no numbers. A longer title is the headline of one note, unless it is a short name in bold above several.
 */
function isComponentList(note: NoteBlocks, title: string, isBold: boolean): boolean {
  const nested = nestedPieces(note);
  const isComponent =
    COMPONENTS.test(title) ||
    (isBold && isName(title) && nested.length > 1) ||
    (NAMED_PART.test(title) && !says(STATES_CHANGE, title));
  if (!isComponent || VERB.test(title)) return false;
  return (
    nested.every((piece) => isCitedNote(piece, note)) ||
    (isBold && /^(?:\p{Lu}\p{Ll}+)+:?$/u.test(title) && holdsWholeNotes(note))
  );
}

/** Whether the nested bullets are whole notes, and not the names of what changed. */
function holdsWholeNotes(note: NoteBlocks): boolean {
  const texts = nestedPieces(note).map(({ start, end }) => note.cited.text.slice(start, end));
  return texts.filter((text) => !isName(text)).length * 2 > texts.length;
}

/** Whether a bullet such as "Tooling changes:" names a sort of change, above whole notes. */
function isCategoryList(note: NoteBlocks, title: string): boolean {
  const isCounted = /^\d+ .*:$/.test(title) && Number.parseInt(title, 10) === nestedPieces(note).length;
  return (
    (isCounted || CATEGORY.test(title) || COUNTS.test(title)) &&
    !says(STATES_CHANGE, title) &&
    holdsWholeNotes(note)
  );
}

/** The title of a bullet that only groups the bullets inside it: `kubelet`, `**Storage**`, `Bug fixes:`. */
export function bulletLabel(
  note: NoteBlocks,
  context: SectionContext,
  state: ParseState,
): string | undefined {
  const { pieces, text, masked, trailers, citations } = note.cited;
  const [head, ...rest] = pieces;
  if (
    (head?.node.type !== "paragraph" && head?.node.type !== "heading") ||
    rest.length === 0 ||
    rest.some(({ node }) => node.type !== "list")
  )
    return undefined;
  const title = collapseWhitespace(text.slice(head.start, head.end)).replace(/(?<=^misc)\.$/i, "");
  if (title.length > MAX_LABEL_LENGTH || overlapping(citations, head).length > 0) return undefined;

  const meaning = state.vocabulary.meaningOf(title);
  const isOnlyNumbers = ({ start, end }: PlainNode): boolean => ONLY_NUMBERS.test(masked.slice(start, end));
  const isCredit = (piece: PlainNode): boolean =>
    isOnlyNumbers(piece) ||
    (!meaning?.kind && /^\s*https?:\S+\s*$/.test(text.slice(piece.start, piece.end))) ||
    /^\s*thanks\b/i.test(text.slice(piece.start, piece.end));
  // Bullets that are only numbers, links or thanks are the credits of the note above them.
  if (!state.dialect.fullTrailers && !meaning?.noNotes && nestedPieces(note).every(isCredit))
    return undefined;

  const isWholeNote = endsInOnlyTrailer(note);
  if (isWholeNote && (context.generated || state.groups.suffixes(text).length > 0)) return undefined;
  // The versions under `deps:` are one change.
  if (meaning?.kind === "dependency" && !(title === "Dependencies" && holdsWholeNotes(note)))
    return undefined;
  if (!state.dialect.fullTrailers) {
    if (
      STATEMENT.pattern.test(title) ||
      (says(STATES_CHANGE, title) && head.node.children.some(({ type }) => type === "inlineCode")) ||
      /^\S+ .*\S \S+\.$/.test(title) ||
      (meaning?.kind && !isName(title) && !holdsWholeNotes(note))
    )
      return undefined;
    if (
      (meaning?.kind || meaning?.actionRequired || meaning?.noNotes) &&
      isName(title) &&
      !(meaning.kind && isWholeNote && VERB.test(title))
    )
      return title;
    // "Convert the door to steel (breaking)" is one too.
    if (
      meaning?.actionRequired &&
      /^(?:\S+ ){3,}\(/.test(title) &&
      !CATEGORY.test(title.replace(/ \(.*/, ""))
    )
      return undefined;
    // "BREAKING Remove the bellows" is a note, with its details below.
    if (meaning?.actionRequired && /^breaking \p{L}/iu.test(title) && !/\bchanges?\b/i.test(title))
      return undefined;
  }
  if (
    state.groups.named(title) ||
    (meaning?.kind && !isWholeNote) ||
    (meaning?.actionRequired && trailers.length === 0)
  )
    return title;
  const [opening, after] = head.node.children;
  const isBold = opening?.type === "strong" && !after;
  if (!state.dialect.fullTrailers) {
    const isBoldName =
      isBold || (opening?.type === "strong" && after?.type === "text" && after.value === ":");
    return isComponentList(note, title, isBoldName) || isCategoryList(note, title) ? title : undefined;
  }
  if (trailers.length === 0) return undefined;
  const isComponent = isName(title) && !meaning?.actionRequired;
  return isComponent || isBold || (title.endsWith(":") && !isWholeNote) ? title : undefined;
}

/** The nested bullets that are notes in their own right, since they have trailers of their own. */
export function separateNotes(note: NoteBlocks, context: SectionContext): ListItem[] {
  const full = note.cited.trailers.filter(isFull);
  if (full.length === 0 || endsInOnlyTrailer(note)) return [];
  const opensWithList = note.blocks[0]?.type === "list";
  if (full.length === 1 && (opensWithList || context.generated)) return [];
  return nestedPieces(note).flatMap((piece) =>
    piece.node.type === "listItem" && overlapping(full, piece).length > 0 ? piece.node : [],
  );
}
