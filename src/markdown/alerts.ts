// GitHub's alert is a quote that opens with a mark such as `[!WARNING]`.
import type { Blockquote, Paragraph, RootContent } from "mdast";
import { type MarkdownDocument, sourceOf } from "./nodes.js";

const MARK = /^\[!(note|tip|important|warning|caution)\][\s>]*/i;

export interface Alert {
  /** Such as "Warning". */
  title: string;
  blocks: RootContent[];
}

/** What is left of a paragraph without the mark that opens it. */
function afterMark(paragraph: Paragraph, mark: string): Paragraph[] {
  const { children, position } = paragraph;
  const [first, ...rest] = children;
  if (first?.type !== "text" || !first.position || !position) return [paragraph];
  const { line, offset = 0 } = position.start;
  const start = {
    ...position.start,
    line: line + (mark.includes("\n") ? 1 : 0),
    offset: offset + mark.length,
  };
  const value = first.value.replace(MARK, "");
  const kept = value
    ? [{ ...first, value, position: { ...first.position, start } }, ...rest]
    : rest.slice(rest[0]?.type === "break" ? 1 : 0);
  const from = kept[0]?.position?.start;
  return from ? [{ ...paragraph, children: kept, position: { ...position, start: from } }] : [];
}

export function alertOf({ children }: Blockquote, document: MarkdownDocument): Alert | undefined {
  const [first, ...rest] = children;
  if (first?.type !== "paragraph") return undefined;
  const [mark, name] = MARK.exec(sourceOf(first, document)) ?? [];
  if (!mark || !name) return undefined;
  const title = name.charAt(0).toUpperCase() + name.slice(1).toLowerCase();
  return { title, blocks: [...afterMark(first, mark), ...rest] };
}
