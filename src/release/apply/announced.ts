// Some projects collect their pending notes under the next version, as in `## 1.3.0 (unreleased)`.
import type { ParsedRelease, VersionScheme } from "../../model/index.js";
import { headingText, type ReleaseRange } from "../../parse/layout.js";
import { ChangeloreError } from "../../util/errors.js";
import { cycleOf } from "../../versions/branches.js";
import { inSequence } from "../../versions/misplaced.js";
import { isReleased } from "../../versions/resolve.js";
import { compareVersions, UNRELEASED, versionNumbers } from "../../versions/version.js";
import type { PackageFiles } from "./packages.js";
import type { LoadedChangelog } from "./project.js";

interface Located {
  file: LoadedChangelog;
  range: ReleaseRange;
}

/** `2.x (unreleased)` or `0.22.x (unreleased)`. */
const SERIES = /^\W*(?:(?!unreleased)[a-z]+ )?v?(\d+)(?:\.(\d+))?\.x\b/i;
/** Under such a heading stands what is still to be done. */
const ROADMAP = /\b(?:planned|eventually)\b/i;

const placeOf = ({ file, range }: Located): string => `${file.name}:${range.source.line}`;
const isUnreleased = ({ version }: ReleaseRange): boolean => version === UNRELEASED;

function rangesOf({ changelogs, name }: PackageFiles): Located[] {
  return changelogs.flatMap((file) =>
    inSequence(file.layout.releases)
      .filter((range) => name === null || range.package === name)
      .map((range) => ({ file, range })),
  );
}

/** The lowest announced version above all that are out. It is not pending if its file has an Unreleased section. */
function findAnnounced(
  files: PackageFiles,
  scheme: VersionScheme,
): (Located & { isPending: boolean }) | undefined {
  const sorted = rangesOf(files).sort((a, b) => compareVersions(a.range.version, b.range.version, scheme));
  const next = sorted[sorted.findLastIndex(({ range }) => isReleased(range)) + 1];
  if (!next?.range.announced) return undefined;
  return { ...next, isPending: !sorted.some(({ file, range }) => file === next.file && isUnreleased(range)) };
}

/** The same files, with the announced release as the Unreleased section. It keeps `announced`, so its heading is replaced. */
function withPending(files: PackageFiles, { file, range }: Located): PackageFiles {
  const rename = <T extends ParsedRelease>(release: T): T =>
    release.source.line === range.source.line ? { ...release, version: UNRELEASED } : release;
  const parsed = { ...file.parsed, releases: file.parsed.releases.map(rename) };
  const layout = { ...file.layout, parsed, releases: file.layout.releases.map(rename) };
  return {
    ...files,
    changelogs: files.changelogs.map((own) => (own === file ? { ...file, parsed, layout } : own)),
  };
}

/** The version that the heading of the pending notes names, its place, and the files with those notes as pending. */
export function findPlanned(
  files: PackageFiles,
  scheme: VersionScheme,
): { version: string; place: string; files: PackageFiles } | undefined {
  const announced = findAnnounced(files, scheme);
  if (announced?.isPending && !ROADMAP.test(headingText(announced.range, announced.file.layout))) {
    const { version } = announced.range;
    return {
      version: /[-.](?:dev\d*|snapshot)$/i.test(version) ? versionNumbers(version).join(".") : version,
      place: placeOf(announced),
      files: withPending(files, announced),
    };
  }
  const pending = rangesOf(files).find(({ range }) => isUnreleased(range) && range.entries.length > 0);
  const [, major, minor = 0] =
    (pending && SERIES.exec(headingText(pending.range, pending.file.layout))) ?? [];
  return pending && major ? { version: `${major}.${minor}.0`, place: placeOf(pending), files } : undefined;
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
  const announced = findAnnounced(files, scheme);
  if (!announced || compareVersions(version, announced.range.version, scheme) < 0) return files;
  const fact = `${placeOf(announced)}: ${announced.range.version} is not released yet`;
  if (cycleOf(version) !== cycleOf(announced.range.version)) {
    const message = `${fact}, and ${version} does not take its notes. If it is out, give it a date; if not, call its heading "Unreleased".`;
    if (!warn) throw new ChangeloreError(message);
    warn(message);
    return files;
  }
  if (announced.isPending) return withPending(files, announced);
  throw new ChangeloreError(
    `${fact}, and the file has an Unreleased section too. Put the notes under one of the two headings, and delete the other.`,
  );
}
