import type { ParsedRelease } from "../model/index.js";
import { groupBy } from "../util/collections.js";
import { isPatch } from "../versions/branches.js";
import { compareVersions, isPrerelease, lineOf, UNRELEASED } from "../versions/version.js";

/** A later release that is out builds on this one. A patch of an older line may still be to come. */
function isOvertaken({ version, versionScheme }: ParsedRelease, out: readonly ParsedRelease[]): boolean {
  return out.some(
    (other) =>
      compareVersions(other.version, version, versionScheme) > 0 &&
      (lineOf(other.version) === lineOf(version) ||
        !(isPatch(version) || isPrerelease(other.version, versionScheme))),
  );
}

/**
 * People forget to take "TBD" out of a heading, so the mark lapses once a later release is out. While it holds, a date
 * in the heading is only a plan, and is dropped.
 */
export function settleAnnounced<R extends ParsedRelease>(releases: readonly R[]): R[] {
  const out = groupBy(
    releases.filter(({ announced, version }) => !announced && version !== UNRELEASED),
    (release) => release.package,
  );
  return releases.map((release) => {
    if (!release.announced) return release;
    return isOvertaken(release, out.get(release.package) ?? [])
      ? { ...release, announced: undefined }
      : { ...release, date: null };
  });
}
