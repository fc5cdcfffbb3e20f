import { append, groupBy } from "../util/collections.js";
import { cycleOf, hasMaintenanceLines, isPatch, likelyBases, seriesOf } from "./branches.js";
import { createReachability } from "./reach.js";
import { isSameMajor, lineOf, opensLine, UNRELEASED } from "./version.js";

/** As much of a release as it takes to place it in its package's history. */
export interface LinkedRelease {
  id: string;
  package: string | null;
  version: string;
  prerelease: boolean;
  previous: string | null;
  yanked?: boolean | undefined;
}

/** Who descends from whom, by release id. */
export interface Ancestry {
  /** Whether a release holds all the notes of another. Each holds its own. */
  contains(release: string, other: string): boolean;
  /** The release's `previous` or, where the inputs lack that, the release that stands in for it. */
  baseOf(release: string): string | undefined;
  /** The release that a pre-release led to, if the inputs have it. */
  finalOf(release: string): string | undefined;
}

interface Links {
  parents: Map<string, string[]>;
  bases: Map<string, string>;
  finals: Map<string, string>;
}

/** `@scope/name@1.2.0` → `1.2.0`. */
export function versionOfId(id: string): string {
  return id.slice(id.lastIndexOf("@") + 1);
}

/** `@scope/name@1.2.0` → `@scope/name@`; empty for the main or only package. */
export function packagePrefixOf(id: string): string {
  return id.slice(0, id.lastIndexOf("@") + 1);
}

function linkBases(oldestFirst: readonly LinkedRelease[], links: Links): void {
  const steps = oldestFirst.map(({ id, version, previous }) => ({
    id,
    version,
    base: previous === null ? null : versionOfId(previous),
  }));
  const lines = hasMaintenanceLines(steps);
  const fallbacks = likelyBases(steps, lines);
  const older = new Set<string>();
  for (const [index, { id, version, previous }] of oldestFirst.entries()) {
    const fallback = fallbacks[index]?.id;
    const base = previous === null || older.has(previous) ? previous : fallback;
    if (base) {
      links.bases.set(id, base);
      append(links.parents, id, base);
    }
    // The compare link of an Unreleased heading is often left behind by a release.
    if (version === UNRELEASED && !lines && fallback) append(links.parents, id, fallback);
    older.add(id);
  }
}

function linkPrereleases(oldestFirst: readonly LinkedRelease[], links: Links): void {
  for (const cycle of groupBy(oldestFirst, (release) => cycleOf(release.version)).values()) {
    const final = cycle.find((release) => !release.prerelease);
    if (!final) continue;
    for (const { id } of cycle.slice(0, cycle.indexOf(final))) {
      links.finals.set(id, final.id);
      append(links.parents, final.id, id);
    }
  }
}

/** x.y.0 holds x.(y-1).0 even when its notes start from an earlier point. */
function linkMinors(oldestFirst: readonly LinkedRelease[], links: Links): void {
  const openers = oldestFirst.filter((release) => opensLine(release.version));
  for (const [index, { id, version }] of openers.entries()) {
    const before = openers[index - 1];
    if (before && isSameMajor(before.version, version)) {
      append(links.parents, id, before.id);
    }
  }
}

/**
 * A patch holds the one before it, even when its compare link was copied from an older release. It may skip a yanked one.
 * Notes that start from a pre-release list all since then themselves.
 */
function linkPatches(oldestFirst: readonly LinkedRelease[], links: Links): void {
  const finals = oldestFirst.filter(({ prerelease, version }) => !prerelease && version !== UNRELEASED);
  const ids = new Set<string | null>(finals.map(({ id }) => id));
  for (const [index, { id, version, previous }] of finals.entries()) {
    const before = finals[index - 1];
    if (!before || before.yanked || !ids.has(previous)) continue;
    // The revisions of the patch before may have gone on after this one came out.
    const series = seriesOf(before.version);
    if (series !== seriesOf(version) && series === seriesOf(versionOfId(previous ?? ""))) continue;
    if (isPatch(version) && lineOf(before.version) === lineOf(version)) append(links.parents, id, before.id);
  }
}

/** A release contains its own entries, its pre-releases' and all that its base contains. */
export function createAncestry(newestFirst: readonly LinkedRelease[]): Ancestry {
  const oldestFirst = newestFirst.toReversed();
  const links: Links = { parents: new Map(), bases: new Map(), finals: new Map() };
  for (const history of groupBy(oldestFirst, (release) => release.package).values()) {
    linkBases(history, links);
    linkPrereleases(history, links);
    linkMinors(history, links);
    linkPatches(history, links);
  }
  const nodes = new Map(oldestFirst.map((release, node) => [release.id, node]));
  const nodeOf = (id: string): number => nodes.get(id) ?? -1;
  const reaches = createReachability(oldestFirst.map(({ id }) => (links.parents.get(id) ?? []).map(nodeOf)));
  return {
    contains: (release, other) => reaches(nodeOf(release), nodeOf(other)),
    baseOf: (release) => links.bases.get(release),
    finalOf: (release) => links.finals.get(release),
  };
}
