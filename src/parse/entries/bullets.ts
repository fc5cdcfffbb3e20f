import type { ListItem, Nodes, RootContent } from "mdast";
import { without } from "../../markdown/nodes.js";
import { addProse } from "../blocks/prose.js";
import { isFull } from "../credits/trailers.js";
import type { Context } from "../sections/context.js";
import { enter } from "../sections/enter.js";
import { reporter, type State } from "../state.js";
import { addEntry, type Draft, draftOf, readDraft } from "./entry.js";
import { bulletLabel, nestedItems, separateNotes } from "./nested.js";
import { findStated } from "./stated.js";

/** The blocks of a bullet. In `* * text`, the second mark is a typo. */
function blocksOf(item: ListItem): Nodes[] {
  const [first, second] = item.children;
  const only =
    first?.type === "list" && !second && first.children.length === 1 ? first.children[0] : undefined;
  return only ? blocksOf(only) : item.children;
}

export function hasFullTrailer({ cited }: Draft): boolean {
  return cited.trailers.some(isFull);
}

/** An anchor in this page, or another changelog. */
const PLACE = /^#|\bchangelog[^/]{0,100}\.md(?:#|$)/i;

/** A row of a table of contents: nothing but links to places in changelogs. */
export function isContents({ cited: { links, text } }: Draft): boolean {
  if (links.length === 0 || !links.every(({ url }) => PLACE.test(url))) return false;
  return without(text, { start: 0, end: text.length }, links).trim() === "";
}

export function draftOfItem(item: ListItem, state: State, stray: readonly RootContent[] = []): Draft {
  return draftOf(item, [...blocksOf(item), ...stray], state);
}

function isProse(draft: Draft, context: Context): boolean {
  if (context.noNotes || isContents(draft)) return true;
  if (context.narrative) return !hasFullTrailer(draft);
  return /^\S+ made their first contribution\b/.test(draft.cited.text);
}

/** Reads one bullet as prose, a label over other bullets, or one or more entries. */
export function readBullet(draft: Draft, context: Context, state: State): void {
  const { node, blocks, cited } = draft;

  if (cited.text.trim() === "" && !blocks.some((block) => block.type === "paragraph")) {
    reporter(node, state)("empty-note", "Found a bullet with no text; expected a note.");
    return;
  }
  if (findStated(blocks)) {
    addEntry(node, readDraft(draft, context, state), context, state);
    return;
  }
  if (isProse(draft, context)) {
    addProse(node, context, state);
    return;
  }
  const label = bulletLabel(draft, context, state);
  if (label !== undefined) {
    const inner = enter(context, label, state);
    // "Features:" in a list of deprecations says what is deprecated.
    if (context.kind === "deprecation" || context.kind === "removal") inner.kind = context.kind;
    for (const item of nestedItems(blocks)) readBullet(draftOfItem(item, state), inner, state);
    return;
  }
  const separate = separateNotes(draft, context);
  const own = separate.length > 0 ? draftOf(node, blocks, state, new Set(separate)) : draft;
  if (own === draft || own.cited.text.trim() !== "")
    addEntry(node, readDraft(own, context, state), context, state);
  for (const item of separate) readBullet(draftOfItem(item, state), context, state);
}
