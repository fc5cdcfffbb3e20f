// What the search knows of English: the forms of a word, filler words, and words that people use for one another.
import { stem } from "../../util/words.js";

/** A note need not have these. The ends of contractions are here because an apostrophe splits a word. */
const FILLER = new Set(
  `a about after again am an and any are aren as at be because been before being between but by can cannot could did
  didn do does doesn doing don during for from gets getting had has have having how i if in into is isn it its just
  keeps many me much my never no not of on or our rather s should so some still t than that the their them then there
  these they this those though to too very via was wasn we were what when where whether which while who why will with
  without won would you your`.split(/\s+/),
);

/** Each row holds words that a reader and a note's author may use for one thing. Only partial matches use them. */
const SYNONYMS = [
  "wrong incorrect invalid",
  "stuck hang hung block deadlock freeze frozen",
  "crash panic segfault",
  "fail error broken break",
  "slow fast speed performance",
  "remove delete drop",
  "large big limit",
  "upgrade update bump",
  "show display print",
  "ignore skip",
  "config configuration",
].map((row) => row.split(" "));

/** One capital at most, or only capitals. `DaemonSets` is an identifier, and has no other forms. */
const ORDINARY_WORD = /^(?:[A-Za-z][a-z]{2,}|[A-Z]{3,})$/;
const LETTERS = /^[a-z]+$/;

export function isFiller(word: string): boolean {
  return FILLER.has(word.toLowerCase());
}

export function isOrdinaryWord(word: string): boolean {
  return ORDINARY_WORD.test(word);
}

/** The stem that the forms of a word share. A term that is no word is its own stem. */
export function stemOf(term: string): string {
  return LETTERS.test(term) ? stem(term) : term;
}

/** The letters that all forms of a word begin with: `retr` for "retry" and "retried", whose stem is `retri`. */
export function rootOf(term: string): string {
  const own = stemOf(term);
  return own.length > 2 && LETTERS.test(own) ? own.replace(/[ei]$/, "") : own;
}

export function synonymsOf(term: string): string[] {
  const own = stemOf(term);
  const row = SYNONYMS.find((words) => words.some((word) => word[0] === own[0] && stem(word) === own));
  return row?.filter((word) => stem(word) !== own) ?? [];
}
