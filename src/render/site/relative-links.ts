import { parseForEditing } from "../../markdown/editing.js";
import { childrenOf, spanOf } from "../../markdown/nodes.js";
import { escapeMarkdown } from "../../view/markdown.js";
import type { ResolveLink } from "../markdown/index.js";

const MAY_HAVE_RELATIVE_LINK = /\](?:\(|:)\s*(?!\s|<?https?:)/;
const IS_ABSOLUTE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
/** The address at the end of a link, picture or definition, before any title. */
const DESTINATION = /(\](?:\(|:)\s*)(?:<[^<>\n]*>|[^\s]+?(?=\s|\)?$))(?![\s\S]*\]\()/;

function encodeDestination(url: string): string {
  return url.replace(/[ \n<>()]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/**
 * A changelog's relative links are written for the file in its repository. This points them where the site's pages
 * do. A link to a file that nothing is known about keeps only its words.
 */
export function withResolvedLinks(markdown: string, resolve: ResolveLink): string {
  if (!MAY_HAVE_RELATIVE_LINK.test(markdown)) return markdown;
  const { text, nodes } = parseForEditing(markdown);
  const edits = nodes.flatMap((node) => {
    if (!("url" in node) || IS_ABSOLUTE.test(node.url)) return [];
    const { start, end } = spanOf(node);
    const target = resolve(node.url)?.replace("/blob/HEAD/", node.type === "image" ? "/raw/HEAD/" : "$&");
    const words = childrenOf(node).map(spanOf);
    const [first = start, last = start] = [words[0]?.start, words.at(-1)?.end];
    if (target) {
      const tail = text
        .slice(last, end)
        .replace(DESTINATION, (_, opening) => opening + encodeDestination(target));
      return [{ start: last, end, text: tail }];
    }
    // `/docs/guide/` may be a page of the same host, and `#usage` a heading of this file.
    if (/^[/#]/.test(node.url) || node.type === "definition") return [];
    if (node.type === "image") return [{ start, end, text: escapeMarkdown(node.alt ?? "") }];
    return [
      { start, end: first, text: "" },
      { start: last, end, text: "" },
    ];
  });
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}
