import type { ElementContent } from "hast";
import rehypeRaw from "rehype-raw";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { createMarkdownParser } from "../../markdown/parser.js";
import { withoutControls } from "../../util/controls.js";
import { showUnknownTags } from "../markdown/raw-html.js";
import { writeBlocks } from "./blocks.js";
import type { InlineContext } from "./inline.js";

/** The page's title has the first level. */
const SECTION_DEPTH = 2;

const withoutHtml = unified().use(remarkRehype).freeze();
const withHtml = unified().use(remarkRehype, { allowDangerousHtml: true }).use(rehypeRaw).freeze();

/**
 * Writes GitHub's Markdown anew, so that any docs tool shows what the site would and runs none of it. It goes by way
 * of an HTML tree, in which references are resolved and tags are balanced.
 */
export function toPortableMarkdown(
  markdown: string,
  resolve: InlineContext["resolve"],
  credits?: InlineContext["credits"],
): string {
  const source = createMarkdownParser({})(withoutControls(markdown));
  const top = source.children.reduce(
    (least, node) => (node.type === "heading" ? Math.min(least, node.depth) : least),
    Number.POSITIVE_INFINITY,
  );
  const { children } = (showUnknownTags(source) ? withHtml : withoutHtml).runSync(source);
  const nodes = children.filter((node): node is ElementContent => node.type !== "doctype");
  return writeBlocks(nodes, { resolve, credits, headingShift: SECTION_DEPTH - top }).join("\n\n");
}
