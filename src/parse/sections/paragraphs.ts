import type { Nodes, Paragraph, RootContent } from "mdast";
import { contentOfQuote } from "../../markdown/alerts.js";
import { sourceOf } from "../../markdown/nodes.js";
import { saysNone } from "../entries/fillers.js";
import type { ParseState } from "../state.js";
import type { Standing } from "./context.js";
import { LABEL_DEPTH } from "./outline.js";

/** `(#12) (Ann Lee)`, with the number linked or not. */
const SIGNATURE = /\d\){1,2} \([^()]{2,80}\)\.?$/;

const TAGLINE = /^> (?:[\w,]+ ){1,4}\w+$/;

interface SectionBlocks {
  depth: number;
  blocks: RootContent[];
  hasOwnList: boolean;
  /** Whether it or a section inside it has a list. */
  hasList: boolean;
}

function depthOf(block: RootContent, { vocabulary, document }: ParseState): number | undefined {
  if (block.type === "heading") return block.depth;
  return block.type === "paragraph" && vocabulary.isLabel(sourceOf(block, document))
    ? LABEL_DEPTH
    : undefined;
}

/** Such as "Tagged on GitHub", above a release's text. */
function isLinkAlone({ children: [first, ...rest] }: Paragraph): boolean {
  const isLink = first?.type === "link" || first?.type === "linkReference";
  return isLink && rest.every((node) => node.type === "text" && !/\w/.test(node.value));
}

/** A few quoted words that open a release, as the title of its paragraphs. */
function isTagline(block: RootContent, next: RootContent | undefined, { document }: ParseState): boolean {
  return block.type === "blockquote" && next?.type === "paragraph" && TAGLINE.test(sourceOf(block, document));
}

function splitIntoSections(blocks: readonly RootContent[], state: ParseState): SectionBlocks[] {
  const sectionAt = (depth: number): SectionBlocks => ({
    depth,
    blocks: [],
    hasOwnList: false,
    hasList: false,
  });
  let current = sectionAt(0);
  const sections = [current];
  let open = [current];
  for (const [index, block] of blocks.entries()) {
    const depth = depthOf(block, state);
    if (depth !== undefined) {
      current = sectionAt(depth);
      sections.push(current);
      open = [...open.filter((outer) => outer.depth < depth), current];
    } else if (block.type === "list") {
      current.hasOwnList = true;
      for (const section of open) section.hasList = true;
    } else if (index > 0 || !isTagline(block, blocks[index + 1], state))
      for (const each of block.type === "blockquote" ? contentOfQuote(block, state.document).blocks : [block])
        current.blocks.push(each);
  }
  return sections;
}

/** The paragraphs of a release that stand beside no list and no signed note, and so may be notes even without credits. */
export function findLoneParagraphs(blocks: readonly RootContent[], state: ParseState): Map<Nodes, Standing> {
  const lone = new Map<Nodes, Standing>();
  if (!state.dialect.paragraphNotes) return lone;
  for (const section of splitIntoSections(blocks, state).filter(({ hasOwnList }) => !hasOwnList)) {
    const paragraphs = section.blocks.filter((block) => block.type === "paragraph" && !isLinkAlone(block));
    if (paragraphs.some((block) => SIGNATURE.test(sourceOf(block, state.document)))) continue;
    const isExplained = section.blocks.some(({ type }) => type === "code" || type === "table");
    for (const [place, block] of paragraphs.entries()) {
      if (saysNone(sourceOf(block, state.document))) continue;
      const isAside = section.hasList || (isExplained && place > 0);
      lone.set(block, isAside ? "aside" : place === 0 ? "first" : "later");
    }
  }
  return lone;
}
