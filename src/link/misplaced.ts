// A mistyped version, as 4.48.0 between 4.28.1 and 4.27.0, would become `latest` and take its notes out of their place.
import type { Diagnostic, Release } from "../model/index.js";
import { diagnostic } from "../model/rules.js";
import { groupBy } from "../util/collections.js";
import { compareVersions, UNRELEASED, versionNumbers } from "../versions/version.js";

/** Whether no other version has the same major or minor number, or the one before it. A backport's neighbour has. */
function standsAlone(release: Release, above: Release, all: readonly Release[]): boolean {
  const [own, upper] = [versionNumbers(release.version), versionNumbers(above.version)];
  const fork = own.findIndex((number, place) => number !== upper[place]);
  const isNear = (other: Release): boolean => {
    const numbers = versionNumbers(other.version);
    const step = (own[fork] ?? 0) - (numbers[fork] ?? 0);
    return other !== release && (step === 0 || step === 1) && (fork === 0 || numbers[0] === own[0]);
  };
  return own.length > 2 && (fork === 0 || fork === 1) && !all.some(isNear);
}

function misplacedIn(downwards: readonly Release[]): Diagnostic[] {
  const isHigher = (a: Release, b: Release): boolean =>
    compareVersions(a.version, b.version, a.versionScheme) > 0;
  return downwards.flatMap((release, index): Diagnostic[] => {
    const [above, below] = [downwards[index - 1], downwards[index + 1]];
    if (!above || !below || !isHigher(above, below) || !isHigher(release, above)) return [];
    if (release.prerelease || !standsAlone(release, above, downwards)) return [];
    const message = `Found ${release.version} between ${above.version} and ${below.version}; expected a version that fits there. It is read as written.`;
    return [diagnostic("misplaced-version", message, release.source)];
  });
}

export function misplacedVersions(releases: readonly Release[]): Diagnostic[] {
  const published = releases
    .filter(({ version }) => version !== UNRELEASED)
    .sort((a, b) => a.source.line - b.source.line);
  return [...groupBy(published, (release) => `${release.source.file}\n${release.package}`).values()].flatMap(
    misplacedIn,
  );
}
