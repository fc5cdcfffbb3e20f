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

/** A `1.2` is the `1.2.0` of another file, as in "What's new in 1.2". So is an undated one above it, which introduces its line. */
export function withOneSpelling(files: readonly ParsedFile[]): ParsedFile[] {
  const spelled = new Map(
    files.flatMap(({ releases }) => releases.map((one) => [`${one.package} ${one.version}`, one.source])),
  );
  function respell(release: ParsedRelease): ParsedRelease {
    const { source, date } = release;
    const version = `${release.version}.0`;
    const other =
      lineOf(version) === release.version ? spelled.get(`${release.package} ${version}`) : undefined;
    const isSame = other && (other.file !== source.file || (!date && source.line < other.line));
    return isSame ? { ...release, version, isIntroduction: true } : release;
  }
  return files.map((file) => ({ ...file, releases: file.releases.map(respell) }));
}
