import type { Release } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { isReleased } from "../../versions/resolve.js";
import { UNRELEASED } from "../../versions/version.js";
import { segment } from "../../view/addresses.js";
import type { Labels } from "../../view/labels.js";
import { type EntriesOf, livingLines } from "./timeline/living-lines.js";

/** A maintenance line of one package. */
export interface ReleaseLine {
  /** `1.26`, or `package@1.26` among several packages. */
  name: string;
  /** Its page under the root. A line with one release, or a project's only line, has none. */
  path: string | null;
  /** Newest first. */
  releases: Release[];
  newest: Release;
  /** Whether it is its package's current line, or still gets releases beside that. */
  isAlive: boolean;
}

/** What stands before the version in a release's id: `package@`, or nothing. */
function prefixOf(release: Release): string {
  return release.id.slice(0, -release.version.length);
}

/** The newest release that is out, finished and not yanked. Failing that, the newest that is out, or the newest. */
export function newestOf(releases: readonly Release[]): Release | undefined {
  return (
    releases.find((release) => isReleased(release) && !release.prerelease && !release.yanked) ??
    releases.find(isReleased) ??
    releases[0]
  );
}

export function listLines(releases: readonly Release[], entriesOf: EntriesOf): ReleaseLine[] {
  const groups = groupBy(releases, (release) => prefixOf(release) + (release.line ?? release.version));
  const lines = [...groups].flatMap(([name, members]) => {
    const newest = newestOf(members);
    const path = members.length > 1 && groups.size > 1 ? `lines/${segment(name)}` : null;
    return newest ? { name, path, releases: members, newest } : [];
  });
  const living = livingLines(lines, entriesOf);
  return lines.map((line) => ({ ...line, isAlive: living.has(line) }));
}

/** How a release is named in a list of one package's releases. */
export function versionLabel({ version }: Release, labels: Labels): string {
  return version === UNRELEASED ? labels.text("unreleased") : version;
}

/** How a release is named on a page. */
export function releaseLabel(release: Release, labels: Labels): string {
  return release.id === release.version ? versionLabel(release, labels) : release.id;
}
