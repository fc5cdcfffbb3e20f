import type { Prose } from "../../model/index.js";
import type { NamedRelease } from "../../versions/resolve.js";

/**
 * The files of the index. A row is a note's place in `createNoteMaker(catalog).all()`; the advisories take the
 * rows after the last note, and the runs of prose those after the last advisory. The sorted terms are cut into shards of about equal size, so the terms that share
 * a prefix lie together.
 */
export const CONTENTS_FILE = "search/contents";
export const FACETS_FILE = "search/facets";
export const VERSIONS_FILE = "search/versions";
export const termsFile = (shard: number): string => `search/terms/${shard}`;
export const positionsFile = (shard: number): string => `search/positions/${shard}`;

/**
 * Whole notes and advisories, for the library and the command line. The site shows ready cards instead. The results
 * are one for each row, and then one for each further release of a note, in the order of `VersionsFile.column`.
 */
export const resultsFile = (chunk: number): string => `search/results/${chunk}`;
export const RESULTS_PER_FILE = 32;
export const ADVISORIES_FILE = "search/advisories";

export const proseFile = (chunk: number): string => `search/prose/${chunk}`;
export const PROSE_PER_FILE = 8;

/** A run of a release's text that is no note, such as a theme or an introduction. */
export interface ProseResult extends Pick<Prose, "section" | "source"> {
  release: string;
  /** Without its Markdown. */
  text: string;
}

export const FACETS = ["kind", "sig", "author", "line", "package", "area"] as const;
export type Facet = (typeof FACETS)[number];

/** `is` holds the states `action-required` and `prerelease`. */
export type ColumnName = Facet | "is";

/** Whole numbers as text; see `pack`. */
export type Packed = string;

export interface ContentsFile {
  /** The first term of each shard. */
  shards: string[];
  /** The repository that most notes cite, in lower case. */
  repository: string | null;
}

/** The term for a pull request or issue. One outside the main repository has a second term, with its `repository`. */
export function numberTerm(number: number, repository?: string): string {
  return repository ? `#${number} ${repository.toLowerCase()}` : `#${number}`;
}

export interface ColumnFile {
  values: string[];
  /** For each note, how many values it has, then their places in `values`. */
  cells: Packed;
}

export interface FacetsFile {
  notes: number;
  advisories: string[];
  /** For each run of prose, how many runs back the first one with the same text stands. */
  proseRepeats: Packed;
  columns: Record<ColumnName, ColumnFile>;
  /** For each row, the square root of its count of pieces, rounded. */
  sizes: Packed;
}

export interface DatedRelease extends NamedRelease {
  date: string | null;
}

/** Only a query with a filter on releases loads this. */
export interface VersionsFile {
  releases: DatedRelease[];
  /** Release ids. Of each note, the release that it is shown with comes first. */
  column: ColumnFile;
  /** For each run of prose, its place in `releases`. */
  prose: Packed;
}

export interface TermsFile {
  terms: string[];
  /** For each term, the gaps between its rows. A gap of 0 is another occurrence in the same row. */
  postings: Packed[];
}

/** For each term of the shard and each occurrence of it: its place among the row's pieces from 1, or 0. */
export type PositionsFile = Packed[];

/** Two runs of characters that JSON need not escape: `#` to `[` end a number, `]` to `~` carry on. */
const LAST = { first: 35, count: 57 };
const MORE = { first: 93, count: 34 };

/** Writes small numbers in one character and larger ones in a few, lowest digit first. */
export function pack(numbers: Iterable<number>): Packed {
  let packed = "";
  for (let rest of numbers) {
    while (rest >= LAST.count) {
      rest -= LAST.count;
      packed += String.fromCharCode(MORE.first + (rest % MORE.count));
      rest = Math.floor(rest / MORE.count);
    }
    packed += String.fromCharCode(LAST.first + rest);
  }
  return packed;
}

export function unpack(packed: Packed): Uint32Array {
  const numbers = new Uint32Array(packed.length);
  let count = 0;
  forEachPacked(packed, (number) => {
    numbers[count++] = number;
  });
  return numbers.subarray(0, count);
}

export function forEachPacked(packed: Packed, visit: (number: number) => void): void {
  let value = 0;
  let scale = 1;
  for (let index = 0; index < packed.length; index++) {
    const code = packed.charCodeAt(index);
    if (code >= MORE.first) {
      value += (code - MORE.first + LAST.count) * scale;
      scale *= MORE.count;
    } else {
      visit(value + (code - LAST.first) * scale);
      value = 0;
      scale = 1;
    }
  }
}
