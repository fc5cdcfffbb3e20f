// Gives each section of an upgrade guide to the release that its steps lead to.
import type { Diagnostic, ParsedFile, ParsedRelease, Prose } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { append, groupBy } from "../../util/collections.js";
import { quote } from "../../util/quote.js";
import { compareVersions, isPrerelease, lineOf, UNRELEASED, versionNumbers } from "../../versions/version.js";
import type { FormatInput } from "../input-file.js";
import { guideSections } from "./sections.js";
import type { Upgrade } from "./titles.js";

/** Below zero if a version comes before a series such as `2` or `2.1`, and zero if it is of that series. */
function compareToSeries(version: string, series: string): number {
  const own = versionNumbers(version);
  return versionNumbers(series).reduce((order, number, index) => order || (own[index] ?? 0) - number, 0);
}

/** The first release that an upgrade reaches. A pre-release counts only if its line has nothing else yet. */
function releaseFor(
  { version, form }: Upgrade,
  oldestFirst: readonly ParsedRelease[],
): ParsedRelease | undefined {
  const isPast = ({ version: own }: ParsedRelease): boolean =>
    form === "from" && isPrerelease(version)
      ? compareVersions(own, version) > 0
      : compareToSeries(own, version) >= Number(form === "from");
  const reached = oldestFirst.filter(isPast);
  const named = isPrerelease(version)
    ? reached.find((one) => compareVersions(one.version, version) === 0)
    : undefined;
  const [first] = reached;
  if (named || !first) return named;
  // The guide may go further back than the changelog.
  if (first === oldestFirst[0] && compareVersions(versionNumbers(first.version).join("."), version) > 0)
    return undefined;
  const line = reached.filter((one) => lineOf(one.version) === lineOf(first.version));
  return line.find((one) => !isPrerelease(one.version) && !one.yanked) ?? first;
}

/** The releases of the guide's package, oldest first. Where nothing tells which that is, those of each package. */
function historiesFor({ options }: FormatInput, parsed: readonly ParsedFile[]): ParsedRelease[][] {
  const releases = parsed
    .flatMap((file) => file.releases)
    .filter(({ version }) => version !== UNRELEASED)
    .sort((a, b) => compareVersions(a.version, b.version, a.versionScheme));
  const histories = groupBy(releases, (release) => release.package);
  const own = histories.get(options.package ?? null);
  return own ? [own] : [...histories.values()];
}

export function withGuide(parsed: readonly ParsedFile[], guide: FormatInput): ParsedFile[] {
  const histories = historiesFor(guide, parsed);
  const added = new Map<ParsedRelease, Prose[]>();
  const diagnostics: Diagnostic[] = [];
  for (const [upgrade, sections] of groupBy(guideSections(guide), (section) => section.upgrade)) {
    const releases = upgrade ? histories.flatMap((history) => releaseFor(upgrade, history) ?? []) : [];
    for (const release of releases) for (const { prose } of sections) append(added, release, prose);
    const first = sections[0]?.prose;
    if (!upgrade || !first || releases.length > 0) continue;
    const message = `Found ${quote(first.section[0] ?? "")}, which leads to no release of the changelog.`;
    diagnostics.push(diagnostic("stray-text", message, first.source));
  }
  const amended = parsed.map((file) => ({
    ...file,
    releases: file.releases.map((one) => ({ ...one, prose: [...one.prose, ...(added.get(one) ?? [])] })),
  }));
  return [
    ...amended,
    { file: guide.name, releases: [], entries: [], advisories: [], dependencies: [], diagnostics },
  ];
}
