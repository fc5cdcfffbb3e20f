// Headings that name a package and no version. They count only for a name that the file's releases have.
import type { ReleaseHeading, TitleCandidate } from "../choose.js";
import { pendingTitle } from "../heading.js";

/** `kiln - [Unreleased]`, `[kiln-next]`. */
const PENDING_OF = /^\[?(\S+?)\]?(?:-next|(?: [-–—])? [[(]?unreleased\)?)\]?$/i;

/** A release for each name, in lower case. */
function byName(releases: readonly ReleaseHeading[]): Map<string | undefined, ReleaseHeading> {
  const named = releases.filter((release) => release.package ?? release.name);
  return new Map(named.map((release) => [(release.package ?? release.name)?.toLowerCase(), release]));
}

/** The headings of each package's pending notes. Beside one that has releases, a new package may have none. */
export function pendingOfPackages(
  releases: readonly ReleaseHeading[],
  headings: readonly TitleCandidate[],
): ReleaseHeading[] {
  const known = byName(releases);
  const taken = new Set(releases.map(({ index }) => index));
  const releaseDepths = new Set(releases.map(({ depth }) => depth));
  const found = headings.flatMap((heading) => {
    const name = PENDING_OF.exec(heading.text)?.[1]?.toLowerCase();
    return name && !taken.has(heading.index) && releaseDepths.has(heading.depth) ? [{ heading, name }] : [];
  });
  const depths = new Set(found.filter(({ name }) => known.has(name)).map(({ heading }) => heading.depth));
  return found
    .filter(({ heading }) => depths.has(heading.depth))
    .map(({ heading, name }) => {
      const release = known.get(name);
      return {
        ...pendingTitle("certain", release ? release.package : name),
        name: release?.name,
        ...heading,
      };
    });
}

/** The titles that stand over one package's releases, and so end those of the package above. */
export function titlesOfPackages(
  releases: readonly ReleaseHeading[],
  headings: readonly TitleCandidate[],
): TitleCandidate[] {
  const known = byName(releases);
  const parents = new Set(releases.map(({ parent }) => parent));
  const [first] = releases;
  if (!first) return [];
  return headings.filter(
    ({ index, text, depth }) =>
      index > first.index && depth < first.depth && parents.has(index) && known.has(text.toLowerCase()),
  );
}
