import { type Html, trusted } from "./html.js";

/** Each search result is likely to be in a different file, so the files are kept small. */
export const CARDS_PER_FILE = 12;

export function cardsFile(chunk: number): string {
  return `cards/${chunk}`;
}

/** The prerendered cards of these rows of the search index. */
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
