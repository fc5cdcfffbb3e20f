import { piecesOf, splitWords, termsOf } from "../../search/tokens.js";

/** What is searchable in one row. */
export interface Searchable {
  /** A phrase never runs from one of these into the next. */
  texts: string[];
  /** Terms that are taken as they are, such as `#123`. */
  keys: string[];
}

/** Every occurrence of every term, in flat arrays, since an array for each term takes far longer to fill. */
export interface Postings {
  /** Sorted. */
  terms: string[];
  /** The occurrences of `terms[i]` run from `starts[i]` up to `starts[i + 1]`, in the order of the text. */
  starts: Uint32Array;
  rows: Uint32Array;
  /** From 1; 0 where the term is only part of a piece, or spans several. */
  positions: Uint32Array;
  /** Each row's count of pieces. */
  lengths: number[];
}

interface Term {
  count: number;
  /** Where its next occurrence is written. */
  next: number;
}

/** A word's terms, its pieces first. Words repeat so much that each is taken apart only once. */
interface Word {
  terms: Term[];
  pieces: number;
}

/** Stands between two texts of a row. It takes a position that no term has. */
const BREAK: Word = { terms: [], pieces: 1 };
/** Most words are like this, and are their own only term. */
const PLAIN = /^[A-Za-z][a-z]*$/;

export function invert(searchables: Searchable[]): Postings {
  const { terms, rows } = readWords(searchables);
  const sorted = [...terms.keys()].sort();
  const starts = new Uint32Array(sorted.length + 1);
  let total = 0;
  sorted.forEach((text, index) => {
    const term = terms.get(text) as Term;
    term.next = total;
    total += term.count;
    starts[index + 1] = total;
  });
  const arrays = { rows: new Uint32Array(total), positions: new Uint32Array(total) };
  return {
    terms: sorted,
    starts,
    ...arrays,
    lengths: rows.map((words, row) => writeRow(words, row, arrays)),
  };
}

/** Turns each row into its words, and counts how often each term occurs. */
function readWords(searchables: Searchable[]): { terms: Map<string, Term>; rows: Word[][] } {
  const terms = new Map<string, Term>();
  const known = new Map<string, Word>();

  function termFor(text: string): Term {
    const term = terms.get(text) ?? { count: 0, next: 0 };
    terms.set(text, term);
    return term;
  }

  function addWord(text: string): Word {
    const { pieces, others } = analyse(text);
    const word = { terms: pieces.concat(others).map(termFor), pieces: pieces.length };
    known.set(text, word);
    return word;
  }

  const rows = searchables.map(({ texts, keys }) => {
    const words: Word[] = [{ terms: keys.map(termFor), pieces: 0 }];
    for (const text of texts) {
      for (const word of splitWords(text)) words.push(known.get(word) ?? addWord(word));
      words.push(BREAK);
    }
    for (const word of words) {
      for (const term of word.terms) term.count++;
    }
    return words;
  });
  return { terms, rows };
}

function analyse(word: string): { pieces: string[]; others: string[] } {
  if (PLAIN.test(word)) return { pieces: [word.toLowerCase()], others: [] };
  const tokens = piecesOf(word);
  const pieces = tokens.map(({ term }) => term);
  const others = new Set(termsOf(word, tokens).map(({ term }) => term));
  for (const piece of pieces) others.delete(piece);
  return { pieces, others: [...others] };
}

/** Writes a row's occurrences into their arrays, and returns its count of pieces. */
function writeRow(words: Word[], row: number, arrays: Pick<Postings, "rows" | "positions">): number {
  let position = 0;
  for (const { terms, pieces } of words) {
    for (let index = 0; index < terms.length; index++) {
      const offset = (terms[index] as Term).next++;
      arrays.rows[offset] = row;
      if (index < pieces) arrays.positions[offset] = position + index + 1;
    }
    position += pieces;
  }
  return position;
}
