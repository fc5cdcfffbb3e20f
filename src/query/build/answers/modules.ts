import type { Catalog, DependencyChange, Release } from "../../../model/index.js";
import { groupBy, unique } from "../../../util/collections.js";
import type { Ancestry } from "../../../versions/ancestry.js";
import { opensLine } from "../../../versions/version.js";
import { stepOf } from "../../diff/version-change.js";

/** A new block starts in a new file, or where a heading such as "Added" comes round again. */
function splitBlocks(rows: readonly DependencyChange[]): DependencyChange[][] {
  const blocks: DependencyChange[][] = [];
  const actions = new Set<string>();
  for (const [index, row] of rows.entries()) {
    const before = rows[index - 1];
    const comesRound = before?.action !== row.action && actions.has(row.action);
    if (comesRound || before?.source.file !== row.source.file) {
      blocks.push([]);
      actions.clear();
    }
    actions.add(row.action);
    blocks.at(-1)?.push(row);
  }
  return blocks;
}

/** A later block replaces an earlier one that has a module in common with it. */
function withoutReplacedBlocks(rows: readonly DependencyChange[]): DependencyChange[] {
  const kept: DependencyChange[][] = [];
  const later = new Set<string>();
  for (const block of splitBlocks(rows).reverse()) {
    if (!block.some((row) => later.has(row.name))) kept.push(block);
    for (const row of block) later.add(row.name);
  }
  return kept.reverse().flat();
}

/** The dependency rows that count, oldest release first. The catalog keeps all that are printed. */
export function effectiveRows(catalog: Catalog): DependencyChange[] {
  const byRelease = groupBy(catalog.dependencies, (row) => row.release);
  const ids = [null, ...catalog.releases.map((release) => release.id).reverse()];
  return ids.flatMap((id) => withoutReplacedBlocks(byRelease.get(id) ?? []));
}

type Contains = (release: string | null, other: string | null) => boolean;

/** The pairs of releases between which a module changed with no row to show it: its rows do not meet. */
function breaksIn(rows: readonly DependencyChange[], contains: Contains): [string | null, string | null][] {
  const steps = [...groupBy(rows, (row) => row.release)].map(([release, own]) => ({
    release,
    ...stepOf(own),
  }));
  return steps.flatMap((step, index) => {
    const before = steps.findLast((other, at) => at < index && contains(step.release, other.release));
    return before && step.from !== null && before.to !== step.from ? [[before.release, step.release]] : [];
  });
}

/** The x.y.0 releases with no rows in which modules must have changed, and those from before the first rows. */
export function untoldReleases(catalog: Catalog, rows: DependencyChange[], ancestry: Ancestry): Set<string> {
  const contains: Contains = (a, b) => a !== null && b !== null && ancestry.contains(a, b);
  const telling = unique(rows.map((row) => row.release));
  const finals = rows.filter((row) => row.release !== null && ancestry.finalOf(row.release) === undefined);
  const breaks = [...groupBy(finals, (row) => row.name).values()].flatMap((own) => breaksIn(own, contains));

  function isUntold({ id, version }: Release): boolean {
    if (!opensLine(version) || telling.includes(id)) return false;
    if (!telling.some((other) => contains(id, other))) return telling.some((other) => contains(other, id));
    return breaks.some(([before, after]) => contains(after, id) && contains(id, before));
  }

  return new Set(catalog.releases.filter(isUntold).map((release) => release.id));
}
