import type { ParsedFile, ParsedRelease } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { groupBy } from "../../util/collections.js";
import { compareVersions, lineOf } from "../../versions/version.js";
import type { ParseState } from "../state.js";
import type { ReleaseBlocks } from "./index.js";

/** Two headings of one release may differ in their dates by so much. */
const SAME_RELEASE_MS = 90 * 24 * 60 * 60 * 1000;

/** So many reused versions are no slip. */
const MIN_REUSED = 3;
/** Fewer pairs may be fixes that went into an old line too. */
const MIN_PAIRS = 10;

type Further = NonNullable<ReleaseBlocks["further"]>[number];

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
      return Number.isNaN(apart) ? withNotes.has(keyOf(other)) : apart > SAME_RELEASE_MS;
    });
  });
  return new Set(reused.length < MIN_REUSED ? reused : shared.flatMap(({ further = [] }) => further));
}

/**
 * Headings such as "1.52.0/0.146.1" give one release two numbers. If some releases among them have only the second, the
 * first would make a history with gaps. Returns the 0.x version of each such heading, or nothing.
 */
function zeroVersionsOf(
  shared: readonly ReleaseBlocks[],
  { releases }: ParsedFile,
): Map<ParsedRelease, string> {
  const isZero = ({ version }: { version: string }): boolean => version.startsWith("0.");
  const zeros = new Map<ParsedRelease, string>();
  for (const { release: index, further = [] } of shared) {
    const release = releases[index ?? -1];
    const [zero, other] = (release ? [release, ...further] : []).filter(isZero);
    if (!release || !zero || other || further.length > 1) return new Map();
    zeros.set(release, zero.version);
  }
  const alone = releases
    .slice(shared[0]?.release ?? 0, shared.at(-1)?.release ?? 0)
    .filter((one) => !zeros.has(one));
  return zeros.size >= MIN_PAIRS && alone.length > 0 && alone.every(isZero) ? zeros : new Map();
}

/**
 * Adds the further releases of a heading such as "4.3.3 and 3.12.4", each with a copy of its notes. Of several
 * versions on one line, or of a range, only the newest surely has all the notes, so the others get none, and a warning.
 */
export function addSharedReleases(parts: readonly ReleaseBlocks[], { parsed }: ParseState): void {
  const shared = parts.filter(({ further }) => further?.length);
  if (shared.length === 0) return;
  const ofModules = versionsOfModules(shared, parsed);
  const zeros = ofModules.size === 0 ? zeroVersionsOf(shared, parsed) : new Map();
  for (const [release, version] of zeros) Object.assign(release, { version, base: null });
  if (zeros.size > 0) return;
  const entriesOf = groupBy(parsed.entries, ({ release }) => release);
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
