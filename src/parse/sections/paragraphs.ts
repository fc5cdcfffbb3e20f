import type { Nodes, RootContent } from "mdast";
import { sourceOf } from "../../markdown/nodes.js";
import { saysNone } from "../entries/fillers.js";
import type { ParseState } from "../state.js";
import { LABEL_DEPTH } from "./outline.js";

/** `(#12) (Ann Lee)`, with the number linked or not. */
const SIGNATURE = /\d\){1,2} \([^()]{2,80}\)\.?$/;

interface SectionBlocks {
  depth: number;
  blocks: RootContent[];
  /** Whether it or a section inside it has a list. */
  hasList: boolean;
}

function depthOf(block: RootContent, { vocabulary, document }: ParseState): number | undefined {
  if (block.type === "heading") return block.depth;
  return block.type === "paragraph" && vocabulary.isLabel(sourceOf(block, document))
    ? LABEL_DEPTH
    : undefined;
}

function splitIntoSections(blocks: readonly RootContent[], state: ParseState): SectionBlocks[] {
  const sections: SectionBlocks[] = [{ depth: 0, blocks: [], hasList: false }];
  let open = [...sections];
  for (const block of blocks) {
    const depth = depthOf(block, state);
    if (depth !== undefined) {
      const section = { depth, blocks: [], hasList: false };
      sections.push(section);
      open = [...open.filter((outer) => outer.depth < depth), section];
    } else if (block.type === "list") for (const section of open) section.hasList = true;
    else open.at(-1)?.blocks.push(...(block.type === "blockquote" ? block.children : [block]));
  }
  return sections;
}

/**
 * The paragraphs of a release that explain no list, and so may be notes even without credits, each with its place in its
 * section. Those after code, a table or a signed note explain that.
 */
export function findLoneParagraphs(blocks: readonly RootContent[], state: ParseState): Map<Nodes, number> {
  const lone = new Map<Nodes, number>();
  if (!state.dialect.paragraphNotes) return lone;
  for (const section of splitIntoSections(blocks, state).filter(({ hasList }) => !hasList)) {
    const paragraphs = section.blocks.filter(({ type }) => type === "paragraph");
    if (paragraphs.some((block) => SIGNATURE.test(sourceOf(block, state.document)))) continue;
    const isExplained = section.blocks.some(({ type }) => type === "code" || type === "table");
    for (const [place, block] of (isExplained ? paragraphs.slice(0, 1) : paragraphs).entries()) {
      if (!saysNone(sourceOf(block, state.document))) lone.set(block, place);
    }
  }
  return lone;
}
