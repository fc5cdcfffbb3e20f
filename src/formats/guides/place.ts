// Gives each section of an upgrade guide to the release that its steps lead to.
import type { Diagnostic, ParsedFile, ParsedRelease, Prose } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { append, groupBy } from "../../util/collections.js";
import { quote } from "../../util/quote.js";
import { compareVersions, isPrerelease, lineOf, UNRELEASED, versionNumbers } from "../../versions/version.js";
import type { FormatInput } from "../input-file.js";
import { ownNameTest } from "./names.js";
import { guideSections } from "./sections.js";
import type { Upgrade } from "./titles.js";

const MAX_PREAMBLE_LENGTH = 1500;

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

/** The releases of the guide's package, oldest first. In a monorepo's root, that is the one that the project is named after. */
function historyFor({ path, options }: FormatInput, parsed: readonly ParsedFile[]): ParsedRelease[] {
  const releases = parsed
    .flatMap((file) => file.releases)
    .filter(({ version }) => version !== UNRELEASED)
    .sort((a, b) => compareVersions(a.version, b.version, a.versionScheme));
  const histories = groupBy(releases, (release) => release.package);
  const isOwn = ownNameTest(path ?? "", [options.repository]);
  const [named] = [...histories.keys()]
    .filter((name) => name && isOwn(name))
    .sort((a, b) => (b?.length ?? 0) - (a?.length ?? 0));
  return (
    histories.get(options.package ?? null) ??
    histories.get(named ?? null) ??
    (histories.size === 1 ? releases : [])
  );
}

/** Whether a guide has more than a preamble that no heading gives to a release. */
function isMuch(loose: readonly Prose[], isAll: boolean): boolean {
  return isAll || loose.reduce((sum, { markdown }) => sum + markdown.length, 0) > MAX_PREAMBLE_LENGTH;
}

export function withGuide(parsed: readonly ParsedFile[], guide: FormatInput): ParsedFile[] {
  const history = historyFor(guide, parsed);
  const added = new Map<ParsedRelease, Prose[]>();
  const diagnostics: Diagnostic[] = [];
  const byUpgrade = groupBy(guideSections(guide), ({ upgrade }) =>
    history.length > 0 ? upgrade : undefined,
  );
  for (const [upgrade, sections] of byUpgrade) {
    const texts = sections.map(({ prose }) => prose);
    const [{ section, source }] = texts as [Prose];
    const release = upgrade && releaseFor(upgrade, history);
    if (release) for (const prose of texts) append(added, release, prose);
    else if (upgrade) {
      const message = `Found ${quote(section[0] ?? "")}, which leads to no release of the changelog.`;
      diagnostics.push(diagnostic("stray-text", message, source));
    } else if (isMuch(texts, byUpgrade.size === 1)) {
      const message =
        'Found text that is for no known release; expected a heading such as "Upgrading to 2.0", in a guide beside its changelog.';
      diagnostics.push(diagnostic("unplaced-guide", message, source));
    }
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
