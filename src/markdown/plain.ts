import type { Html, Nodes } from "mdast";
import { childrenOf, type MarkdownDocument, type Span, sourceOf, spanOf } from "./nodes.js";
import { UNFINISHED } from "./repair/ragged.js";

/** A node and the part of the plain text that it gave. */
export interface PlainNode extends Span {
  node: Nodes;
  children: readonly PlainNode[];
}

export interface PlainLink extends Span {
  url: string;
}

/** Nodes as plain text. A wrapped line ends in one line feed, and a block in two. */
export interface PlainText {
  text: string;
  pieces: PlainNode[];
  links: PlainLink[];
  /** Code spans and blocks, in which nothing is a reference. */
  code: Span[];
  /** The identifiers of the definitions that it uses. */
  references: (Span & { identifier: string })[];
}

export const BLOCK_BREAK = "\n\n";

const HOLDS_BLOCKS = new Set(["root", "listItem", "blockquote", "footnoteDefinition", "containerDirective"]);
const NO_PIECES: readonly PlainNode[] = [];
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
/** Markdown takes Python's `__init__` for bold. */
const DUNDER =
  /^__(?!(?:not|no|only|must|note|warning|important|breaking|security|fix|feature|bugfix|\w+ed)__)(?:[a-z][a-z_]{1,20}|FILE|LINE|DIR|CLASS|FUNCTION|(?!BREAKING|BC_|ACTION)[A-Z]+(?:_[A-Z\d]+)+)__$/;
/** And the stars of `'*.yaml' or '*.yml'` for italics. */
const GLOBS = /^\*[./][^*]*\*$/;
/** What cargo-smart-release leaves to find a note again. */
const MARKER = /<csr-[a-z\d-]+\/>/gi;
const TAG = /<(\/?)([a-z][a-z\d]*)(\s[^<>]*|\/)?>/gi;

/** Removes HTML tags. A tag with no closing tag and no attributes, such as `<podname>`, is a placeholder and stays. */
function withoutMarkup(html: Html, closed: ReadonlySet<string>): string {
  return html.value
    .replace(COMMENT, "")
    .replace(MARKER, "")
    .replace(TAG, (tag, slash, name: string, attributes?: string) => {
      if (name.toLowerCase() === "br") return " ";
      if (slash && name.toLowerCase() === "tr") return BLOCK_BREAK;
      const isMarkup = slash || attributes?.includes('="') || closed.has(name.toLowerCase());
      return isMarkup ? "" : tag;
    });
}

