import type { Nodes, Root } from "mdast";
import { childrenOf, spanOf } from "./nodes.js";

const MAX_DEPTH = 100;
/** A node this short cannot nest deep enough to matter, which spares nearly every note the walk. */
const HARMLESS_LENGTH = 400;

/**
 * Cuts back what would overflow the stack of a tree's readers, or grow out of all proportion in HTML. The repair
 * of the text catches the usual cases and reports them; this holds however the text is laid out.
 */
export function prune(tree: Root, text: string): Root {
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
