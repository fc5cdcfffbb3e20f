import type { Nodes } from "mdast";
import { parseForEditing } from "./editing.js";
import { overlapping, removeSpans, type Span, spanOf } from "./nodes.js";

const OPEN = "<!--";
const CLOSE = "-->";

/** Takes along the space before a comment, so that `a <!-- b --> c` becomes `a c`. */
function withLeadingSpace(text: string, { start, end }: Span): Span {
  const isBetweenSpaces = text[start - 1] === " " && /^[\s.,;:]?$/.test(text.charAt(end));
  return { start: isBetweenSpaces ? start - 1 : start, end };
}

function codeSpans(nodes: readonly Nodes[]): Span[] {
  return nodes.filter(({ type }) => type === "code" || type === "inlineCode").map(spanOf);
}

/** Rewrites the comments of MDX, which stand in braces, as HTML comments on the same lines. Code stays as it is. */
export function withHtmlComments(mdx: string): string {
  if (!mdx.includes("{/*")) return mdx;
  const { text, nodes } = parseForEditing(mdx);
  const code = codeSpans(nodes);
  let result = "";
  let done = 0;
  for (const { index: start } of text.matchAll(/\{\/\*/g)) {
    if (start < done || overlapping(code, { start, end: start + 1 }).length > 0) continue;
    const end = text.indexOf("*/}", start + 3);
    if (end < 0) break;
    result += `${text.slice(done, start)}${OPEN} ${text.slice(start + 3, end).replaceAll(">", "")} ${CLOSE}`;
    done = end + 3;
  }
  return result + text.slice(done);
}

/**
 * The HTML comments, and the text that their spans refer to. One in code, or with an escaped `\<`, is text. A comment
 * runs to the next `-->`, even across a blank line, where Markdown itself would give up and show it.
 */
export function findComments(markdown: string): { text: string; comments: Span[] } {
  if (!markdown.includes(OPEN)) return { text: markdown, comments: [] };
  const { text, nodes } = parseForEditing(markdown);
  const code = codeSpans(nodes);
  const html = nodes.filter(({ type }) => type === "html").map(spanOf);
  const lastClose = text.lastIndexOf(CLOSE);
  const comments: Span[] = [];
  for (const { index: start } of text.matchAll(/<!--/g)) {
    const opening = { start, end: start + 1 };
    const [block] = overlapping(html, opening);
    const isText = !block && (text[start - 1] === "\\" || overlapping(code, opening).length > 0);
    if (isText || start < (comments.at(-1)?.end ?? 0)) continue;
    // `<!-->` is a whole comment. One that is never closed ends with its block of HTML, and is text outside one.
    const end = start + 2 <= lastClose ? text.indexOf(CLOSE, start + 2) + CLOSE.length : block?.end;
    if (end !== undefined) comments.push(withLeadingSpace(text, { start, end }));
  }
  return { text, comments };
}

export function stripComments(markdown: string): string {
  const { text, comments } = findComments(markdown);
  if (comments.length === 0) return markdown;
  // Indentation at the start may make a code block, so only empty lines go there.
  const rest = removeSpans(text, { start: 0, end: text.length }, comments).trimEnd();
  return comments[0]?.start === 0 ? rest.trimStart() : rest;
}
