import { ChangeloreError } from "../util/errors.js";
import { quote } from "../util/quote.js";

const MAX_DEPTH = 100;
const MAX_MARKS = 2000;
/** Matches the end of a paragraph (a blank line or a bullet), a bracket, or the start of a comment. */
const TOKEN = /\n(?=[ \t]*\n| {0,3}[-*+] +\S)|[[\]]|<!--/g;
const QUOTED_LENGTH = 200;

/** Turns a line number of the text into `file:line`, for a message. */
export type LineLocator = (line: number) => string;

/** Throws on a paragraph with too many brackets. remark-parse rescans it for each one, which can take hours. */
export function refuseSlowBrackets(text: string, locateLine?: LineLocator): void {
  let start = 0;
  let depth = 0;
  let marks = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "\n") [start, depth, marks] = [index, 0, 0];
    else if (token === "[") depth++;
    else marks++;
    if (token === "]") depth = Math.max(0, depth - 1);
    if (depth <= MAX_DEPTH && marks <= MAX_MARKS) continue;
    const found = depth > MAX_DEPTH ? `${MAX_DEPTH} open brackets` : `${MAX_MARKS} brackets and comments`;
    const opening = quote(text.slice(start, start + QUOTED_LENGTH).trim());
    const place = locateLine ? `${locateLine(text.slice(0, index).split("\n").length)}: ` : "";
    throw new ChangeloreError(
      `${place}Found over ${found} in the paragraph ${opening}; expected fewer, since remark-parse would be too slow. Divide it with blank lines.`,
    );
  }
}
