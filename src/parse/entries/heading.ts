// A long note is often written as a heading with a body.
import type { Heading, Nodes, RootContent } from "mdast";
import { collapseWhitespace, textOf } from "../../markdown/plain.js";
import { UPGRADE_TITLE } from "../../meaning/wording/guides.js";
import { splitLeadingIds } from "../../util/advisory-ids.js";
import { NO_FIX_YET } from "../blocks/advisory.js";
import type { SectionContext } from "../sections/context.js";
import { enterSection } from "../sections/enter.js";
import { isName, labelOf } from "../sections/labels.js";
import { STATEMENT } from "../sections/meanings.js";
import type { ParseState } from "../state.js";
import { GUIDANCE } from "../titles/guidance.js";
import { addEntry, hasOwnMark, noteBlocksOf, prefixOf, readNoteContent } from "./entry.js";
import {
  citesOwnChange,
  isAmongChanges,
  isBoldTitle,
  isGuidance,
  isOnlyCredit,
  isSigned,
} from "./paragraph.js";
import { NO_CHANGE, STATES_CHANGE, says, sentencesOf, TOUCHES_ON_CHANGE } from "./sentences.js";

const LEADING_EMOJI = /^(?::[\w+-]+:|\p{Extended_Pictographic}\uFE0F?) ?/u;
/** In blocks. The limit keeps the work for each title small. */
const MAX_BODY = 30;
const NOT_AFFECTED = /(?:\bnot|n['’]t) (?:affect|vulnerable|impact)|\bunaffected\b/i;
const TITLE = /^(?:#+ (.*)|(.*)\n(?:=+|-+) *(?=\n|$))\n*/;

export function blocksUntilHeading(blocks: readonly RootContent[], from: number): RootContent[] {
  let end = from;
  while (end < blocks.length && blocks[end]?.type !== "heading") end++;
  return blocks.slice(from, end);
}

/** A heading inside a note would clash with the headings of the page that shows it. */
function withBoldTitle(markdown: string): string {
  const bold = (_: string, atx?: string, setext?: string): string =>
    `**${(atx ?? setext ?? "").replaceAll("**", "").trim()}**\n\n`;
  return markdown.replace(TITLE, bold).trimEnd();
}

/** Adds some blocks, of which the first may be a heading, as one note. */
export function addTitledNote(
  first: Nodes,
  blocks: readonly Nodes[],
  context: SectionContext,
  state: ParseState,
): void {
  const content = readNoteContent(noteBlocksOf(first, blocks, state), context, state);
  addEntry(first, { ...content, markdown: withBoldTitle(content.markdown) }, context, state);
}

/** The blocks below a heading, up to the next heading or label, and without the link definitions at their end. */
function bodyOf(blocks: readonly RootContent[], index: number, state: ParseState): RootContent[] {
  const all = blocksUntilHeading(blocks, index + 1);
  const label = all.findIndex((block, at) => labelOf(block, blocks[index + 2 + at], state));
  const body = label < 0 ? all : all.slice(0, label);
  return body.slice(
    0,
    body.findLastIndex(({ type }) => type !== "definition" && type !== "thematicBreak") + 1,
  );
}

/** Whether a block of a heading's body is a note in its own right, or a list with one. */
export function holdsOwnNote(block: RootContent, state: ParseState): boolean {
  const parts = block.type === "list" ? block.children : block.type === "paragraph" ? [block] : [];
  return parts
    .map((part) => noteBlocksOf(part, [part], state))
    .some((note) => citesOwnChange(note) || isSigned(note));
}

/** Below "CVE-2024-1234: The door opens while hot", the text may say that there is no fix, or no need for one. */
function deniesFix(body: readonly RootContent[], { document }: ParseState): boolean {
  const texts = body.map((block) => collapseWhitespace(textOf(block, document)));
  return (
    NOT_AFFECTED.test(sentencesOf(texts[0] ?? "")[0] ?? "") ||
    texts.some(
      (text) =>
        NO_FIX_YET.test(text) ||
        /\bis a false positive\b|\bthis (?:release|version) is still (?:vulnerable|affected)/i.test(text),
    )
  );
}

function isNote(
  heading: Heading,
  body: readonly RootContent[],
  { next, isAlone }: { next: RootContent | undefined; isAlone: boolean },
  context: SectionContext,
  state: ParseState,
): boolean {
  const title = textOf(heading, state.document);
  const hasSubsections = next?.type === "heading" ? next.depth > heading.depth : false;
  if (body.length === 0 && hasSubsections) return false;
  if (
    body[0]?.type === "paragraph" &&
    splitLeadingIds(title).ids.length > 0 &&
    !body.some((block) => block.type === "list" && holdsOwnNote(block, state))
  )
    return !deniesFix(body, state);
  if (state.vocabulary.meaningOf(title) && !STATEMENT.pattern.test(title)) return false;
  const hasList = body.some(({ type }) => type === "list");
  const note = noteBlocksOf(heading, [heading], state);
  const { end, prefixed } = prefixOf(note, context, state);
  const isMarked =
    prefixed !== undefined && end > 0 && !isName(note.cited.text.slice(end)) && body[0]?.type !== "list";
  if (isMarked || citesOwnChange(note)) return !hasList || !body.some((block) => holdsOwnNote(block, state));
  if (body[0]?.type === "list") return false;
  // The body alone would not say what is gone.
  const isGone =
    context.kind === "removal" || context.kind === "deprecation" || / (?:removed|deprecated)$/.test(title);
  if (isGone && heading.children[0]?.type === "inlineCode" && !hasList) return true;
  const credits = body.filter(
    (block) => block.type === "paragraph" && isOnlyCredit(noteBlocksOf(block, [block], state)),
  );
  if (credits.length === 1 && body.length > 1 && [body[0], body.at(-1)].includes(credits[0])) return true;
  if (
    context.role === "themes" ||
    isGuidance(context) ||
    says([GUIDANCE, UPGRADE_TITLE, ...NO_CHANGE], title)
  )
    return false;
  const name = title.replace(LEADING_EMOJI, "");
  const isSentence = !isName(name) || says(STATES_CHANGE, name) || /^\S+ (?:now|no longer) \w/.test(name);
  // The only paragraph that cites a number may be the body of a sentence.
  const allowed = isSentence && !hasList ? 1 : 0;
  if (!name.includes(" ") || body.filter((block) => holdsOwnNote(block, state)).length > allowed)
    return false;
  // Under a kind, a short title names a component, and the paragraphs below it are the notes.
  if (isAmongChanges(context)) return isSentence;
  const paragraphs = body.filter(({ type }) => type === "paragraph");
  const texts = [name, ...paragraphs.map((block) => textOf(block, state.document))];
  // A sentence may tell the change itself, above its example or with nothing else in its release.
  const isWhole = isSentence && (body.length > 0 ? body[0]?.type === "code" : isAlone);
  return (
    (paragraphs.length > 0 || isWhole) &&
    !hasList &&
    texts.some((text) => TOUCHES_ON_CHANGE.pattern.test(text))
  );
}

/**
 * Under a kind, reads a sentence in bold and the text up to the next one as one note. Returns the number of blocks that
 * it read.
 */
export function addBoldTitledNote(
  blocks: readonly RootContent[],
  index: number,
  context: SectionContext,
  state: ParseState,
): number {
  const [title, first] = [blocks[index], blocks[index + 1]];
  const { document, dialect } = state;
  if (!dialect.paragraphNotes || !isAmongChanges(context) || context.narrative || context.noNotes) return 0;
  if (!title || first?.type !== "paragraph" || !isBoldTitle(title, document)) return 0;
  const words = textOf(title, document);
  if (isName(words) || labelOf(title, first, state) || says([GUIDANCE, ...NO_CHANGE], words)) return 0;
  const all = bodyOf(blocks.slice(index, index + MAX_BODY), 0, state);
  const isApart = (block: RootContent, place: number): boolean =>
    isBoldTitle(block, document) ||
    holdsOwnNote(block, state) ||
    (block.type === "list" && !textOf(all[place - 1] ?? title, document).endsWith(":")) ||
    (!context.actionRequired && hasOwnMark(block, context, state));
  const end = all.findIndex(isApart);
  const body = end < 0 ? all : all.slice(0, end);
  // Above a list of notes, the sentence is their title.
  if (body.length === 0 || all[end]?.type === "list") return 0;
  addTitledNote(title, [title, ...body], context, state);
  return 1 + body.length;
}

/** Reads the heading at `blocks[index]` and its body, if they are one note. Returns the number of blocks that it read. */
export function addHeadingNote(
  blocks: readonly RootContent[],
  index: number,
  context: SectionContext,
  state: ParseState,
): number {
  const heading = blocks[index];
  const { release, narrative, noNotes, role } = context;
  if (heading?.type !== "heading" || !state.dialect.paragraphNotes) return 0;
  if (release === null || narrative || noNotes || role === "dependencies") return 0;
  // A text with no release heading may open with its title.
  if (heading.depth === 1 && context.section.length === 0) return 0;
  const body = bodyOf(blocks, index, state);
  const place = { next: blocks[index + 1 + body.length], isAlone: blocks.length === 1 };
  if (!isNote(heading, body, place, context, state)) return 0;
  const { kind, actionRequired } = enterSection(context, textOf(heading, state.document), state);
  addTitledNote(
    heading,
    [heading, ...body],
    { ...context, kind: context.kind ?? kind, actionRequired },
    state,
  );
  return 1 + body.length;
}
