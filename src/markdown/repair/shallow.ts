// Markdown nests a bullet only if it is indented by two spaces. People also nest with one.
import { indentOf } from "../excerpt.js";
import { isBlank } from "./state.js";

const OUTER_BULLET = /^ {0,2}[-*+] \S/;
const SHORT_TITLE = /^ {0,2}[-*+](?: [^\s.]+){1,3}\s*$/;

/** The indexes of the lines that need one more space. Below a bullet that is no title, one space is only a typo. */
export function findShallowNesting(input: readonly string[]): Set<number> {
  const found = new Set<number>();
  for (let index = 0; index < input.length; index++) {
    const [parent = "", first = ""] = [input[index], input[index + 1]];
    const margin = indentOf(parent);
    if (indentOf(first) !== margin + 1 || !OUTER_BULLET.test(parent) || !/^ +[-*+] \S/.test(first)) continue;
    let end = index + 1;
    while (!isBlank(input[end]) && indentOf(input[end] ?? "") > margin) end++;
    const hasOwnMark = first.trimStart()[0] !== parent.trimStart()[0];
    const isTitle = !/#\d/.test(parent) && (hasOwnMark || (SHORT_TITLE.test(parent) && end - index > 2));
    if (isTitle || /:[*_]{0,2}\s*$/.test(parent))
      for (let line = index + 1; line < end; line++) found.add(line);
    index = end - 1;
  }
  return found;
}
