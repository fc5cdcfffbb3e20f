import type { Catalog } from "../../../model/index.js";
import { once } from "../../../util/memoize.js";
import { createNoteIndex, type NoteIndex } from "../../notes.js";
import {
  CONTENTS_FILE,
  type ContentsFile,
  FACETS_FILE,
  type FacetsFile,
  pack,
  positionsFile,
  termsFile,
  VERSIONS_FILE,
  type VersionsFile,
} from "../../search/format.js";
import type { StoreFiles } from "../../store.js";
import { encodeColumn, encodeColumns, type NoteRow } from "./columns.js";
import { invert, type Postings } from "./postings.js";
import { searchableAdvisory, searchableNote } from "./searchable.js";
import { cutShards, encodePositions, encodeTerms, type Shard } from "./shards.js";

/** One shard for this many characters of entries makes a shard about 10 kB gzipped. */
const CHARACTERS_PER_SHARD = 50_000;
/** Used when there are fewer terms than shard files. No query reads it. */
const EMPTY_SHARD: Shard = { from: 0, to: 0 };

interface Index {
  facets: FacetsFile;
  versions: VersionsFile;
  postings: Postings;
  shards: Shard[];
}

/** The files of a catalog's index. Nothing is indexed until one of them is made. */
export function searchFiles(catalog: Catalog, notes = createNoteIndex(catalog)): StoreFiles {
  const index = once(() => buildIndex(catalog, notes));
  const files = new Map<string, () => unknown>([
    [CONTENTS_FILE, () => encodeContents(index())],
    [FACETS_FILE, () => index().facets],
    [VERSIONS_FILE, () => index().versions],
  ]);
  const count = shardCount(catalog);
  for (let number = 0; number < count; number++) {
    const shard = (): Shard => index().shards[number] ?? EMPTY_SHARD;
    files.set(termsFile(number), () => encodeTerms(index().postings, shard()));
    files.set(positionsFile(number), () => encodePositions(index().postings, shard()));
  }
  return files;
}

function shardCount({ entries }: Catalog): number {
  return 1 + Math.floor(entries.reduce((sum, { text }) => sum + text.length, 0) / CHARACTERS_PER_SHARD);
}

function buildIndex(catalog: Catalog, maker: NoteIndex): Index {
  const releases = new Map(catalog.releases.map((release) => [release.id, release]));
  const rows = maker.all().map((note) => ({
    note,
    copies: maker.copies(note.change),
    releases: note.releases.map((id) => releases.get(id)).filter((release) => release !== undefined),
  }));
  const postings = invert([...rows.map(searchableNote), ...catalog.advisories.map(searchableAdvisory)]);
  return {
    facets: encodeFacets(catalog, rows, postings),
    versions: encodeVersions(catalog, rows),
    postings,
    shards: cutShards(postings, shardCount(catalog)),
  };
}

function encodeContents({ postings, shards }: Index): ContentsFile {
  return { shards: shards.map(({ from }) => postings.terms[from] ?? "") };
}

function encodeFacets(catalog: Catalog, rows: NoteRow[], postings: Postings): FacetsFile {
  return {
    notes: rows.length,
    advisories: catalog.advisories.map(({ id }) => id),
    columns: encodeColumns(rows),
    sizes: pack(postings.lengths.map((length) => Math.round(Math.sqrt(length)))),
  };
}

function encodeVersions(catalog: Catalog, rows: NoteRow[]): VersionsFile {
  const releases = catalog.releases.map(
    ({ id, package: name, version, line, prerelease, versionScheme }) => ({
      id,
      package: name,
      version,
      line,
      prerelease,
      versionScheme,
    }),
  );
  return { releases, column: encodeColumn(rows, ({ note }) => note.releases) };
}
