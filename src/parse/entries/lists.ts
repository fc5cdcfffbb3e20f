import type { List, ListItem, RootContent } from "mdast";
import { textOf } from "../../markdown/plain.js";
import { addDependency } from "../blocks/dependencies.js";
import { addProse, addProseApart, moveProse } from "../blocks/prose.js";
import { isRegularContents, readRegularNote } from "../regular/read.js";
import type { SectionContext } from "../sections/context.js";
import { enterSection } from "../sections/enter.js";
import { contextOfList, UPGRADING } from "../sections/introductions.js";
import { emptyLabels, labelAmongBullets } from "../sections/labels.js";
import { isInPreamble, type ParseState } from "../state.js";
import { isContents, noteBlocksOfItem, readBullet } from "./bullets.js";
import { addEntry } from "./entry.js";
import { isAmongChanges } from "./paragraph.js";
import { restOfNote } from "./rest-of-note.js";
import { STATES_CHANGE, says } from "./sentences.js";
import { addListCredit } from "./shared-credit.js";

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

/** Whether each bullet only repeats the first line of the bullet at its place in the next section's list. */
function isIndex(
  { children }: List,
  [title, next]: readonly RootContent[],
  { document }: ParseState,
): boolean {
  if (title?.type !== "heading" || next?.type !== "list" || next.children.length !== children.length)
    return false;
  const headline = ({ children: [first] }: ListItem): string =>
    first ? textOf(first, document).replace(/^\w{3,12} #\d+: /, "") : "";
  return (
    next.children.some((item) => item.children.length > 1) &&
    children.every(
      (item, place) =>
        item.children.length === 1 && headline(item) === headline(next.children[place] ?? item),
    )
  );
}

const MAX_BLOCKS_BACK = 100;

/** The block above a list. Code that is not indented cuts a list in two, and the second part goes on from the first. */
function blockAbove(blocks: readonly RootContent[], index: number): RootContent | undefined {
  const isOrdered = (block: RootContent | undefined): boolean | undefined =>
    block?.type === "list" ? block.ordered === true : undefined;
  let start = index;
  while (
    index - start < MAX_BLOCKS_BACK &&
    blocks[start - 1]?.type === "code" &&
    isOrdered(blocks[start - 2]) === isOrdered(blocks[index])
  )
    start -= 2;
  return blocks[start - 1];
}

/** Reads the list at `blocks[index]`. Returns the number of blocks that it read. */
export function readList(
  list: List,
  blocks: readonly RootContent[],
  index: number,
  outer: SectionContext,
  state: ParseState,
): number {
  const context =
    /^summary$/i.test(outer.section.at(-1) ?? "") && isIndex(list, blocks.slice(index + 1, index + 3), state)
      ? { ...outer, noNotes: true }
      : contextOfList(list, blockAbove(blocks, index), outer, state);
  // A sentence that gives its list a section belongs in that section too.
  if (context.section.at(-1) === UPGRADING && context.section !== outer.section)
    moveProse(blocks[index - 1], context, state);
  const last = list.children.at(-1);
  // Outside a release, the text after a note may be unrelated to it.
  const holdsNotes =
    !context.narrative && !context.noNotes && !(context.role === "dependencies" && context.action);
  const mayRunOn = last && holdsNotes && context.release !== null;
  const rest = mayRunOn ? restOfNote(last, blocks, index, context, state) : [];
  let inner = context;
  const isAmongNotes = context.release === null && (index === 0 || listsChanges(list, state));
  const empty = emptyLabels(list, state);
  const firstEntry = state.parsed.entries.length;
  for (const item of list.children) {
    const label = mayRunOn && item !== last ? labelAmongBullets(item, list, context, state) : undefined;
    if (empty.has(item)) addProseApart(item, context, state);
    else if (label) inner = enterSection(context, label, state);
    else if (item === last && rest.length > 0) readBullet(noteBlocksOfItem(item, state, rest), inner, state);
    else readItem(item, isAmongNotes, inner, state);
  }
  addListCredit(blocks[index - 1], firstEntry, state);
  return 1 + rest.length;
}
