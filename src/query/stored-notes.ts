import { NOTE_FILES, type StoredNote } from "./answer-format.js";
import { readChunks, type Store } from "./store.js";

/** The notes at these positions, in the order asked for. */
export async function readNotes(store: Store, positions: readonly number[]): Promise<StoredNote[]> {
  return positions.map(await readChunks<StoredNote>(store, NOTE_FILES, positions));
}
