import { packagePrefixOf, versionOfId } from "./ancestry.js";
import { cycleOf } from "./branches.js";

interface BasedRelease {
  id: string;
  version: string;
  prerelease: boolean;
  previous: string | null;
}

/**
 * The id of the release from which a release's own report starts. People upgrade from one final release to the next,
 * so for 2.0.0 it is the release before 2.0.0-rc.1. Null if the inputs have none.
 */
export function reportBase(
  release: BasedRelease,
  releaseById: (id: string) => BasedRelease | undefined,
): string | null {
  const isOwnPrerelease = (id: string): boolean =>
    !release.prerelease &&
    packagePrefixOf(id) === packagePrefixOf(release.id) &&
    cycleOf(versionOfId(id)) === cycleOf(release.version) &&
    releaseById(id)?.prerelease === true;
  const passed = new Set<string>();
  let base = release.previous;
  while (base !== null && !passed.has(base) && isOwnPrerelease(base)) {
    passed.add(base);
    base = releaseById(base)?.previous ?? null;
  }
  return base !== null && releaseById(base) ? base : null;
}
