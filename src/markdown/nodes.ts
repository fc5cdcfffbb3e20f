import type { Definition, Nodes, Root } from "mdast";

/** Offsets into a string; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A Markdown text with what is needed to read any node of its tree. */
export interface MarkdownDocument {
  text: string;
  definitions: ReadonlyMap<string, Definition>;
}

const CONTAINERS = new Set(["root", "list", "listItem", "blockquote"]);

export function createDocument(tree: Root, text: string): MarkdownDocument {
  const definitions = new Map<string, Definition>();
  const mayDefine = (node: Nodes): boolean => sourceOf(node, { text, definitions }).includes("]:");
  const collect = (node: Nodes): void => {
    if (node.type === "definition" && !definitions.has(node.identifier))
      definitions.set(node.identifier, node);
    else if (CONTAINERS.has(node.type) && mayDefine(node)) childrenOf(node).forEach(collect);
  };
  collect(tree);
  return { text, definitions };
}

export function childrenOf(node: Nodes): Nodes[] {
  return "children" in node ? node.children : [];
}

/** A node and all below it, in the order of the text. */
export function withDescendants(node: Nodes, found: Nodes[] = []): Nodes[] {
  found.push(node);
  for (const child of childrenOf(node)) withDescendants(child, found);
  return found;
}

/** A node that a plugin made has no place in the text, and so an empty span. */
export function spanOf(node: Nodes): Span {
  return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

export function sourceOf(node: Nodes, { text }: MarkdownDocument): string {
  const { start, end } = spanOf(node);
  return text.slice(start, end);
}

export function byStart(a: Span, b: Span): number {
  return a.start - b.start;
}

/** What remains of `whole` in `text` once the cuts, which may overlap, are taken out. */
export function removeSpans(text: string, whole: Span, cuts: readonly Span[]): string {
  let kept = "";
  let from = whole.start;
  for (const cut of cuts.toSorted(byStart)) {
    if (cut.start > from) kept += text.slice(from, Math.min(cut.start, whole.end));
    from = Math.max(from, cut.end);
  }
  return kept + text.slice(from, whole.end);
}

/** The index of the first of some ordered, disjoint spans that ends after `offset`. */
function firstEndingAfter(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle]?.end ?? 0) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Those of some ordered, disjoint spans that overlap `range`. */
export function overlapping<T extends Span>(spans: readonly T[], range: Span): T[] {
  const first = firstEndingAfter(spans, range.start);
  let last = first;
  while ((spans[last]?.start ?? range.end) < range.end) last++;
  return spans.slice(first, last);
}
