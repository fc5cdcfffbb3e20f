import { findMatches, type MatchRange } from "#lib/query/search/highlight.js";

/** The spans that each element has marked, as text. */
const marked = new WeakMap<Element, string>();

function textNodes(element: Element): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

function unmark(element: Element): void {
  for (const mark of element.querySelectorAll("mark")) mark.replaceWith(...mark.childNodes);
  element.normalize();
}

/** A `Range` could do this, but every later change to the page would pay for keeping each one up to date. */
function wrap(node: Text, start: number, end: number): void {
  if (end < node.length) node.splitText(end);
  const match = start > 0 ? node.splitText(start) : node;
  const mark = document.createElement("mark");
  match.replaceWith(mark);
  mark.append(match);
}

function markSpans(element: Element, spans: readonly MatchRange[]): void {
  const lastFirst = spans.toReversed();
  let offset = 0;
  for (const node of textNodes(element)) {
    const { length } = node;
    for (const [start, end] of lastFirst) {
      if (end > offset && start < offset + length) wrap(node, start - offset, end - offset);
    }
    offset += length;
  }
}

/** Wraps each match in `<mark>`, and nothing else. They are found in the whole text, since a phrase can cross elements. */
export function highlight(element: Element, terms: readonly string[]): void {
  const spans = findMatches(element.textContent ?? "", terms);
  const before = marked.get(element) ?? "";
  if (before === spans.join()) return;
  if (before !== "") unmark(element);
  markSpans(element, spans);
  marked.set(element, spans.join());
}
