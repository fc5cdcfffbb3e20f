import type { VersionScheme } from "../model/index.js";
import { general } from "./schemes/general.js";
import { SCHEMES } from "./schemes/index.js";
import { compareKeys, type SortKey, splitVersion } from "./sort-key.js";

/** The version of notes that no release holds yet. It sorts after every other. */
export const UNRELEASED = "unreleased";

function keyOf(version: string, scheme: VersionScheme | undefined): SortKey {
  if (scheme === undefined) return { ...general.read(version), build: [] };
  return SCHEMES[scheme].read(version) ?? general.read(version);
}

/**
 * Orders versions, oldest first. A leading `v` makes no difference, and `1.2` equals `1.2.0`. Pass a release's
 * `versionScheme` to get its package's order. Without one, suffixes have their usual meaning and builds are equal.
 */
export function compareVersions(a: string, b: string, scheme?: VersionScheme): number {
  const pending = Number(a.toLowerCase() === UNRELEASED) - Number(b.toLowerCase() === UNRELEASED);
  return pending || compareKeys(keyOf(a, scheme), keyOf(b, scheme));
}

/**
 * Whether `a` may be the older, for a parser that cannot know the scheme for sure. Of two versions that differ only in
 * their suffixes, such as `1.1.1` and `1.1.1b`, it is enough that one scheme has it so.
 */
export function mayBeOlder(a: string, b: string, likely?: VersionScheme): boolean {
  if (compareVersions(a, b, likely) < 0) return true;
  const schemes = Object.keys(SCHEMES) as VersionScheme[];
  return (
    versionNumbers(a).join() === versionNumbers(b).join() &&
    schemes.some((name) => SCHEMES[name].read(a) && SCHEMES[name].read(b) && compareVersions(a, b, name) < 0)
  );
}

/** `v1.2.3` → `1.2.3`. */
export function withoutV(version: string): string {
  return version.replace(/^v(?=\d)/i, "");
}

/** The leading numbers: `1.26.0-rc.1` → `[1, 26, 0]`. */
export function versionNumbers(version: string): number[] {
  return splitVersion(version).plain.numbers;
}

export function isSameMajor(version: string, other = ""): boolean {
  return versionNumbers(version)[0] === versionNumbers(other)[0];
}

export function isPrerelease(version: string, scheme?: VersionScheme): boolean {
  const { numbers, phase } = keyOf(version, scheme);
  return numbers.length > 0 && phase < 0;
}

/** Whether this is x.y.0 itself, the release that opens a line. */
export function opensLine(version: string): boolean {
  const { numbers, phase } = general.read(version);
  return numbers.length > 1 && phase === 0 && numbers.slice(2).every((part) => part === 0);
}

/** Whether SemVer lets this release break things: x.0.0, 0.x.0, or a pre-release of either. */
export function mayBreak(version: string): boolean {
  const { numbers, phase } = general.read(version);
  return (
    numbers.length > 0 && phase <= 0 && numbers.slice(numbers[0] === 0 ? 2 : 1).every((part) => part === 0)
  );
}

/** The maintenance line: `1.26.3` → `1.26`. Null for a version with fewer than two numbers. */
export function lineOf(version: string): string | null {
  return /^v?((?:\d+[!:])?\d+\.\d+)/i.exec(version)?.[1] ?? null;
}
