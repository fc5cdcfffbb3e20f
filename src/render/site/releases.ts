import type { Advisory, Catalog, DependencyChange, Entry, Release } from "../../model/index.js";
import { append, groupBy } from "../../util/collections.js";
import { cycleOf } from "../../versions/branches.js";
import { isReleased } from "../../versions/resolve.js";
import { segment } from "../../view/addresses.js";
import { listLines, type ReleaseLine } from "./lines.js";
import { inOrderOfRelease } from "./timeline/order.js";

/** One of several packages. */
export interface PackagePage {
  /** Null for a changelog that names no package, among others that do. */
  name: string | null;
  /** Its page under the root. */
  path: string;
  /** Newest version first. */
  releases: Release[];
}

export interface Neighbours {
  line: ReleaseLine | null;
  older: Release | null;
  newer: Release | null;
}

/** A catalog by release. A null release stands for the notes under no version. */
export interface ReleaseIndex {
  /** Newest first. */
  lines: ReleaseLine[];
  /** Each package's releases, newest first. */
  packages: Map<string | null, Release[]>;
  /** Empty unless there are several packages. */
  packagePages: PackagePage[];
  /** The releases that are out, in the order that they came out, newest first. */
  timeline: Release[];
  /** Whether any line has a page. */
  hasLines: boolean;
  /** Whether lines have several releases each, as in Kubernetes, so that lists are grouped by line. */
  isListedByLine: boolean;
  release(id: string | null): Release | null;
  entriesOf(release: Release | null): Entry[];
  dependenciesOf(release: Release | null): DependencyChange[];
  /** The advisories that a release prints or fixes. */
  advisoriesOf(release: Release | null): Advisory[];
  /** The release that a pre-release led to, once that is out. */
  finalOf(release: Release | null): Release | null;
  /** Its line, and its neighbours in version order within its package. */
  neighboursOf(release: Release): Neighbours;
}

/** All that the catalog has on one release. */
export interface ReleaseContent {
  release: Release;
  entries: Entry[];
  advisories: Advisory[];
  dependencies: DependencyChange[];
}

export function contentOf(release: Release, index: ReleaseIndex): ReleaseContent {
  return {
    release,
    entries: index.entriesOf(release),
    advisories: index.advisoriesOf(release),
    dependencies: index.dependenciesOf(release),
  };
}

const RELEASES_IN_A_BUSY_LINE = 3;

function advisoriesByRelease(advisories: readonly Advisory[]): Map<string | null, Advisory[]> {
  const byRelease = new Map<string | null, Advisory[]>();
  for (const advisory of advisories) {
    for (const id of new Set([...advisory.releases, ...advisory.fixedIn])) append(byRelease, id, advisory);
  }
  return byRelease;
}

function listNeighbours(
  packages: ReleaseIndex["packages"],
  lines: readonly ReleaseLine[],
): Map<Release, Neighbours> {
  const lineOf = new Map(lines.flatMap((line) => line.releases.map((release) => [release, line] as const)));
  const around = (release: Release, i: number, newestFirst: Release[]): [Release, Neighbours] => [
    release,
    {
      line: lineOf.get(release) ?? null,
      older: newestFirst[i + 1] ?? null,
      newer: newestFirst[i - 1] ?? null,
    },
  ];
  return new Map([...packages.values()].flatMap((all) => all.map(around)));
}

function listFinals(releases: readonly Release[]): Map<Release | null, Release> {
  const finals = new Map<Release | null, Release>();
  for (const cycle of groupBy(releases, (one) => `${one.package}@${cycleOf(one.version)}`).values()) {
    const final = cycle.findLast((one) => !one.prerelease && isReleased(one));
    for (const one of cycle) if (final && one.prerelease) finals.set(one, final);
  }
  return finals;
}

function lookUp<T>(lists: ReadonlyMap<string | null, T[]>): (release: Release | null) => T[] {
  return (release) => lists.get(release?.id ?? null) ?? [];
}

export function indexReleases(catalog: Catalog): ReleaseIndex {
  const byId = new Map<string | null, Release>(catalog.releases.map((release) => [release.id, release]));
  const entriesOf = lookUp(groupBy(catalog.entries, (entry) => entry.release));
  const lines = listLines(catalog.releases, entriesOf);
  const finals = listFinals(catalog.releases);
  const packages = groupBy(catalog.releases, (release) => release.package);
  const hasLines = lines.some((line) => line.path !== null);
  const neighbours = listNeighbours(packages, lines);
  return {
    lines,
    packages,
    packagePages: [...(packages.size > 1 ? packages : [])].map(([name, releases]) => ({
      name,
      path: `packages/${segment(name ?? "")}`,
      releases,
    })),
    timeline: inOrderOfRelease(catalog.releases.filter(isReleased)),
    hasLines,
    isListedByLine:
      hasLines && packages.size === 1 && catalog.releases.length > lines.length * RELEASES_IN_A_BUSY_LINE,
    release: (id) => byId.get(id) ?? null,
    entriesOf,
    finalOf: (release) => finals.get(release) ?? null,
    dependenciesOf: lookUp(groupBy(catalog.dependencies, (row) => row.release)),
    advisoriesOf: lookUp(advisoriesByRelease(catalog.advisories)),
    neighboursOf: (release) => neighbours.get(release) ?? { line: null, older: null, newer: null },
  };
}
