import { interpretEntries } from "../meaning/index.js";
import type {
  Catalog,
  DependencyChange,
  Diagnostic,
  ParsedDependency,
  ParsedFile,
  Release,
} from "../model/index.js";
import { compareText } from "../util/collections.js";
import { once } from "../util/memoize.js";
import type { Memory } from "../util/memory.js";
import { createAncestry } from "../versions/ancestry.js";
import { linkAdvisories, otherWordings } from "./advisories.js";
import { linkChanges, type PlacedEntry } from "./changes/index.js";
import { datesOutOfOrder, missingBases, mistypedVersions, sortDiagnostics } from "./diagnostics.js";
import { createEntryMaker } from "./entries.js";
import { createNaming, withOneSpelling } from "./naming.js";
import { linkReleases, type ReleaseOptions } from "./releases.js";
import { highestRepeats } from "./repeats.js";

export interface LinkOptions extends ReleaseOptions {
  /** Among several packages, the one whose release ids are plain versions. */
  mainPackage?: string | undefined;
  /** What there is to say of files that are not among the inputs. */
  unread?: readonly Diagnostic[];
}

/** Inputs from different folders can share a name; then their content decides. */
function byName(a: ParsedFile, b: ParsedFile): number {
  return compareText(a.file, b.file) || compareText(JSON.stringify(a), JSON.stringify(b));
}

function toDependency(row: ParsedDependency, release: Release | null): DependencyChange {
  const { name, action, from, to, source, url } = row;
  return { release: release?.id ?? null, name, action, from, to, source, url };
}

/** Joins what each input says by itself into one catalog. The order of the inputs makes no difference. */
export function linkCatalog(
  inputs: readonly ParsedFile[],
  options: LinkOptions = {},
  memory?: Memory,
): Catalog {
  const files = withOneSpelling(inputs.toSorted(byName));
  const headings = files.flatMap((file) => file.releases);
  const naming = createNaming(headings, options.mainPackage);
  const { releases, diagnostics } = linkReleases(
    headings,
    naming,
    options,
    once(() => highestRepeats(files, naming)),
  );
  const ancestry = createAncestry(releases);
  const byId = new Map(releases.map((release) => [release.id, release]));

  /** Converts one list of every file, giving each item its linked release. */
  function collect<T extends { release: number | null }, R>(
    listOf: (file: ParsedFile) => T[],
    convert: (item: T, release: Release | null, fileNumber: number) => R,
  ): R[] {
    return files.flatMap((file, fileNumber) => {
      const linked = file.releases.map((heading) => byId.get(naming.idOfHeading(heading)));
      return listOf(file).map((item) => convert(item, linked[item.release ?? -1] ?? null, fileNumber));
    });
  }

  const makeEntry = createEntryMaker();
  const placed = collect(
    (file) => file.entries,
    (parsed, release, fileNumber): PlacedEntry => ({
      entry: makeEntry(parsed, release),
      release,
      fragment: parsed.group === undefined ? undefined : `${fileNumber} ${parsed.group}`,
    }),
  );
  const entries = placed.map(({ entry }) => entry);
  interpretEntries({ entries, releases }, memory);
  const blocks = collect(
    (file) => file.advisories,
    (advisory, release) => ({ advisory, release }),
  );
  const advisories = linkAdvisories(blocks, naming);
  return {
    schemaVersion: 1,
    releases,
    entries,
    changes: linkChanges(placed, releases, ancestry),
    advisories,
    dependencies: collect((file) => file.dependencies, toDependency),
    diagnostics: sortDiagnostics([
      ...files.flatMap((file) => file.diagnostics),
      ...(options.unread ?? []),
      ...diagnostics,
      ...otherWordings(blocks, advisories),
      ...missingBases(releases, ancestry),
      ...datesOutOfOrder(releases),
      ...mistypedVersions(releases),
    ]),
  };
}
