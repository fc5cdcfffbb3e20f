import type { RootContent } from "mdast";
import type { FoundHeadings } from "./releases/find.js";
import type { ReleaseTitle } from "./releases/heading.js";
import { type ParseState, sourceAt } from "./state.js";

/** The release headings of a translated text whose own markup says which they are. `titles` has them by line. */
export function statedHeadings(
  blocks: readonly RootContent[],
  titles: ReadonlyMap<number, ReleaseTitle>,
  state: ParseState,
): FoundHeadings {
  const releases = blocks.flatMap((node, index) => {
    const title = titles.get(sourceAt(node, state).line);
    if (!title || node.type !== "heading") return [];
    const place = { depth: node.depth, index, isOverList: false, parent: -1, listAbove: -1 };
    return [{ ...title, ...place, node, text: title.version }];
  });
  return { releases, unversioned: [], doubtful: [] };
}
