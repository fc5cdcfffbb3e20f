import { load, type Store } from "../store.js";
import {
  type ColumnFile,
  type ColumnName,
  type DatedRelease,
  FACETS_FILE,
  type FacetsFile,
  unpack,
  VERSIONS_FILE,
  type VersionsFile,
} from "./format.js";

/** One field of every note. The values of row `r` are `values[ids[i]]`, for `i` from `starts[r]` up to `starts[r + 1]`. */
export interface Column {
  values: string[];
  starts: Uint32Array;
  ids: Uint32Array;
}

/** The facet values and length of every note. Each query loads this. */
export interface Table {
  notes: number;
  advisories: string[];
  proseRepeats: Uint32Array;
  columns: Record<ColumnName, Column>;
  /** For each row, its length over the average length. */
  lengths: Float32Array;
}

export function loadTable(store: Store): Promise<Table> {
  return load(store, FACETS_FILE, ({ columns, sizes, proseRepeats, ...rest }: FacetsFile) => {
    const decoded = Object.entries(columns).map(([name, column]) => [name, decodeColumn(column)]);
    return {
      ...rest,
      proseRepeats: unpack(proseRepeats),
      columns: Object.fromEntries(decoded),
      lengths: relativeLengths(unpack(sizes)),
    };
  });
}

export interface Versions {
  releases: DatedRelease[];
  column: Column;
  prose: Uint32Array;
}

export function loadVersions(store: Store): Promise<Versions> {
  return load(store, VERSIONS_FILE, ({ releases, column, prose }: VersionsFile) => ({
    releases,
    column: decodeColumn(column),
    prose: unpack(prose),
  }));
}

function decodeColumn({ values, cells }: ColumnFile): Column {
  const numbers = unpack(cells);
  const [starts, ids] = [new Uint32Array(numbers.length + 1), new Uint32Array(numbers.length)];
  let [rows, count] = [0, 0];
  for (let at = 0; at < numbers.length; starts[++rows] = count) {
    for (let left = numbers[at++] ?? 0; left > 0; left--) ids[count++] = numbers[at++] ?? 0;
  }
  return { values, starts: starts.slice(0, rows + 1), ids: ids.slice(0, count) };
}

function relativeLengths(sizes: Uint32Array): Float32Array {
  const average = sizes.reduce((sum, size) => sum + size * size, 0) / sizes.length || 1;
  return new Float32Array(sizes).map((size) => (size * size) / average);
}
