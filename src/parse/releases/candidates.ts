// The headings and lines of a document that may open a release.
import type { RootContent } from "mdast";
import { type MarkdownDocument, spanOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import type { ReleaseHeading, TitleCandidate } from "./choose.js";
import type { ReleaseTitle } from "./heading.js";

const MAX_LINE_LENGTH = 200;
/** A plain line that acts as a release heading counts as a level 2 heading. */
const LINE_DEPTH = 2;

export function titlesIn(
  blocks: readonly RootContent[],
  document: MarkdownDocument,
  isWanted: (node: TitleCandidate["node"], next: RootContent | undefined) => boolean,
): TitleCandidate[] {
  const titles: TitleCandidate[] = [];
  const open: { depth: number; index: number }[] = [];
  let listAbove = -1;
  blocks.forEach((node, index) => {
    if (node.type === "list") listAbove = index;
    if (node.type !== "heading" && node.type !== "paragraph") return;
    while (node.type === "heading" && (open.at(-1)?.depth ?? 0) >= node.depth) open.pop();
    const parent = open.at(-1)?.index ?? -1;
    const depth = node.type === "heading" ? node.depth : LINE_DEPTH;
    if (node.type === "heading") open.push({ depth, index });
    const next = blocks[index + 1];
    if (!isWanted(node, next)) return;
    const isIntroduced = node.type === "heading" && next?.type === "paragraph";
    const isOverList = blocks[index + (isIntroduced ? 2 : 1)]?.type === "list";
    titles.push({ node, text: textOf(node, document), depth, index, isOverList, parent, listAbove });
  });
  return titles;
}

export function isLine(node: TitleCandidate["node"]): boolean {
  const { start, end } = spanOf(node);
  return node.type === "paragraph" && end - start <= MAX_LINE_LENGTH;
}

export function readAll(
  titles: readonly TitleCandidate[],
  read: (text: string) => ReleaseTitle | undefined,
): ReleaseHeading[] {
  const found: ReleaseHeading[] = [];
  for (const title of titles) {
    const release = read(title.text);
    if (release) found.push({ ...release, ...title });
  }
  return found;
}
