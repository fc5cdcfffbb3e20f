import type { Catalog } from "../../../model/index.js";
import { groupBy } from "../../../util/collections.js";
import { once } from "../../../util/memoize.js";
import { createNoteIndex, type NoteIndex } from "../../notes.js";
import {
  CONTENTS_FILE,
  type ContentsFile,
  FACETS_FILE,
  type FacetsFile,
  type ProseResult,
  pack,
  positionsFile,
  termsFile,
  VERSIONS_FILE,
  type VersionsFile,
} from "../../search/format.js";
import type { StoreFiles } from "../../store.js";
import { encodeColumn, encodeColumns, type NoteRow } from "./columns.js";
import { copiesByRow } from "./copies.js";
import { invert, type Postings } from "./postings.js";
import { encodeRepeats, proseResults } from "./prose.js";
import { searchableAdvisory, searchableNote, searchableProse } from "./searchable.js";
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
  repository: string | null;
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

function shardCount({ entries, releases }: Catalog): number {
  const lengths = [
    ...entries.map(({ text }) => text.length),
    ...releases.flatMap(({ prose }) => prose.map(({ markdown }) => markdown.length)),
  ];
  return 1 + Math.floor(lengths.reduce((sum, length) => sum + length, 0) / CHARACTERS_PER_SHARD);
}

function commonestRepository(rows: NoteRow[]): string | null {
  const names = rows.flatMap(({ note }) =>
    note.prs.concat(note.issues).flatMap((one) => one.repository ?? []),
  );
  const groups = [...groupBy(names, (name) => name.toLowerCase())];
  return groups.sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? null;
}

function buildIndex(catalog: Catalog, maker: NoteIndex): Index {
  const releases = new Map(catalog.releases.map((release) => [release.id, release]));
  const rows = maker.all().map((note) => ({
    note,
    copies: maker.copies(note.change),
    releases: note.releases.map((id) => releases.get(id)).filter((release) => release !== undefined),
  }));
  const repository = commonestRepository(rows);
  const hasPackages = new Set(catalog.releases.map((release) => release.package)).size > 1;
  const prose = proseResults(catalog);
  const postings = invert([
    ...rows.map((row) => searchableNote(row, { repository, hasPackages })),
    ...catalog.advisories.map(searchableAdvisory),
    ...prose.map(searchableProse),
  ]);
  return {
    facets: { ...encodeFacets(catalog, rows, postings), proseRepeats: encodeRepeats(prose) },
    versions: encodeVersions(catalog, maker, prose),
    repository,
    postings,
    shards: cutShards(postings, shardCount(catalog)),
  };
}

function encodeContents({ postings, shards, repository }: Index): ContentsFile {
  return { shards: shards.map(({ from }) => postings.terms[from] ?? ""), repository };
}

function encodeFacets(
  catalog: Catalog,
  rows: NoteRow[],
  postings: Postings,
): Omit<FacetsFile, "proseRepeats"> {
  return {
    notes: rows.length,
    advisories: catalog.advisories.map(({ id }) => id),
    columns: encodeColumns(rows),
    sizes: pack(postings.lengths.map((length) => Math.round(Math.sqrt(length)))),
  };
}

function encodeVersions(catalog: Catalog, notes: NoteIndex, prose: ProseResult[]): VersionsFile {
  const releases = catalog.releases.map(
    ({ id, package: name, version, line, prerelease, versionScheme, date }) => ({
      id,
      package: name,
      version,
      line,
      prerelease,
      versionScheme,
      date,
    }),
  );
  const places = new Map(releases.map(({ id }, place) => [id, place]));
  return {
    releases,
    column: encodeColumn(copiesByRow(catalog, notes), (copies) => copies.map(({ release }) => release)),
    prose: pack(prose.map(({ release }) => places.get(release) ?? 0)),
  };
}
