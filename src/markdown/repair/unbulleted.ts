// `git log --oneline` and some generators write one note to a line, with no bullets. Markdown reads them as one paragraph.
import { HEADING, isBlank, LIST_MARK } from "./state.js";

/** A line that starts with a commit or a tag, or ends in its pull request. */
const NOTE_LINE =
  /^(?:\[?`?[\da-f]{7,40}`?(?:\]\(\S+\))?:? \S+ \S|\[[A-Za-z]{3,12}\] \S|(?:feat|fix|chore|docs|perf|refactor)(?:\([^()]{1,40}\))?!?: )|^\p{Lu}.{0,300} \((?:#\d+|\[#\d+\]\(\S+\))\)\.?\s*$/u;

/** The indexes of the lines of each paragraph, below a heading, in which every one of several lines is a note. */
export function findUnbulletedNotes(input: readonly string[]): Set<number> {
  const found = new Set<number>();
  const endsParagraph = (line: string | undefined): boolean =>
    isBlank(line) ||
    HEADING.test(line ?? "") ||
    LIST_MARK.test(line ?? "") ||
    /^[=-]{3,}\s*$/.test(line ?? "");
  const firstHeading = input.findIndex((line) => HEADING.test(line) || /^[=-]{3,}\s*$/.test(line));
  for (let start = Math.max(0, firstHeading); start < input.length; start++) {
    const line = input[start] ?? "";
    // Without a heading the text may be a fragment, which is one note. Only commits are taken apart there.
    if (line === "" || line[0] === "-" || (firstHeading < 0 && !/^[\da-f]{7}/.test(line))) continue;
    if (!NOTE_LINE.test(line)) continue;
    const above = input[start - 1];
    let end = start + 1;
    while (NOTE_LINE.test(input[end] ?? "")) end++;
    const isWhole = endsParagraph(above) && !LIST_MARK.test(above ?? "") && endsParagraph(input[end]);
    if (isWhole && end - start > 1) for (let index = start; index < end; index++) found.add(index);
    start = end - 1;
  }
  return found;
}
