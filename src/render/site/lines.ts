import type { Release } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { UNRELEASED } from "../../versions/version.js";
import { segment } from "../../view/addresses.js";

/** A maintenance line of one package. */
export interface ReleaseLine {
  /** `1.26`, or `package@1.26` among several packages. */
  name: string;
  /** Its page under the root. A line with one release, or a project's only line, has none. */
  path: string | null;
  /** Newest first. */
  releases: Release[];
  newest: Release;
}

/** What stands before the version in a release's id: `package@`, or nothing. */
function prefixOf(release: Release): string {
  return release.id.slice(0, -release.version.length);
}

/** The newest release that is no pre-release and not yanked, or failing that the newest. */
export function newestOf(releases: readonly Release[]): Release | undefined {
  return (
    releases.find(({ prerelease, yanked, version }) => !prerelease && !yanked && version !== UNRELEASED) ??
    releases[0]
  );
}

export function listLines(releases: readonly Release[]): ReleaseLine[] {
  const groups = groupBy(releases, (release) => prefixOf(release) + (release.line ?? release.version));
  return [...groups].flatMap(([name, members]) => {
    const newest = newestOf(members);
    const path = members.length > 1 && groups.size > 1 ? `lines/${segment(name)}` : null;
    return newest ? { name, path, releases: members, newest } : [];
  });
}

/** How a release is named in a list of one package's releases. */
export function versionLabel({ version }: Release): string {
  return version === UNRELEASED ? "Unreleased" : version;
}

/** How a release is named on a page. */
export function releaseLabel(release: Release): string {
  return release.id === release.version ? versionLabel(release) : release.id;
}
