import type { ElementContent, Root } from "hast";
import { SKIP, visit } from "unist-util-visit";

/** A name in a note that has a page of its own: an advisory id, a topic, `#123` or `@login`. */
export interface NamedLink {
  name: string;
  href: string;
  /** Whether it means something else in a code span, as `@Override` and `#333` do. */
  isProse?: boolean;
}

const NAME_CHARACTER = /[\w-]/;
/** Each is sought in every piece of the note, so their number is bounded. */
const MAX_NAMES = 200;

/** Where the name stands as a whole word, or -1. */
function find(text: string, name: string): number {
  let at = text.indexOf(name);
  while (at >= 0 && NAME_CHARACTER.test(text.charAt(at - 1) + text.charAt(at + name.length))) {
    at = text.indexOf(name, at + 1);
  }
  return at;
}

/** Splits a text around the pending names in it, and takes those off the list. */
function linked(text: string, pending: Set<NamedLink>, inCode: boolean): ElementContent[] {
  const found = [...pending]
    .filter(({ isProse }) => !(isProse && inCode))
    .map((link) => ({ link, at: find(text, link.name) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  const nodes: ElementContent[] = [];
  let done = 0;
  for (const { link, at } of found) {
    if (at < done) continue;
    const properties = { className: ["cl-name"], href: link.href };
    nodes.push({ type: "text", value: text.slice(done, at) });
    nodes.push({ type: "element", tagName: "a", properties, children: [{ type: "text", value: link.name }] });
    pending.delete(link);
    done = at + link.name.length;
  }
  return [...nodes, { type: "text", value: text.slice(done) }];
}

/** Links the first mention of each name, outside links and code blocks. */
export function linkNames(tree: Root, links: readonly NamedLink[]): void {
  const pending = new Set(links.filter(({ href }) => href !== "").slice(0, MAX_NAMES));
  if (pending.size === 0) return;
  visit(tree, (node, index, parent) => {
    if (pending.size === 0) return false;
    if (node.type === "element" && (node.tagName === "a" || node.tagName === "pre")) return SKIP;
    if (node.type !== "text" || !parent || index === undefined) return undefined;
    const nodes = linked(node.value, pending, parent.type === "element" && parent.tagName === "code");
    parent.children.splice(index, 1, ...nodes);
    return index + nodes.length;
  });
}
