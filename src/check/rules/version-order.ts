import type { Release } from "../../model/index.js";
import { groupBy, unique } from "../../util/collections.js";
import { sinceRestart } from "../../versions/restart.js";
import { compareVersions, opensLine, UNRELEASED, versionNumbers } from "../../versions/version.js";
import { otherPlace } from "../places.js";
import type { Rule, Violation } from "../rule.js";

/** Two headings, in the order of the file. */
type Pair = [above: Release, below: Release];

/** A forge's list of releases, in an order that nobody can edit. */
const GENERATED = /^github:|\.json$/i;

function neighbours(releases: readonly Release[]): Pair[] {
  return releases.flatMap((below, index): Pair[] => {
    const above = releases[index - 1];
    return above ? [[above, below]] : [];
  });
}

/** Newest first is the custom, so one step the other way shows nothing. */
function runsOldestFirst(releases: readonly Release[]): boolean {
  const steps = neighbours(releases).map(([above, below]) =>
    compareVersions(above.version, below.version, above.versionScheme),
  );
  const rising = steps.filter((step) => step < 0).length;
  return rising > 1 && rising * 2 > steps.length;
}

function majorOf({ version }: Release): number | undefined {
  return versionNumbers(version)[0];
}

/** Whether `lower` may have come out after `higher`: 1.4.2 after 1.5.0, or 1.9.0 after 2.0.0-rc.1. */
function mayBeMaintenance(lower: Release, higher: Release, isAloneInMajor: boolean): boolean {
  const [own, other] = [versionNumbers(lower.version), versionNumbers(higher.version)];
  const fork = other.findIndex((number, index) => number !== (own[index] ?? 0));
  const isLater = lower.date && higher.date ? lower.date >= higher.date : undefined;
  if (fork < 0 || isLater === false) return false;
  if (higher.prerelease) return true;
  // Without dates, 1.9.0 above 2.0.0 needs another 1.x in the file to carry on from.
  if (isLater === undefined && isAloneInMajor && opensLine(lower.version)) return false;
  return own.slice(fork + 1).some((number) => number > 0);
}

function faultsIn(releases: Release[]): Violation[] {
  const published = releases.filter(({ version }) => version !== UNRELEASED);
  const isOldestFirst = runsOldestFirst(published);
  // A file that grows downwards may keep its pending notes at either end.
  const judged = isOldestFirst ? published : releases;
  const lines = [...groupBy(judged, ({ line }) => line).values()];
  const majors = groupBy(published, majorOf);
  const wrong = [judged, ...lines].flatMap(neighbours).filter(([above, below]) => {
    const [later, earlier] = isOldestFirst ? [below, above] : [above, below];
    const isAlone = majors.get(majorOf(later))?.length === 1;
    return (
      compareVersions(later.version, earlier.version, later.versionScheme) < 0 &&
      !mayBeMaintenance(later, earlier, isAlone)
    );
  });
  const expected = `the ${isOldestFirst ? "oldest" : "newest"} version first`;
  return unique(wrong, ([, below]) => below).map(([above, below]) => ({
    message: `Found ${below.version} below ${above.version}; expected ${expected}. The other heading is ${otherPlace(above.source)}.`,
    source: below.source,
  }));
}

export const versionOrder: Rule = {
  name: "version-order",
  find({ catalog }): Violation[] {
    const inFileOrder = catalog.releases
      .filter(({ source }) => !GENERATED.test(source.file))
      .sort((a, b) => a.source.line - b.source.line);
    // Versions that share a heading have no order.
    const headings = groupBy(inFileOrder, ({ source }) => `${source.file}:${source.line}`);
    const single = [...headings.values()].flatMap((all) => (all.length === 1 ? all : []));
    const histories = groupBy(single, (release) => JSON.stringify([release.source.file, release.package]));
    return [...histories.values()].map(sinceRestart).flatMap(faultsIn);
  },
};
