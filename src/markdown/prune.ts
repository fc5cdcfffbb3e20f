import type { Nodes, Root } from "mdast";
import { childrenOf, spanOf } from "./nodes.js";

const MAX_DEPTH = 100;
/** A shorter node cannot nest deeply enough to matter, so it is not visited. */
const HARMLESS_LENGTH = 400;

/**
 * Simplifies nodes that would overflow the stack or render as huge HTML. The repair step catches and reports the usual
 * cases; this catches the rest.
 */
export function pruneTree(tree: Root, text: string): Root {
  function visit(node: Nodes, depth: number): void {
    const { start, end } = spanOf(node);
    if (end - start <= HARMLESS_LENGTH) return;
    if (depth > MAX_DEPTH && "children" in node) {
      Object.assign(node, { type: "text", value: text.slice(start, end) });
      Reflect.deleteProperty(node, "children");
    }
    // Short rows are filled up to the number of aligned columns.
    if (node.type === "table" && (node.align?.length ?? 0) * node.children.length > end - start)
      node.align = null;
    for (const child of childrenOf(node)) visit(child, depth + 1);
  }

  visit(tree, 0);
  return tree;
}
