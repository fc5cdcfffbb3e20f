import { readChunks, type Store } from "../query/store.js";
import { type Html, trusted } from "./html.js";

/** Each search result is likely to be in a different file, so the files are kept small. */
export const CARDS_PER_FILE = 12;

export const cardsFile = (chunk: number): string => `cards/${chunk}`;

/** The prerendered cards of these rows of the search index. */
export async function readCards(store: Store, rows: readonly number[]): Promise<Html[]> {
  const cardAt = await readChunks<string>(store, { size: CARDS_PER_FILE, file: cardsFile }, rows);
  return rows.map((row) => trusted(cardAt(row)));
}

/** The releases whose path is not their id, as pairs. */
export const PATHS_FILE = "paths";
