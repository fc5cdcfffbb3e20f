// GitHub's alert is a quote that opens with a mark such as `[!WARNING]`.
import type { Blockquote, Paragraph, RootContent } from "mdast";
import { type MarkdownDocument, sourceOf } from "./nodes.js";

const MARK = /^\[!(note|tip|important|warning|caution)\][\s>]*/i;

export interface Quoted {
  /** "Warning", "Caution" or "Important", if the quote is such an alert. */
  flag: string | undefined;
  isAlert: boolean;
  /** Without an alert's mark. */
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

function read({ children }: Blockquote, document: MarkdownDocument): Quoted {
  const [first, ...rest] = children;
  const [mark, name] = (first?.type === "paragraph" && MARK.exec(sourceOf(first, document))) || [];
  if (first?.type !== "paragraph" || !mark || !name)
    return { flag: undefined, isAlert: false, blocks: children };
  const flag = /note|tip/i.test(name)
    ? undefined
    : name.charAt(0).toUpperCase() + name.slice(1).toLowerCase();
  return { flag, isAlert: true, blocks: [...afterMark(first, mark), ...rest] };
}

/** Readers know a paragraph by its node, so each must get the same one. */
const known = new WeakMap<Blockquote, Quoted>();

export function contentOfQuote(quote: Blockquote, document: MarkdownDocument): Quoted {
  const content = known.get(quote) ?? read(quote, document);
  known.set(quote, content);
  return content;
}
