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
 * A changelog and its fragments seldom both name their package. Where only one reading is possible, this
 * gives the name that releases without one share with the rest.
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
