import { type PositionsFile, pack, type TermsFile } from "../../search/format.js";
import type { Postings } from "./postings.js";

/** A run of the sorted terms. */
export interface Shard {
  from: number;
  to: number;
}

/** A term's own letters take about as much room as this many occurrences. */
const TERM_SIZE = 8;

/** Cuts the terms into at most `count` runs of about equal size. */
export function cutShards({ terms, starts, rows }: Postings, count: number): Shard[] {
  const target = (rows.length + terms.length * TERM_SIZE) / count;
  const firsts: number[] = [];
  for (let index = 0; index < terms.length && firsts.length < count; index++) {
    if ((starts[index] ?? 0) + index * TERM_SIZE >= firsts.length * target) firsts.push(index);
  }
  return firsts.map((from, shard) => ({ from, to: firsts[shard + 1] ?? terms.length }));
}

/** For each term of the shard, its share of `rows` or `positions`. */
function byTerm({ terms, starts }: Postings, { from, to }: Shard, all: Uint32Array): Uint32Array[] {
  return terms
    .slice(from, to)
    .map((_, index) => all.subarray(starts[from + index], starts[from + index + 1]));
}

export function encodeTerms(postings: Postings, shard: Shard): TermsFile {
  const gaps = (rows: Uint32Array): Uint32Array => rows.map((row, index) => row - (rows[index - 1] ?? 0));
  return {
    terms: postings.terms.slice(shard.from, shard.to),
    postings: byTerm(postings, shard, postings.rows).map((rows) => pack(gaps(rows))),
  };
}

export function encodePositions(postings: Postings, shard: Shard): PositionsFile {
  return byTerm(postings, shard, postings.positions).map((own) => (own.some(Boolean) ? pack(own) : ""));
}
