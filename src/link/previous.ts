import type { VersionScheme } from "../model/index.js";
import { groupBy } from "../util/collections.js";
import { cycleOf, hasMaintenanceLines, isPatch, likelyBases, seriesOf } from "../versions/branches.js";
import { cameOutAfter } from "../versions/came-out.js";
import { compareVersions, isPrerelease, lineOf, opensLine, versionNumbers } from "../versions/version.js";
import { createBackportSkipper, type DatedVersion } from "./backports.js";

/** x.(y-1).0 for an x.y.0, whether or not the inputs have it. */
function minorBefore(version: string): string | null {
  const [major, minor = 0, ...rest] = versionNumbers(version);
  return minor > 0 ? [major, minor - 1, ...rest].join(".") : null;
}

/** A link from the last line's release candidate, whose final release was long out, only shows where that line branched off. */
function withoutBranchPoints(
  oldestFirst: readonly DatedVersion[],
  scheme: VersionScheme | undefined,
): DatedVersion[] {
  const finals = oldestFirst.filter(({ version }) => !isPrerelease(version, scheme));
  const dates = new Map(finals.map(({ version, date }) => [cycleOf(version), date]));
  return oldestFirst.map((release) => {
    const { base, version, date } = release;
    if (base === null || !isPrerelease(base, scheme) || lineOf(base) === lineOf(version)) return release;
    const out = dates.get(cycleOf(base));
    return date && out && out < date ? { ...release, base: null } : release;
  });
}

/**
 * The version that each release of a package is relative to: the base that it states, else x.(y-1).0 in a project
 * with maintenance lines, else the preceding version that did not come out after it.
 * A stated base must be older than its release, and must not have come out after it.
 */
export function previousVersions(
  asStated: readonly DatedVersion[],
  scheme: VersionScheme | undefined,
  highestRepeat: (release: DatedVersion) => string | undefined,
): (string | null)[] {
  const oldestFirst = withoutBranchPoints(asStated, scheme);
  const lines = hasMaintenanceLines(oldestFirst);
  const likely = likelyBases(oldestFirst, lines);
  const cycles = groupBy(oldestFirst, (step) => cycleOf(step.version));
  const skipBackports = createBackportSkipper(oldestFirst, scheme, highestRepeat);
  const dates = new Map(oldestFirst.map((step) => [step.version, step.date]));

  const openers = oldestFirst.filter(({ version }) => opensLine(version));
  const openerBefore = new Map(openers.map(({ version }, index) => [version, openers[index - 1]]));

  /** A link may say `1.2` where the heading says `1.2.0`. */
  function asPrinted(base: string): string {
    if (dates.has(base)) return base;
    const same = cycles.get(cycleOf(base))?.find((step) => compareVersions(step.version, base, scheme) === 0);
    return same?.version ?? base;
  }

  function baseOfMinor(version: string): string | null {
    const first = cycles.get(cycleOf(version))?.[0];
    if (first?.base && isPrerelease(first.version, scheme) && opensLine(first.base)) return first.base;
    return lines ? minorBefore(version) : null;
  }

  function baseAsOf(start: DatedVersion, index: number): DatedVersion | undefined {
    return lines ? likely[index] : skipBackports(start, index);
  }

  function likelyBase(release: DatedVersion, index: number): DatedVersion | undefined {
    const final = cycles.get(cycleOf(release.version))?.find((step) => !isPrerelease(step.version, scheme));
    return baseAsOf({ ...release, date: release.date ?? final?.date ?? null }, index);
  }

  /**
   * What an older line brought out during a newer line's pre-releases is not in those, but is in the final release. That
   * then builds on the last of it, and has its pre-releases' notes anyway.
   */
  function baseMeanwhile(release: DatedVersion, index: number): DatedVersion | undefined {
    const cycle = cycles.get(cycleOf(release.version)) ?? [];
    const [first = release] = cycle;
    const isFinal = release === cycle.find((step) => !isPrerelease(step.version, scheme));
    if (!isFinal || release === first || first.base !== null) return undefined;
    if (release.base !== null && cycleOf(release.base) !== cycleOf(release.version)) return undefined;
    const opening = index - cycle.indexOf(release);
    const latest = baseAsOf({ ...release, date: release.date ?? first.date }, opening);
    return latest === likelyBase(first, opening) ? undefined : latest;
  }

  /** A tool compares with the highest tag, even where that is a patch of an older line that came out later. */
  function isLaterPatch(base: string, { version, date }: DatedVersion): boolean {
    const baseDate = dates.get(asPrinted(base));
    return (
      !lines &&
      lineOf(base) !== lineOf(version) &&
      isPatch(base) &&
      Boolean(date && baseDate && baseDate > date)
    );
  }

  /**
   * A link that was copied from an older release skips a whole line that was out by then. If a later release of the
   * new major version repeats a note of that line, the link is right.
   */
  function isStale(base: string, { version, date }: DatedVersion): boolean {
    const opener = openerBefore.get(version);
    if (lines || !date || !opener || !dates.has(asPrinted(base))) return false;
    const isOtherMajor = versionNumbers(opener.version)[0] !== versionNumbers(version)[0];
    if (!isOtherMajor || (opener.date ?? "") > date || compareVersions(base, opener.version, scheme) >= 0)
      return false;
    const repeat = highestRepeat(opener);
    return repeat === undefined || compareVersions(repeat, version, scheme) <= 0;
  }

  /** A link from 1.2.1 to 1.2.2 overlooks a 1.2.1.1 that was out by then. */
  function skipsRevision(base: string, release: DatedVersion, index: number): boolean {
    const { version } = release;
    const prereleases = cycles.get(cycleOf(version))?.indexOf(release) ?? 0;
    const before = oldestFirst[index - prereleases - 1];
    if (!before || isPrerelease(base, scheme) || cameOutAfter(before, release)) return false;
    const series = seriesOf(before.version);
    return (
      series === seriesOf(base) &&
      series !== seriesOf(version) &&
      lineOf(base) === lineOf(version) &&
      compareVersions(base, before.version, scheme) < 0
    );
  }

  return oldestFirst.map((release, index) => {
    const { version, base: stated } = release;
    const isWrong =
      stated !== null &&
      (isLaterPatch(stated, release) || isStale(stated, release) || skipsRevision(stated, release, index));
    const base = isWrong ? null : stated;
    const named =
      baseMeanwhile(release, index)?.version ?? base ?? (opensLine(version) ? baseOfMinor(version) : null);
    return named === null ? (likelyBase(release, index)?.version ?? null) : asPrinted(named);
  });
}
