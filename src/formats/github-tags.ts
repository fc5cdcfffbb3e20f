// The version and the package that a GitHub release's tag names.
import type { GitHubRelease } from "../model/github.js";
import { type ReleaseTitle, readReleaseTitle } from "../parse/releases/heading.js";
import { packageNameOf } from "../parse/releases/packages/names.js";
import { readDateTitle } from "../parse/releases/unversioned.js";
import { unique } from "../util/collections.js";
import { isPrerelease } from "../versions/version.js";

/** `kiln_v1.2.0` and `kiln==1.2.0` as `kiln-v1.2.0`. */
const respell = (tag: string): string => tag.replace(/(?<=[a-z])(?:_v|==)(?=\d+\.\d)/i, "-v");

export function titleOf({ tag_name: tag, name, prerelease }: GitHubRelease): ReleaseTitle | undefined {
  const bare = respell(tag.replace(/^(?:releases?|rel|version)[-_/]/i, ""));
  const title = /\d/.test(bare) ? (readReleaseTitle(bare) ?? readDateTitle(bare)) : undefined;
  if (title || !name || !/\d/.test(name)) return title;
  const named = readReleaseTitle(name);
  // The tag `nightly` may be named after the release that it leads to.
  return prerelease &&
    /^\D*$|^(?:nightly|canary|edge|snapshot)/i.test(tag) &&
    !isPrerelease(named?.version ?? "")
    ? undefined
    : named;
}

export function repositoryOf(
  { html_url: url }: GitHubRelease,
  otherwise: string | undefined,
): string | undefined {
  return url?.replace(/\/releases\/.*/, "") ?? otherwise;
}

function nameInTag({ tag_name: tag }: GitHubRelease): string | undefined {
  const title = readReleaseTitle(respell(tag));
  return title && packageNameOf(title);
}

/**
 * Gives each release its package. Tags such as `kiln-1.2.0` and `kiln-cli-0.4.0` are of different packages, as are
 * `chart-4.1.0` and `v1.2.0` where they take turns. Plain tags that all come before those of the package with the
 * repository's name are of that package.
 */
export function packagesOf(
  newestFirst: readonly GitHubRelease[],
  repository: string | undefined,
): (release: GitHubRelease) => string | null {
  const versioned = newestFirst.filter(titleOf);
  const names = versioned.map(nameInTag);
  const turns = names.filter((name, index) => index > 0 && name !== names[index - 1]).length;
  const project = versioned[0] && repositoryOf(versioned[0], repository)?.split("/").at(-1)?.toLowerCase();
  const [only, second] = unique(names.filter((name) => name !== undefined));
  // A single tag, or one with a part of the repository's name, is only spelt differently.
  const isOwnName = project === only || project?.split("-")[0] === only;
  const takesTurns = turns > 1 && names.filter(Boolean).length > 1 && !isOwnName;
  const areNamesPackages = second !== undefined || takesTurns;
  const stated = (release: GitHubRelease): string | null =>
    (areNamesPackages && nameInTag(release)) || (titleOf(release)?.package ?? null);
  const packages = versioned.map(stated);
  const lastOwn = packages.lastIndexOf(project ?? "");
  const heir = lastOwn >= 0 && packages.indexOf(null) > lastOwn ? project : undefined;
  return (release) => stated(release) ?? heir ?? null;
}
