// Some projects keep their breaking changes in a file of their own, and mark them nowhere but in its title.
import type { PatternRow } from "../../dialects/definition.js";
import { textOf } from "../../markdown/plain.js";
import type { ReleaseBlocks } from "../releases/index.js";
import type { ParseState } from "../state.js";

export const TITLE_OF_BREAKS: PatternRow = {
  pattern:
    /^(?:(?:history|list|log) of |(?!no\b|non\b|and\b)[\w.-]+ )?(?:breaking|(?:backwards?[ -])?incompatible) (?:API )?changes?(?: ?log| history)?$/i,
  examples: ["Breaking changes", "History of breaking changes", "Kiln Breaking Change Log"],
};

/** Whether the file's title, which stands above every release, says that all of its notes are breaking changes. */
export function listsOnlyBreaks([preamble, ...rest]: readonly ReleaseBlocks[], state: ParseState): boolean {
  const title =
    preamble?.release === null ? preamble.blocks.find(({ type }) => type === "heading") : undefined;
  if (title?.type !== "heading" || !TITLE_OF_BREAKS.pattern.test(textOf(title, state.document))) return false;
  const depths = rest.flatMap(({ heading }) => (heading?.type === "heading" ? heading.depth : []));
  const isOnly = preamble?.blocks.every(
    (block) => block === title || block.type !== "heading" || block.depth > 1,
  );
  return (
    isOnly === true && title.depth === 1 && depths.length > 0 && depths.every((depth) => depth > title.depth)
  );
}
