import type { VersionScheme } from "../../model/index.js";
import { compareVersions, lineOf, opensLine, UNRELEASED, versionNumbers } from "../../versions/version.js";
import { wholeVersion } from "../style/retarget.js";

/** What `chooseTarget` needs to know about a changelog. */
export interface ChangelogSummary {
  /** The file name, without folders. */
  name: string;
  versions: readonly string[];
  /** True if the user named this file as an input. */
  named: boolean;
  hasUnreleased: boolean;
}

export interface Target<T> {
  /** The file to write into or, with `newName`, the one to put a new file beside. */
  file: T;
  newName?: string;
  /** The version that the new release follows. */
  previous: string | undefined;
}

const VERSION_IN_NAME = /(?<![\d.])\d+(?:\.\d+)+(?:-(?:alpha|beta|rc)[.\d]*\d)?/;

/** `CHANGELOG-1.2.md` is named after a release line, `v1.2.0.md` after a version, `CHANGELOG.md` after neither. */
function namedAfter({
  name,
  versions,
}: ChangelogSummary): { line: string } | { version: string } | undefined {
  const [subject] = VERSION_IN_NAME.exec(name) ?? [];
  if (subject === undefined) return undefined;
  if (lineOf(subject) === subject) return { line: subject };
  return versions.length === 1 && versions[0] === subject ? { version: subject } : undefined;
}

export function lineOfFile(file: ChangelogSummary): string | undefined {
  const subject = namedAfter(file);
  return subject && "line" in subject ? subject.line : undefined;
}

/** Whether a file such as `CHANGELOG-0.x.md` is the archive of another major version than this one. */
export function isArchive(
  file: ChangelogSummary,
  files: readonly ChangelogSummary[],
  version: string,
): boolean {
  const series = /[-_.]v?(\d+)(?:\.x)?\.[a-z]+$/i.exec(file.name)?.[1];
  const majorOf = (own: string): number => versionNumbers(own)[0] ?? -1;
  return (
    lineOfFile(file) === undefined &&
    series !== undefined &&
    majorOf(version) > Number(series) &&
    files.some(
      (other) => other.name !== file.name && other.versions.some((own) => majorOf(own) > Number(series)),
    )
  );
}

/** Picks the changelog that a version belongs in. Returns undefined if `files` is empty. */
export function chooseTarget<T extends ChangelogSummary>(
  files: readonly T[],
  version: string,
  scheme: VersionScheme,
): Target<T> | undefined {
  const releases = files
    .flatMap((file) =>
      file.versions.filter((own) => own !== UNRELEASED).map((own) => ({ file, version: own })),
    )
    .sort((a, b) => compareVersions(a.version, b.version, scheme));
  const older = releases.filter((release) => compareVersions(release.version, version, scheme) < 0);
  const line = lineOf(version) ?? version;
  const nearest = older.at(-1) ?? releases[0];
  const general = files.filter((file) => !namedAfter(file));
  const file =
    files.find((own) => lineOfFile(own) === line) ??
    general.find((own) => own.hasUnreleased) ??
    (nearest && (general.includes(nearest.file) || general.every((own) => own.versions.length === 0))
      ? nearest.file
      : (general[0] ?? nearest?.file ?? files[0]));
  if (!file) return undefined;

  const subject = namedAfter(file);
  const previous = older.at(-1)?.version;
  if (!subject) return { file, previous };
  if ("version" in subject)
    return { file, previous, newName: file.name.replace(wholeVersion(subject.version), version) };
  // With a file for each release line, 1.3.0 follows 1.2.0, even if 1.2.4 exists.
  const branchPoint = older.findLast((release) => opensLine(release.version))?.version;
  const isFirst = lineOf(previous ?? "") !== line;
  const base = isFirst && lineOf(branchPoint ?? "") === lineOf(previous ?? "") ? branchPoint : previous;
  if (subject.line === line || (file.named && files.length === 1)) return { file, previous: base };
  return { file, previous: base, newName: file.name.replace(wholeVersion(subject.line), line) };
}
