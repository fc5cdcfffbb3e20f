import type { Nodes } from "mdast";
import { parseForEditing } from "../../markdown/editing.js";
import { childrenOf, spanOf } from "../../markdown/nodes.js";
import { withoutControls } from "../../util/controls.js";
import { escapeMarkdown } from "../../view/markdown.js";
import { createTagEscaper } from "../markdown/raw-html.js";

/** Text with none of these has no tag, no link off the web and no code block, and need not be parsed. */
const WORTH_PARSING = /<[a-z/!?]|\]\((?!https?:)|\]:|```|~~~/i;
const SCRIPT_ADDRESS = /^(?:javascript|vbscript|data|file):/i;
/** An element that runs or loads code, an event handler, a script's address, or an escape that may spell one. */
const MAY_RUN =
  /<(?:script|style|i?frame|object|embed|svg|math|form|meta|base|link)|on[a-z]{2,30} *=|script\\?:|data\\?:\w+\/|&(?:#x?0{0,9}[\da-f]{1,3}(?![\da-f])|colon|tab|newline)/i;
/** Some renderers take for a tag what CommonMark takes for text, such as `<img/src=x>`. */
const ESCAPE_OR_TAG_START = /\\.|<(?=[a-z/!?])/gi;
/** In a quote, the `>` that starts a tag's second line would pass for the tag's end. */
const TAG_ACROSS_LINES = /<(?=[^<>\n]*\n[ \t]*>)/g;
/** Escaping a tag makes Markdown of what it held, which may need another pass. */
const MAX_PASSES = 8;
/** Stands after the text while it is parsed. If it ends up in a code block, a fence was left open. */
const END = "\n\nend";

/** What to write in place of a node, or undefined if its children are to be looked at. */
function replacementOf(node: Nodes, text: string, escapeTags: (html: string) => string): string | undefined {
  const { start, end } = spanOf(node);
  const source = text.slice(start, end);
  if (node.type === "html") return escapeTags(source.replace(TAG_ACROSS_LINES, "&lt;"));
  if (node.type === "text") return source.replace(ESCAPE_OR_TAG_START, (s) => (s === "<" ? "&lt;" : s));
  if (node.type === "code" && end === text.length) {
    return `${source.slice(0, -END.length)}\n${/`{3,}|~{3,}/.exec(source)?.[0]}${END}`;
  }
  if (!("url" in node) || !SCRIPT_ADDRESS.test(withoutControls(node.url).replace(/\s/g, "")))
    return undefined;
  if (node.type === "definition") return `[${escapeMarkdown(node.label ?? "")}]: #`;
  if (node.type === "image") return escapeMarkdown(node.alt ?? "");
  const words = childrenOf(node).map(spanOf);
  return text.slice(words[0]?.start ?? end, words.at(-1)?.end ?? end);
}

function sanitizeOnce(markdown: string): string {
  const { text, nodes } = parseForEditing(markdown + END);
  const escapeTags = createTagEscaper(nodes.map((node) => (node.type === "html" ? node.value : "")).join(""));
  let result = "";
  let done = 0;
  for (const node of nodes) {
    const { start, end } = spanOf(node);
    const replacement = start < done ? undefined : replacementOf(node, text, escapeTags);
    if (replacement === undefined) continue;
    result += text.slice(done, start) + replacement;
    done = end;
  }
  return (result + text.slice(done)).slice(0, -END.length);
}

/**
 * Markdown that is safe in a renderer that allows HTML. As on the site, a tag that is not plain formatting becomes
 * text, and a `javascript:` link keeps only its words. Code stays as it is.
 */
export function sanitizeMarkdown(markdown: string): string {
  let text = withoutControls(markdown);
  if (!WORTH_PARSING.test(text)) return text;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const next = sanitizeOnce(text);
    if (next === text) return text;
    text = next;
  }
  return text.replace(/[<[`~]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** For text that is quoted as it was written. Only if it may hold a script is it sanitized. */
export function disarmScripts(markdown: string): string {
  return MAY_RUN.test(markdown.replace(/[\t\r\n]/g, "")) ? sanitizeMarkdown(markdown) : markdown;
}
