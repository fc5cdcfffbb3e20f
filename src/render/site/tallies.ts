import type { Entry } from "../../model/index.js";
import { groupBy, unique } from "../../util/collections.js";
import type { Bar } from "../../view/charts/bars.js";
import { count, formatNumber } from "../../view/labels.js";
import type { Site } from "./index.js";

/** A release's size at a glance. A change that it prints twice counts once. */
export interface Tally {
  changes: number;
  actionRequired: number;
}

const distinct = (entries: readonly Entry[]): Entry[] => unique(entries, (entry) => entry.change);

export function tally(entries: readonly Entry[], { isUrgent }: Site): Tally {
  return {
    changes: distinct(entries).length,
    actionRequired: distinct(entries.filter(isUrgent)).length,
  };
}

/** One bar of a chart. A change counts under the first copy that names a kind. */
export function barOf(label: string, entries: readonly Entry[]): Bar {
  const kindFirst = [...entries.filter((entry) => entry.kind !== "uncategorized"), ...entries];
  const byKind = groupBy(distinct(kindFirst), (entry) => entry.kind);
  return { label, counts: new Map([...byKind].map(([kind, members]) => [kind, members.length])) };
}

/** `312 changes, 4 with action required, 1 security advisory`. */
export function summaryOf(entries: readonly Entry[], advisories: number, site: Site): string {
  const { changes, actionRequired } = tally(entries, site);
  return [
    count(changes, "change"),
    actionRequired > 0 && `${formatNumber(actionRequired)} with action required`,
    advisories > 0 && count(advisories, "security advisory", "security advisories"),
  ]
    .filter(Boolean)
    .join(", ");
}
