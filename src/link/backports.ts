// A release with a lower version may have come out later. Then the higher one does not build on it.
import type { Source, VersionScheme } from "../model/index.js";
import { groupBy } from "../util/collections.js";
import { isPatch, seriesOf, type VersionWithBase } from "../versions/branches.js";
import { cameOutAfter } from "../versions/came-out.js";
import {
  compareVersions,
  isPrerelease,
  isSameMajor,
  lineOf,
  UNRELEASED,
  versionNumbers,
} from "../versions/version.js";

export interface DatedVersion extends VersionWithBase {
  id: string;
  date: string | null;
  source: Source;
}

/** How many releases of an older line may have come out after a newer line began. */
const MAX_BACKPORTS = 500;

/**
 * The release that a new line began from, where the older line went on: 4.2.0 of 6 May builds on 4.1.2, and not on
 * 4.1.3 of 20 May. If no release of that older line (or major version) is early enough, the date is taken for a typo.
 * The revisions of one version, such as 1.1.0a or 2.0.2-4, go on in the same way.
 * A patch that is all the file has of its line needs no such proof, if only its place says that it came later.
 */
function branchPoint(
  { version, date }: DatedVersion,
  isLater: (release: DatedVersion) => boolean,
  earlier: readonly DatedVersion[],
  scheme: VersionScheme | undefined,
): DatedVersion | undefined {
  const preceding = earlier.at(-1);
  if (!preceding || !isLater(preceding)) return undefined;
  const majorOf = (name: string): number | undefined => versionNumbers(name)[0];
  const branchOf = [majorOf, lineOf, seriesOf].find((of) => of(preceding.version) !== of(version));
  const found = earlier.findLast((release) => !isLater(release));
  if (!branchOf || (branchOf === seriesOf && found && isPrerelease(found.version, scheme))) return undefined;
  const isAlone = lineOf(earlier.at(-2)?.version ?? "") !== lineOf(preceding.version);
  if (!date && !preceding.date && isAlone && isPatch(preceding.version)) return found;
  return found && branchOf(found.version) === branchOf(preceding.version) ? found : undefined;
}

const yearAfter = (date: string): string => `${Number(date.slice(0, 4)) + 1}${date.slice(4)}`;

/**
 * In January and February people still write last year. Such a date is suspect if the same day of the next year lies
 * between the dates of the neighbouring versions.
 */
function hasLastYear(
  date: string,
  before: DatedVersion | undefined,
  after: DatedVersion | undefined,
): boolean {
  const yearLater = yearAfter(date);
  if (!/-0[12]-/.test(date) || !before?.date || !after?.date) return false;
  return before.date <= yearLater && yearLater <= after.date;
}

/** Whether most releases stand above the preceding version in their file. */
function isNewestFirst(oldestFirst: readonly DatedVersion[]): boolean {
  const votes = oldestFirst.map(({ source }, index) => {
    const preceding = oldestFirst[index - 1]?.source;
    return preceding?.file === source.file ? Math.sign(preceding.line - source.line) : 0;
  });
  return votes.reduce((sum, vote) => sum + vote, 0) > 0;
}

/** Makes a function that gives the version before the one at an index, of all that had come out by the time of `start`. */
export function createBackportSkipper(
  oldestFirst: readonly DatedVersion[],
  scheme: VersionScheme | undefined,
  highestRepeat: (release: DatedVersion) => string | undefined,
): (start: DatedVersion, index: number) => DatedVersion | undefined {
  const byLine = groupBy(oldestFirst, (step) => lineOf(step.version));
  const newestFirst = isNewestFirst(oldestFirst);

  /** No typo puts a patch of an older line both after a release by its date, and above it in the file. */
  function isCertainBackport(patch: DatedVersion, release: DatedVersion): boolean {
    if (!patch.date || !release.date || patch.date <= release.date) return false;
    const isOfOlderLine = isPatch(patch.version) && lineOf(patch.version) !== lineOf(release.version);
    return isOfOlderLine && cameOutAfter({ ...patch, date: null }, release, newestFirst);
  }

  /** If 1.2.3 has a note of 1.3.1, then it and the patches after it came out later than 1.3.0. */
  function isRepeatedAfter(patch: DatedVersion, release: DatedVersion): boolean {
    const line = lineOf(patch.version);
    if ((patch.date && release.date) || line === lineOf(release.version)) return false;
    const ofLine = byLine.get(line) ?? [];
    return ofLine.slice(0, ofLine.indexOf(patch) + 1).some((each) => {
      const mayBeBackport = isPatch(each.version) || !isSameMajor(each.version, release.version);
      const repeat = mayBeBackport ? highestRepeat(each) : undefined;
      return (
        repeat !== undefined && repeat !== UNRELEASED && compareVersions(release.version, repeat, scheme) < 0
      );
    });
  }

  /** A release without a date came out no sooner than the dated one before it on its line. */
  function followsLater(undated: DatedVersion, { date }: DatedVersion): boolean {
    if (undated.date || !date) return false;
    const ofLine = byLine.get(lineOf(undated.version)) ?? [];
    const dated = ofLine.slice(0, ofLine.indexOf(undated)).findLast((each) => each.date);
    // If its whole line seems to be later, the dates are more likely wrong.
    return (dated?.date ?? "") > date && (ofLine[0]?.date ?? "") <= date;
  }

  /** A patch of January that is dated half a year before a lower patch of its line has last year's date. */
  function withRightYear(patch: DatedVersion): DatedVersion {
    if (!patch.date || !/-0[12]-/.test(patch.date)) return patch;
    const ofLine = byLine.get(lineOf(patch.version)) ?? [];
    const below = ofLine[ofLine.indexOf(patch) - 1]?.date ?? "";
    const date = yearAfter(patch.date);
    return below >= `${patch.date.slice(0, 4)}-07` && below <= date ? { ...patch, date } : patch;
  }

  return (start, index) => {
    const [before, release = start, after] = [-1, 0, 1].map((step) => oldestFirst[index + step]);
    if (start.date && hasLastYear(start.date, before, after)) return before;
    const earlier = oldestFirst.slice(Math.max(0, index - MAX_BACKPORTS), index);
    const isLater = (other: DatedVersion): boolean =>
      cameOutAfter(withRightYear(other), start, newestFirst) ||
      followsLater(other, start) ||
      isRepeatedAfter(other, start);
    if (before && isCertainBackport(before, start)) return earlier.findLast((other) => !isLater(other));
    return branchPoint(release, isLater, earlier, scheme) ?? before;
  };
}
