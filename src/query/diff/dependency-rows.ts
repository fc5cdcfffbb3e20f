import type { Catalog, DependencyChange, Release } from "../../model/index.js";
import { groupBy, unique } from "../../util/collections.js";
import type { Ancestry } from "../../versions/ancestry.js";
import { opensLine } from "../../versions/version.js";
import { versionChangeOf } from "./version-change.js";

/**
 * A new block starts in a new file, or where a heading such as "Added" appears a second time. If the first block had
 * no rows under "Added", that heading starts the second too.
 */
function splitBlocks(rows: readonly DependencyChange[]): DependencyChange[][] {
  const blocks: DependencyChange[][] = [];
  const actions = new Set<string>();
  const lastAt = new Map<string, number>(rows.map(({ action }, index) => [action, index]));
  for (const [index, row] of rows.entries()) {
    const before = rows[index - 1];
    const repeatsHeading = before?.action !== row.action && actions.has(row.action);
    const startsAgain =
      row.action === "added" &&
      [...actions].some((action) => action !== "added" && (lastAt.get(action) ?? 0) > index);
    if (repeatsHeading || startsAgain || before?.source.file !== row.source.file) {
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

/** The dependency rows, oldest release first, without those that a later block of the same release replaces. */
export function effectiveRows(catalog: Catalog): DependencyChange[] {
  const byRelease = groupBy(catalog.dependencies, (row) => row.release);
  const ids = [null, ...catalog.releases.map((release) => release.id).reverse()];
  return ids.flatMap((id) => withoutReplacedBlocks(byRelease.get(id) ?? []));
}

type Contains = (release: string | null, other: string | null) => boolean;

/** The pairs of releases between which a module changed with no row to show it: one row ends at 1.2, the next starts at 1.4. */
function gapsIn(rows: readonly DependencyChange[], contains: Contains): [string | null, string | null][] {
  const changes = [...groupBy(rows, (row) => row.release)].map(([release, own]) => ({
    release,
    ...versionChangeOf(own),
  }));
  return changes.flatMap((change, index) => {
    const before = changes.findLast((other, at) => at < index && contains(change.release, other.release));
    return before && change.from !== null && before.to !== change.from
      ? [[before.release, change.release]]
      : [];
  });
}

/** A note that changes the module which it names: "Bump clay from 1.1 to 1.2", "clay: 1.1 → 1.2 (#3)", "Remove clay". */
const BUMP =
  /^(?:(?:bump|updat|upgrad|downgrad|remov|drop)\w* |(?=\S+: \W?v?\d))([^\s:]{1,200})(?::|$| (?:dependency |module |library )?(?:from|to) )|^(\S{1,200}) (?:has been|was|is) (?:bump|updat|upgrad|downgrad)ed\b/i;

/** Notes write `golang.org/x/net` as `Golang/x/net` too. */
const looseName = (name: string): string => name.toLowerCase().replace(/^([\w-]+)\.[a-z]+(?=\/)/, "$1");

const bumpedIn = (text: string): string => looseName(BUMP.exec(text)?.slice(1).join("") ?? "");

/**
 * The releases with no rows in which modules must have changed: by a note, or in an x.y.0 by the rows around it. Those from
 * before the first rows count too.
 */
export function releasesWithUnlistedChanges(
  catalog: Catalog,
  rows: DependencyChange[],
  ancestry: Ancestry,
): Set<string> {
  const contains: Contains = (a, b) => a !== null && b !== null && ancestry.contains(a, b);
  const withRows = unique(rows.map((row) => row.release));
  const finals = rows.filter((row) => row.release !== null && ancestry.finalOf(row.release) === undefined);
  const gaps = [...groupBy(finals, (row) => row.name).values()].flatMap((own) => gapsIn(own, contains));

  const names = new Set(rows.map(({ name }) => looseName(name)));
  const bumpedInNotes = new Set(
    catalog.entries.flatMap(({ text, release }) => (names.has(bumpedIn(text)) ? release : [])),
  );

  function hasUnlistedChanges({ id, version, prerelease }: Release): boolean {
    if (bumpedInNotes.has(id) && !prerelease && !withRows.includes(id)) return true;
    if (!opensLine(version) || withRows.includes(id)) return false;
    if (!withRows.some((other) => contains(id, other))) return withRows.some((other) => contains(other, id));
    return gaps.some(([before, after]) => contains(after, id) && contains(id, before));
  }

  return new Set(catalog.releases.filter(hasUnlistedChanges).map((release) => release.id));
}
