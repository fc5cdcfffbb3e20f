import type { RootContent } from "mdast";
import { textOf } from "../../markdown/plain.js";
import { addTitledNote, blocksUntilHeading } from "../entries/heading.js";
import type { SectionContext } from "../sections/context.js";
import type { ParseState } from "../state.js";

const NO_ISSUE = /^(?:no known issues|none\b|n\/a|there are no|nothing)/i;

/**
 * Reads a known issue that is written as prose, under its own heading or as the section's only text. Returns the number
 * of blocks that it read.
 */
export function addKnownIssue(
  blocks: readonly RootContent[],
  index: number,
  context: SectionContext,
  state: ParseState,
): number {
  const first = blocks[index];
  if (context.role !== "known-issues" || !first) return 0;
  const isTitled = first.type === "heading";
  if (!isTitled && blocks[index - 1]?.type !== "heading") return 0;
  const body = blocksUntilHeading(blocks, isTitled ? index + 1 : index);
  if (body[0]?.type !== "paragraph") return 0;

  const opening = textOf(first, state.document);
  const isIssue = isTitled
    ? state.vocabulary.meaningOf(opening)?.role !== "known-issues"
    : !NO_ISSUE.test(opening) && !body.some(({ type }) => type === "list");
  if (!isIssue) return 0;
  const taken = isTitled ? [first, ...body] : body;
  addTitledNote(first, taken, context, state);
  return taken.length;
}
