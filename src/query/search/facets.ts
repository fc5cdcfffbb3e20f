import { memoize } from "../../util/memoize.js";
import type { Column, Table } from "./columns.js";
import type { Condition } from "./filters.js";
import { FACETS, type Facet } from "./format.js";

/** Values with their counts of notes, commonest first. */
export type FacetCounts = [value: string, count: number][];

export interface Facets extends Record<Facet, FacetCounts> {
  actionRequired: number;
  /** The notes that only pre-releases have. */
  prerelease: number;
}

/** Of the rows marked in `matches`, those that meet every condition. */
export function narrow(matches: Uint8Array, conditions: Omit<Condition, "subject">[]): Uint8Array {
  const left = matches.slice();
  for (const { rows, negated } of conditions) {
    const failing = negated ? 1 : 0;
    for (let row = 0; row < left.length; row++) {
      if (rows[row] === failing) left[row] = 0;
    }
  }
  return left;
}

export function markedRows(marks: Uint8Array): number[] {
  const rows: number[] = [];
  for (let row = 0; row < marks.length; row++) {
    if (marks[row]) rows.push(row);
  }
  return rows;
}

/** Counts each facet over the rows that `marksFor` marks for it. */
export function countFacets({ columns }: Table, marksFor: (subject: string) => Uint8Array): Facets {
  const listRows = memoize(markedRows);
  const rowsFor = (subject: string): number[] => listRows(marksFor(subject));
  const inState = (state: string): number =>
    new Map(count(columns.is, rowsFor(`is:${state}`))).get(state) ?? 0;
  const counts = Object.fromEntries(FACETS.map((facet) => [facet, count(columns[facet], rowsFor(facet))]));
  return {
    ...(counts as Record<Facet, FacetCounts>),
    actionRequired: inState("action-required"),
    prerelease: inState("prerelease"),
  };
}

function count({ values, starts, ids }: Column, rows: number[]): FacetCounts {
  const tally = new Uint32Array(values.length);
  for (const row of rows) {
    for (let i = starts[row] ?? 0, end = starts[row + 1] ?? 0; i < end; i++) {
      const id = ids[i] ?? 0;
      tally[id] = (tally[id] ?? 0) + 1;
    }
  }
  const counts: FacetCounts = [];
  for (let id = 0; id < values.length; id++) {
    if (tally[id]) counts.push([values[id] ?? "", tally[id] ?? 0]);
  }
  return counts.sort((a, b) => b[1] - a[1]);
}
