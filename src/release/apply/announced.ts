// Some projects collect their pending notes under the next version, as in `## 1.3.0 (unreleased)`.
import type { ParsedRelease, VersionScheme } from "../../model/index.js";
import { headingText, type ReleaseRange } from "../../parse/layout.js";
import { ChangeloreError } from "../../util/errors.js";
import { cycleOf } from "../../versions/branches.js";
import { isReleased } from "../../versions/resolve.js";
import { sinceRestart } from "../../versions/restart.js";
import { compareVersions, UNRELEASED, versionNumbers } from "../../versions/version.js";
import type { PackageFiles } from "./packages.js";
import type { LoadedChangelog } from "./project.js";

interface Located {
  file: LoadedChangelog;
  range: ReleaseRange;
}

/** `2.x (unreleased)` or `0.22.x (unreleased)`. */
const SERIES = /(?<![\w./])v?(\d+)(?:\.(\d+))?\.x\b(?![^()]*\))/i;

function rangesOf({ changelogs, name }: PackageFiles): Located[] {
  return changelogs.flatMap((file) =>
    sinceRestart(file.layout.releases)
      .filter((range) => name === null || range.package === name)
      .map((range) => ({ file, range })),
  );
}

/** The lowest announced version above all that are out. */
function findAnnounced(files: PackageFiles, scheme: VersionScheme): Located | undefined {
  const sorted = rangesOf(files).sort((a, b) => compareVersions(a.range.version, b.range.version, scheme));
  const next = sorted[sorted.findLastIndex(({ range }) => isReleased(range)) + 1];
  return next?.range.announced && next.range.version !== UNRELEASED ? next : undefined;
}

/** The version that a heading of pending notes names, and the heading's place. */
export function plannedVersion(
  files: PackageFiles,
  scheme: VersionScheme,
): { version: string; place: string } | undefined {
  const announced = findAnnounced(files, scheme);
  const { file, range } =
    announced ??
    rangesOf(files).find((one) => one.range.version === UNRELEASED && one.range.entries[0]) ??
    {};
  if (!file || !range) return undefined;
  const place = `${file.name}:${range.source.line}`;
  if (announced) {
    const isWorkingTitle = /[-.](?:dev\d*|snapshot)$/i.test(range.version);
    return { version: isWorkingTitle ? versionNumbers(range.version).join(".") : range.version, place };
  }
  const [, major, minor = 0] = SERIES.exec(headingText(range, file.layout)) ?? [];
  return major === undefined ? undefined : { version: `${major}.${minor}.0`, place };
}

/** The same files, with the announced release as the Unreleased section. It keeps `announced`, so its heading is replaced. */
export function withAnnouncedPending(files: PackageFiles, scheme: VersionScheme): PackageFiles {
  const { file, range } = findAnnounced(files, scheme) ?? {};
  if (!file || !range) return files;
  const rename = <T extends ParsedRelease>(release: T): T =>
    release.source.line === range.source.line ? { ...release, version: UNRELEASED } : release;
  const parsed = { ...file.parsed, releases: file.parsed.releases.map(rename) };
  const layout = { ...file.layout, parsed, releases: file.layout.releases.map(rename) };
  return {
    ...files,
    changelogs: files.changelogs.map((own) => (own === file ? { ...file, parsed, layout } : own)),
  };
}

/**
 * A release of the announced version takes its notes. A later one leaves them behind, which is only right if the user
 * named it, so `warn` is undefined for a version that was worked out.
 */
export function filesForVersion(
  files: PackageFiles,
  { version, scheme }: { version: string; scheme: VersionScheme },
  warn: ((message: string) => void) | undefined,
): PackageFiles {
  const { file, range } = findAnnounced(files, scheme) ?? {};
  if (!file || !range || compareVersions(version, range.version, scheme) < 0) return files;
  const fact = `${file.name}:${range.source.line}: ${range.version} is not released yet`;
  if (cycleOf(version) !== cycleOf(range.version)) {
    const message = `${fact}, and ${version} does not take its notes. If it is out, give it a date; if not, call its heading "Unreleased".`;
    if (!warn) throw new ChangeloreError(message);
    warn(message);
    return files;
  }
  if (rangesOf(files).some((one) => one.file === file && one.range.version === UNRELEASED)) {
    throw new ChangeloreError(
      `${fact}, and the file has an Unreleased section too. Put the notes under one of the two headings, and delete the other.`,
    );
  }
  return withAnnouncedPending(files, scheme);
}
