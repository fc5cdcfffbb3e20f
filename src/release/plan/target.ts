import { compareVersions, lineOf, opensLine, UNRELEASED } from "../../versions/version.js";
import { wholeVersion } from "../style/retarget.js";

/** A changelog as far as the choice among several goes. */
export interface Candidate {
  /** Its own name, without folders. */
  name: string;
  versions: readonly string[];
  /** The user named this very file. */
  named: boolean;
  hasUnreleased: boolean;
}

export interface Target<T> {
  /** The file to write into or, with `newName`, the one to put a new file beside. */
  file: T;
  newName?: string;
  previous: string | undefined;
}

const IN_NAME = /(?<![\d.])\d+(?:\.\d+)+(?:-(?:alpha|beta|rc)[.\d]*\d)?/;

/** The line or the version that a file is named after. */
function subjectOf({ name, versions }: Candidate): { line: string } | { version: string } | undefined {
  const [subject] = IN_NAME.exec(name) ?? [];
  if (subject === undefined) return undefined;
  if (lineOf(subject) === subject) return { line: subject };
  return versions.length === 1 && versions[0] === subject ? { version: subject } : undefined;
}

export function lineOfFile(file: Candidate): string | undefined {
  const subject = subjectOf(file);
  return subject && "line" in subject ? subject.line : undefined;
}

/** The changelog that a version belongs in; none if there is no changelog. */
export function chooseTarget<T extends Candidate>(
  files: readonly T[],
  version: string,
): Target<T> | undefined {
  const releases = files
    .flatMap((file) =>
      file.versions.filter((own) => own !== UNRELEASED).map((own) => ({ file, version: own })),
    )
    .sort((a, b) => compareVersions(a.version, b.version));
  const older = releases.filter((release) => compareVersions(release.version, version) < 0);
  const line = lineOf(version) ?? version;
  const nearest = older.at(-1) ?? releases[0];
  const current = files.filter((file) => !subjectOf(file));
  const file =
    files.find((own) => lineOfFile(own) === line) ??
    current.find((own) => own.hasUnreleased) ??
    (nearest && (current.includes(nearest.file) || current.every((own) => own.versions.length === 0))
      ? nearest.file
      : (current[0] ?? nearest?.file ?? files[0]));
  if (!file) return undefined;

  const subject = subjectOf(file);
  const previous = older.at(-1)?.version;
  if (!subject) return { file, previous };
  if ("version" in subject)
    return { file, previous, newName: file.name.replace(wholeVersion(subject.version), version) };
  // Where lines are kept side by side, a new one branches from the release that opened the last.
  const branchPoint = older.findLast((release) => opensLine(release.version))?.version;
  const isFirst = lineOf(previous ?? "") !== line;
  const base = isFirst && lineOf(branchPoint ?? "") === lineOf(previous ?? "") ? branchPoint : previous;
  if (subject.line === line || (file.named && files.length === 1)) return { file, previous: base };
  return { file, previous: base, newName: file.name.replace(wholeVersion(subject.line), line) };
}
