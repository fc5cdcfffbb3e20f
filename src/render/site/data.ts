import type { Catalog, Entry, Release } from "../../model/index.js";
import { answerFiles } from "../../query/build/answers/files.js";
import { layOutNotes } from "../../query/build/answers/note-layout.js";
import type { PlacedStatement } from "../../query/build/answers/statements.js";
import { resultEntries } from "../../query/build/search/copies.js";
import { searchFiles } from "../../query/build/search/files.js";
import { proseResults } from "../../query/build/search/prose.js";
import type { NoteIndex } from "../../query/notes.js";
import type { ProseResult } from "../../query/search/format.js";
import { chunkFiles, type StoreFiles } from "../../query/store.js";
import { proseAnchor } from "../../view/addresses.js";
import {
  encodePositions,
  PATHS_FILE,
  POSITIONS_FILE,
  PROSE_CARD_FILES,
  type ProseCard,
} from "../../view/card-files.js";
import { type Html, trusted } from "../../view/html.js";
import type { Cards } from "./cards.js";
import type { SiteSettings } from "./settings.js";

/** What a page tells its script. */
export type ScriptContext = Pick<SiteSettings, "mount" | "dataFolder" | "vocabulary">;

export function scriptContext({ mount, dataFolder, vocabulary }: SiteSettings): Html {
  const strings = Object.fromEntries(
    Object.entries(vocabulary.strings).filter(([key]) => !key.startsWith("page.")),
  );
  const context: ScriptContext = { mount, dataFolder, vocabulary: { ...vocabulary, strings } };
  // `html` would escape its thousands of quotes too.
  const json = JSON.stringify(context).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return trusted(`<template data-part="context">${json}</template>`);
}

function proseCard(prose: ProseResult, release: Release): ProseCard {
  const { section, text } = prose;
  const title = section.at(-1) ?? "";
  return { label: release.id, path: release.path, anchor: proseAnchor(prose), title, text };
}

interface DataSources {
  catalog: Catalog;
  notes: NoteIndex;
  statements(): readonly PlacedStatement[];
  cards: Cards;
  settings: SiteSettings;
}

/** The files that the site's scripts load. Search, reports and look-ups all take a note's card from the same file. */
export function dataFiles({ catalog, notes, statements, cards, settings }: DataSources): StoreFiles {
  const releases = new Map(catalog.releases.map((release) => [release.id, release]));
  const layout = layOutNotes(catalog);
  const html = (entry: Entry): string => cards.listed(entry).markup;
  const files = new Map([
    ...searchFiles(catalog, notes),
    ...answerFiles(catalog, { notes, layout, statements, html, lifecycle: settings.lifecycle }),
    ...chunkFiles(PROSE_CARD_FILES, proseResults(catalog), (prose) =>
      proseCard(prose, releases.get(prose.release) as Release),
    ),
  ]);
  files.set(POSITIONS_FILE, () => encodePositions(resultEntries(catalog, notes).map(layout.positionOf)));
  files.set(PATHS_FILE, () => catalog.releases.flatMap(({ id, path }) => (id === path ? [] : [[id, path]])));
  return files;
}
