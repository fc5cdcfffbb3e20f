// Writes a line of text in the Markdown that MDX (Docusaurus), markdown-it with Vue (VitePress) and Python-Markdown
// (MkDocs) all read alike. Each of them runs some of what GitHub only shows: `{x}`, `{{ x }}`, `<Tag>`, `import`.
import type { Element, ElementContent } from "hast";

export interface InlineContext {
  /** The address that a link gets on the page, or null if it is to keep only its words. */
  resolve(url: string): string | null;
  /** Where a bare `#12` or `@ada` leads. */
  credits?: ReadonlyMap<string, string> | undefined;
  isInTable?: boolean;
  isInLink?: boolean;
}

/** An underscore inside a word is no markup, which keeps names such as `max_age` readable. */
const MARKUP = /[\\`*[\]{}]|(?<![a-z\d])_|_(?![a-z\d])|!$|#(?= ?$)/gi;
/** Python-Markdown knows no backslash before these. */
const NEEDS_ENTITY = /[<~|]|&(?=#?\w+;)/g;
const ENTITIES: Readonly<Record<string, string>> = { "<": "&lt;", "&": "&amp;" };
/** Tools act on these before they parse a page, and so even inside code: they include files, or run the block. */
export const DIRECTIVE = /<!--\s*@include|-8<-|mdx-code-block/;
/** VitePress takes such a link for a mistake, and fails the build. */
const LOCAL_ADDRESS = /^\w+:\/\/localhost\b/i;

const CREDIT = /(?<![\w&/.@-])(#\d+|@[\w-]+)(?![\w/@-]|\.\w)/;

const EMPHASIS: Readonly<Record<string, string>> = { em: "*", i: "*", strong: "**", b: "**" };
const CODE_TAGS = new Set(["code", "tt", "pre"]);
/** Formatting that has no Markdown common to all three. The tag is kept, without its attributes. */
const KEPT_TAGS = new Set(["del", "s", "ins", "u", "kbd", "sub", "sup", "small"]);
const SPACED_TAGS = new Set(["p", "div", "li", "dt", "dd", "tr", "td", "th", "summary", "blockquote"]);
const BREAK = "<br />";

export function entityOf(character: string): string {
  return ENTITIES[character] ?? `&#${character.codePointAt(0)};`;
}

export function textIn(node: ElementContent): string {
  if (node.type === "element") return node.children.map(textIn).join("");
  return node.type === "text" ? node.value : "";
}

/** Vue reads `{{` in the finished HTML, where no Markdown escape is left. `v-pre` tells it not to. */
function shieldFromVue(text: string, markdown: string): string {
  return text.includes("{{") ? `<span v-pre="">${markdown}</span>` : markdown;
}

export function escapeText(text: string): string {
  const escaped = text.replace(/\s+/g, " ").replace(NEEDS_ENTITY, entityOf).replace(MARKUP, "\\$&");
  return shieldFromVue(text, escaped);
}

/** Text for the inside of a `<code>` tag, where some tools read Markdown and others do not. */
export function escapeAll(text: string): string {
  return text.replace(/[^\p{L}\p{N} ,/=]/gu, entityOf);
}

function writeCode(source: string, context: InlineContext, before: string): string {
  const text = source.replace(/\s+/g, " ").trim();
  if (text === "") return "";
  const needsTag =
    text.includes("`") ||
    before.endsWith("`") ||
    DIRECTIVE.test(text) ||
    (context.isInTable && text.includes("|"));
  return shieldFromVue(text, needsTag ? `<code>${escapeAll(text)}</code>` : `\`${text}\``);
}

