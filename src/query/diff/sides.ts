import type { ProseWarning } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { type StoredNote, type StoredWarning, warningsFile } from "../answer-format.js";
import { type History, type KnownRelease, positionsIn } from "../history.js";
import { flatMapWithPauses, type Store } from "../store.js";
import { readNotes } from "../stored-notes.js";
import type { Accepted } from "./accept.js";

/** FROM or TO of a report. `other` is the opposite end. */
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

/** Keeps one copy of each change. The input is newest first. */
function onePerChange(history: History, notes: readonly StoredNote[]): StoredNote[] {
  const byChange = groupBy(
    notes.map((stored) => stored.note),
    (note) => note.change,
  );
  const chosen = new Set([...byChange.values()].map(history.choose));
  return notes.filter((stored) => chosen.has(stored.note));
}

/** The changes that this end has, and of which the other has no copy. */
export async function readOwnChanges(store: Store, history: History, side: Side): Promise<StoredNote[]> {
  const ownIds = new Set<string | undefined>(side.own.map((release) => release.id));
  const wanted = side.own.flatMap(({ id, notes, repeats }) => [
    ...positionsIn(notes),
    ...(ownIds.has(history.finalOf(id)) ? [] : positionsIn(repeats)),
  ]);
  const notes = await readNotes(store, wanted);
  const isShared = ({ note }: StoredNote): boolean =>
    note.releases.some((id) => history.contains(side.other.id, id));
  const unshared = await flatMapWithPauses(store, notes, (stored) => (isShared(stored) ? [] : [stored]));
  return onePerChange(history, unshared);
}

/** The sections that warn of something, in the releases that only this end has. */
export async function readWarnings(store: Store, { own }: Side, accepted: Accepted): Promise<ProseWarning[]> {
  const reads = own
    .filter((release) => release.hasWarnings)
    .map(async ({ id, age }) =>
      (await store.read<StoredWarning[]>(warningsFile(age))).map((warning) => ({
        ...warning,
        release: id,
        accepted: accepted.has([warning.id]),
      })),
    );
  return (await Promise.all(reads)).flat();
}

/** The known issues printed on a release's line, up to that release. */
export async function readKnownIssues(
  store: Store,
  history: History,
  at: KnownRelease,
): Promise<StoredNote[]> {
  const onLine = history.releases.filter(({ id, line }) => line === at.line && history.contains(at.id, id));
  const wanted = onLine.flatMap((release) => positionsIn(release.knownIssues));
  return onePerChange(history, await readNotes(store, wanted));
}
