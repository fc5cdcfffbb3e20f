import type { Entry, Note, Release } from "../../../model/index.js";
import { compareText } from "../../../util/collections.js";
import { type ColumnFile, type ColumnName, pack } from "../../search/format.js";

/** A note with the entries and releases behind it. */
export interface NoteRow {
  note: Note;
  copies: readonly Entry[];
  releases: Release[];
}

type ValuesOf = (row: NoteRow) => (string | null)[];

const COLUMNS: Record<ColumnName, ValuesOf> = {
  kind: ({ note }) => note.kinds,
  sig: ({ note }) => note.sigs,
  author: ({ note }) => note.authors.map(({ login }) => login),
  line: ({ releases }) => releases.map((release) => release.line),
  package: ({ releases }) => releases.map((release) => release.package),
  area: ({ copies }) => copies.flatMap((entry) => entry.areas),
  is: ({ note, releases }) => [
    note.actionRequired ? "action-required" : null,
    releases.length > 0 && releases.every((release) => release.prerelease) ? "prerelease" : null,
  ],
};

export function encodeColumns(rows: NoteRow[]): Record<ColumnName, ColumnFile> {
  return Object.fromEntries(
    Object.entries(COLUMNS).map(([name, valuesOf]) => [name, encodeColumn(rows, valuesOf)]),
  ) as Record<ColumnName, ColumnFile>;
}

interface Value {
  spelling: string;
  notes: number;
  lastRow: unknown;
  id: number;
}

/** Values that differ only in case are one. The commonest get the smallest numbers, which pack shortest. */
export function encodeColumn<Row>(rows: Row[], valuesOf: (row: Row) => (string | null)[]): ColumnFile {
  const known = new Map<string, Value>();
  const cells: (number | Value)[] = [];
  for (const row of rows) {
    const first = cells.push(0);
    for (const spelling of valuesOf(row)) {
      if (spelling === null) continue;
      const key = spelling.toLowerCase();
      const value = known.get(key) ?? { spelling, notes: 0, lastRow: null, id: 0 };
      if (value.lastRow === row) continue;
      if (value.notes++ === 0) known.set(key, value);
      value.lastRow = row;
      cells.push(value);
    }
    cells[first - 1] = cells.length - first;
  }

  const values = [...known.values()].sort((a, b) => b.notes - a.notes || compareText(a.spelling, b.spelling));
  for (const [id, value] of values.entries()) value.id = id;
  return {
    values: values.map(({ spelling }) => spelling),
    cells: pack(cells.map((cell) => (typeof cell === "number" ? cell : cell.id))),
  };
}
