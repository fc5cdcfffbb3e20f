import type { Diagnostic, ParsedRelease, Release } from "../model/index.js";
import { compareText, groupBy, unique } from "../util/collections.js";
import { compareVersions, isPrerelease, lineOf, UNRELEASED, withoutV } from "../versions/version.js";
import { baseNotOlder, duplicateRelease } from "./diagnostics.js";
import type { Naming } from "./naming.js";
import { releasePaths } from "./paths.js";
import { previousVersions } from "./previous.js";

/** All the headings of one release, as one. */
interface MergedRelease extends ParsedRelease {
  id: string;
}

function hasOlderBase({ version, base }: ParsedRelease): boolean {
  return base !== null && compareVersions(base, version) < 0;
}

/** The first heading that gives a value wins; lists add up. */
function merge(first: ParsedRelease, all: readonly ParsedRelease[], naming: Naming): MergedRelease {
  const name = naming.packageOf(first);
  return {
    ...first,
    id: naming.idOf(name, first.version),
    package: name,
    base: all.find(hasOlderBase)?.base ?? null,
    date: all.find((heading) => heading.date)?.date ?? null,
    url: all.find((heading) => heading.url)?.url ?? null,
    yanked: all.some((heading) => heading.yanked),
    prose: all.flatMap((heading) => heading.prose),
    downloads: unique(
      all.flatMap((heading) => heading.downloads),
      (download) => download.url ?? `${download.group} ${download.name}`,
    ),
    images: unique(
      all.flatMap((heading) => heading.images),
      (image) => image.name,
    ),
  };
}

/** Pending notes lie in many files by design; any other release should have one heading. */
function headingDiagnostics(first: ParsedRelease, all: readonly ParsedRelease[]): Diagnostic[] {
  const repeats = all
    .slice(1)
    .filter((again) => again.version !== UNRELEASED)
    .map((again) => duplicateRelease(again, first.source));
  const cycles = all.filter((heading) => heading.base !== null && !hasOlderBase(heading)).map(baseNotOlder);
  return [...repeats, ...cycles];
}

function previousIds(newestFirst: readonly MergedRelease[], naming: Naming): Map<string, string> {
  const ids = new Map<string, string>();
  for (const [name, history] of groupBy(newestFirst.toReversed(), (release) => release.package)) {
    const versions = previousVersions(history);
    for (const [index, { id }] of history.entries()) {
      const version = versions[index];
      if (version) ids.set(id, naming.idOf(name, version));
    }
  }
  return ids;
}

function byNewest(a: MergedRelease, b: MergedRelease): number {
  return (
    compareVersions(b.version, a.version) ||
    compareText(a.package ?? "", b.package ?? "") ||
    compareText(b.version, a.version)
  );
}

/** One release for each package and version that the headings name, newest first. */
export function linkReleases(
  headings: readonly ParsedRelease[],
  naming: Naming,
  dates: Record<string, string>,
): { releases: Release[]; diagnostics: Diagnostic[] } {
  const groups = [...groupBy(headings, naming.idOfHeading).values()];
  const merged = groups.flatMap((all) => (all[0] ? merge(all[0], all, naming) : [])).sort(byNewest);
  const paths = releasePaths(merged.map((release) => release.id));
  const previous = previousIds(merged, naming);
  const givenDates = new Map(Object.entries(dates).map(([id, date]) => [withoutV(id), date]));
  const releases = merged.map(
    (release): Release => ({
      id: release.id,
      path: paths.get(release.id) ?? release.id,
      package: release.package,
      version: release.version,
      line: lineOf(release.version),
      date: release.date ?? givenDates.get(release.id) ?? null,
      prerelease: isPrerelease(release.version),
      previous: previous.get(release.id) ?? null,
      source: release.source,
      yanked: release.yanked,
      url: release.url,
      prose: release.prose,
      downloads: release.downloads,
      images: release.images,
    }),
  );
  return { releases, diagnostics: groups.flatMap((all) => (all[0] ? headingDiagnostics(all[0], all) : [])) };
}
