import type { Nodes } from "mdast";
import { withDescendants } from "./nodes.js";
import { createMarkdownParser } from "./parser.js";
import { limitMarkup } from "./repair/nesting.js";

/**
 * Parses Markdown from a catalog in order to edit its source. `nodes` has every node in document order. Their
 * offsets are into `text`, which differs from the input only where its markup nests too deeply to be parsed.
 */
export function parseForEditing(markdown: string): { text: string; nodes: Nodes[] } {
  const text = limitMarkup(markdown);
  return { text, nodes: withDescendants(createMarkdownParser({})(text)) };
}
