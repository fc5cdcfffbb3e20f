import type { VersionScheme } from "../model/index.js";
import { groupBy } from "../util/collections.js";
import { ChangeloreError } from "../util/errors.js";
import { compareVersions, UNRELEASED, versionNumbers, withoutV } from "./version.js";

/** As much of a release as it takes to find it by name. Lists of these stand newest first. */
export interface NamedRelease {
  id: string;
  package: string | null;
  version: string;
  line: string | null;
  prerelease: boolean;
  announced?: true | undefined;
  versionScheme?: VersionScheme | undefined;
}

/** False for pending notes, and for a version that is only announced. */
export function isReleased({ version, announced }: Pick<NamedRelease, "version" | "announced">): boolean {
  return version !== UNRELEASED && !announced;
}

const withoutBuild = (version: string): string => version.replace(/\+.*/, "");

/** Many C projects number the betas of 3.0 as 2.1.90 and 2.1.91, far above the patches of 2.1. */
function previewsNextLine({ version, line }: NamedRelease, all: readonly NamedRelease[]): boolean {
  const patchOf = (name: string): number => versionNumbers(name)[2] ?? 0;
  if (patchOf(version) < 90 || patchOf(version) > 99) return false;
  return !all.some(
    (other) => other.line === line && patchOf(other.version) >= 30 && patchOf(other.version) < 90,
  );
}

/** Whether a typed version, such as `1.2` or `1.2.x`, names a release's line. */
export function isOfLine({ line }: NamedRelease, version: string): boolean {
  return line === version.replace(/\.x$/, "");
}

/** The ways in which a typed version can name a release, in the order that they are tried. */
const MATCHERS: ((release: NamedRelease, version: string, all: readonly NamedRelease[]) => boolean)[] = [
  (release, version) => release.version.toLowerCase() === version,
  (release, version, all) =>
    isOfLine(release, version) && isReleased(release) && !previewsNextLine(release, all),
  isOfLine,
  (release, version) => version === "latest" && !release.prerelease && isReleased(release),
  // `1.2.0` for a release that is printed as `1.2` or `1.2.0+7`. But `1.2.0+5` is not `1.2.0+7`.
  (release, version) =>
    versionNumbers(version).length > 1 &&
    !(version.includes("+") && release.version.includes("+")) &&
    compareVersions(withoutBuild(release.version), withoutBuild(version), release.versionScheme) === 0,
];

/** What a git tag may have before its version, as in `refs/tags/v1.2.0` and `REL1.2.0`. */
const TAG_PREFIX = /^(?:rel(?:ease)?[-_/]?|stable-|r)(?=v?\d+\.\d)/;

/** `@scope/Name@v1.2` → `{ name: "@scope/name", version: "1.2" }`. */
export function splitTyped(typed: string): { name: string | null; version: string } {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/^refs\/tags\//, "");
  const at = text.lastIndexOf("@");
  const version = text.slice(at + 1).replace(TAG_PREFIX, "");
  return { name: at > 0 ? text.slice(0, at) : null, version: withoutV(version) };
}

/** Whether a release is of the package that the user named. With no name, every release is. */
export function inPackage(release: NamedRelease, name: string | null): boolean {
  return name === null || release.package?.toLowerCase() === name;
}

/** What a typed version means in each package that has it. */
export function resolveInEachPackage<R extends NamedRelease>(releases: readonly R[], typed: string): R[] {
  const { name, version } = splitTyped(typed);
  const candidates = releases.filter((release) => inPackage(release, name));
  return [...groupBy(candidates, (release) => release.package).values()].flatMap((ofPackage) => {
    for (const matches of MATCHERS) {
      const found = ofPackage.find((release) => matches(release, version, ofPackage));
      if (found) return [found];
    }
    return [];
  });
}

/**
 * The release that a typed version means: the exact one, else the newest of that line, or for `latest` the
 * newest that is out and no pre-release. Among several packages a bare version means the main package's, else that
 * of the only package that has it.
 */
export function resolveVersion<R extends NamedRelease>(releases: readonly R[], typed: string): R | undefined {
  const found = resolveInEachPackage(releases, typed);
  return found.length === 1 ? found[0] : found.find((release) => release.id === release.version);
}

/** Like `resolveVersion`, but an unknown or ambiguous version is an error that says what to type. */
export function requireVersion<R extends NamedRelease>(releases: readonly R[], typed: string): R {
  const release = resolveVersion(releases, typed);
  if (release) return release;
  const candidates = resolveInEachPackage(releases, typed);
  const [first, second] = candidates;
  if (first && second) {
    throw new ChangeloreError(
      `${candidates.length} packages have a version "${typed}". Name one, such as ${first.id} or ${second.id}.`,
    );
  }
  const nearest = nearestRelease(releases, typed);
  const advice = nearest ? `The nearest is ${nearest.id}.` : "The inputs hold no release.";
  throw new ChangeloreError(`Unknown version "${typed}". ${advice}`);
}

/** Of the two neighbours in version order, the one that shares more leading numbers; else the older. */
function nearestRelease<R extends NamedRelease>(releases: readonly R[], typed: string): R | undefined {
  const { name, version } = splitTyped(typed);
  const released = releases.filter((release) => release.version !== UNRELEASED);
  const named = released.filter((release) => inPackage(release, name));
  const candidates = named.length > 0 ? named : released;
  const wanted = versionNumbers(version);
  if (wanted.length === 0) return candidates[0] ?? releases[0];

  const older = candidates.find(
    (release) => compareVersions(release.version, version, release.versionScheme) <= 0,
  );
  const newer = candidates.findLast(
    (release) => compareVersions(release.version, version, release.versionScheme) > 0,
  );
  if (!older || !newer) return older ?? newer ?? releases[0];
  const shared = (release: R): number => {
    const numbers = versionNumbers(release.version);
    const differsAt = wanted.findIndex((number, index) => number !== numbers[index]);
    return differsAt < 0 ? wanted.length : differsAt;
  };
  return shared(newer) > shared(older) ? newer : older;
}
