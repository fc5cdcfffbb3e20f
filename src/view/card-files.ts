import { type Html, trusted } from "./html.js";

/** Results lie scattered over the notes, so a page of them loads about a chunk each: keep chunks small. */
export const CARDS_PER_FILE = 12;

export function cardsFile(chunk: number): string {
  return `cards/${chunk}`;
}

/** The ready cards of these rows of the search index. */
export function readCards(
  store: { read<T>(name: string): Promise<T> },
  rows: readonly number[],
): Promise<Html[]> {
  return Promise.all(
    rows.map(async (row) => {
      const cards = await store.read<string[]>(cardsFile(Math.floor(row / CARDS_PER_FILE)));
      return trusted(cards[row % CARDS_PER_FILE] ?? "");
    }),
  );
}

/** The releases whose path is not their id, as pairs. */
export const PATHS_FILE = "paths";
