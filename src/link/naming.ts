import type { ParsedRelease } from "../model/index.js";
import { UNRELEASED } from "../versions/version.js";

type Package = string | null;

/** Decides which package a release belongs to, and what its id is. */
export interface Naming {
  packageOf(release: ParsedRelease): Package;
  idOf(name: Package, version: string): string;
  idOfHeading(release: ParsedRelease): string;
}

/**
 * The package of the releases that name none. A changeset says `kiln` where its changelog says only `1.2.0`: if
 * `kiln` is the main or the only package, both are of it.
 */
function impliedPackage(releases: readonly ParsedRelease[], mainPackage: string | undefined): Package {
  const named = new Set(releases.flatMap((release) => release.package ?? []));
  if (mainPackage !== undefined && named.has(mainPackage)) return mainPackage;
  const published = releases.filter((release) => release.version !== UNRELEASED);
  const oneHistory = new Set(published.map((release) => release.package)).size <= 1;
  return named.size === 1 && oneHistory ? ([...named][0] ?? null) : null;
}

export function createNaming(releases: readonly ParsedRelease[], mainPackage?: string): Naming {
  const implied = impliedPackage(releases, mainPackage);
  const packageOf: Naming["packageOf"] = (release) => release.package ?? implied;
  const idOf: Naming["idOf"] = (name, version) =>
    name === null || name === implied ? version : `${name}@${version}`;
  return { packageOf, idOf, idOfHeading: (release) => idOf(packageOf(release), release.version) };
}
