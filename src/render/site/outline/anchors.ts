import { slug } from "github-slugger";
import { unique } from "../../../util/collections.js";
import { memoize } from "../../../util/memoize.js";
import { proseAnchor } from "../../../view/addresses.js";
import { alarmOf, type IsUrgent, isEntry, type OutlineBlock, pathOf } from "./blocks.js";

/** A heading on a release's page. */
export interface Anchored {
  id: string;
  /** More ids that lead to it. */
  aliases: string[];
}

export interface Target extends Anchored {
  blocks: readonly OutlineBlock[];
}

/** The id of a kind's section. */
export const kindAnchor = memoize((kind: string) => slug(`kind-${kind}`));

/**
 * The anchors that a link may count on, whatever headings the authors chose: the role of each text (`themes`), the
 * alarm or kind of each note (`kind-bug`), and the path of each section (`s-major-themes--storage`). Each leads to the
 * first block of its sort, and a section's to its first text.
 */
export function standardAnchors(
  blocks: readonly OutlineBlock[],
  isUrgent: IsUrgent,
): Map<string, OutlineBlock> {
  const anchors = new Map<string, OutlineBlock>();
  const claim = (id: string, block: OutlineBlock): unknown => anchors.has(id) || anchors.set(id, block);
  for (const block of blocks) {
    if (isEntry(block)) continue;
    claim(proseAnchor(block), block);
    if (block.role !== "other") claim(block.role, block);
  }
  let path: string | undefined;
  for (const entry of blocks.filter(isEntry)) {
    claim(alarmOf(entry, isUrgent) ?? kindAnchor(entry.kind), entry);
    if (entry.section.length > 0 && pathOf(entry) !== path) claim(proseAnchor(entry), entry);
    path = pathOf(entry);
  }
  // A kind whose notes have all moved to the top is found there.
  for (const entry of blocks.filter(isEntry))
    if (!alarmOf(entry, ({ actionRequired }) => actionRequired)) claim(kindAnchor(entry.kind), entry);
  // A deep section also answers to its path without the outer headings.
  for (const block of unique(blocks, pathOf)) {
    const { section } = block;
    for (let from = 1; section.length > 2 && from < section.length; from++)
      claim(proseAnchor({ section: section.slice(from) }), block);
  }
  return anchors;
}

/** Makes a function that hands out each id once. It takes the first that is free, or numbers the last. */
export function createIds(isKept: (id: string, blocks: readonly OutlineBlock[]) => boolean): {
  take(wishes: readonly string[], blocks: readonly OutlineBlock[]): string;
  taken: ReadonlySet<string>;
} {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  function take(wishes: readonly string[], blocks: readonly OutlineBlock[]): string {
    const isFree = (id: string): boolean => !taken.has(id) && !isKept(id, blocks);
    const last = wishes.at(-1) ?? "";
    let id = wishes.find(isFree);
    while (id === undefined || !isFree(id)) {
      counts.set(last, (counts.get(last) ?? 0) + 1);
      id = `${last}-${counts.get(last)}`;
    }
    taken.add(id);
    return id;
  }
  return { take, taken };
}

/** The page's ids by the slug that a heading has in the source, for the links that the changelog makes to itself. */
export function idsBySourceSlug(targets: readonly Target[]): Map<string, string> {
  const ids = new Map<string, string>();
  for (const { id, blocks } of targets) {
    for (const heading of new Set(blocks.flatMap((block) => block.section))) {
      if (!ids.has(slug(heading))) ids.set(slug(heading), id);
    }
  }
  return ids;
}
