import type { ParsedFile, ParsedRelease } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { groupBy } from "../../util/collections.js";
import { compareVersions, isSameMajor, lineOf, versionNumbers } from "../../versions/version.js";
import type { ParseState } from "../state.js";
import type { ReleaseBlocks } from "./index.js";

/** Two headings of one release may differ in their dates by so much. */
const SAME_RELEASE_MS = 90 * 24 * 60 * 60 * 1000;

/** So many reused versions are no slip. */
const MIN_REUSED = 3;
/** Fewer pairs may be fixes that went into an old line too. */
const MIN_PAIRS = 10;

type Further = NonNullable<ReleaseBlocks["further"]>[number];

/** Whether two versions are at most so many minor versions apart. */
function areNear(a: string, b: string, steps: number): boolean {
  return isSameMajor(a, b) && Math.abs((versionNumbers(a)[1] ?? 0) - (versionNumbers(b)[1] ?? 0)) <= steps;
}

/**
 * The further versions, in headings such as "1.44.0/0.20.0", that are those of sibling modules: each that the project had
 * itself at another time, or with notes of its own where dates are missing, and all if several are. Read as its own, they would put new notes in old releases.
 */
function versionsOfModules(
  shared: readonly ReleaseBlocks[],
  { releases, entries }: ParsedFile,
): Set<Further> {
  const keyOf = (release: Pick<Further, "package" | "version">): string =>
    `${release.package} ${release.version}`;
  const dates = new Map(releases.map((release) => [keyOf(release), release.date]));
  const withNotes = new Set(entries.flatMap(({ release }) => releases[release ?? -1] ?? []).map(keyOf));
  const reused = shared.flatMap(({ release, further = [] }) => {
    const date = Date.parse(releases[release ?? -1]?.date ?? "");
    return further.filter((other) => {
      const apart = Math.abs(Date.parse(dates.get(keyOf(other)) ?? "") - date);
      if (!Number.isNaN(apart)) return apart > SAME_RELEASE_MS;
      const isOldLine =
        further.length > 1 && areNear(other.version, releases[release ?? -1]?.version ?? "", further.length);
      return withNotes.has(keyOf(other)) && !isOldLine;
    });
  });
  return new Set(reused.length < MIN_REUSED ? reused : shared.flatMap(({ further = [] }) => further));
}

/**
 * Headings such as "1.52.0/0.146.1" give one release two numbers. A 0.146.0 between two of them has no 1.x number, so
 * 1.52.0 is the first of its series with those notes. Returns that release for each such one, by their indexes.
 */
function nextPairs(shared: readonly ReleaseBlocks[], { releases }: ParsedFile): Map<number, number> {
  const pairs = shared.flatMap(({ release: index, further: [second, third] = [] }) => {
    const isPair =
      second?.version.startsWith("0.") && !third && !releases[index ?? -1]?.version.startsWith("0.");
    return isPair && second && index !== null ? { index, zero: second.version } : [];
  });
  const next = new Map<number, number>();
  if (pairs.length < MIN_PAIRS) return next;
  for (const [place, below] of pairs.entries()) {
    const above = pairs[place - 1] ?? below;
    const [older, newer] = compareVersions(above.zero, below.zero) < 0 ? [above, below] : [below, above];
    for (let index = above.index + 1; index < below.index; index++) {
      const version = releases[index]?.version ?? "";
      if (compareVersions(older.zero, version) < 0 && compareVersions(version, newer.zero) < 0)
        next.set(index, newer.index);
    }
  }
  return next;
}

/**
 * Adds the further releases of a heading such as "4.3.3 and 3.12.4", each with a copy of its notes. Of several
 * versions on one line, or of a range, only the newest surely has all the notes, so the others get none, and a warning.
 */
export function addSharedReleases(parts: readonly ReleaseBlocks[], { parsed }: ParseState): void {
  const shared = parts.filter(({ further }) => further?.length);
  if (shared.length === 0) return;
  const ofModules = versionsOfModules(shared, parsed);
  const entriesOf = groupBy(parsed.entries, ({ release }) => release);
  for (const [index, release] of ofModules.size === 0 ? nextPairs(shared, parsed) : [])
    for (const [position, entry] of (entriesOf.get(index) ?? []).entries()) {
      entry.group = `${index} ${position}`;
      parsed.entries.push({ ...structuredClone(entry), release });
    }
  for (const { release: index, further = [] } of shared) {
    const first = parsed.releases[index ?? -1];
    if (!first || index === null) continue;
    const all = [{ release: first, index }];
    for (const other of further.filter((each) => !ofModules.has(each))) {
      const release: ParsedRelease = {
        ...first,
        package: other.package,
        version: other.version,
        base: null,
        url: null,
      };
      all.push({ release, index: parsed.releases.push(release) - 1 });
    }
    const isRange = further.every(({ endsRange }) => endsRange);
    const lines = groupBy(
      all,
      ({ release }) => `${release.package} ${isRange ? "" : lineOf(release.version)}`,
    );
    const holders = [...lines.values()].flatMap((line) => {
      const [newest, ...older] = line.sort((a, b) => compareVersions(b.release.version, a.release.version));
      for (const { release } of older) {
        const message = `Found ${release.version} and ${newest?.release.version} in one heading; expected a heading for each. The notes are filed under the newer.`;
        parsed.diagnostics.push(diagnostic("unread-notes", message, first.source));
        release.prose = [];
      }
      return newest?.index ?? [];
    });
    for (const [position, entry] of (entriesOf.get(index) ?? []).entries()) {
      if (holders.length > 1) entry.group = `${index} ${position}`;
      entry.release = holders[0] ?? index;
      for (const release of holders.slice(1)) parsed.entries.push({ ...structuredClone(entry), release });
    }
  }
}
