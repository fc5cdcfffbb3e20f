import { ChangeloreError } from "../util/errors.js";
import { quote } from "../util/quote.js";

const MAX_DEPTH = 100;
const MAX_MARKS = 2000;
/** A blank line or a bullet, either of which is sure to end a paragraph, or else a mark to count. */
const TOKEN = /\n(?=[ \t]*\n| {0,3}[-*+] +\S)|[[\]]|<!--/g;
const QUOTED_LENGTH = 200;

/** Names a line of the text by its place in a file. */
export type PlaceOf = (line: number) => string;

/** remark-parse goes over a paragraph again for each bracket and comment in it, and would take hours over a megabyte. */
export function refuseSlowBrackets(text: string, placeOf?: PlaceOf): void {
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
    const place = placeOf ? `${placeOf(text.slice(0, index).split("\n").length)}: ` : "";
    throw new ChangeloreError(
      `${place}Found over ${found} in the paragraph ${opening}; expected fewer, since remark-parse would be too slow. Divide it with blank lines.`,
    );
  }
}
