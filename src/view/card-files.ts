import { PROSE_PER_FILE } from "../query/search/format.js";
import { readChunks, type Store } from "../query/store.js";
import { type Html, trusted } from "./html.js";

/** Each search result is likely to be in a different file, so the files are kept small. */
export const CARD_FILES = { size: 12, file: (chunk: number): string => `cards/${chunk}` };
export const PROSE_CARD_FILES = { size: PROSE_PER_FILE, file: (chunk: number): string => `prose/${chunk}` };

/** A run of prose as the search page shows it. `path` and `anchor` lead to its section on the release's page. */
export interface ProseCard {
  label: string;
  path: string;
  anchor: string;
  title: string;
  text: string;
}

/** The prerendered cards of these results of a search. */
export async function readCards(store: Store, results: readonly number[]): Promise<Html[]> {
  const cardAt = await readChunks<string>(store, CARD_FILES, results);
  return results.map((place) => trusted(cardAt(place)));
}

export async function readProseCards(store: Store, places: readonly number[]): Promise<ProseCard[]> {
  return places.map(await readChunks<ProseCard>(store, PROSE_CARD_FILES, places));
}

/** The releases whose path is not their id, as pairs. */
export const PATHS_FILE = "paths";
