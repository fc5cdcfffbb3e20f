// Writes the blocks of a page. Each paragraph is one line, and lists are indented by four spaces, as MkDocs needs.
import type { Element, ElementContent } from "hast";
import { DIRECTIVE, entityOf, escapeAll, type InlineContext, textIn, writeInline } from "./inline.js";

export interface BlockContext extends InlineContext {
  /** What to add to the depth of each heading. */
  headingShift: number;
  /** In a list or a quote. */
  isNested?: boolean;
}

type Writer = (node: Element, context: BlockContext) => string[];

const INDENT = 4;
const MAX_HEADING_DEPTH = 6;
/** VitePress runs the `{{ }}` in a language that ends in `-vue`. */
const LANGUAGE = /^language-(?!.*-vue)([\w+-]{1,30})$/;
const ALERT = /^\\\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\\\]/;

const elementsIn = ({ children }: Element): Element[] => children.filter((node) => node.type === "element");

/** Escapes what would start another kind of block, an admonition or an MDX import. */
function writeParagraph(nodes: readonly ElementContent[], context: InlineContext): string[] {
  const line = writeInline(nodes, context)
    .replace(/^(?:[#>+-]|!(?!\[))/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2")
    .replace(/^(?:[:=?$/]|i(?=mport\b)|e(?=xport\b))/, entityOf);
  return line === "" ? [] : [line];
}

function writeHeading(node: Element, context: BlockContext): string[] {
  const depth = Math.min(MAX_HEADING_DEPTH, Math.max(2, Number(node.tagName[1]) + context.headingShift));
  const title = writeInline(node.children, context);
  return title === "" ? [] : [`${"#".repeat(depth)} ${title}`];
}

function writeCodeBlock(node: Element, { isNested }: BlockContext): string[] {
  const code = textIn(node).replace(/\n$/, "");
  // Without an extension MkDocs knows no fence inside a list, and would take the tags and links in it for real ones.
  if (DIRECTIVE.test(code) || (isNested && /<|\]\(/.test(code)))
    return [`<pre v-pre=""><code>${escapeAll(code)}</code></pre>`];
  const [, language = ""] = LANGUAGE.exec(String(elementsIn(node)[0]?.properties.className)) ?? [];
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = "`".repeat(longest + 1);
  return [`${fence}${DIRECTIVE.test(language) ? "" : language}\n${code}\n${fence}`];
}

function writeItem(item: Element, marker: string, context: BlockContext): string {
  const [first = "", ...rest] = writeBlocks(item.children, { ...context, isNested: true });
  const width = Math.max(INDENT, marker.length);
  const isTight =
    rest.length === 1 &&
    !first.includes("\n") &&
    /^(?:-|1\.) /.test(rest[0] ?? "") &&
    !first.startsWith("<pre");
  const text = [first, ...rest].join(isTight ? "\n" : "\n\n").replace(/\n(?=.)/g, `\n${" ".repeat(width)}`);
  // A first block of several lines must start in the column of its other lines.
  return ((first.includes("\n") ? marker.padEnd(width) : marker) + text).trimEnd();
}

function writeList(node: Element, context: BlockContext): string[] {
  const start = Number(node.properties.start ?? 1);
  const items = elementsIn(node).map((item, index) =>
    writeItem(item, node.tagName === "ol" ? `${start + index}. ` : "- ", context),
  );
  // After an item of several blocks, MkDocs needs a blank line to see the next one.
  return [items.join(items.some((item) => item.includes("\n\n")) ? "\n\n" : "\n")];
}

function writeQuote(node: Element, context: BlockContext): string[] {
  const text = writeBlocks(node.children, { ...context, isNested: true }).join("\n\n");
  const lines = text.replace(ALERT, "**$1:**").split("\n");
  return [lines.map((line) => (line === "" ? ">" : `> ${line}`)).join("\n")];
}

function writeTable(node: Element, context: BlockContext): string[] {
  const rows = elementsIn(node)
    .flatMap(elementsIn)
    .map((row) => elementsIn(row).map((cell) => writeInline(cell.children, { ...context, isInTable: true })));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 1);
  const [header = [], ...body] = rows;
  const columns = Array.from({ length: width }, (_, index) => header[index] ?? "");
  return [[columns, columns.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n")];
}

/** MkDocs reads no Markdown inside a tag such as `<details>`, so only its content is kept. */
const unwrap: Writer = (node, context) => writeBlocks(node.children, context);
const writeBoldLine: Writer = (node, context) => writeParagraph([{ ...node, tagName: "strong" }], context);

const WRITERS = new Map<string, Writer>([
  ...["h1", "h2", "h3", "h4", "h5", "h6"].map((tag): [string, Writer] => [tag, writeHeading]),
  ...["p", "div", "section", "details", "dl", "dd", "li"].map((tag): [string, Writer] => [tag, unwrap]),
  ["summary", writeBoldLine],
  ["dt", writeBoldLine],
  ["pre", writeCodeBlock],
  ["ul", writeList],
  ["ol", writeList],
  ["blockquote", writeQuote],
  ["table", writeTable],
  ["hr", () => ["***"]],
]);

/** Any run of text and inline tags between two blocks is a paragraph. */
export function writeBlocks(nodes: readonly ElementContent[], context: BlockContext): string[] {
  const blocks: string[][] = [];
  let run: ElementContent[] = [];
  for (const node of nodes) {
    const writer = node.type === "element" && WRITERS.get(node.tagName);
    if (writer) blocks.push(writeParagraph(run, context), writer(node, context));
    if (writer) run = [];
    else run.push(node);
  }
  return [...blocks.flat(), ...writeParagraph(run, context)].filter(Boolean);
}
