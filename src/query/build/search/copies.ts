import type { Catalog, Entry } from "../../../model/index.js";
import { unique } from "../../../util/collections.js";
import type { NoteIndex } from "../../notes.js";

/**
 * For each row, one entry for each release that lists the note: the shown one, then those of final releases, then
 * those of pre-releases. A filter on releases shows the first of them that it lets through.
 */
export function copiesByRow({ releases }: Catalog, notes: NoteIndex): Entry[][] {
  const early = new Set<string | null>(releases.filter(({ prerelease }) => prerelease).map(({ id }) => id));
  return notes.shown().map((shown) => {
    const others = notes.copies(shown.change).filter(({ release }) => release !== null);
    others.sort((a, b) => Number(early.has(a.release)) - Number(early.has(b.release)));
    // A column of the index takes values that differ only in case as one.
    return unique([shown, ...others], ({ release }) => release?.toLowerCase());
  });
}

/** The entry behind each place among the results. */
export function resultEntries(catalog: Catalog, notes: NoteIndex): Entry[] {
  return [...notes.shown(), ...copiesByRow(catalog, notes).flatMap((copies) => copies.slice(1))];
}
