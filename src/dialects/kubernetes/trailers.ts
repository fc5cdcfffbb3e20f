// krel ends each note with its pull request and author, `(#1, @login)`. We call that a full trailer.
// Other projects use it too, so it is recognised in every dialect.
import type { PatternRow } from "../definition.js";

/** The start of a full trailer in raw Markdown. krel appends it to a note's last line, even if that line is code. */
export const TRAILER_START: PatternRow = {
  pattern: / \((?:\[#\d+\]\([^()\s]+\)|#\d+), \[?@/,
  examples: [
    "``` (#1, @ada)",
    "--> ([#1](https://github.com/acme/kiln/pull/1), [@ada](https://github.com/ada))",
  ],
};

/** A paragraph that belongs to the note above it, though it is not indented and follows the trailer. */
export const NOTE_POSTSCRIPT: PatternRow = {
  pattern: /^For more information/,
  examples: ["For more information, see the guide."],
};

/** The well-formed trailer and its mistyped forms, built from the patterns for one number and one author. */
export function fullTrailerForms(ref: string, author: string): Record<"full" | "broken", PatternRow> {
  const between = String.raw`(?:[\s,;[\]]|and){0,6}`;
  const sigs = String.raw`,? \[SIG [^[\]]{1,200}\]`;
  const credits = String.raw`\s?${ref}(?:${between}(?:${ref}|${author})){0,99}${between}${author}\]?(?:${sigs})?\s?`;
  return {
    full: {
      pattern: new RegExp(String.raw`\(\(${credits}\)\)?|\(${credits}\)`, "gi"),
      examples: ["(#1, @ada)", "(#1, #2, @ada and @bo)", "((#1, @ada))", "(#1, @ada, [SIG Node])"],
    },
    broken: {
      pattern: new RegExp(
        String.raw`\(\[?${ref}(?:[\s,()[\]]{1,4}${ref}){0,9}(?:[()\]]{0,2},\s{0,3}${author}(?:\)|(?=[. ]*(?:\n|$|\[)))|${sigs}\))`,
        "gi",
      ),
      examples: ["(#1, @ada", "(#1), @ada)", "(#1, [SIG Node])"],
    },
  };
}
