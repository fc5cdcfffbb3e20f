import type { Nodes, Paragraph } from "mdast";
import { type MarkdownDocument, sourceOf, spanOf } from "../../markdown/nodes.js";

/** Words in brackets, or after a dash or a date, that tell of a break or the end of some support, or name an advisory. */
const WARNING =
  /(?<=(?<!\])\(|\[|\s[-–—:]\s|\d\d, )[^()[\]\n]{0,120}?\b(?:breaking|incompatib|CVE-\d|GHSA-|(?:drop(?:s|ped)?|remove[sd]?) (?:\S+ ){0,3}support\b|support (?:\S+ ){0,4}(?:dropped|removed)\b)[^()[\]\n]{0,120}?(?=[)\]]|\s[-–—]\s|\s\(\d|\n|$)/i;

export function warningInTitle(title: string): string | undefined {
  return WARNING.exec(title)?.[0];
}

/**
 * The warning in a heading such as `1.2.0 [BREAKING CHANGE]`, as a paragraph. Only a heading's version and date are kept,
 * so this must become prose for a report to show it.
 */
export function warningInHeading(heading: Nodes, document: MarkdownDocument): Paragraph | undefined {
  const match = WARNING.exec(sourceOf(heading, document));
  if (!match || !heading.position) return undefined;
  const [value] = match;
  const offset = spanOf(heading).start + match.index;
  const start = { ...heading.position.start, offset };
  const position = { start, end: { ...start, offset: offset + value.length } };
  return { type: "paragraph", position, children: [{ type: "text", value, position }] };
}
