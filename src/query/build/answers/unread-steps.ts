// The files that may have steps of an upgrade which its report lacks.
import { GUIDE_FOLDER } from "../../../formats/guides/names.js";
import { RELEASE_PAGE } from "../../../formats/names.js";
import type { Diagnostic, Release, Source } from "../../../model/index.js";
import { append, groupBy, unique } from "../../../util/collections.js";
import { versionOfId } from "../../../versions/ancestry.js";
import { compareVersions, UNRELEASED, versionNumbers } from "../../../versions/version.js";
import type { Doubt } from "../../answer-format.js";

/**
 * A guide that names no release, or cannot be read, is likely to be for a major one. So it concerns each release of its
 * project that starts a major version, unless some guide has steps for that version. In a project that has not reached
 * 1.0, the minor versions count instead.
 */
function majorsBeside(guide: Source, releases: readonly Release[]): Release[] {
  const folders = guide.file.split("/").slice(0, -1);
  const project = folders.slice(0, folders.findLastIndex((name) => !GUIDE_FOLDER.test(name)) + 1);
  const own = releases.filter(
    ({ source, version }) => version !== UNRELEASED && source.file.startsWith([...project, ""].join("/")),
  );
  const places = own.some(({ version }) => versionNumbers(version)[0]) ? 1 : 2;
  const majorOf = (version: string): string => versionNumbers(version).slice(0, places).join(".");
  const keyOf = ({ package: name, version }: Release): string => `${name} ${majorOf(version)}`;
  const guided = new Set(own.filter(({ prose }) => prose.some(({ fromGuide }) => fromGuide)).map(keyOf));
  return own.filter(
    (release) =>
      release.previous !== null &&
      majorOf(release.version) !== majorOf(versionOfId(release.previous)) &&
      !guided.has(keyOf(release)),
  );
}

/** Of each package, the first release that has reached a page's version. `histories` are oldest first. */
function releasesOfPage({ file }: Source, histories: readonly (readonly Release[])[]): Release[] {
  const page = RELEASE_PAGE.exec(file.split("/").at(-1) ?? "")?.[1];
  return page
    ? histories.flatMap((history) => history.find(({ version }) => compareVersions(version, page) >= 0) ?? [])
    : [];
}

/** The pre-releases that start the work on a final release. Some of its steps may be due for them already. */
function firstPrereleases(final: Release, history: readonly Release[]): Release[] {
  const numbers = String(versionNumbers(final.version));
  const own = history.filter(
    ({ prerelease, version }) => prerelease && String(versionNumbers(version)) === numbers,
  );
  return own.filter(({ previous }) => !own.some(({ id }) => id === previous));
}

/** The doubts about steps, by release id. */
export function stepsOutsideReports(
  releases: readonly Release[],
  diagnostics: readonly Diagnostic[],
): Map<string, Doubt[]> {
  const doubts = new Map<string, Doubt[]>();
  const add = (concerned: readonly Release[], place: Omit<Doubt, "key">): void => {
    for (const { id } of concerned) append(doubts, id, { key: "unread-steps", ...place });
  };
  const histories = [...groupBy(releases.toReversed(), (release) => release.package).values()];
  for (const { rule, source } of diagnostics) {
    if (rule === "unplaced-guide" || rule === "unread-guide") add(majorsBeside(source, releases), source);
    if (rule === "unread-page") add(releasesOfPage(source, histories), source);
  }
  for (const history of histories)
    for (const final of history.filter(({ prerelease }) => !prerelease)) {
      const steps = final.prose.filter(({ fromGuide, role }) => fromGuide && role === "action-required");
      for (const { source } of unique(steps, (step) => step.source.file))
        add(firstPrereleases(final, history), { ...source, filedUnder: final.id });
    }
  return doubts;
}
