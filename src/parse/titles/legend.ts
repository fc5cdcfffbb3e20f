// Some projects have a mark of their own for breaking changes, and explain it above the first release.
import type { PatternRow } from "../../dialects/definition.js";
import { collapseWhitespace, textOf } from "../../markdown/plain.js";
import type { ReleaseBlocks } from "../releases/index.js";
import type { ParseState } from "../state.js";

const MAX_PREAMBLE_LENGTH = 3000;
const BREAKING = "(?:[Bb]reaking|(?:[Bb]ackwards?[ -])?[Ii]ncompatible|[Nn]ot backwards?[ -]compatible)";
const MARKED =
  "(?:marked|prefixed|denoted|tagged|flagged|indicated|labell?ed)(?: with| by| as)?(?: an?| the)?";
/** A word in brackets, letters in capitals, or symbols that are no bullet. */
const MARK = String.raw`["“]?(?<mark>\([^()\s]{1,12}\)|\[[^[\]\s]{1,12}\]|\b[A-Z]{2,10}\b|[\p{So}!†‡]{1,3})\uFE0F?["”]?`;

export const LEGENDS: PatternRow[] = [
  {
    pattern: new RegExp(
      String.raw`(?<!\b[Nn]on?[ -])\b${BREAKING} (?:API )?changes (?:are|will be) ${MARKED} ${MARK}`,
      "u",
    ),
    examples: ["Backward incompatible changes are marked with **(BIC)**."],
  },
  {
    pattern: new RegExp(`${MARKED} ${MARK} (?:are|is|may be)(?: an?)? ${BREAKING}`, "u"),
    examples: ["Changes marked with (BIC) are not backward compatible."],
  },
  {
    pattern: new RegExp(`${MARK}(?: =| means| marks| denotes| indicates)(?: an?)? ${BREAKING}`, "u"),
    examples: ["(BIC) = backward incompatible change"],
  },
];

export const ONLY_BREAKS: PatternRow = {
  pattern: new RegExp(
    String.raw`\bThis (?:document|file|changelog|page) (?:only (?:describes|lists|documents|contains)|(?:describes|lists|documents|contains) only) (?:the )?${BREAKING} changes(?! and| or|,)`,
  ),
  examples: ["This document only describes _breaking_ changes."],
};

/** Marks the notes that have the sign of the file's legend, or all of them if the file says that it has no others. */
export function markByLegend([preamble]: readonly ReleaseBlocks[], { document, parsed }: ParseState): void {
  const blocks = preamble?.release === null ? preamble.blocks.filter(({ type }) => type === "paragraph") : [];
  const text = collapseWhitespace(blocks.map((block) => textOf(block, document)).join(" ")).slice(
    0,
    MAX_PREAMBLE_LENGTH,
  );
  const marksAll = ONLY_BREAKS.pattern.test(text);
  const marks = LEGENDS.flatMap(({ pattern }) => pattern.exec(text)?.groups?.mark ?? []);
  if (!marksAll && marks.length === 0) return;
  // Letters and exclamation marks occur in sentences too, so they count only where a note starts.
  const isIn = (note: string, mark: string): boolean =>
    /^[A-Z!]/.test(mark) ? note.startsWith(mark) && /^\W/.test(note.slice(mark.length)) : note.includes(mark);
  for (const entry of parsed.entries)
    entry.actionRequired ||=
      entry.release !== null && (marksAll || marks.some((mark) => isIn(entry.text, mark)));
}
