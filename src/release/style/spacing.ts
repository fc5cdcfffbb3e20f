import { blankLinesAbove, type Layout, type ReleaseRange } from "../../parse/layout.js";
import { mostCommon } from "./most-common.js";

/** Numbers of blank lines. */
export interface Spacing {
  beforeRelease: number;
  afterHeading: number;
  beforeTitle: number;
  afterTitle: number;
  betweenNotes: number;
}

/** The types of two blocks that follow each other, and the line on which the second starts. */
interface Neighbours {
  above: string;
  below: string;
  start: number;
}

function neighboursIn({ blocks, titles }: ReleaseRange): Neighbours[] {
  const titleStarts = new Set(titles.map(({ start }) => start));
  const types = blocks.map(({ node, start }) => (titleStarts.has(start) ? "title" : node.type));
  return blocks
    .slice(1)
    .map(({ start }, index) => ({ above: types[index] ?? "", below: types[index + 1] ?? "", start }));
}

export function learnSpacing(recent: readonly ReleaseRange[], { lines, releases }: Layout): Spacing {
  const gap = (starts: number[], fallback = 1): number =>
    mostCommon(starts.map((start) => blankLinesAbove(lines, start))) ?? fallback;
  const pairs = recent.flatMap(neighboursIn);
  const startsOf = (wanted: (pair: Neighbours) => boolean): number[] =>
    pairs.filter(wanted).map(({ start }) => start);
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
    beforeTitle: gap(startsOf(({ above, below }) => above !== "title" && below === "title")),
    afterTitle: gap(startsOf(({ above, below }) => above === "title" && below === "list")),
    betweenNotes: gap(laterNotes, 0),
  };
}
