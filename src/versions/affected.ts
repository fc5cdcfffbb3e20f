import type { AffectedRange, VersionScheme } from "../model/index.js";
import { compareVersions, lineOf, versionNumbers } from "./version.js";

/** What an advisory says of one version. `by` is the fixed version, or the affected row as printed. */
export type RangeVerdict = { affected: boolean; by: string } | { affected: null };

/** `1.21` as a bound means that whole line, pre-releases included. */
function compareToBound(version: string, bound: string, scheme?: VersionScheme): number {
  const wholeLine = versionNumbers(bound).length === 2 && bound === lineOf(bound) && scheme !== "lettered";
  return compareVersions(wholeLine ? (lineOf(version) ?? version) : version, bound, scheme);
}

function isOlderLine(version: string, than: string, scheme?: VersionScheme): boolean {
  return compareVersions(lineOf(version) ?? version, lineOf(than) ?? than, scheme) < 0;
}

/** A fix covers its line's later patches and, from x.y.0 on, every line newer than all fixed ones. */
function coveringFix(fixes: readonly string[], version: string, scheme?: VersionScheme): string | undefined {
  const onLine = fixes.find(
    (fix) => lineOf(fix) === lineOf(version) && compareVersions(fix, version, scheme) <= 0,
  );
  const pastAll =
    fixes.every((fix) => isOlderLine(fix, version, scheme)) &&
    compareVersions(version, lineOf(version) ?? version, scheme) >= 0;
  return onLine ?? (pastAll ? fixes.at(-1) : undefined);
}

/** Several `<=` rows each bound their own line, and only the lowest reaches back to older lines. */
function coveringRange(
  ranges: readonly AffectedRange[],
  version: string,
  scheme?: VersionScheme,
): AffectedRange | undefined {
  const ceilings = ranges.flatMap(({ from, to }) => (from === null && to !== null ? to : []));
  const lowest = ceilings.sort((a, b) => compareVersions(a, b, scheme))[0];
  return ranges.find(({ from, to }) => {
    if (to !== null && compareToBound(version, to, scheme) > 0) return false;
    if (from !== null) return compareToBound(version, from, scheme) >= 0;
    return to !== null && (to === lowest || lineOf(to) === lineOf(version));
  });
}

/** Judges a version by an advisory's fixed versions (oldest first) and ranges. Where both hold, the fix wins. */
export function judgeVersion(
  fixes: readonly string[],
  ranges: readonly AffectedRange[],
  version: string,
  scheme?: VersionScheme,
): RangeVerdict {
  const fix = coveringFix(fixes, version, scheme);
  if (fix !== undefined) return { affected: false, by: fix };
  const range = coveringRange(ranges, version, scheme);
  return range ? { affected: true, by: range.text } : { affected: null };
}
