// A version may be mistyped, as 4.48.0 between 4.28.1 and 4.27.0. Its place in the file then says more than its number.
import { groupBy } from "../util/collections.js";
import type { Listed } from "./choose-scheme.js";
import { sinceRestart } from "./restart.js";
import { compareVersions, isPrerelease, lineOf, UNRELEASED, versionNumbers } from "./version.js";

interface Misplaced<R> {
  release: R;
  above: R;
  below: R;
  /** If not, it may be a real jump with only backports above it. */
  isSure: boolean;
}

/** Whether no other version has the same major or minor number, or the one before it. A backport's neighbour has. */
function standsAlone(release: Listed, above: Listed, all: readonly Listed[]): boolean {
  const [own, upper] = [versionNumbers(release.version), versionNumbers(above.version)];
  const fork = own.findIndex((number, place) => number !== upper[place]);
  const isNear = (other: Listed): boolean => {
    const numbers = versionNumbers(other.version);
    const step = (own[fork] ?? 0) - (numbers[fork] ?? 0);
    return other !== release && (step === 0 || step === 1) && (fork === 0 || numbers[0] === own[0]);
  };
  return own.length > 2 && (fork === 0 || fork === 1) && !all.some(isNear);
}

/** Whether it ends like the version that is missing in its place: 4.48.0 for 4.28.0, or 4.48.1 for 4.28.1. */
function fillsGap({ release, above, below }: Omit<Misplaced<Listed>, "isSure">): boolean {
  const [upper, own = 0, lower] = [above, release, below].map(({ version }) => versionNumbers(version)[2]);
  const isSameLine = lineOf(above.version) === lineOf(below.version);
  return upper === own + 1 && (!isSameLine || lower === own - 1);
}

/** A file may lack the first release or two of a line. */
const MIN_LONE_PATCH = 3;

/** Whether it is all that the file has of its line, and but for its first number the patch after the one below: 2.7.3 above 1.7.2. */
function hasWrongMajor(release: Listed, below: Listed, all: readonly Listed[]): boolean {
  const [, minor, patch = 0] = versionNumbers(release.version);
  const [, lowerMinor, lowerPatch = 0] = versionNumbers(below.version);
  if (minor !== lowerMinor || patch !== lowerPatch + 1 || patch < MIN_LONE_PATCH) return false;
  const line = lineOf(release.version);
  return all.every((other) => other === release || lineOf(other.version) !== line);
}

function misplacedInFile<R extends Listed>(downwards: readonly R[]): Misplaced<R>[] {
  const isHigher = (a: R, b: R): boolean => compareVersions(a.version, b.version, a.versionScheme) > 0;
  return downwards.flatMap((release, index) => {
    const [above, below] = [downwards[index - 1], downwards[index + 1]];
    if (!above || !below || !isHigher(above, below) || !isHigher(release, above)) return [];
    const isFinal = !isPrerelease(release.version, release.versionScheme);
    if (isFinal && hasWrongMajor(release, below, downwards)) return [{ release, above, below, isSure: true }];
    if (!isFinal || !standsAlone(release, above, downwards)) return [];
    const laterLines = downwards
      .slice(0, index)
      .filter((later) => isHigher(later, below) && lineOf(later.version) !== lineOf(below.version))
      .map(({ version }) => lineOf(version));
    const place = { release, above, below };
    return [{ ...place, isSure: fillsGap(place) || new Set(laterLines).size > 1 }];
  });
}

/** The releases of one package whose versions are far above those of both their neighbours. */
export function misplacedVersions<R extends Listed>(releases: readonly R[]): Misplaced<R>[] {
  const published = releases
    .filter(({ version }) => version !== UNRELEASED)
    .sort((a, b) => a.source.line - b.source.line);
  return [...groupBy(published, ({ source }) => source.file).values()].flatMap(misplacedInFile);
}

function surelyMistyped<R extends Listed>(releases: readonly R[]): Misplaced<R>[] {
  return misplacedVersions(releases).filter(({ isSure }) => isSure);
}

/** Moves each mistyped version of one package to just after the release that stands below it. */
export function withMisplacedInPlace<R extends Listed>(newestFirst: readonly R[]): R[] {
  const overs = new Map(surelyMistyped(newestFirst).map(({ release, below }) => [below, release]));
  const moved = new Set(overs.values());
  return newestFirst.flatMap((release) => {
    const over = overs.get(release);
    if (over) return [over, release];
    return moved.has(release) ? [] : [release];
  });
}

/** The releases of one package whose numbers a new version must follow: none from before a restart, and no mistyped one. */
export function inSequence<R extends Listed>(releases: readonly R[]): R[] {
  const mistyped = new Set(surelyMistyped(releases).map(({ release }) => release));
  return sinceRestart(releases.filter((release) => !mistyped.has(release)));
}
