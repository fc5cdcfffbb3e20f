import { breakAutolinks, breakLongWords } from "./autolinks.js";
import { LIST_MARK } from "./state.js";

const MAX_CONTAINERS = 32;
const MAX_INDENT = 128;
const MAX_INLINE_MARKS = 1000;

const CONTAINER = String.raw`(?:>|(?:[-*+]|\d{1,9}[.)])[ \t]|\[\^[^\]\s]{1,99}\]:)`;
const TOO_MANY_CONTAINERS = new RegExp(
  String.raw`^(?:[ \t]*${CONTAINER}){${MAX_CONTAINERS}}[ \t]*(?=${CONTAINER})`,
);
const TOO_INDENTED = new RegExp(`^(?:[ \\t]{${MAX_INDENT}}|\\t{${MAX_INDENT / 4}})[ \\t]*(?=${CONTAINER})`);
const RULE = /^[-*\s]+$/;
const INLINE_MARK = /[*~]|(?<![^\W_])_|(?<=!)\[/g;

/**
 * Makes a function that takes each line in turn and escapes the markup that would nest deeper than any note
 * does. Parsers and renderers recurse, and would run out of stack or time.
 */
export function createNestingLimiter(): (line: string) => string {
  let length = 0;
  let marks = 0;
  return (line) => {
    if (line === "" || LIST_MARK.test(line) || line.startsWith("|")) length = marks = 0;
    if (line === "") return line;
    length += line.length;
    const allowed = (TOO_MANY_CONTAINERS.exec(line) ?? TOO_INDENTED.exec(line))?.[0];
    // The entity is no list mark or quote mark, so the rest of the line is text.
    const capped =
      allowed === undefined || RULE.test(line) ? line : `${allowed}&#32;${line.slice(allowed.length)}`;
    if (length < MAX_INLINE_MARKS) return capped;
    return breakLongWords(capped).replace(INLINE_MARK, (mark) =>
      ++marks > MAX_INLINE_MARKS ? `&#${mark.charCodeAt(0)};` : mark,
    );
  };
}

/** Applies the same limits to a whole text. */
export function limitMarkup(text: string): string {
  return breakAutolinks(text)
    .split(/\r\n?|\n/)
    .map(createNestingLimiter())
    .join("\n");
}
