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

/** The first release that has reached each page's version. `history` is oldest first. */
function releasesOfPages(pages: readonly Source[], history: readonly Release[]): [Release, Source][] {
  const oldestFirst = pages
    .map((page) => ({ page, version: RELEASE_PAGE.exec(page.file.split("/").at(-1) ?? "")?.[1] ?? "" }))
    .sort((a, b) => compareVersions(a.version, b.version));
  let next = 0;
  return oldestFirst.flatMap(({ page, version }): [Release, Source][] => {
    while (next < history.length && compareVersions(history[next]?.version ?? "", version) < 0) next++;
    const release = history[next];
    return release ? [[release, page]] : [];
  });
}

/** The pre-releases and yanked releases that lead up to one in its line. Some of its steps may be due for them already. */
function forerunners(history: readonly Release[], index: number): Release[] {
  const { line } = history[index] ?? {};
  const last = history.findLastIndex(
    (release, at) => at < index && (release.line !== line || !(release.prerelease || release.yanked)),
  );
  return history.slice(last + 1, index);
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
  for (const { rule, source } of diagnostics)
    if (rule === "unplaced-guide" || rule === "unread-guide") add(majorsBeside(source, releases), source);
  const pages = diagnostics.flatMap(({ rule, source }) => (rule === "unread-page" ? source : []));
  for (const history of groupBy(releases.toReversed(), (release) => release.package).values()) {
    for (const [release, page] of releasesOfPages(pages, history)) add([release], page);
    for (const [index, { id, prose, prerelease }] of history.entries()) {
      const steps = prose.filter(
        ({ fromGuide, role }) => fromGuide && role === "action-required" && !prerelease,
      );
      for (const { source } of unique(steps, (step) => step.source.file))
        add(forerunners(history, index), { ...source, filedUnder: id });
    }
  }
  return doubts;
}
