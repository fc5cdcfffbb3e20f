import type { Nodes, Paragraph } from "mdast";
import { type MarkdownDocument, sourceOf, spanOf } from "../../markdown/nodes.js";

/** Words in brackets, or after a dash or a date, that tell of a break or name an advisory. */
const WARNING =
  /(?<=(?<!\])\(|\[|\s[-–—:]\s|\d\d[ ,]{0,3}, |\.\d{1,3} (?=breaking))(?!, )[^()[\]\n]{0,120}?\b(?:breaking|incompatib|CVE-\d|GHSA-)[^()[\]\n]{0,120}?(?=[)\]]|\s?(?<!\])\(|\s[-–—]\s|\n|$)/i;

/** Words anywhere in a heading that end some support. */
export const ENDS_SUPPORT =
  /(?<!drag[ -](?:and|&|n)[ -])\b(?:drop(?:s|ped)?|remove[sd]?) (?:[^\s()]+ ){0,3}support\b[^()[\]\n]{0,80}|(?:\p{L}+ )?\bsupport (?:[^\s()]+ ){0,4}(?:dropped|removed)\b/iu;

export function warningInTitle(title: string): string | undefined {
  return (WARNING.exec(title) ?? ENDS_SUPPORT.exec(title))?.[0];
}

/**
 * The warning in a heading such as `1.2.0 [BREAKING CHANGE]`, as a paragraph. Only a heading's version and date are kept,
 * so this must become prose for a report to show it.
 */
export function warningInHeading(
  heading: Nodes,
  document: MarkdownDocument,
  pattern = WARNING,
): Paragraph | undefined {
  const match = pattern.exec(sourceOf(heading, document));
  if (!match || !heading.position) return undefined;
  const [value] = match;
  const offset = spanOf(heading).start + match.index;
  const start = { ...heading.position.start, offset };
  const position = { start, end: { ...start, offset: offset + value.length } };
  return { type: "paragraph", position, children: [{ type: "text", value, position }] };
}
