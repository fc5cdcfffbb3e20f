import type { AffectedRange, VersionScheme } from "../model/index.js";
import { compareVersions, lineOf, versionNumbers } from "./version.js";

/** What an advisory says of one version. `by` is the fixed version, or the affected row as printed. */
export type RangeVerdict = { affected: boolean; by: string } | { affected: null };

/** `1.21` as a bound means that whole line, pre-releases included. */
function isWholeLine(bound: string, scheme?: VersionScheme): boolean {
  return versionNumbers(bound).length === 2 && bound === lineOf(bound) && scheme !== "lettered";
}

function compareToBound(version: string, bound: string, scheme?: VersionScheme): number {
  return compareVersions(isWholeLine(bound, scheme) ? (lineOf(version) ?? version) : version, bound, scheme);
}

function isOlderLine(version: string, than: string, scheme?: VersionScheme): boolean {
  return compareVersions(lineOf(version) ?? version, lineOf(than) ?? than, scheme) < 0;
}

/** The fixes that nothing outdoes: neither a later fix on the same line, nor a later patch that is listed as affected. */
export function lastingFixes(
  fixes: readonly string[],
  ranges: readonly AffectedRange[],
  scheme?: VersionScheme,
): string[] {
  const ends = ranges.flatMap(({ to }) => (to === null || isWholeLine(to, scheme) ? [] : to));
  const latest = new Map(
    [...fixes, ...ends].sort((a, b) => compareVersions(a, b, scheme)).map((one) => [lineOf(one), one]),
  );
  return fixes.filter((fix) => compareVersions(fix, latest.get(lineOf(fix)) ?? fix, scheme) === 0);
}

/** The versions that a row names, also where it cannot be read as a range. */
function versionsNamed({ from, to, text }: AffectedRange): string[] {
  const bounds = [from, to].filter((bound) => bound !== null);
  return bounds.length > 0 ? bounds : (text.match(/\d+\.\d+/g) ?? []);
}

/**
 * A fix covers its line's later patches. The newest fix also covers every later line, from x.y.0 on, unless one of those
 * is listed as affected: then the main branch did not have it.
 */
function coveringFix(
  all: readonly string[],
  ranges: readonly AffectedRange[],
  version: string,
  scheme?: VersionScheme,
): string | undefined {
  const fixes = lastingFixes(all, ranges, scheme);
  const onLine = fixes.find(
    (fix) => lineOf(fix) === lineOf(version) && compareVersions(fix, version, scheme) <= 0,
  );
  const newest = fixes.at(-1);
  if (onLine !== undefined || newest === undefined) return onLine;
  const isPastAll =
    isOlderLine(newest, version, scheme) &&
    compareVersions(version, lineOf(version) ?? version, scheme) >= 0 &&
    ![...all, ...ranges.flatMap(versionsNamed)].some((named) => isOlderLine(newest, named, scheme));
  return isPastAll ? newest : undefined;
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
  const fix = coveringFix(fixes, ranges, version, scheme);
  if (fix !== undefined) return { affected: false, by: fix };
  const range = coveringRange(ranges, version, scheme);
  return range ? { affected: true, by: range.text } : { affected: null };
}
