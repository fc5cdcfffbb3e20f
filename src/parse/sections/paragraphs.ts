import type { RootContent } from "mdast";
import { type MarkdownDocument, sourceOf } from "../../markdown/nodes.js";
import { saysNone } from "./introductions.js";

/** `(#12) (Ann Lee)`, with the number linked or not. */
const SIGNATURE = /\d\){1,2} \([^()]{2,80}\)\.?$/;

function splitAtHeadings(blocks: readonly RootContent[]): RootContent[][] {
  const sections: RootContent[][] = [[]];
  for (const block of blocks) {
    if (block.type === "heading") sections.push([]);
    else sections.at(-1)?.push(block);
  }
  return sections;
}

function isExplained(block: RootContent, document: MarkdownDocument): boolean {
  return block.type === "code" || block.type === "table" || SIGNATURE.test(sourceOf(block, document));
}

/**
 * The paragraphs of a release that may be notes even without credits. In a release with a list, or a section with a
 * table, code or a signed note, a paragraph is only an explanation. Other releases have no effect on this.
 */
export function findParagraphNotes(
  blocks: readonly RootContent[],
  document: MarkdownDocument,
): Set<RootContent> {
  if (blocks.some(({ type }) => type === "list")) return new Set();
  const plain = splitAtHeadings(blocks).filter(
    (section) => !section.some((block) => isExplained(block, document)),
  );
  return new Set(
    plain.flat().filter((block) => block.type === "paragraph" && !saysNone(sourceOf(block, document))),
  );
}
