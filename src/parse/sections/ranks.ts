// A label has no level as a heading has, so its place and its marks must show what it stands over.
import type { Heading, RootContent } from "mdast";
import { sourceOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import type { ParseState } from "../state.js";
import { BOLD_LINE, labelOf, nextLabel, type SectionLabel } from "./labels.js";
import { LABEL_DEPTH, type OpenSections } from "./outline.js";

/** A label that stands over headings ranks this much above them, and so between two levels. */
const OVER_HEADINGS = 0.5;
/** A title of one of these kinds, or of none, may name a part of the breaking changes. */
const MAY_BREAK = [undefined, "removal", "change"];
const OTHER_CHANGES = /^(?:new|other|minor|patch|non-?breaking)\b|\bhighlights$/i;

function hasMeaning(heading: Heading, { vocabulary, document }: ParseState): boolean {
  return vocabulary.meaningOf(textOf(heading, document)) !== undefined;
}

function depthOverHeadings(outline: OpenSections): number | undefined {
  return outline.opened().find(({ depth }) => depth % 1 === OVER_HEADINGS)?.depth;
}

/** The heading "Breaking changes" that a title of features or fixes ends, since it follows that heading's own list. */
function breaksEndedBy(
  title: string,
  above: RootContent | undefined,
  outline: OpenSections,
  state: ParseState,
): number | undefined {
  const [outer, open] = [outline.opened().at(-2), outline.opened().at(-1)];
  const { kind = "", actionRequired } = state.vocabulary.meaningOf(title) ?? {};
  const ends =
    state.dialect.colonHeadings &&
    above?.type === "list" &&
    open?.node?.type === "heading" &&
    open.context.actionRequired &&
    !outer?.context.actionRequired &&
    !actionRequired &&
    ["feature", "bug"].includes(kind);
  return ends ? open.depth : undefined;
}

/** Whether a later subheading of the section at this depth is one of changes or removals. */
function listsMoreBreaks(
  blocks: readonly RootContent[],
  from: number,
  depth: number,
  state: ParseState,
): boolean {
  for (let index = from + 1; index < blocks.length; index++) {
    const block = blocks[index];
    if (block?.type !== "heading") continue;
    if (block.depth <= depth) break;
    const kind = state.vocabulary.meaningOf(textOf(block, state.document))?.kind;
    if (kind && MAY_BREAK.includes(kind)) return true;
  }
  return false;
}

/** The depth from which a heading ends the open sections. One that names a kind also ends a label over headings. */
export function depthClosedBy(
  heading: Heading,
  blocks: readonly RootContent[],
  index: number,
  outline: OpenSections,
  state: ParseState,
): number {
  const ended = breaksEndedBy(textOf(heading, state.document), blocks[index - 1], outline, state);
  if (ended !== undefined && ended < heading.depth && !listsMoreBreaks(blocks, index, ended, state))
    return ended;
  return depthOverHeadings(outline) !== undefined && hasMeaning(heading, state)
    ? heading.depth - OVER_HEADINGS
    : heading.depth;
}

/** Whether a label in weaker marks, such as "Removed methods:", only divides a bold section of breaking changes. */
function dividesBreaks(
  { title }: SectionLabel,
  block: RootContent,
  outline: OpenSections,
  state: ParseState,
): boolean {
  const isBold = (node: RootContent | undefined): boolean =>
    node !== undefined && BOLD_LINE.test(sourceOf(node, state.document));
  const outer = outline.opened().find(({ depth }) => depth === LABEL_DEPTH);
  return (
    outer?.context.actionRequired === true &&
    isBold(outer.node) &&
    !isBold(block) &&
    MAY_BREAK.includes(state.vocabulary.meaningOf(title)?.kind) &&
    !OTHER_CHANGES.test(title)
  );
}

/**
 * The depth from which a label ends the open sections. Below the own list of a heading "Breaking changes", a label of
 * features or fixes ends that heading too, unless subheadings follow.
 */
export function depthClosedByLabel(
  { title, depth }: SectionLabel,
  blocks: readonly RootContent[],
  index: number,
  outline: OpenSections,
  state: ParseState,
): number {
  const ended = breaksEndedBy(title, blocks[index - 1], outline, state);
  if (ended === undefined) return depth;
  const next = blocks.find((block, place) => place > index && block.type === "heading");
  return next?.type === "heading" && next.depth > ended ? depth : ended;
}

/** The section that `blocks[index]` opens, if it is a label. */
export function labelAt(
  blocks: readonly RootContent[],
  index: number,
  outline: OpenSections,
  state: ParseState,
): SectionLabel | undefined {
  const [block, next] = [blocks[index], blocks[index + 1]];
  const label = block && (nextLabel(blocks, index, outline, state) ?? labelOf(block, next, state));
  if (!label || !state.dialect.colonHeadings) return label;
  const meaning = state.vocabulary.meaningOf(label.title);
  // "BREAKING CHANGES:" directly above a heading that names a subject is no empty section, but that heading's title.
  if ((meaning?.kind || meaning?.actionRequired) && next?.type === "heading" && !hasMeaning(next, state))
    return { ...label, depth: next.depth - OVER_HEADINGS };
  const overHeadings = depthOverHeadings(outline);
  if (overHeadings !== undefined && meaning) return { ...label, depth: overHeadings };
  return dividesBreaks(label, block, outline, state) ? { ...label, depth: LABEL_DEPTH + 1 } : label;
}
