import type { Nodes, RootContent } from "mdast";
import type { Quoted } from "../../markdown/alerts.js";
import { type MarkdownDocument, overlapping, sourceOf } from "../../markdown/nodes.js";
import { collapseWhitespace, textOf } from "../../markdown/plain.js";
import { ASKS_NOTHING, isFlaggedTitle } from "../../meaning/wording/flags.js";
import { addProse } from "../blocks/prose.js";
import { type SectionContext, type Standing, underFlag } from "../sections/context.js";
import { BOLD_LINE } from "../sections/labels.js";
import type { ParseState } from "../state.js";
import { GUIDANCE } from "../titles/guidance.js";
import { saysActionRequired } from "./action-signs.js";
import { hasFullTrailer } from "./bullets.js";
import { continuationOf, MAX_CONTINUATION } from "./continuation.js";
import { finishingOf } from "./details.js";
import { addEntry, type NoteBlocks, noteBlocksOf, prefixOf, readNoteContent } from "./entry.js";
import { EMPTY_FIELD } from "./fillers.js";
import {
  ABOUT_RELEASE,
  CHANGE_WORD,
  EXPLAINS,
  MAY_STATE_CHANGE,
  NO_CHANGE,
  namesChange,
  OPENS_WITH_VERB,
  STATES_CHANGE,
  says,
  saysNoChange,
  sentencesOf,
  withoutByline,
  withoutOpener,
} from "./sentences.js";

/** An author by name: `(Ann Lee)`, `(ann)`, but not `(see below)`. */
const NAME = /^\s{1,3}\((?:\p{Lu}[^()\n]{0,50} \p{Lu}[^()\s]{0,30}|[^()\s]{2,50})\)\.?$/u;
/** A shorter line that ends in a colon only leads in: "Before:", "For example:". */
const LEAD_IN = /^(?:\S+ ){0,3}\S+:$/;

/** A line with no more words than this may be only a title, or only a number and a name. */
const MAX_TITLE_WORDS = 5;
/** A whole sentence in bold, which is the headline of the text after it. */
const HEADLINE = /^\*\*(?:[^\s*]+ ){2,30}[^\s*]+[.!]\)?\*\* \S/;

/** In a bullet, such a word in lower case is a scope. Before a paragraph, it may be the kind. */
const BOLD_WORD = /^\*\*([a-z]{3,12})\*\*: \S/;

/** After a change of its own, a sentence leads to the list of the others. */
const AND_MORE = /,? and (?:includes|contains|brings|has) [^.]{1,60}:$/;

const CREDIT_WORDS = /\b(?:PRs?|pull requests?|by|and|with help from|thanks(?: to)?)\b/gi;

/** The start of "(Ann Lee, #12)". */
const NAMES_FIRST = /^\((?:\p{Lu}[\p{L}.'’-]+(?: \p{Lu}[\p{L}.'’-]+){1,3}, ){1,5}/u;

const BOLD_TITLE = /^\*\*[^*\n]{1,100}(?<![.!])\*\*\s*$/;

