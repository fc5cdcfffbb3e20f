// Decides whether a login that stays in its sentence is that of an author.
import type { PatternRow } from "../../dialects/definition.js";
import { AUTHOR, type NoteCitation, REF } from "./citations.js";
import { surroundings } from "./surroundings.js";
import { type CitedText, isFull } from "./trailers.js";
import { AND, CHANGE, CONTRIBUTED, GOVERNING_WORD, NO_LOGIN } from "./words.js";

const MORE_AUTHORS = `(?:${AUTHOR}${AND}){0,20}$`;

/** Words before a login that credit it in mid-sentence, where the text must keep it. */
export const BEFORE_AUTHOR: PatternRow[] = [
  {
    pattern: new RegExp(
      String.raw`\b(?:thanks?|thank you|thx|h/t|props|kudos|credits?)(?: to)?,?(?: new contributors?)?\s${MORE_AUTHORS}`,
      "i",
    ),
    examples: ["Seal it. Thanks @ada, see #1", "Seal it, thanks to @ada for the patch"],
  },
  {
    pattern: new RegExp(
      String.raw`(?:\b(?:${CONTRIBUTED})|(?<!ed|found|idea|issues?|report))\sby\s${MORE_AUTHORS}`,
      "i",
    ),
    examples: ["Seal it (Contributed by @ada. Nice work!)", "Seal it by @ada; it was loose"],
  },
  {
    pattern: new RegExp(String.raw`${REF}\s\($|(?:${REF}\s|\()(?:from|via)\s$`),
    examples: ["Seal it, see #1 (@ada, after an idea of Bo)", "Seal it (from @ada, mostly)"],
  },
];

/** Places in which a login is a credit with no word to say so. `before` and `after` see the text on either side, and `unless` the login. */
export const AUTHOR_PLACES = [
  {
    before: new RegExp(`(?<!${AUTHOR})(?:,| --?| [–—]) $`),
    after: /^\.?$/,
    examples: ["Seal it, @ada", "Seal it -- @ada"],
  },
  {
    before: /\S \S+\sfrom\s$/,
    after: /^\.?$/,
    unless: NO_LOGIN,
    examples: ["Seal it from @ada"],
  },
  {
    // An annotation or a doc tag may end a sentence too, so the word stays in the text.
    before: new RegExp(
      String.raw`\S \S+ \S+(?<!\b(?:${GOVERNING_WORD}|now|an?|use|using|add|support|marked)) $`,
      "i",
    ),
    after: /^$/,
    unless: NO_LOGIN,
    examples: ["Seal the kiln door @ada"],
  },
  {
    before: /\($/,
    after: new RegExp(`^,? ${CHANGE}`),
    examples: ["Seal it (@ada, 9f3c2ab, GHSA-2222-3333-4444)"],
  },
];

/** Someone who is thanked for a report is not the author. */
const FOR_A_REPORT = new RegExp(
  String.raw`^(?:${AND}${AUTHOR}){0,20},?\sfor\s(?:\w+\s){0,2}(?:report|find|suggest|discover|spott|notic|point|test|review|audit|(?<=for the )issue[.!])`,
  "i",
);

const REPORTED_BY = /\b(?:reported|suggested|requested|found|powered|inspired|sponsored) by\s$/i;

/** Whether the words around a login in mid-sentence name it as an author. A full trailer names all authors itself. */
export function isCredited(citation: NoteCitation, cited: CitedText): boolean {
  if (cited.trailers.some(isFull)) return false;
  const { before, after } = surroundings(citation, cited.masked);
  const isAtPlace = AUTHOR_PLACES.some(
    (place) => place.before.test(before) && place.after.test(after) && !place.unless?.test(citation.id),
  );
  if (isAtPlace) return true;
  const isNamed =
    citation.type === "person"
      ? !REPORTED_BY.test(before)
      : BEFORE_AUTHOR.some(({ pattern }) => pattern.test(before));
  return isNamed && !FOR_A_REPORT.test(after);
}
