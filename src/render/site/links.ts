import { posix } from "node:path";
import { slug } from "github-slugger";
import type { Release, Source } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { isReleased } from "../../versions/resolve.js";
import type { Addresses } from "../../view/addresses.js";
import type { ResolveLink } from "../markdown/index.js";
import type { Outline } from "./outline/index.js";

interface LinkTargets {
  releases: readonly Release[];
  addresses: Addresses;
  /** The web address of the repository that a file belongs to. */
  repositoryUrl(file: string): string | null;
  outline(release: Release): Outline;
}

const CHANGELOG_FILE = /(?:^|\/)(?:change(?:log|s)|history)[^/]*\/?$/i;
const HAS_SCHEME = /^(?:[a-z][a-z0-9+.-]*:|\/\/)/i;

const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** The anchors that a host such as GitHub gives to the usual spellings of a release's heading. */
function headingSlugs({ version, date }: Release): string[] {
  const headings = date ? [version, `${version} - ${date}`, `${version} (${date})`] : [version];
  return headings.flatMap((heading) => [slug(heading), slug(`v${heading}`)]);
}

/** What a link to a whole changelog leads to. In a repository of packages, many files have its name. */
function newestIn(file: string, sameName: readonly Release[]): Release | undefined {
  const own = sameName.filter(({ source }) => source.file === file);
  const candidates = own.length > 0 ? own : sameName;
  return candidates.find(isReleased) ?? candidates[0];
}

/**
 * Links in a changelog are written for the file in its repository. This redirects those that point into a changelog
 * to the site's own page, and other relative ones to the repository.
 */
export function createLinkResolver(
  context: LinkTargets,
): (release: Release | null, source: Source) => ResolveLink {
  const { releases, addresses, outline } = context;
  const byFile = groupBy(releases, (release) => fileName(release.source.file));
  const byHeading = groupBy(
    releases.flatMap((release) => headingSlugs(release).map((heading) => ({ heading, release }))),
    ({ heading }) => heading,
  );

  /** 1.1.10 and 1.11.0 share a slug, so the file decides. If that does not, the link stays as it is. */
  function toRelease(anchor: string, file: string): string | null {
    const all = (byHeading.get(anchor) ?? []).map(({ release }) => release);
    const [found, rival] = all.length > 1 ? all.filter(({ source }) => source.file.endsWith(file)) : all;
    return found && !rival ? addresses.release(found.path) : null;
  }

  function toSection(anchor: string, candidates: readonly Release[]): string | null {
    for (const release of candidates) {
      const { anchors } = outline(release);
      // A host numbers the headings that a file repeats: `known-issues-1`.
      const id = anchors.get(anchor) ?? anchors.get(anchor.replace(/-\d+$/, ""));
      if (id) return addresses.release(release.path, id);
    }
    return null;
  }

  function toRepository(url: string, source: Source): string | null {
    const repositoryUrl = context.repositoryUrl(source.file);
    // `/docs/guide/` is a page of a web site that we do not know; `/docs/guide.md` is a file.
    if (!repositoryUrl || (url.startsWith("/") && !fileName(url).includes("."))) return null;
    const folder = url.startsWith("/") ? "" : source.file.slice(0, -fileName(source.file).length);
    const address = `${repositoryUrl}/blob/HEAD/${folder}${url.replace(/^\//, "")}`;
    return URL.canParse(address) ? new URL(address).href : null;
  }

  return (release, source) => (url) => {
    const [path = "", anchor = ""] = url
      .split("#", 2)
      .map((part, i) => (i === 1 ? part.toLowerCase() : part));
    if (HAS_SCHEME.test(url)) {
      const repositoryUrl = context.repositoryUrl(source.file);
      const ownChangelog =
        repositoryUrl !== null && url.startsWith(`${repositoryUrl}/`) && CHANGELOG_FILE.test(path);
      return ownChangelog ? toRelease(anchor, fileName(path)) : null;
    }
    const inFile = byFile.get(fileName(path || source.file)) ?? [];
    if (path !== "" && inFile.length === 0 && !CHANGELOG_FILE.test(path)) return toRepository(url, source);
    const nearestFirst = release && (path === "" || inFile.includes(release)) ? [release, ...inFile] : inFile;
    const target = toRelease(anchor, fileName(path) || source.file) ?? toSection(anchor, nearestFirst);
    if (target || path === "") return target;
    const newest = anchor === "" ? newestIn(posix.join(source.file, "..", path), inFile) : undefined;
    return newest ? addresses.release(newest.path) : toRepository(url, source);
  };
}
