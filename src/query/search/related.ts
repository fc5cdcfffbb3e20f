// The best partial matches, for a question that few notes match in full.
import type { Store } from "../store.js";
import type { Table } from "./columns.js";
import { listPrefix } from "./dictionary.js";
import { isOrdinaryWord, stemOf, synonymsOf } from "./english.js";
import { bestFirst, markAny, tallyWords } from "./rank.js";
import type { TextMatches, WantedMatch } from "./text.js";
import { fold, isCompound } from "./tokens.js";
import { type Hits, hitsOf, listForms, stemOfTerm, WEIGHTS } from "./words.js";

const MAX_RELATED = 10;
/** A shorter stem starts too many words that have nothing to do with it. */
const MIN_STEM_LENGTH = 4;
/** A note that scores less than this share of the best one is only noise. */
const MIN_SHARE_OF_BEST = 0.3;

/** Adds what a word may loosely mean: words that start with its stem ("failure" for `fails`), and synonyms. */
async function widen(store: Store, { word, hits }: WantedMatch): Promise<{ hits: Hits[] }> {
  if (!word || !isOrdinaryWord(word)) return { hits };
  const stem = stemOf(fold(word));
  const similar = await Promise.all([
    stem.length >= MIN_STEM_LENGTH ? listPrefix(store, stem) : [],
    ...synonymsOf(fold(word)).map((synonym) => listForms(store, synonym)),
  ]);
  // The word's own forms are among its hits already.
  const words = similar.flat().filter(({ term }) => !isCompound(term) && stemOfTerm(term) !== stem);
  return { hits: [...hits, ...hitsOf(words, WEIGHTS.similar)] };
}

/** Of the notes marked in `candidates`, those that have the most of a query's words, best first. */
export async function findRelated(
  store: Store,
  { wanted, unwanted }: TextMatches,
  { lengths }: Table,
  candidates: Uint8Array,
): Promise<number[]> {
  const { scores, found } = tallyWords(await Promise.all(wanted.map((one) => widen(store, one))), lengths);
  const hasExact = markAny([wanted.filter(({ word }) => word === undefined)], lengths);
  const excluded = markAny(unwanted, lengths);
  const rows: number[] = [];
  let best = 0;
  for (let row = 0; row < candidates.length; row++) {
    if (!found[row] || !candidates[row] || !hasExact[row] || excluded[row]) continue;
    // Several of the words say more than one rare word does.
    const score = (scores[row] ?? 0) * Math.sqrt(found[row] ?? 0);
    scores[row] = score;
    best = Math.max(best, score);
    rows.push(row);
  }
  const good = rows.filter((row) => (scores[row] ?? 0) >= best * MIN_SHARE_OF_BEST);
  return bestFirst(good, scores).slice(0, MAX_RELATED);
}
