import { type BlockRange, blankLinesAbove, type Layout, type ReleaseRange } from "../../parse/layout.js";
import { mostCommon } from "./most-common.js";

/** The number of blank lines that a changelog leaves at each of these places. */
export interface Spacing {
  beforeRelease: number;
  afterHeading: number;
  beforeTitle: number;
  afterTitle: number;
  betweenNotes: number;
}

export function learnSpacing(recent: readonly ReleaseRange[], { lines, releases }: Layout): Spacing {
  const gap = (starts: number[], fallback = 1): number =>
    mostCommon(starts.map((start) => blankLinesAbove(lines, start))) ?? fallback;
  const titleStarts = new Set(recent.flatMap(({ titles }) => titles.map(({ start }) => start)));
  const isTitle = ({ start }: BlockRange): boolean => titleStarts.has(start);
  const gapBetween = (matches: (above: BlockRange, below: BlockRange) => boolean): number =>
    gap(
      recent
        .flatMap(({ blocks }) =>
          blocks.filter((below, index) => index > 0 && matches(blocks[index - 1] ?? below, below)),
        )
        .map(({ start }) => start),
    );
  const laterNotes = recent.flatMap(({ blocks, entries }) => {
    const listStarts = new Set(blocks.map(({ start }) => start));
    return entries.map(({ source }) => source.line - 1).filter((start) => !listStarts.has(start));
  });
  const later = releases.slice(1).filter((range) => recent.includes(range));
  return {
    beforeRelease: gap(later.map(({ start }) => start)),
    afterHeading: gap(
      recent.flatMap(({ heading, blocks: [first] }) => (heading && first ? first.start : [])),
    ),
    beforeTitle: gapBetween((above, below) => !isTitle(above) && isTitle(below)),
    afterTitle: gapBetween((above, below) => isTitle(above) && !isTitle(below) && below.node.type === "list"),
    betweenNotes: gap(laterNotes, 0),
  };
}
