import { endsInColon, type Group, isAlarm, isEntry, type OutlineBlock, type Part } from "../outline/index.js";

/** What a timeline shows of one group of a release. */
export interface ShownGroup {
  group: Group;
  parts: Part[];
  /** How many of its notes are left out. */
  omitted: number;
  /** The titles of its texts that are left out, such as a release's themes. */
  titles: Part[];
}

/** What a timeline shows of a release. */
export interface Excerpt {
  shown: ShownGroup[];
  /** The groups of which nothing is shown. */
  skipped: Group[];
  isWhole: boolean;
}

/** How much of a release a timeline has room for. */
export interface Room {
  /** A release with no more notes than this is shown whole. */
  whole: number;
  /** How many notes stand for a longer one. */
  highlights: number;
}

const CHARACTERS_PER_NOTE = 400;
const MAX_TITLES = 12;

const blocksOf = (group: Group): OutlineBlock[] => group.parts.flatMap((part) => part.blocks);

/** A block's size in notes. A long note counts as several. */
function sizeOf(block: OutlineBlock): number {
  return Math.ceil((isEntry(block) ? block.text : block.markdown).length / CHARACTERS_PER_NOTE) || 1;
}

const totalSize = (blocks: readonly OutlineBlock[]): number =>
  blocks.reduce((sum, one) => sum + sizeOf(one), 0);

/** The first blocks of a group that fit. They never end in text that introduces a note which is left out. */
function firstBlocks(group: Group, room: number): OutlineBlock[] {
  const all = blocksOf(group);
  let left = room;
  const end = all.findIndex((block) => {
    left -= sizeOf(block);
    return left < 0;
  });
  return end < 0
    ? all
    : all.slice(0, all.slice(0, end).findLastIndex((block) => isEntry(block) && !endsInColon(block)) + 1);
}

function show(group: Group, blocks: readonly OutlineBlock[]): ShownGroup {
  const kept = new Set(blocks);
  const parts = group.parts.map((part) => ({ ...part, blocks: part.blocks.filter((one) => kept.has(one)) }));
  const unseen =
    group.role === "themes" ? parts.filter((part) => part.title && part.blocks.length === 0) : [];
  return {
    group,
    parts: parts.filter((part) => part.blocks.length > 0),
    omitted: group.entryCount - blocks.filter(isEntry).length,
    titles: unseen.slice(0, MAX_TITLES),
  };
}

/** The blocks that stand for a long release: its opening, alarms and themes, then features, then what else fits. */
function highlightsOf(groups: readonly Group[], room: number): Map<Group, OutlineBlock[]> {
  const chosen = new Map<Group, OutlineBlock[]>();
  let left = room;
  const choose = (group: Group, space: number): void => {
    const blocks = firstBlocks(group, space);
    chosen.set(group, blocks);
    left -= totalSize(blocks);
  };
  for (const group of groups) {
    if (group.title === null) chosen.set(group, firstBlocks(group, room / 2));
    else if (isAlarm(group.role)) choose(group, room);
    else if (group.role === "themes") choose(group, group.entryCount > 0 ? room * 1.5 : room / 2);
  }
  const changes = groups.filter(({ role }) => role === "changes");
  const featuresFirst = changes.toSorted(
    (a, b) => Number(b.kind === "feature") - Number(a.kind === "feature"),
  );
  for (const group of featuresFirst) if (left > 0) choose(group, left);
  return chosen;
}

/** A short release whole, and a long one folded to its highlights. An alarm's heading is never left out. */
export function excerptOf(groups: readonly Group[], room: Room): Excerpt {
  // Closing text, such as a list of contributors, does not make a release long.
  const size = totalSize(groups.filter(({ role }) => role !== "more").flatMap(blocksOf));
  const chosen =
    size <= room.whole
      ? new Map(groups.map((group) => [group, firstBlocks(group, group.role === "more" ? 2 : size)]))
      : highlightsOf(groups, room.highlights);
  const all = groups.map((group) => show(group, chosen.get(group) ?? []));
  const shown = all.filter(
    ({ group, parts, titles }) => isAlarm(group.role) || parts.length + titles.length > 0,
  );
  return {
    shown,
    skipped: groups.filter((group) => group.title !== null && !shown.some((one) => one.group === group)),
    isWhole: groups.every((group) => (chosen.get(group)?.length ?? 0) === blocksOf(group).length),
  };
}
