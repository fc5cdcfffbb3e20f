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
const MARK = String.raw`["“]?(?<mark>\([^()\s]{1,12}\)|\[[^[\]\s]{1,12}\]|\b(?!MAJOR|MINOR)[A-Z]{2,10}\b|:[a-z_]{3,20}:|[\p{So}!†‡]{1,3})\uFE0F?["”]?`;

export const LEGENDS: PatternRow[] = [
  {
    pattern: new RegExp(
      String.raw`(?<!\b[Nn]on?[ -])\b${BREAKING} (?:API )?[Cc]hanges (?:are|will be) ${MARKED} ${MARK}`,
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
    String.raw`\bThis (?:document|file|changelog|page) (?:only (?:describes|lists|documents|contains)|(?:describes|lists|documents|contains) only) (?:the )?${BREAKING} changes(?: (?:in|of|to) (?!detail)\S+)?(?:\.(?: |$)|, see\b|$)`,
  ),
  examples: ["This document only describes _breaking_ changes."],
};

/** Marks the notes that have the sign of the file's legend, or all of them if the file says that it has no others. */
export function markByLegend([preamble]: readonly ReleaseBlocks[], { document, parsed }: ParseState): void {
  const blocks = preamble?.release === null ? preamble.blocks.filter(({ type }) => type !== "heading") : [];
  const text = collapseWhitespace(blocks.map((block) => textOf(block, document)).join(" ")).slice(
    0,
    MAX_PREAMBLE_LENGTH,
  );
  const marksAll = ONLY_BREAKS.pattern.test(text);
  const marks = LEGENDS.flatMap(({ pattern }) => pattern.exec(text)?.groups?.mark ?? []);
  if (!marksAll && marks.length === 0) return;
  // A mark may be a part of a sentence too, so it counts only at the start of a line or, unless it is a word, at its end.
  const isIn = (note: string, mark: string): boolean =>
    note
      .replaceAll("\uFE0F", "")
      .split("\n")
      .some((line) =>
        /^[A-Z!]/.test(mark)
          ? line.startsWith(mark) && /^\W/.test(line.slice(mark.length))
          : line.replace(/^\S+: /, "").startsWith(mark) || ` ${line.replace(/\.$/, "")}`.endsWith(` ${mark}`),
      );
  for (const entry of parsed.entries)
    entry.actionRequired ||=
      entry.release !== null && (marksAll || marks.some((mark) => isIn(entry.text, mark)));
}
