// A changelog that began as reStructuredText may keep titles underlined with tildes, backticks or dots. In Markdown the
// first two open a code block, which would hide every release up to the next such title.
import { isBlank, LIST_MARK, type RepairHints } from "./state.js";

const TITLE = /^[\p{L}\d`[].{0,78}[^\s:.]$/u;
const UNDERLINE = /^(?:~{3,}|\^{3,}|\.{6,}|`{7,})$/;

/** For each such title and its underline, the line that replaces it. A title that is no release's ends no section. */
export function findUnderlinedTitles(
  input: readonly string[],
  mayBeRelease: RepairHints["mayBeRelease"],
): [index: number, line: string][] {
  return input.flatMap((line, index): [number, string][] => {
    const [title = "", marks, below = ""] = [input[index - 1]?.trimEnd(), line.trimEnd(), input[index + 1]];
    if (!UNDERLINE.test(marks) || !TITLE.test(title) || !isBlank(input[index - 2])) return [];
    const isRelease = mayBeRelease(title);
    const isOverList = LIST_MARK.test(isBlank(below) ? (input[index + 2] ?? "") : below);
    // Any one of these may as well be true of a fence.
    const signs = [isBlank(below), title.length === marks.length, isRelease, isOverList && marks.length > 3];
    if (signs.filter(Boolean).length < 2) return [];
    return [
      [index - 1, `${isRelease ? "###" : "#####"} ${title}`],
      [index, ""],
    ];
  });
}