function addressOf(url: unknown, { resolve }: InlineContext): string | undefined {
  const address = typeof url === "string" ? resolve(url) : null;
  if (!address || LOCAL_ADDRESS.test(address)) return undefined;
  const percent = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return address.replace(/\s/g, "%20").replace(/[()<>{}|\\"'`]/g, percent);
}

function writeLink(node: Element, context: InlineContext, before: string): string {
  if ("dataFootnoteBackref" in node.properties) return "";
  const address = context.isInLink ? undefined : addressOf(node.properties.href, context);
  // As plain text, an address would be made a link again.
  if (!address && textIn(node).includes("://")) return writeCode(textIn(node), context, before);
  const words = writeNodes(node.children, { ...context, isInLink: true }, address ? "" : before);
  return address && words.trim() !== "" ? `[${words}](${address})` : words;
}

function writeImage({ properties: { src, alt } }: Element, context: InlineContext): string {
  const address = addressOf(src, context);
  const words = String(alt ?? "");
  // An image in the repository has only a page there, and a tool fails on a file that it cannot find.
  if (address && /^https?:/i.test(String(src)))
    return `![${escapeText(words.replace(/[{}]/g, ""))}](${address})`;
  return address && !context.isInLink
    ? `[${escapeText(words || String(src))}](${address})`
    : escapeText(words);
}

/** Tools differ on asterisks that touch a letter or other markup, so those places get a tag. */
function writeEmphasis(
  node: Element,
  context: InlineContext,
  before: string,
  next: ElementContent | undefined,
): string {
  const mark = EMPHASIS[node.tagName] ?? "";
  const inner = writeNodes(node.children, context);
  if (inner.trim() === "") return inner;
  const isFree = /^[ (]?$/.test(before) && (!next || (next.type === "text" && /^[\s.,;:)]/.test(next.value)));
  if (isFree && inner === inner.trim() && !inner.includes("*")) return mark + inner + mark;
  const tag = mark === "*" ? "em" : "strong";
  return `<${tag}>${inner}</${tag}>`;
}

/** `before` is the character that was written last. */
function writeElement(
  node: Element,
  context: InlineContext,
  before: string,
  next: ElementContent | undefined,
): string {
  const { tagName: tag, children, properties } = node;
  if (tag === "br") return BREAK;
  if (tag === "a") return writeLink(node, context, before);
  if (tag === "img") return writeImage(node, context);
  if (tag === "input") return properties.checked ? "☑" : "☐";
  if (CODE_TAGS.has(tag)) return writeCode(textIn(node), context, before);
  if (tag in EMPHASIS) return writeEmphasis(node, context, before, next);
  // Even a tag with no meaning is kept, so that the texts on its two sides cannot join into markup.
  const kept = KEPT_TAGS.has(tag) ? tag : "span";
  const inner = writeNodes(children, context);
  return SPACED_TAGS.has(tag) ? ` ${inner} ` : `<${kept}>${inner}</${kept}>`;
}

function withLinkedCredits(node: ElementContent, { credits, isInLink }: InlineContext): ElementContent[] {
  if (node.type !== "text" || isInLink || !credits?.size) return [node];
  const nodes: ElementContent[] = [];
  for (const value of node.value.split(CREDIT).filter(Boolean)) {
    const [href, last] = [credits.get(value), nodes.at(-1)];
    if (href)
      nodes.push({
        type: "element",
        tagName: "a",
        properties: { href },
        children: [{ type: "text", value }],
      });
    else if (last?.type === "text") last.value += value;
    else nodes.push({ type: "text", value });
  }
  return nodes;
}

function writeNodes(written: readonly ElementContent[], context: InlineContext, start = ""): string {
  const nodes = written.flatMap((node) => withLinkedCredits(node, context));
  let before = start;
  const pieces = nodes.map((node, index) => {
    const piece =
      node.type === "element"
        ? writeElement(node, context, before, nodes[index + 1])
        : escapeText(textIn(node));
    // A link that has lost its address leaves bare words, whose brace may meet another.
    const apart = before === "{" && piece.startsWith("\\{") ? "<span></span>" : "";
    before = piece.at(-1) ?? before;
    return apart + piece;
  });
  return pieces.join("");
}

/** The content of a paragraph, a heading or a table cell, on one line. */
export function writeInline(nodes: readonly ElementContent[], context: InlineContext): string {
  const parts = writeNodes(nodes, context)
    .split(BREAK)
    .map((part) => part.trim());
  // A tag alone on a line would start a block of HTML, in which no Markdown escape counts.
  const [first, last] = [parts.findIndex(Boolean), parts.findLastIndex(Boolean)];
  return parts.slice(Math.max(0, first), last + 1).join(BREAK);
}
