import { groupBy } from "../../util/collections.js";
import type { Slot } from "../answer-format.js";
import { type History, type KnownRelease, readSlots, slotsIn } from "../history.js";
import { flatMapInSteps, type Store } from "../store.js";

/** One end of a report, seen from the other. */
export interface Side {
  release: KnownRelease;
  other: KnownRelease;
  /** The releases that this end contains and the other does not, newest first. */
  own: KnownRelease[];
}

export function sideOf(history: History, release: KnownRelease, other: KnownRelease): Side {
  const own = history.releases.filter(
    ({ id }) => history.contains(release.id, id) && !history.contains(other.id, id),
  );
  return { release, other, own };
}

/** One slot for each change. The slots stand newest first. */
function onePerChange(history: History, slots: readonly Slot[]): Slot[] {
  const byChange = groupBy(
    slots.map((slot) => slot.note),
    (note) => note.change,
  );
  const chosen = new Set([...byChange.values()].map(history.choose));
  return slots.filter((slot) => chosen.has(slot.note));
}

/** The changes that this end has, and of which the other has no copy. */
export async function readOwnChanges(store: Store, history: History, side: Side): Promise<Slot[]> {
  const ownIds = new Set<string | undefined>(side.own.map((release) => release.id));
  const wanted = side.own.flatMap(({ id, notes, repeats }) => [
    ...slotsIn(notes),
    ...(ownIds.has(history.finalOf(id)) ? [] : slotsIn(repeats)),
  ]);
  const slots = await readSlots(store, wanted);
  const isShared = ({ note }: Slot): boolean =>
    note.releases.some((id) => history.contains(side.other.id, id));
  const unshared = await flatMapInSteps(store, slots, (slot) => (isShared(slot) ? [] : [slot]));
  return onePerChange(history, unshared);
}

/** The known issues printed on a release's line, up to that release. */
export async function readKnownIssues(store: Store, history: History, at: KnownRelease): Promise<Slot[]> {
  const onLine = history.releases.filter(({ id, line }) => line === at.line && history.contains(at.id, id));
  const wanted = onLine.flatMap((release) => slotsIn(release.knownIssues));
  return onePerChange(history, await readSlots(store, wanted));
}
