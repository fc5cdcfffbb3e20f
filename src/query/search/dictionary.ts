import type { Store } from "../store.js";
import {
  CONTENTS_FILE,
  type ContentsFile,
  forEachPacked,
  type PositionsFile,
  positionsFile,
  type TermsFile,
  termsFile,
  unpack,
} from "./format.js";

/** A term of the index, with its place there. */
export interface IndexedTerm {
  term: string;
  shard: number;
  index: number;
  postings: string;
}

/** How many of the sorted terms stand before `term`. */
function countBefore(sorted: string[], term: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? "") < term) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The terms from `from` up to, but without, `to`. It loads only the shards that can hold one. */
async function listBetween(store: Store, from: string, to: string): Promise<IndexedTerm[]> {
  const { shards } = await store.read<ContentsFile>(CONTENTS_FILE);
  const first = Math.max(0, countBefore(shards, `${from}\0`) - 1);
  const lists = shards.slice(first, countBefore(shards, to)).map(async (_, offset) => {
    const shard = first + offset;
    const { terms, postings } = await store.read<TermsFile>(termsFile(shard));
    const start = countBefore(terms, from);
    return terms
      .slice(start, countBefore(terms, to))
      .map((term, i) => ({ term, shard, index: start + i, postings: postings[start + i] ?? "" }));
  });
  return (await Promise.all(lists)).flat();
}

export function listPrefix(store: Store, prefix: string): Promise<IndexedTerm[]> {
  return listBetween(store, prefix, `${prefix}\uffff`);
}

/** The term itself, if the index has it. */
export function listExact(store: Store, term: string): Promise<IndexedTerm[]> {
  return listBetween(store, term, `${term}\0`);
}

/** The row of each occurrence, in order. */
export function rowsOf({ postings }: IndexedTerm): number[] {
  // Most terms are rare, and a plain array is far quicker to make than a short typed one.
  const rows: number[] = [];
  let row = 0;
  forEachPacked(postings, (gap) => {
    row += gap;
    rows.push(row);
  });
  return rows;
}

/** The position of each occurrence, in the order of `rowsOf`. It is 0 unless the term is exactly one piece. */
export async function positionsOf(store: Store, { shard, index }: IndexedTerm): Promise<Uint32Array> {
  const positions = await store.read<PositionsFile>(positionsFile(shard));
  return unpack(positions[index] ?? "");
}
