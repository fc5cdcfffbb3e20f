import type { Change, Release } from "../../model/index.js";
import { KNOWN_ISSUE } from "../../model/kinds.js";
import { compareText, groupBy, unique } from "../../util/collections.js";
import type { Ancestry } from "../../versions/ancestry.js";
import { areDifferentStages, type Copy, type PlacedEntry, toCopies } from "./copy.js";
import { type Compatible, type CopyGroup, createGroups, onSeparateBranches } from "./groups.js";
import { markNotInFinal } from "./not-in-final.js";
import { groupsSharing, inMergeOrder } from "./pairs.js";
import { createRevertFinder } from "./reverts.js";
import { joinSamePr, joinSummaries } from "./same-pr.js";
import { joinCherryPicks, joinRepeatsWithoutPr } from "./same-text.js";

export type { PlacedEntry } from "./copy.js";

/** Surest evidence first, since each join narrows what may still be joined. */
const JOINERS = [joinSamePr, joinSummaries, joinRepeatsWithoutPr, joinCherryPicks];

/** Copies are sought within a package. A known issue is never a copy of the fix that it cites. */
function poolsOf(copies: readonly Copy[]): Copy[][] {
  const packages = groupBy(copies, ({ release }) => release?.package).values();
  return [...packages].flatMap((own) => [
    ...groupBy(own, ({ entry }) => entry.kind === KNOWN_ISSUE).values(),
  ]);
}

/** A change is named after its original, the copy with the lowest pull request, so backports leave it be. */
function changeIdOf({ copies }: CopyGroup): string {
  const original = copies.reduce((a, b) =>
    (inMergeOrder(a, b) || compareText(a.entry.id, b.entry.id)) < 0 ? a : b,
  );
  return `c${original.entry.id.slice(1)}`;
}

/** Gathers entries into changes, and sets each entry's `change` and `notInFinal`. */
export function linkChanges(
  placed: readonly PlacedEntry[],
  releases: readonly Release[],
  ancestry: Ancestry,
): Change[] {
  const copies = toCopies(placed, releases, ancestry);
  const groups = createGroups(copies);
  const areApart = onSeparateBranches(ancestry);
  const separate: Compatible = (a, b) => areApart(a, b) && !areDifferentStages(a, b);
  for (const pool of poolsOf(copies)) {
    for (const join of JOINERS) join(pool, groups, separate);
  }
  for (const set of groupsSharing(copies, (copy) => copy.fragment)) groups.joinAll(set, "same-fragment");

  const named = groups.all().map((group) => ({ id: changeIdOf(group), group }));
  for (const { id, group } of named) for (const { entry } of group.copies) entry.change = id;
  markNotInFinal(copies, ancestry);
  const revertsOf = createRevertFinder(copies);
  return named.map(({ id, group }) => ({
    id,
    entries: group.copies.sort((a, b) => a.index - b.index).map((copy) => copy.entry.id),
    joins: group.joins,
    reverts: unique(group.copies.flatMap(revertsOf)),
  }));
}
