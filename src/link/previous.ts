import { groupBy } from "../util/collections.js";
import { cycleOf, hasMaintenanceLines, likelyBases, type VersionWithBase } from "../versions/branches.js";
import { compareVersions, isPrerelease, opensLine, versionNumbers } from "../versions/version.js";

/** x.(y-1).0 for an x.y.0, whether or not the inputs have it. */
function minorBefore(version: string): string | null {
  const [major, minor = 0, ...rest] = versionNumbers(version);
  return minor > 0 ? [major, minor - 1, ...rest].join(".") : null;
}

/**
 * The version that each release of a package is relative to: the base that it states, else x.(y-1).0 in a project
 * with maintenance lines, else the preceding version. A stated base must be older than its release.
 */
export function previousVersions(oldestFirst: readonly VersionWithBase[]): (string | null)[] {
  const lines = hasMaintenanceLines(oldestFirst);
  const likely = likelyBases(oldestFirst, lines);
  const cycles = groupBy(oldestFirst, (step) => cycleOf(step.version));
  const known = new Set(oldestFirst.map((step) => step.version));

  /** A link may say `1.2` where the heading says `1.2.0`. */
  function asPrinted(base: string): string {
    if (known.has(base)) return base;
    const same = cycles.get(cycleOf(base))?.find((step) => compareVersions(step.version, base) === 0);
    return same?.version ?? base;
  }

  function baseOfMinor(version: string): string | null {
    const first = cycles.get(cycleOf(version))?.[0];
    if (first?.base && isPrerelease(first.version) && opensLine(first.base)) return first.base;
    return lines ? minorBefore(version) : null;
  }

  return oldestFirst.map(({ version, base }, index) => {
    const named = base ?? (opensLine(version) ? baseOfMinor(version) : null);
    return named === null ? (likely[index]?.version ?? null) : asPrinted(named);
  });
}
