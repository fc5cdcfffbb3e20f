import type { Advisory, Catalog, ParsedAdvisory, ParsedFile, Release, Source } from "../model/index.js";
import { groupBy } from "../util/collections.js";
import { storedName } from "../util/file-names.js";
import { packagePrefixOf, versionOfId } from "../versions/ancestry.js";

/** One block for each release that printed the advisory, with the fixed versions of that release's package. */
function blocksOf(advisory: Advisory, indexOf: (id: string | null) => number | null): ParsedAdvisory[] {
  const { releases, fixedIn, ...body } = advisory;
  return (releases.length > 0 ? releases : [null]).map((id) => ({
    ...body,
    release: indexOf(id),
    ...(fixedIn.length === 0 && { isUnfixed: true }),
    fixedIn: fixedIn
      .filter((fixed) => id === null || packagePrefixOf(fixed) === packagePrefixOf(id))
      .map(versionOfId),
  }));
}

/**
 * The releases whose base is worked out again, since other inputs may have one that comes in between. A base that a
 * narrowed catalog lacks stays, so that it is still missed. changelore 0.1 did not mark what it inferred: there it is
 * each base without a compare link, in a package whose releases simply follow one another.
 */
function withOpenBase(releases: readonly Release[]): Set<Release> {
  const ids = new Set<string | null>(releases.map(({ id }) => id));
  // changelore 0.1 stored no scheme.
  if (releases.some(({ versionScheme }) => versionScheme))
    return new Set(
      releases.filter(({ previous, previousInferred }) => previousInferred && ids.has(previous)),
    );
  const chains = [...groupBy(releases, (release) => release.package).values()].filter((history) =>
    history.slice(1).every(({ id }, index) => history[index]?.previous === id),
  );
  return new Set(
    chains.flat().filter(({ previous, url }) => ids.has(previous) && !url?.includes("/compare/")),
  );
}

function toHeading(release: Release, isBaseOpen: boolean): ParsedFile["releases"][number] {
  const { id, path, line, prerelease, previous, previousInferred, ...printed } = release;
  return { ...printed, base: previous === null || isBaseOpen ? null : versionOfId(previous) };
}

/**
 * Takes a catalog apart, so that an export can be linked again beside other inputs. Linked alone, with the
 * same main package, it gives the same catalog. It comes back as one part, since everything keeps its source.
 */
export function unlinkCatalog(catalog: Catalog): ParsedFile[] {
  const indexes = new Map<string | null, number>(catalog.releases.map(({ id }, index) => [id, index]));
  const indexOf = (id: string | null): number | null => indexes.get(id) ?? null;
  const open = withOpenBase(catalog.releases);
  const inFragments = new Set(
    catalog.changes
      .flatMap((change) => change.joins)
      .flatMap((join) => (join.reason === "same-fragment" ? [join.entry, join.to] : [])),
  );
  return [
    {
      file: (catalog.entries[0] ?? catalog.releases[0])?.source.file ?? "",
      releases: catalog.releases.map((release) => toHeading(release, open.has(release))),
      entries: catalog.entries.map(
        ({ id, release, change, topics, inferredKinds, inferredActionRequired, notInFinal, ...printed }) => ({
          ...printed,
          release: indexOf(release),
          ...(inFragments.has(id) && { group: change }),
        }),
      ),
      advisories: catalog.advisories.flatMap((advisory) => blocksOf(advisory, indexOf)),
      dependencies: catalog.dependencies.map((row) => ({ ...row, release: indexOf(row.release) })),
      diagnostics: catalog.diagnostics.filter((diagnostic) => diagnostic.rule !== "missing-base"),
    },
  ];
}

/**
 * Where another input has the name of a file that the catalog came from, the catalog's lines are those of an earlier
 * text. They get a name of their own, so that no line is looked up in the wrong one.
 */
export function apartFromInputs(parsed: ParsedFile, inputs: ReadonlySet<string>, name: string): ParsedFile {
  const apart = <T extends { source: Source }>(item: T): T =>
    inputs.has(item.source.file)
      ? { ...item, source: { ...item.source, file: storedName(item.source.file, name) } }
      : item;
  return {
    file: inputs.has(parsed.file) ? storedName(parsed.file, name) : parsed.file,
    releases: parsed.releases.map((release) => ({ ...apart(release), prose: release.prose.map(apart) })),
    entries: parsed.entries.map(apart),
    advisories: parsed.advisories.map(apart),
    dependencies: parsed.dependencies.map(apart),
    diagnostics: parsed.diagnostics.map(apart),
  };
}
