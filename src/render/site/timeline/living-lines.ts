import type { Entry, Release } from "../../../model/index.js";
import { groupBy } from "../../../util/collections.js";
import { isPatch } from "../../../versions/branches.js";
import { isReleased } from "../../../versions/resolve.js";

export type EntriesOf = (release: Release) => readonly Entry[];

/** A line's releases, newest version first. */
type Line = readonly Release[];

/** A line has ended when this long has passed between its last release and the package's. */
const QUIET_MS = 183 * 24 * 60 * 60 * 1000;

const datesOf = (line: Line): number[] =>
  line.flatMap(({ date, prerelease }) => (date && !prerelease ? Date.parse(date) : [])).sort((a, b) => a - b);

/** Makes a function that tells whether an older line still gets releases beside `current`, the newest finished one. */
function createLifeTest(current: Line, entriesOf: EntriesOf): (line: Line, successor: Line) => boolean {
  const today = datesOf(current).at(-1);
  const currentChanges = new Set(
    current.flatMap((release) => entriesOf(release).map(({ change }) => change)),
  );
  return (line, successor) => {
    const last = datesOf(line).at(-1);
    const [succeeded] = datesOf(successor);
    if (today !== undefined && last !== undefined && succeeded !== undefined)
      return last > succeeded && today - last <= QUIET_MS;
    // Without dates, a backport is the only sign that two lines were maintained side by side.
    return line.some(
      (release) =>
        isPatch(release.version) && entriesOf(release).some(({ change }) => currentChanges.has(change)),
    );
  };
}

function livingOfPackage<L extends { releases: Line }>(lines: readonly L[], entriesOf: EntriesOf): L[] {
  const finals = lines.filter(({ releases }) => releases.some((one) => isReleased(one) && !one.prerelease));
  const [current = lines.find(({ releases }) => releases.some(isReleased)), ...older] = finals;
  if (!current) return [];
  const stillGetsReleases = createLifeTest(current.releases, entriesOf);
  const maintained = older.filter(({ releases }, index) =>
    stillGetsReleases(releases, finals[index]?.releases ?? []),
  );
  // Just after a new line opens, the one before it has had no time for a patch.
  const [previous, beforePrevious] = older;
  if (previous && beforePrevious === maintained[0] && beforePrevious) maintained.unshift(previous);
  const coming = lines.slice(0, lines.indexOf(current)).filter(({ releases }) => releases.some(isReleased));
  return [...coming, current, ...maintained];
}

/** The lines that are alive: each package's current one, any newer one that has pre-releases, and older ones that still get releases. */
export function livingLines<L extends { releases: Line }>(
  newestFirst: readonly L[],
  entriesOf: EntriesOf,
): Set<L> {
  const byPackage = groupBy(newestFirst, ({ releases }) => releases[0]?.package);
  return new Set([...byPackage.values()].flatMap((lines) => livingOfPackage(lines, entriesOf)));
}
