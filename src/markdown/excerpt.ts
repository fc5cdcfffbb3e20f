import { unique } from "../util/collections.js";
import { type MarkdownDocument, removeSpans, type Span, sourceOf } from "./nodes.js";

const TAB_WIDTH = 4;

/** The width of a text in columns, with tabs expanded. */
export function columnWidth(start: string): number {
  let width = 0;
  for (const character of start) width += character === "\t" ? TAB_WIDTH - (width % TAB_WIDTH) : 1;
  return width;
}

export function indentOf(line: string): number {
  return columnWidth(line.slice(0, line.length - line.trimStart().length));
}

export function dedentLine(line: string, columns: number): string {
  return " ".repeat(Math.max(0, indentOf(line) - columns)) + line.trimStart();
}

/** Takes up to `columns` of indentation from each line, and blank lines from both ends. */
function dedent(markdown: string, columns: number): string {
  if (!markdown.includes("\n")) return markdown.trim();
  const [first = "", ...rest] = markdown.trimEnd().split("\n");
  // If the whole first line was removed, the next one sets the indentation.
  const margin = first.trim() === "" ? indentOf(rest.find((line) => line.trim() !== "") ?? "") : columns;
  return [first, ...rest.map((line) => (line.trim() === "" ? "" : dedentLine(line, margin)))]
    .join("\n")
    .trim();
}

/** Part of the document as standalone Markdown: dedented, and without the spans in `cuts`. */
export function excerpt(span: Span, cuts: readonly Span[], { text }: MarkdownDocument): string {
  const lineStart = span.start === 0 ? 0 : text.lastIndexOf("\n", span.start - 1) + 1;
  const margin = text.slice(lineStart, span.start);
  const markdown = removeSpans(text, span, cuts);
  // In a quote, each line repeats the quote's mark.
  const unquoted = /^ {0,3}>/.test(margin) ? markdown.replace(/(?<=\n {0,3})>/g, " ") : markdown;
  return dedent(unquoted, columnWidth(margin));
}

/** Appends the definitions that reference links need. */
export function withDefinitions(
  markdown: string,
  used: readonly { identifier: string }[],
  document: MarkdownDocument,
): string {
  if (used.length === 0) return markdown;
  const definitions = unique(used.flatMap(({ identifier }) => document.definitions.get(identifier) ?? []));
  return `${markdown}\n\n${definitions.map((definition) => sourceOf(definition, document)).join("\n")}`;
}
