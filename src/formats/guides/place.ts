// Gives each section of an upgrade guide to the release that its steps lead to.
import type { Diagnostic, ParsedFile, ParsedRelease, Prose } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { append, groupBy } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { quote } from "../../util/quote.js";
import { compareVersions, isPrerelease, lineOf, UNRELEASED, versionNumbers } from "../../versions/version.js";
import type { FormatInput } from "../input-file.js";
import { ownNameTest } from "./names.js";
import { guideSections } from "./sections.js";
import type { Upgrade } from "./titles.js";

/** One package's releases, oldest first. */
type History = readonly ParsedRelease[];

const MAX_PREAMBLE_LENGTH = 1500;
const SOME_UPGRADE = /^(?:upgrad|migrat)\w+ (?:to|from) (?!.*\b(?:versions|releases)$)/i;
const UNPLACED =
  'Found text that is for no known release; expected a heading such as "Upgrading to 2.0", in a guide beside its changelog.';

/** Below zero if a version comes before a series such as `2` or `2.1`, and zero if it is of that series. */
function compareToSeries(version: readonly number[], series: readonly number[]): number {
  return series.reduce((order, number, index) => order || (version[index] ?? 0) - number, 0);
}

/** Makes a function that gives the first release that an upgrade reaches. */
function createReleaseFinder(all: History): (upgrade: Upgrade) => ParsedRelease | undefined {
  const pending = all.find(({ version }) => version === UNRELEASED);
  const history = all.filter(({ version }) => version !== UNRELEASED);
  const numbers = history.map(({ version }) => versionNumbers(version));
  const lines = groupBy(history, ({ version }) => lineOf(version));
  return ({ version, form }) => {
    const series = versionNumbers(version);
    const leavesSeries = form === "from" && !isPrerelease(version);
    const index = numbers.findIndex((own) => compareToSeries(own, series) >= (leavesSeries ? 1 : 0));
    const first = history[index];
    if (!first) return (series[0] ?? 0) <= (numbers.at(-1)?.[0] ?? 0) + 1 ? pending : undefined;
    // The guide may go further back than the changelog.
    if (index === 0 && compareToSeries(series, numbers[0] ?? []) < 0) return undefined;
    const line = lines.get(lineOf(first.version)) ?? [];
    const reached = line.slice(line.indexOf(first));
    const named = isPrerelease(version)
      ? reached.findIndex((one) => compareVersions(one.version, version) === 0)
      : -1;
    if (named >= 0) return reached[form === "from" ? named + 1 : named];
    return reached.find((one) => !isPrerelease(one.version) && !one.yanked) ?? first;
  };
}

/** The guide's package. For one in a monorepo's root, that is the package that the project is named after. */
function historyFor(
  { path, options }: FormatInput,
  histories: ReadonlyMap<string | null, History>,
): History | undefined {
  const isOwn = ownNameTest(path ?? "", [options.repository]);
  const [named] = [...histories.keys()]
    .filter((name) => name && isOwn(name))
    .sort((a, b) => (b?.length ?? 0) - (a?.length ?? 0));
  const only = histories.size === 1 ? [...histories.values()][0] : undefined;
  return histories.get(options.package ?? null) ?? histories.get(named ?? null) ?? only;
}

/** Adds a guide's text to `added`, and reports what is for no release. */
function place(
  guide: FormatInput,
  find: (upgrade: Upgrade) => ParsedRelease | undefined,
  added: Map<ParsedRelease, Prose[]>,
): Diagnostic[] {
  const byUpgrade = groupBy(guideSections(guide), ({ upgrade }) => upgrade);
  return [...byUpgrade].flatMap(([upgrade, sections]) => {
    const texts = sections.map(({ prose }) => prose);
    const [{ section, source }] = texts as [Prose];
    if (!upgrade) {
      const length = texts.reduce((sum, { markdown }) => sum + markdown.length, 0);
      const isPreamble =
        byUpgrade.size > 1 &&
        length <= MAX_PREAMBLE_LENGTH &&
        !texts.some(({ section }) => SOME_UPGRADE.test(section.at(-1) ?? ""));
      return isPreamble ? [] : diagnostic("unplaced-guide", UNPLACED, source);
    }
    const release = find(upgrade);
    if (!release)
      return diagnostic(
        "stray-text",
        `Found ${quote(section[0] ?? "")}, which leads to no release of the changelog.`,
        source,
      );
    for (const prose of texts) append(added, release, prose);
    return [];
  });
}

export function placeGuides(parsed: readonly ParsedFile[], guides: readonly FormatInput[]): ParsedFile[] {
  const releases = parsed
    .flatMap((file) => file.releases)
    .sort((a, b) => compareVersions(a.version, b.version, a.versionScheme));
  const histories = groupBy(releases, (release) => release.package);
  const finderFor = memoize(createReleaseFinder);
  const added = new Map<ParsedRelease, Prose[]>();
  const reports = guides.map((guide): ParsedFile => {
    const history = historyFor(guide, histories);
    const diagnostics = history
      ? place(guide, finderFor(history), added)
      : [diagnostic("unplaced-guide", UNPLACED, { file: guide.name, line: 1 })];
    return { file: guide.name, releases: [], entries: [], advisories: [], dependencies: [], diagnostics };
  });
  const amended = parsed.map((file) => ({
    ...file,
    releases: file.releases.map((one) => ({ ...one, prose: [...one.prose, ...(added.get(one) ?? [])] })),
  }));
  return [...amended, ...reports];
}