export function isBoldTitle(block: RootContent | undefined, document: MarkdownDocument): boolean {
  return block?.type === "paragraph" && BOLD_TITLE.test(sourceOf(block, document));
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

/** Whether a block has a pull request and no words but those of credit: "PR #12", "(#12) by @ada, with help from @bo". */
export function isOnlyCredit({ cited: { masked, citations } }: NoteBlocks): boolean {
  return (
    citations.some(({ type }) => type === "ref") &&
    !/\p{L}/u.test(masked.replace(NAMES_FIRST, "").replace(CREDIT_WORDS, ""))
  );
}

/** Whether a block is nothing but a pull request's title, linked to it. */
function isLinkToChange({ cited: { citations, text } }: NoteBlocks): boolean {
  const [link] = citations;
  return (
    link?.type === "worded" &&
    link.target?.type === "pull" &&
    link.start === 0 &&
    link.end >= text.length - 1 &&
    /\S \S+ \S/.test(text)
  );
}

export function isAmongChanges({ kind, actionRequired }: SectionContext): boolean {
  return kind !== undefined || actionRequired;
}

export function isGuidance({ section }: SectionContext): boolean {
  return section.some((title) => GUIDANCE.pattern.test(title));
}

/** Whether a paragraph's words alone tell of a change. `standing` is set if it explains no list. */
function tellsOfChange(
  note: NoteBlocks,
  words: string,
  standing: Standing | undefined,
  context: SectionContext,
): boolean {
  const leadsIn = words.endsWith(":");
  // "Introduces the new style (#12), with these changes:"
  if (says(STATES_CHANGE, withoutOpener(words)))
    return !leadsIn || AND_MORE.test(words) || note.cited.trailers.length > 0 || standing !== undefined;
  if (context.role === "themes" && note.cited.trailers.some(({ form }) => form === "group")) return true;
  if (context.role !== "other") return false;
  if (standing === undefined || standing === "aside") {
    const [first = ""] = sentencesOf(words);
    // No summary of a list opens with "Also" or "Note that".
    const isApart = /\p{L}/u.test(first.slice(0, first.length - withoutOpener(first).length));
    return (
      !leadsIn && namesChange(first) && (isApart || (standing === "aside" && says(MAY_STATE_CHANGE, first)))
    );
  }
  return (
    says(MAY_STATE_CHANGE, words) ||
    (!leadsIn && OPENS_WITH_VERB.pattern.test(words)) ||
    (standing === "first" &&
      context.section.length === 0 &&
      (CHANGE_WORD.pattern.test(words) ||
        (!ABOUT_RELEASE.pattern.test(sentencesOf(words)[0] ?? "") && !leadsIn)))
  );
}

function isNote(block: Nodes, context: SectionContext, state: ParseState): boolean {
  const mayHoldNotes = context.release !== null && !context.narrative && state.dialect.paragraphNotes;
  if (context.noNotes || !(mayHoldNotes || sourceOf(block, state.document).includes("@"))) return false;
  if (block.type === "paragraph" && block.children.every(({ type }) => type === "image")) return false;
  const note = noteBlocksOf(block, [block], state);
  if (hasFullTrailer(note)) return true;
  if (!mayHoldNotes) return false;
  const words = withoutByline(collapseWhitespace(note.cited.text));
  if (saysNoChange(words) || says([EMPTY_FIELD], words) || LEAD_IN.test(words) || isOnlyCredit(note))
    return false;
  if (
    citesOwnChange(note) ||
    (isSigned(note) && (context.section.length > 0 || words.split(" ").length > MAX_TITLE_WORDS))
  )
    return true;
  const boldWord = BOLD_WORD.exec(sourceOf(block, state.document))?.[1];
  if (isLinkToChange(note) || (boldWord && state.vocabulary.kindOf(boldWord))) return true;
  const lone = state.loneParagraphs.get(block);
  const explains = lone !== "first" && EXPLAINS.pattern.test(words) && !says(MAY_STATE_CHANGE, words);
  const standing = explains ? undefined : lone;
  const isAlone = standing === "first" || standing === "later";
  if (
    isAmongChanges(context) &&
    (isAlone || endsInTrailer(note) || HEADLINE.test(sourceOf(block, state.document)))
  )
    return true;
  const isSentence = words.split(" ").length > MAX_TITLE_WORDS && !words.endsWith(":");
  if (isSentence && !context.actionRequired && saysActionRequired(note.cited.masked, state)) return true;
  if (isGuidance(context)) return false;
  const { end } = prefixOf(note, context, state);
  return (
    (end > 0 && end < note.cited.text.length && !sentencesOf(words)[0]?.endsWith(":")) ||
    tellsOfChange(note, words, standing, context)
  );
}

/** The paragraph at `blocks[index]` and what goes on with it. A title in bold goes on with the paragraph below. */
function ownBlocks(blocks: readonly RootContent[], index: number, state: ParseState): RootContent[] {
  const { document } = state;
  const rest = blocks.slice(index, index + MAX_CONTINUATION);
  const isTitled = isBoldTitle(rest[0], document) && rest[1]?.type === "paragraph";
  const own = rest.splice(0, isTitled ? 2 : 1);
  const [next] = rest;
  if (
    next?.type === "paragraph" &&
    state.dialect.paragraphNotes &&
    isOnlyCredit(noteBlocksOf(next, [next], state))
  )
    return [...own, next];
  const last = own.at(-1);
  return last ? [...own, ...continuationOf(last, rest, document)] : own;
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
  const own = next && finishing ? [block, next] : ownBlocks(blocks, index, state);
  const words = finishing ? collapseWhitespace(textOf(block, state.document)) : "";
  const isOne =
    ((finishing === "names" || finishing === "credits") && !says(NO_CHANGE, words)) ||
    (finishing &&
      finishing !== "parameters" &&
      (context.actionRequired ||
        says(MAY_STATE_CHANGE, sentencesOf(words).at(-1) ?? "") ||
        says(STATES_CHANGE, words) ||
        sentencesOf(words).some(namesChange)));
  if (!isOne && !isNote(block, context, state)) {
    if (!finishing) return 0;
    for (const each of own) addProse(each, context, state);
    return own.length;
  }
  const flagged = underFlag(context, { flag: flagOver(block, blocks[index - 1], state) });
  addEntry(block, readNoteContent(noteBlocksOf(block, own, state), flagged, state), flagged, state);
  return own.length;
}

/** The words of a line such as `**Important**`, which flags the paragraph below it. */
function flagOver(
  block: RootContent,
  above: RootContent | undefined,
  { document }: ParseState,
): string | undefined {
  if (above?.type !== "paragraph" || !BOLD_LINE.test(sourceOf(above, document))) return undefined;
  const flag = textOf(above, document);
  return isFlaggedTitle(flag) && !ASKS_NOTHING.pattern.test(textOf(block, document)) ? flag : undefined;
}

/** Whether a quote holds notes: it opens with a list or with a paragraph that is one, or has a list and is an alert or under a kind. */
export function quotesNotes(
  { blocks, isAlert }: Quoted,
  context: SectionContext,
  state: ParseState,
): boolean {
  const [first] = blocks;
  const { release, narrative, noNotes } = context;
  if (!first || release === null || narrative || noNotes || !state.dialect.paragraphNotes) return false;
  if (first.type === "list") return true;
  if ((isAlert || isAmongChanges(context)) && blocks.some(({ type }) => type === "list")) return true;
  return first.type === "paragraph" && isNote(first, context, state);
}
