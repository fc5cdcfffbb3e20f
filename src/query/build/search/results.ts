import type { Catalog } from "../../../model/index.js";
import { createNoteIndex } from "../../notes.js";
import { ADVISORIES_FILE, RESULTS_PER_FILE, resultsFile } from "../../search/format.js";
import type { StoreFiles } from "../../store.js";
import { searchFiles } from "./files.js";

/** The files that `searchInStore` reads: the index, and what its rows stand for. */
export function searchFilesWithResults(catalog: Catalog): StoreFiles {
  const notes = createNoteIndex(catalog);
  const files = new Map(searchFiles(catalog, notes)).set(ADVISORIES_FILE, () => catalog.advisories);
  const rows = notes.shown();
  for (let start = 0; start < rows.length; start += RESULTS_PER_FILE) {
    files.set(resultsFile(start / RESULTS_PER_FILE), () =>
      rows.slice(start, start + RESULTS_PER_FILE).map(notes.note),
    );
  }
  return files;
}
