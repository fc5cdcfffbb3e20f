// The list of results. Layout is the slowest part of a search, so cards that stay between keystrokes are reused.
import type { Html } from "#lib/view/html.js";
import { append } from "../dom.ts";
import { highlight } from "./highlight.ts";

/** No card is shorter than this, in pixels. */
const MIN_CARD_HEIGHT = 68;

const markups = new WeakMap<Element, string>();

/** How many items it takes at most to reach the bottom of the screen. */
export function countVisibleItems(list: Element): number {
  return Math.max(Math.ceil((innerHeight - list.getBoundingClientRect().top) / MIN_CARD_HEIGHT), 1);
}

/**
 * Makes the list begin with the first `count` items, each one element, with `terms` marked. An element that is
 * already there is kept, and one that is none of the items is taken away.
 */
export function drawList(
  list: Element,
  items: readonly Html[],
  terms: readonly string[],
  count = items.length,
): void {
  const wanted = new Set(items.map(({ markup }) => markup));
  const kept = new Map<string, Element>();
  for (const element of [...list.children]) {
    const markup = markups.get(element);
    if (markup !== undefined && wanted.has(markup)) kept.set(markup, element);
    else element.remove();
  }
  for (const [index, item] of items.slice(0, count).entries()) {
    const element = kept.get(item.markup) ?? append(document.createElement("div"), item);
    markups.set(element, item.markup);
    for (const text of element.querySelectorAll(".cl-text")) highlight(text, terms);
    const occupant = list.children.item(index);
    if (element !== occupant) list.insertBefore(element, occupant);
  }
}
