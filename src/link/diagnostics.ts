import type { Diagnostic, ParsedRelease, Release, Source } from "../model/index.js";
import { diagnostic } from "../model/rules.js";
import { compareText, groupBy, unique } from "../util/collections.js";
import type { Ancestry } from "../versions/ancestry.js";
import { misplacedVersions } from "../versions/misplaced.js";

export function duplicateRelease(again: ParsedRelease, first: Source): Diagnostic {
  const message = `${again.version} already has a heading at ${first.file}:${first.line}; both are read as one release`;
  return diagnostic("duplicate-version", message, again.source);
}

/** Bases can only form a circle through one that is not older, so ignoring those prevents circles. */
export function baseNotOlder({ version, base, source }: ParsedRelease): Diagnostic {
  const message = `${version} names ${base} as its base, but a base must be an older version; it is ignored`;
  return diagnostic("base-cycle", message, source);
}

/** Bases that the inputs lack. The oldest release's base is expected to be missing, and is not reported. */
export function missingBases(releases: readonly Release[], ancestry: Ancestry): Diagnostic[] {
  return releases.flatMap(({ id, previous, source }): Diagnostic[] => {
    const fallback = ancestry.baseOf(id);
    if (fallback === undefined || fallback === previous) return [];
    const message = `${id} is relative to ${previous}, which the inputs lack; ${fallback} stands in for it`;
    return [diagnostic("missing-base", message, source)];
  });
}

/** Two time zones, or a tag made late, can put two releases of one day this far apart. */
const DATE_SLACK_MS = 24 * 60 * 60 * 1000;

/**
 * Releases that are dated before the release that they build on. A pre-release is exempt where its base is of another
 * line, which goes on while the next is prepared.
 */
export function datesOutOfOrder(releases: readonly Release[]): Diagnostic[] {
  const byId = new Map<string | null, Release>(releases.map((release) => [release.id, release]));
  return releases.flatMap(({ version, date, line, prerelease, previous, source }): Diagnostic[] => {
    const base = byId.get(previous);
    if (!date || !base?.date || Date.parse(base.date) - Date.parse(date) <= DATE_SLACK_MS) return [];
    if (prerelease && line !== base.line) return [];
    const message = `Found ${version} dated ${date}, before ${base.version} of ${base.date}; expected the higher version to be the later. The versions decide the order.`;
    return [diagnostic("date-order", message, source)];
  });
}

export function mistypedVersions(releases: readonly Release[]): Diagnostic[] {
  const histories = [...groupBy(releases, (release) => release.package).values()];
  return histories.flatMap(misplacedVersions).map(({ release, above, below }) => {
    const message = `Found ${release.version} between ${above.version} and ${below.version}; expected a version that fits there. It is taken to follow ${below.version}.`;
    return diagnostic("misplaced-version", message, release.source);
  });
}

/** By file and line, each finding once. */
export function sortDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return unique(diagnostics, ({ source, rule, message }) =>
    [source.file, source.line, rule, message].join("\n"),
  ).sort(
    (a, b) =>
      compareText(a.source.file, b.source.file) ||
      a.source.line - b.source.line ||
      compareText(a.rule, b.rule),
  );
}
