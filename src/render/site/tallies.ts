import type { Entry } from "../../model/index.js";
import { UNCATEGORIZED } from "../../model/kinds.js";
import { groupBy, unique } from "../../util/collections.js";
import type { Bar } from "../../view/charts/bars.js";
import type { Site } from "./index.js";
import { likeliestKind } from "./outline/sections.js";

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

/** One bar of a chart. A change counts under the first copy that names a kind, or else under the kind of its wording. */
export function barOf(label: string, entries: readonly Entry[]): Bar {
  const kindFirst = [...entries.filter((entry) => entry.kind !== UNCATEGORIZED), ...entries];
  const byKind = groupBy(distinct(kindFirst), likeliestKind);
  return { label, counts: new Map([...byKind].map(([kind, members]) => [kind, members.length])) };
}

/** `312 changes, 4 with action required, 1 security advisory`. */
export function summaryOf(entries: readonly Entry[], advisories: number, site: Site): string {
  const { changes, actionRequired } = tally(entries, site);
  const { text } = site.labels;
  return [
    text("changes", { count: changes }),
    actionRequired > 0 && text("page.withAction", { count: actionRequired }),
    advisories > 0 && text("page.securityAdvisories", { count: advisories }),
  ]
    .filter(Boolean)
    .join(text("page.comma"));
}
