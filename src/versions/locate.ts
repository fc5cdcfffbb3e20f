import {
  inPackage,
  isOfLine,
  type NamedRelease,
  requireVersion,
  resolveInEachPackage,
  resolveVersion,
  splitTyped,
} from "./resolve.js";
import { compareVersions, lineOf, versionNumbers } from "./version.js";

/** The release that answers for a version as someone has it. */
export interface LocatedVersion<R> {
  typed: string;
  release: R;
  /** `line`: 1.25 is its newest patch. `vendor`: 1.25.5-gke.100 is 1.25.5. `earlier`: the inputs lack that patch. */
  how: "exact" | "line" | "vendor" | "earlier";
  /** The id that the version has upstream, even if the inputs lack it. Advisories are judged by this. */
  id: string;
}

const PRERELEASE_WORDS =
  "alpha|beta|rc|cr|pre|preview|dev|next|canary|nightly|snapshot|insiders|experimental|milestone|[abm](?=\\d+$)";
/** Three numbers and maybe a pre-release's mark, then a suffix that is no such mark. */
const SUFFIXED = new RegExp(
  `^(\\d+\\.\\d+\\.\\d+(?:-(?:alpha|beta|rc)\\.?\\d+)?)(\\+.+|[-_~](?!(?:${PRERELEASE_WORDS})(?![a-z])).+)$`,
);

/** npm numbers pre-releases as 4.0.0-0 and 4.0.0-1. Taken for a vendor's build of 4.0.0, they would have all its changes. */
const NUMBERED_PRERELEASE = /\.0-\d+$|-0$/;

/** `-gke.100` gives `-gke`, and `+7` gives `+`. */
const styleOf = (version: string): string | undefined =>
  /^.[a-z]*/.exec(SUFFIXED.exec(version.toLowerCase())?.[2] ?? "")?.[0];

/** `v1.24.3-eks-4d6b1a` gives `1.24.3`. A suffix that the project's own releases have is no vendor's, and stays. */
export function upstreamVersion(releases: readonly NamedRelease[], typed: string): string {
  const { name, version } = splitTyped(typed);
  const style = NUMBERED_PRERELEASE.test(version) ? undefined : styleOf(version);
  const isOwn = (release: NamedRelease): boolean =>
    inPackage(release, name) && styleOf(release.version) === style;
  return style === undefined || releases.some(isOwn) ? version : (SUFFIXED.exec(version)?.[1] ?? version);
}

/** Like `requireVersion`, but it also takes a vendor's build, and a patch of a known line that the inputs lack. */
export function locateVersion<R extends NamedRelease>(
  releases: readonly R[],
  typed: string,
): LocatedVersion<R> {
  const { name, version } = splitTyped(typed);
  const upstream = upstreamVersion(releases, typed);
  const qualified = (bare: string): string => (name === null ? bare : `${name}@${bare}`);
  if (resolveInEachPackage(releases, qualified(upstream)).length > 0) {
    const release = requireVersion(releases, qualified(upstream));
    const isLine = isOfLine(release, version) && release.version !== version;
    return {
      typed,
      release,
      id: release.id,
      how: upstream !== version ? "vendor" : isLine ? "line" : "exact",
    };
  }
  const line = versionNumbers(upstream).length > 2 ? lineOf(upstream) : null;
  const newest = line === null ? undefined : resolveVersion(releases, qualified(line));
  const earlier = releases.find(
    (release) =>
      release.package === newest?.package &&
      release.line === line &&
      !release.prerelease &&
      compareVersions(release.version, upstream, release.versionScheme) < 0,
  );
  // With no earlier patch, this throws the error that names the nearest release.
  const release = earlier ?? requireVersion(releases, typed);
  return { typed, release, id: release.id.slice(0, -release.version.length) + upstream, how: "earlier" };
}
