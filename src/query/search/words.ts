import { memoize } from "../../util/memoize.js";
import type { Store } from "../store.js";
import { type IndexedTerm, listExact, listPrefix, rowsOf } from "./dictionary.js";
import { isOrdinaryWord, rootOf, stemOf } from "./english.js";
import { CONTENTS_FILE, type ContentsFile, numberTerm } from "./format.js";
import type { Clause } from "./grammar.js";
import { findPhrase } from "./phrase.js";
import { completes, fold, isCompound, isUnspaced, piecesOf, tokenize } from "./tokens.js";

/** The row of each occurrence of a term, and how much that term counts for the word that found it. */
export interface Hits {
  rows: number[];
  weight: number;
}

/** What one word or phrase found. */
export interface WordMatch {
  hits: Hits[];
  /** What to highlight. A phrase stands in quotes. */
  terms: string[];
  /** The word as typed, if it was taken for a typo of `terms`. */
  typo?: string;
}

export const WEIGHTS = { marked: 3, exact: 1, near: 0.85, joined: 0.8, completed: 0.5, similar: 0.45 };
/** Endings that barely change a word: `pod` in `pods` or `pod-name`. */
const NEAR_ENDING = /^(?:e?s|e?d|ing|[-_./].*)$/;
/** A typo is looked for only after these first letters, so that few shards are loaded for it. */
const TYPO_PREFIX_LENGTH = 2;
const MIN_TYPO_LENGTH = 4;
/** The same terms of the index come up in query after query. */
export const stemOfTerm = memoize(stemOf);

/** The notes of a pull request or issue. An address that no note cites as its own may still stand in a note's text. */
export async function findNumber(store: Store, { value, pasted }: Clause): Promise<WordMatch> {
  const main = pasted && (await store.read<ContentsFile>(CONTENTS_FILE)).repository;
  const other = main && pasted.repository.toLowerCase() !== main ? pasted.repository : undefined;
  const listings = await listExact(store, numberTerm(Number(value), other));
  if (pasted && listings.length === 0) return findAsPhrase(store, pasted.text);
  return { hits: hitsOf(listings, WEIGHTS.exact), terms: [] };
}

/** The terms that are this word in any of its forms: "leak", "leaks" and "leaked" for `leaking`. */
export async function listForms(store: Store, typed: string): Promise<IndexedTerm[]> {
  const stem = stemOf(typed);
  return (await listPrefix(store, rootOf(typed))).filter(({ term }) => stemOfTerm(term) === stem);
}

export function hitsOf(listings: IndexedTerm[], weight: number): Hits[] {
  return listings.map((listing) => ({ rows: rowsOf(listing), weight }));
}

export async function findAsPhrase(store: Store, text: string): Promise<WordMatch> {
  const pieces = tokenize(text, piecesOf).map(({ term }) => term);
  const rows = await findPhrase(store, pieces);
  return { hits: rows.length > 0 ? [{ rows, weight: WEIGHTS.exact }] : [], terms: [`"${pieces.join(" ")}"`] };
}

/** What one word finds. With `guess`, a word that finds nothing may be an unfinished number or a typo. */
export async function findWord(
  store: Store,
  word: string,
  how: { login: boolean; guess: boolean },
): Promise<WordMatch> {
  if (isUnspaced(word)) return findAsPhrase(store, word);
  const typed = fold(word.replace(/^--/, ""));
  // `--port` means the flag, not every port. A name of several words is specific enough without its dashes.
  if (word.startsWith("--") && !isCompound(typed)) {
    const flags = completionsOf(`--${typed}`, await listPrefix(store, `--${typed}`));
    if (flags.length > 0) return { hits: flags, terms: [`--${typed}`] };
  }
  const joined = isCompound(typed) && !/\d/.test(typed) ? typed.replace(/[-_./]/g, "") : null;
  const marked = markedTerm(word, how.login);
  const [starting, forms, asJoined, asMarked] = await Promise.all([
    typed.length > 1 ? listPrefix(store, typed) : listExact(store, typed),
    isOrdinaryWord(word) && !how.login ? listForms(store, typed) : [],
    joined ? listExact(store, joined) : [],
    marked ? listExact(store, marked) : [],
  ]);
  const otherForms = forms.filter(({ term }) => term !== typed);
  const hits = [
    ...completionsOf(
      typed,
      starting.filter(({ term }) => !otherForms.some((form) => form.term === term)),
    ),
    ...hitsOf(otherForms, WEIGHTS.near),
    ...hitsOf(asJoined, WEIGHTS.joined),
    ...hitsOf(asMarked, WEIGHTS.marked),
  ];
  if (hits.length > 0) return { hits, terms: [typed, ...asJoined.map(({ term }) => term)] };

  // `iOS8` may be written "iOS 8".
  const apart = word.replace(/^([a-z]{2,})(?=\d+$)/i, "$1 ");
  if (apart !== word || piecesOf(word).length > 1) {
    const spaced = await findAsPhrase(store, apart);
    if (spaced.hits.length > 0) return spaced;
  }
  if (!how.guess) return { hits: [], terms: [] };
  // What is left of `starting` goes on with a digit: a number that is still being typed.
  return /\d/.test(typed) ? foundAs(starting) : findTypos(store, typed);
}

/** The term under which the index holds the word as a flag, a pull request or an author. */
function markedTerm(word: string, login: boolean): string | null {
  if (login) return `@${fold(word)}`;
  if (/^\d+$/.test(word)) return `#${word}`;
  return word.startsWith("--") ? fold(word) : null;
}

function completionsOf(typed: string, starting: IndexedTerm[]): Hits[] {
  // A plain word finds `pod-name` through the piece `pod`; counting the compound too would count it twice.
  const repeatsPiece = (term: string): boolean => !isCompound(typed) && /[-_/]|\D\.|\.\D/.test(term);
  return starting
    .filter(({ term }) => completes(typed, term) && !repeatsPiece(term))
    .map((listing) => ({ rows: rowsOf(listing), weight: weightOf(listing.term.slice(typed.length)) }));
}

function weightOf(ending: string): number {
  if (ending === "") return WEIGHTS.exact;
  return NEAR_ENDING.test(ending) ? WEIGHTS.near : WEIGHTS.completed;
}

function foundAs(listings: IndexedTerm[]): WordMatch {
  return { hits: hitsOf(listings, WEIGHTS.exact), terms: listings.map(({ term }) => term) };
}

async function findTypos(store: Store, typed: string): Promise<WordMatch> {
  const candidates =
    typed.length < MIN_TYPO_LENGTH ? [] : await listPrefix(store, typed.slice(0, TYPO_PREFIX_LENGTH));
  const near = candidates.filter(({ term }) => isOneEditApart(typed, term) && !/\d/.test(term));
  const commonestFirst = near.sort((a, b) => b.postings.length - a.postings.length);
  return near.length > 0 ? { ...foundAs(commonestFirst), typo: typed } : foundAs([]);
}

/** One letter added, left out or replaced, or two neighbours swapped. */
function isOneEditApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const sameAfter = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return sameAfter(1, 0) || sameAfter(0, 1) || sameAfter(1, 1) || (swapped && sameAfter(2, 2));
}
