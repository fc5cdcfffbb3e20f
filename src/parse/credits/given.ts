import type { ParsedEntry, Reference } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { type ParseState, reporter } from "../state.js";
import type { NoteCitation } from "./citations.js";
import { authorOf, referenceOf } from "./references.js";

/** The credits that a file gives outside a note's text: in its name or its fields. */
export interface StatedCredits {
  prs?: number[];
  /** Numbers that may be of an issue or of a pull request. Changelogs print them as they print the latter. */
  tickets?: number[];
  issues?: number[];
  authors?: string[];
}

const LOGIN = /^[\w.-]+(?:\[bot\])?$/;

function atom(type: NoteCitation["type"], id: string | number): NoteCitation {
  return { type, id: String(id), label: "", start: 0, end: 0 };
}

/** Adds them to those that the text gave. */
export function withCredits(entry: ParsedEntry, stated: StatedCredits, state: ParseState): ParsedEntry {
  const references = (numbers: number[] = [], isPull = false): Reference[] =>
    numbers.map((number) => referenceOf(atom("ref", number), isPull, state, reporter(undefined, state)));
  const prs = [...references(stated.prs, true), ...references(stated.tickets)];
  const authors = (stated.authors ?? [])
    .map((author) => author.replace(/^@/, ""))
    .map((login) => (LOGIN.test(login) ? authorOf(atom("author", login), state) : { login, url: null }));
  // Where the file states the pull request, a number that stays in the sentence is only a mention.
  const inSentence = new Set(prs.length > 0 ? entry.text.match(/\d+/g) : []);
  const inTrailer = entry.prs.filter(({ number }) => !inSentence.has(String(number)));
  return {
    ...entry,
    prs: unique([...prs, ...inTrailer], ({ number }) => number),
    issues: unique([...references(stated.issues), ...entry.issues], ({ number }) => number),
    authors: unique([...authors, ...entry.authors], ({ login }) => login.toLowerCase()),
  };
}
