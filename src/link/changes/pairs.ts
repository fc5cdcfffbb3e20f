import { groupBy } from "../../util/collections.js";
import type { Copy } from "./copy.js";

/** A copy is compared with only this many that follow it, so that thousands of equal notes take linear time. */
export const MAX_NEIGHBOURS = 32;

export type Pair = readonly [Copy, Copy];

/** The sets of two or more copies that share a key. A copy with no key is in none. */
export function groupsSharing(copies: readonly Copy[], keyOf: (copy: Copy) => unknown): Copy[][] {
  const sets = groupBy(copies, keyOf);
  sets.delete(undefined);
  return [...sets.values()].filter((set) => set.length > 1);
}

/** The pairs of neighbours in a list that pass the test. With `maxGap`, the list must be sorted by pull request. */
export function pairsIn(
  copies: readonly Copy[],
  accept: (a: Copy, b: Copy) => boolean,
  maxGap = Number.POSITIVE_INFINITY,
): Pair[] {
  const pairs: Pair[] = [];
  copies.forEach((a, index) => {
    const end = Math.min(copies.length, index + 1 + MAX_NEIGHBOURS);
    for (let other = index + 1; other < end; other++) {
      const b = copies[other] as Copy;
      if (prGap(a, b) > maxGap) break;
      if (accept(a, b)) pairs.push([a, b]);
    }
  });
  return pairs;
}

/** How far apart the pull requests of two copies are; infinite if one has none. */
export function prGap(a: Copy, b: Copy): number {
  return Number.isFinite(a.number) ? Math.abs(a.number - b.number) : Number.POSITIVE_INFINITY;
}

/** By pull request, then oldest first. File names do not count, so renaming a file changes no join. */
export function inMergeOrder(a: Copy, b: Copy): number {
  return (a.number === b.number ? 0 : a.number - b.number) || b.age - a.age;
}

/** Lowest cost first. */
export function cheapestFirst(pairs: readonly Pair[], cost: (a: Copy, b: Copy) => number): Pair[] {
  if (pairs.length < 2) return [...pairs];
  return pairs
    .map((pair) => ({ pair, cost: cost(...pair) }))
    .sort((a, b) => (a.cost === b.cost ? 0 : a.cost - b.cost) || inMergeOrder(a.pair[0], b.pair[0]))
    .map(({ pair }) => pair);
}
