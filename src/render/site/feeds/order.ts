import type { Release } from "../../../model/index.js";
import { groupBy } from "../../../util/collections.js";
import type { ReleaseIndex } from "../releases.js";

const MAX_RELEASES = 40;

/**
 * The releases that a feed lists, newest first. Without dates nothing says whether 1.27.9 or 1.28.2 came later, so
 * the living lines take turns, and the lines that have ended follow them.
 */
export function chooseFeedReleases(wanted: readonly Release[], index: ReleaseIndex): Release[] {
  const isWanted = new Set(wanted);
  const timeline = index.timeline.filter((release) => isWanted.has(release));
  const living = groupBy(timeline, (release) => {
    const { line } = index.neighboursOf(release);
    return line?.isAlive ? line : null;
  });
  living.delete(null);
  const turns = new Map([...living.values()].flatMap((line) => line.map((release, turn) => [release, turn])));
  const turnOf = (release: Release): number => turns.get(release) ?? timeline.length;
  const undated = timeline
    .filter(({ date }) => date === null)
    .sort((a, b) => turnOf(a) - turnOf(b))
    .reverse();
  const ordered = timeline.map((release) => (release.date === null ? (undated.pop() ?? release) : release));

  // A backport to a line that seemed to have ended is new too, if it was put at the top of the newest file.
  const [newest] = index.timeline;
  const [topmost] = index.timeline
    .filter(({ source }) => source.file === newest?.source.file)
    .sort((a, b) => a.source.line - b.source.line);
  return ordered.filter(
    (release, place) => place < MAX_RELEASES || turnOf(release) === 0 || release === topmost,
  );
}
