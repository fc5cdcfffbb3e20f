import type { ChangedNote, DiffAnswer, ProseWarning, ReportedUse, Source } from "../../model/index.js";
import { groupBy, unique } from "../../util/collections.js";

/** One thing to tick off: a note, or a section that announces a break. */
export type Task = {
  /** A note's change or a section's id. It is the same in every report, so a tick belongs to it. */
  id: string;
  /** The release whose step it is in. */
  release: string;
  accepted: boolean;
  /** Set where files were given and it names nothing in them. */
  isUnsure: boolean;
} & ({ note: ChangedNote } | { prose: ProseWarning });

/** A thing in the user's files, with all the places that use it. */
export interface UsedThing extends Omit<ReportedUse, "file" | "line"> {
  places: Source[];
}

/** The tasks of an upgrade, oldest release first. */
export function tasksOf({ steps, changes, alsoRead, uses, narrowed }: DiffAnswer): Task[] {
  const notes = new Map(changes.map((note) => [note.change, note]));
  const sections = new Map(alsoRead.map((prose) => [prose.id, prose]));
  const cited = new Set(
    uses.flatMap(({ status, evidence }) => (status === "unknown" ? [] : evidence.map(({ id }) => id))),
  );
  const hasFiles = Boolean(narrowed?.uses);
  return steps.flatMap(({ release, changes: noteIds, prose: proseIds }): Task[] => [
    ...proseIds.flatMap((id) => {
      const prose = sections.get(id);
      return prose
        ? { id, release, prose, accepted: prose.accepted, isUnsure: hasFiles && !cited.has(id) }
        : [];
    }),
    ...noteIds.flatMap((id) => {
      const note = notes.get(id);
      return note
        ? { id, release, note, accepted: note.accepted, isUnsure: hasFiles && note.matched.length === 0 }
        : [];
    }),
  ]);
}

/** The rows of `uses` with the places of one thing gathered, the gravest status first. */
export function usedThings({ uses }: DiffAnswer): UsedThing[] {
  const byThing = groupBy(uses, ({ name, kind, component, status }) =>
    [name, kind, component, status].join(" "),
  );
  return [...byThing.values()].map((rows) => ({
    ...(rows[0] as ReportedUse),
    evidence: unique(rows[0]?.evidence ?? [], ({ sentence }) => sentence),
    places: rows.map(({ file, line }) => ({ file, line })),
  }));
}
