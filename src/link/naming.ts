import type { ParsedFile, ParsedRelease } from "../model/index.js";
import { lineOf, UNRELEASED } from "../versions/version.js";

type Package = string | null;

/** Decides which package a release belongs to, and what its id is. */
export interface Naming {
  packageOf(release: ParsedRelease): Package;
  idOf(name: Package, version: string): string;
  idOfHeading(release: ParsedRelease): string;
}

/**
 * The package of the releases that name none. A changeset says `kiln` where its changelog says only `1.2.0`: if
 * `kiln` is the main or the only package, both are of it. So is the `1.2.0` in a file `kiln-1.2.0.md`.
 */
function impliedPackage(releases: readonly ParsedRelease[], mainPackage: string | undefined): Package {
  const named = new Set(releases.flatMap((release) => release.package ?? []));
  if (mainPackage !== undefined && named.has(mainPackage)) return mainPackage;
  const [only, other] = named;
  if (only === undefined || other !== undefined) return null;
  const published = releases.filter((release) => release.version !== UNRELEASED);
  const unnamed = published.filter((release) => release.package === null);
  const isInFileName = ({ source, version }: ParsedRelease): boolean =>
    ["-", "-v"].some((mark) => `/${source.file}`.includes(`/${only}${mark}${version}.`));
  return unnamed.length === published.length || unnamed.every(isInFileName) ? only : null;
}

export function createNaming(releases: readonly ParsedRelease[], mainPackage?: string): Naming {
  const implied = impliedPackage(releases, mainPackage);
  const packageOf: Naming["packageOf"] = (release) => release.package ?? implied;
  const idOf: Naming["idOf"] = (name, version) =>
    name === null || name === implied ? version : `${name}@${version}`;
  return { packageOf, idOf, idOfHeading: (release) => idOf(packageOf(release), release.version) };
}

/** One file's `1.2`, as in "What's new in 1.2", is another's `1.2.0`. */
export function withOneSpelling(files: readonly ParsedFile[]): ParsedFile[] {
  const fileOf = new Map(
    files.flatMap((file) => file.releases.map((one) => [`${one.package} ${one.version}`, file])),
  );
  return files.map((file) => ({
    ...file,
    releases: file.releases.map((release) => {
      const version = `${release.version}.0`;
      const isShort =
        lineOf(version) === release.version && (fileOf.get(`${release.package} ${version}`) ?? file) !== file;
      return isShort ? { ...release, version } : release;
    }),
  }));
}
