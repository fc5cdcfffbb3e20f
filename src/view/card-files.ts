import { PROSE_PER_FILE, pack, unpack } from "../query/search/format.js";
import { load, readChunks, type Store } from "../query/store.js";
import { readNotes } from "../query/stored-notes.js";
import { type Html, trusted } from "./html.js";

/** A site's data file is gzipped JSON. It is not named `.gz`, since some hosts would then unpack it on the way. */
export const dataFile = (name: string): string => `${name}.bin`;

/** For each place among a search's results, where its card stands among the notes that reports read. */
export const POSITIONS_FILE = "positions";
export const PROSE_CARD_FILES = { size: PROSE_PER_FILE, file: (chunk: number): string => `prose/${chunk}` };
/** The releases whose path is not their id, as pairs. */
export const PATHS_FILE = "paths";

/** A run of prose as the search page shows it. `path` and `anchor` lead to its section on the release's page. */
export interface ProseCard {
  label: string;
  path: string;
  anchor: string;
  title: string;
  text: string;
}

/** Stores the step from each position to the next, which is mostly 1. A step back is an odd number. */
export function encodePositions(positions: readonly number[]): string {
  const steps = positions.map((position, place) => position - (positions[place - 1] ?? 0));
  return pack(steps.map((step) => (step < 0 ? -2 * step - 1 : 2 * step)));
}

function decodePositions(packed: string): Uint32Array {
  let position = 0;
  return unpack(packed).map((code) => {
    position += code % 2 === 1 ? -(code + 1) / 2 : code / 2;
    return position;
  });
}

export function readPositions(store: Store): Promise<Uint32Array> {
  return load(store, POSITIONS_FILE, decodePositions);
}

/** The prerendered cards of these results of a search. */
export async function readCards(store: Store, results: readonly number[]): Promise<Html[]> {
  if (results.length === 0) return [];
  const positions = await readPositions(store);
  const stored = await readNotes(
    store,
    results.map((place) => positions[place] ?? 0),
  );
  return stored.map(({ note }) => trusted(note.html ?? ""));
}

export async function readProseCards(store: Store, places: readonly number[]): Promise<ProseCard[]> {
  return places.map(await readChunks<ProseCard>(store, PROSE_CARD_FILES, places));
}
