// A footnote stays where its author put it, often at the end of the file, far from the note that refers to it.
import { parseForEditing } from "./editing.js";
import { removeSpans, type Span, spanOf } from "./nodes.js";

export interface Footnote extends Span {
  label: string;
  markdown: string;
}

const REFERENCE = /\[\^([^[\]\s]{1,999})\](?!:)/g;

/** The footnotes that a text defines. */
export function footnotesIn(markdown: string): Footnote[] {
  if (!markdown.includes("[^")) return [];
  const { text, nodes } = parseForEditing(markdown);
  return nodes.flatMap((node) => {
    if (node.type !== "footnoteDefinition") return [];
    const span = spanOf(node);
    return { ...span, label: node.identifier, markdown: text.slice(span.start, span.end) };
  });
}

/** The labels of the footnotes that a text refers to. */
export function footnoteLabelsIn(markdown: string): string[] {
  return Array.from(markdown.matchAll(REFERENCE), ([, label = ""]) => label.toLowerCase());
}

export function withoutFootnotes(markdown: string, isUnwanted: (label: string) => boolean): string {
  const cuts = footnotesIn(markdown).filter(({ label }) => isUnwanted(label));
  if (cuts.length === 0) return markdown;
  const { text } = parseForEditing(markdown);
  return removeSpans(text, { start: 0, end: text.length }, cuts).trim();
}
