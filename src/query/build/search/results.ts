import type { Catalog } from "../../../model/index.js";
import { createNoteIndex } from "../../notes.js";
import {
  ADVISORIES_FILE,
  PROSE_PER_FILE,
  proseFile,
  RESULTS_PER_FILE,
  resultsFile,
} from "../../search/format.js";
import { chunkFiles, type StoreFiles } from "../../store.js";
import { resultEntries } from "./copies.js";
import { searchFiles } from "./files.js";
import { proseResults } from "./prose.js";

/** The files that `searchInStore` reads: the index, and what its rows stand for. */
export function searchFilesWithResults(catalog: Catalog): StoreFiles {
  const notes = createNoteIndex(catalog);
  return new Map([
    ...searchFiles(catalog, notes),
    [ADVISORIES_FILE, () => catalog.advisories],
    ...chunkFiles({ size: RESULTS_PER_FILE, file: resultsFile }, resultEntries(catalog, notes), notes.note),
    ...chunkFiles({ size: PROSE_PER_FILE, file: proseFile }, proseResults(catalog), (prose) => prose),
  ]);
}
