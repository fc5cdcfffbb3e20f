import type { Catalog } from "../../model/index.js";
import { answerFiles } from "../../query/build/answers/files.js";
import { searchFiles } from "../../query/build/search/files.js";
import type { NoteIndex } from "../../query/notes.js";
import type { StoreFiles } from "../../query/store.js";
import { CARDS_PER_FILE, cardsFile, PATHS_FILE } from "../../view/card-files.js";
import type { Cards } from "./cards.js";
import type { SiteSettings } from "./settings.js";

/** What a page tells its script. */
export type ScriptContext = Pick<SiteSettings, "mount" | "dataFolder" | "vocabulary">;

export function scriptContext({ mount, dataFolder, vocabulary }: SiteSettings): string {
  const strings = Object.fromEntries(
    Object.entries(vocabulary.strings).filter(([key]) => !key.startsWith("page.")),
  );
  return JSON.stringify({
    mount,
    dataFolder,
    vocabulary: { ...vocabulary, strings },
  } satisfies ScriptContext);
}

/** The files that the site's scripts load: the search index with a ready card for each row, and the answers. */
export function dataFiles(catalog: Catalog, notes: NoteIndex, cards: Cards): StoreFiles {
  const files = new Map([
    ...searchFiles(catalog, notes),
    ...answerFiles(catalog, { notes, html: (entry) => cards.listed(entry).markup }),
  ]);
  files.set(PATHS_FILE, () => catalog.releases.flatMap(({ id, path }) => (id === path ? [] : [[id, path]])));
  const rows = notes.shown();
  for (let start = 0; start < rows.length; start += CARDS_PER_FILE) {
    const chunk = rows.slice(start, start + CARDS_PER_FILE);
    files.set(cardsFile(start / CARDS_PER_FILE), () => chunk.map((entry) => cards.listed(entry).markup));
  }
  return files;
}
