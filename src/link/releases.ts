import type { Diagnostic, ParsedRelease, Release, VersionScheme } from "../model/index.js";
import { compareText, groupBy, unique } from "../util/collections.js";
import { chooseScheme } from "../versions/choose-scheme.js";
import { withMisplacedInPlace } from "../versions/misplaced.js";
import { sinceRestart } from "../versions/restart.js";
import { areUpdateAndBase } from "../versions/schemes/debian.js";
import { compareVersions, isPrerelease, lineOf, UNRELEASED, withoutV } from "../versions/version.js";
import { settleAnnounced } from "./announced.js";
import { baseNotOlder, duplicateRelease } from "./diagnostics.js";
import type { Naming } from "./naming.js";
import { releasePaths } from "./paths.js";
import { previousVersions } from "./previous.js";

export interface ReleaseOptions {
  /** YYYY-MM-DD by release id, for releases whose notes give no date. */
  dates?: Record<string, string> | undefined;
  /** For all packages, or by package name. The others get the scheme that fits their releases. */
  versionScheme?: VersionScheme | Record<string, VersionScheme> | undefined;
  /** What the manifests suggest, by file name. */
  suggestedSchemes?: Record<string, VersionScheme> | undefined;
}

/** Gives, by release id, the highest version that repeats one of its notes. Most catalogs never ask. */
type Repeats = () => ReadonlyMap<string, string>;

/** All the headings of one release, as one. */
interface MergedRelease extends ParsedRelease {
  id: string;
}

function hasOlderBase({ version, base, versionScheme }: ParsedRelease): boolean {
  return base !== null && compareVersions(base, version, versionScheme) < 0;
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
    announced: all.every((heading) => heading.announced) || undefined,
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

/** A release should have one heading. Pending notes lie in many files by design, and have one in each. */
function headingDiagnostics(all: readonly ParsedRelease[]): Diagnostic[] {
  const places = groupBy(
    all.filter(({ isIntroduction }) => !isIntroduction),
    ({ version, source }) => (version === UNRELEASED ? source.file : ""),
  );
  const repeats = [...places.values()].flatMap(([first, ...others]) =>
    first ? others.map((again) => duplicateRelease(again, first.source)) : [],
  );
  const cycles = all.filter((heading) => heading.base !== null && !hasOlderBase(heading)).map(baseNotOlder);
  return [...repeats, ...cycles];
}

function previousIds(
  newestFirst: readonly MergedRelease[],
  naming: Naming,
  repeats: Repeats,
): Map<string, string> {
  const ids = new Map<string, string>();
  for (const [name, history] of groupBy(newestFirst.toReversed(), (release) => release.package)) {
    const versions = previousVersions(history, history[0]?.versionScheme, ({ id }) => repeats().get(id));
    for (const [index, { id }] of history.entries()) {
      const version = versions[index];
      if (version) ids.set(id, naming.idOf(name, version));
    }
  }
  return ids;
}

/** A date in the notes always wins over a given one. A release with a given date is out, whatever its heading says. */
function withDates(
  headings: readonly ParsedRelease[],
  naming: Naming,
  dates: Record<string, string> = {},
): ParsedRelease[] {
  const given = new Map(Object.entries(dates).map(([id, date]) => [withoutV(id), date]));
  for (const heading of headings) if (heading.date) given.delete(naming.idOfHeading(heading));
  return headings.map((heading) => ({
    ...heading,
    announced: given.has(naming.idOfHeading(heading)) ? undefined : heading.announced,
    date: heading.date ?? given.get(naming.idOfHeading(heading)) ?? null,
  }));
}

function withSchemes(
  headings: readonly ParsedRelease[],
  naming: Naming,
  { versionScheme: setting = {}, suggestedSchemes = {} }: ReleaseOptions,
): ParsedRelease[] {
  const schemes = new Map<string | null, VersionScheme>(
    typeof setting === "string" ? [] : Object.entries(setting),
  );
  for (const [name, history] of groupBy(headings, naming.packageOf)) {
    if (schemes.has(name)) continue;
    const [suggested] = history.flatMap(
      ({ versionScheme, source }) => versionScheme ?? suggestedSchemes[source.file] ?? [],
    );
    schemes.set(name, typeof setting === "string" ? setting : chooseScheme(history, suggested));
  }
  return headings.map((heading) => ({ ...heading, versionScheme: schemes.get(naming.packageOf(heading)) }));
}

/** Packages are interleaved by their versions' usual meaning, and each keeps the order of its own scheme. */
function sortNewestFirst(releases: readonly MergedRelease[]): MergedRelease[] {
  const interleaved = releases.toSorted(
    (a, b) =>
      compareVersions(b.version, a.version) ||
      compareText(a.package ?? "", b.package ?? "") ||
      compareText(b.version, a.version),
  );
  const histories = groupBy(interleaved, (release) => release.package);
  for (const [name, history] of histories) {
    history.sort((a, b) =>
      a.source.file === b.source.file && areUpdateAndBase(a.version, b.version)
        ? a.source.line - b.source.line
        : compareVersions(b.version, a.version, a.versionScheme),
    );
    histories.set(name, withMisplacedInPlace(unique([...sinceRestart(history), ...history])).reverse());
  }
  return interleaved.flatMap((release) => histories.get(release.package)?.pop() ?? []);
}

/** One release for each package and version that the headings name, newest first. */
export function linkReleases(
  headings: readonly ParsedRelease[],
  naming: Naming,
  options: ReleaseOptions,
  repeats: Repeats,
): { releases: Release[]; diagnostics: Diagnostic[] } {
  const complete = withSchemes(withDates(headings, naming, options.dates), naming, options);
  const groups = [...groupBy(complete, naming.idOfHeading).values()];
  const merged = sortNewestFirst(
    settleAnnounced(groups.flatMap((all) => (all[0] ? merge(all[0], all, naming) : []))),
  );
  const paths = releasePaths(merged.map((release) => release.id));
  const previous = previousIds(merged, naming, repeats);
  const releases = merged.map(
    (release): Release => ({
      id: release.id,
      path: paths.get(release.id) ?? release.id,
      package: release.package,
      version: release.version,
      line: lineOf(release.version),
      date: release.date,
      prerelease: isPrerelease(release.version, release.versionScheme),
      previous: previous.get(release.id) ?? null,
      ...(release.base === null && previous.has(release.id) && { previousInferred: true }),
      source: release.source,
      yanked: release.yanked,
      ...(release.announced && { announced: true }),
      url: release.url,
      prose: release.prose,
      downloads: release.downloads,
      images: release.images,
      versionScheme: release.versionScheme,
    }),
  );
  return { releases, diagnostics: groups.flatMap(headingDiagnostics) };
}