/** Whether a sentence speaks of a tag, as in "the <br> tag" and "end tag </p>", or quotes one. */
function isNamedTag(html: Html, { text }: MarkdownDocument): boolean {
  const { start, end } = spanOf(html);
  if (!/^<\/?[a-z\d]+ ?\/?>$/i.test(html.value)) return false;
  if (text[start - 1] !== " ") return /^["']$/.test(text[end] ?? "") && text[start - 1] === text[end];
  const [before, after] = [text.slice(Math.max(0, start - 12), start), text.slice(end, end + 10)];
  return (
    /^ (?:tag|element)s?\b/.test(after) || (/\b(?:tag|element) $/.test(before) && /^(?:[\s.,]|$)/.test(after))
  );
}

/** Without a sign, `2<sup>32</sup>` would read as 232. */
function opensExponent(html: Html, { text }: MarkdownDocument): boolean {
  const { start, end } = spanOf(html);
  return html.value === "<sup>" && /^\d<sup>(?:[-\d]|n<)/i.test(text.slice(start - 1, end + 2));
}

/** Whether a `<br>` is all that stands between two sentences. */
function partsSentences(html: Html, { text }: MarkdownDocument): boolean {
  const { start, end } = spanOf(html);
  const before = text.slice(Math.max(0, start - 16), start).trimEnd();
  return (
    /^<br ?\/?>$/i.test(html.value) &&
    /[\w`)]$/.test(before) &&
    !UNFINISHED.test(before) &&
    /^\s*\p{Lu}\p{Ll}+ /u.test(text.slice(end, end + 30))
  );
}

/** Whether the marks of an emphasis or a link are part of a name or of a pattern, as in `Handle<v8::Object>`. */
function isLiteral(node: Nodes, document: MarkdownDocument): boolean {
  const { start } = spanOf(node);
  if (node.type === "link")
    return /^\w<(?!http)/.test(document.text.slice(Math.max(0, start - 1), start + 5));
  const source = sourceOf(node, document);
  const isTag = document.text[start + source.length] === ":";
  const isMember = /^\w(?:\.__[a-z]+|\(__[A-Z]+)__$/.test(
    document.text.slice(Math.max(0, start - 2), start) + source,
  );
  // `a*2 instead of b*2`
  const isProduct =
    /^\*\w[^*`[]* [^*`[]*\w\*$/.test(source) &&
    /^\w\w$/.test(document.text.charAt(start - 1) + document.text.charAt(start + source.length));
  return (
    isMember || isProduct || (DUNDER.test(source) && !isTag) || (GLOBS.test(source) && !/[`[\\]/.test(source))
  );
}

function closedTags(nodes: readonly Nodes[], { text }: MarkdownDocument): Set<string> {
  const source = nodes.map((node) => text.slice(spanOf(node).start, spanOf(node).end)).join("");
  return new Set([...source.matchAll(/<\/([a-z\d]+)>/gi)].map(([, name = ""]) => name.toLowerCase()));
}

interface PlainTextState {
  plain: PlainText;
  nodes: readonly Nodes[];
  document: MarkdownDocument;
  skip: ReadonlySet<Nodes> | undefined;
  closedTags: ReadonlySet<string> | undefined;
}

function ownText(node: Nodes, state: PlainTextState): string {
  if (node.type === "text") return node.value;
  if (node.type === "break") return "\n";
  if (node.type === "code") return node.value.replaceAll("\n", BLOCK_BREAK);
  if (node.type === "html") {
    if (isNamedTag(node, state.document)) return node.value;
    if (opensExponent(node, state.document)) return "^";
    if (partsSentences(node, state.document)) return BLOCK_BREAK;
    state.closedTags ??= closedTags(state.nodes, state.document);
    return withoutMarkup(node, state.closedTags);
  }
  if ("value" in node) return node.value;
  return "alt" in node ? (node.alt ?? "") : "";
}

function appendNodes(siblings: readonly Nodes[], areBlocks: boolean, state: PlainTextState): PlainNode[] {
  const { plain, document, skip } = state;
  const pieces: PlainNode[] = [];
  for (const node of siblings) {
    if (skip?.has(node)) continue;
    const { type } = node;
    if (plain.text !== "" && (areBlocks || type === "listItem" || type === "tableRow"))
      plain.text += BLOCK_BREAK;
    else if (type === "tableCell") plain.text += " ";
    const start = plain.text.length;
    let children = NO_PIECES;
    if ((type === "link" || type === "strong" || type === "emphasis") && isLiteral(node, document))
      plain.text += sourceOf(node, document);
    else if (type !== "text" && "children" in node) {
      // Without its marks, a claim that was struck out would read as true.
      const marks = (type === "delete" && /^~+/.exec(sourceOf(node, document))?.[0]) || "";
      plain.text += marks;
      children = appendNodes(node.children, HOLDS_BLOCKS.has(type), state);
      plain.text += marks;
    } else plain.text += ownText(node, state);
    const piece = { start, end: plain.text.length, node, children };
    if (type !== "text") record(piece, plain, document);
    pieces.push(piece);
  }
  return pieces;
}

/** The plain text of sibling blocks, leaving out the nodes in `skip`. */
export function toPlainText(
  nodes: readonly Nodes[],
  document: MarkdownDocument,
  skip?: ReadonlySet<Nodes>,
): PlainText {
  const plain: PlainText = { text: "", pieces: [], links: [], code: [], references: [] };
  plain.pieces = appendNodes(nodes, true, { plain, nodes, document, skip, closedTags: undefined });
  return plain;
}

function record({ node, start, end }: PlainNode, plain: PlainText, document: MarkdownDocument): void {
  if (node.type === "link") plain.links.push({ start, end, url: node.url });
  else if (node.type === "inlineCode" || node.type === "code") plain.code.push({ start, end });
  else if (node.type === "linkReference" || node.type === "imageReference") {
    plain.references.push({ start, end, identifier: node.identifier });
    const url = document.definitions.get(node.identifier)?.url;
    if (url && node.type === "linkReference") plain.links.push({ start, end, url });
  }
}

/** One space between words, and one line feed between blocks. */
export function collapseWhitespace(text: string): string {
  if (!/\s\s|[^\S ]/.test(text)) return text.trim();
  return text.trim().replace(/\s{2,}|[^\S ]/g, (gap) => (gap.includes(BLOCK_BREAK) ? "\n" : " "));
}

export function textOf(node: Nodes, document: MarkdownDocument): string {
  // Most headings and cells are one piece of text.
  const [only, second] = childrenOf(node);
  const isSimple = !second && (only?.type === "text" || only?.type === "inlineCode");
  return collapseWhitespace(isSimple ? only.value : toPlainText([node], document).text);
}
