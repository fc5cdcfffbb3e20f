// What the words, phrases and numbers of a query find.
import type { Store } from "../store.js";
import { listExact } from "./dictionary.js";
import { isFiller } from "./english.js";
import type { Clause } from "./grammar.js";
import { fold, isUnspaced, splitTypedWords, splitWords } from "./tokens.js";
import {
  findAsPhrase,
  findNumber,
  findWord,
  type Hits,
  hitsOf,
  listForms,
  WEIGHTS,
  type WordMatch,
} from "./words.js";

export interface WantedMatch extends WordMatch {
  /** The word as typed. Quoted phrases and numbers have none, and even a partial match must have those. */
  word?: string;
}

export interface TextMatches {
  /** A row must have each of these. */
  wanted: WantedMatch[];
  /** These only raise the score of a row that matches. */
  optional: WordMatch[];
  /** A row is left out if it has all of any one group. */
  unwanted: WordMatch[][];
}

/** Beside more words than this, filler adds too little to the ranking to be worth loading. */
const MAX_WORDS_BESIDE_FILLER = 2;

interface TypedWord {
  word: string;
  login: boolean;
}

function wordsOf({ value }: Clause): TypedWord[] {
  return splitTypedWords(value).map((word) => ({ word, login: value === `@${word}` }));
}

/** Like the values of a field, several numbers are alternatives. */
async function findExact(store: Store, clauses: Clause[]): Promise<WordMatch[]> {
  const phrases = clauses.filter(({ type, value }) => type === "phrase" && splitWords(value).length > 0);
  const [found, numbers] = await Promise.all([
    Promise.all(phrases.map(({ value }) => findAsPhrase(store, value))),
    Promise.all(clauses.filter(({ type }) => type === "number").map((clause) => findNumber(store, clause))),
  ]);
  if (numbers.length === 0) return found;
  return [
    ...found,
    { hits: numbers.flatMap(({ hits }) => hits), terms: numbers.flatMap(({ terms }) => terms) },
  ];
}

/** Two typed words may be one in a note: `web hook` finds "webhook", and `iOS 8` finds "iOS8". */
async function findJoined(store: Store, first: string | undefined, second: string): Promise<Hits[]> {
  if (!first || !/^[a-z]{2,} [a-z\d]+$/i.test(`${first} ${second}`)) return [];
  return hitsOf(await listForms(store, fold(first + second)), WEIGHTS.joined);
}

async function findWords(store: Store, words: TypedWord[]): Promise<WantedMatch[]> {
  const [matches, joined] = await Promise.all([
    Promise.all(words.map(({ word, login }) => findWord(store, word, { login, guess: true }))),
    Promise.all(words.map(({ word }, index) => findJoined(store, words[index - 1]?.word, word))),
  ]);
  return words.map(({ word }, index) => {
    const match = matches[index] as WordMatch;
    const both = [joined[index] ?? [], joined[index + 1] ?? []].flat();
    // A word that is half of another is no typo.
    const own = match.typo && both.length > 0 ? { hits: [], terms: [fold(word)] } : match;
    return { ...own, word, hits: [...own.hits, ...both] };
  });
}

async function findUnwanted(store: Store, clause: Clause): Promise<WordMatch[]> {
  if (clause.type !== "word") return findExact(store, [clause]);
  return Promise.all(
    wordsOf(clause).map(({ word, login }) => findWord(store, word, { login, guess: false })),
  );
}

async function findFiller(store: Store, { word }: TypedWord): Promise<WordMatch> {
  return { hits: hitsOf(await listExact(store, fold(word)), WEIGHTS.exact), terms: [] };
}

export async function findText(store: Store, clauses: Clause[]): Promise<TextMatches> {
  const asked = clauses.filter(({ negated }) => !negated);
  const typed = asked.filter(({ type }) => type === "word");
  const words = typed.flatMap(wordsOf);
  const telling = words.filter(({ word, login }) => login || !isFiller(word));
  const isOnlyFiller =
    telling.length === 0 && !asked.some(({ type }) => type === "phrase" || type === "number");
  const needed = isOnlyFiller ? words : telling;
  const filler =
    needed.length > MAX_WORDS_BESIDE_FILLER ? [] : words.filter((word) => !needed.includes(word));
  // A sentence without spaces that stands in a note as typed ranks first.
  const sentences = typed.filter(
    (clause) => splitWords(clause.value).some(isUnspaced) && wordsOf(clause).length > 1,
  );

  const [found, exact, optional, unwanted] = await Promise.all([
    findWords(store, needed),
    findExact(store, asked),
    Promise.all([
      ...filler.map((word) => findFiller(store, word)),
      ...sentences.map(({ value }) => findAsPhrase(store, value)),
    ]),
    Promise.all(clauses.filter(({ negated }) => negated).map((clause) => findUnwanted(store, clause))),
  ]);
  return { wanted: [...found, ...exact], optional, unwanted: unwanted.filter((group) => group.length > 0) };
}
