// A changelog that began as reStructuredText may keep titles underlined with tildes. In Markdown these open a code block,
// which would hide every release up to the next such title.
import { isBlank } from "./state.js";

const TITLE = /^[\p{L}\d`[].{0,78}[^\s:.]$/u;
const UNDERLINE = /^(?:~{3,}|\^{3,})$/;

/** For each such title and its underline, the line that replaces it. */
export function findUnderlinedTitles(input: readonly string[]): [index: number, line: string][] {
  return input.flatMap((line, index): [number, string][] => {
    if (!UNDERLINE.test(line.trimEnd())) return [];
    const title = input[index - 1]?.trimEnd() ?? "";
    // A long fence seldom starts with a blank line, or is just as long as the line above.
    const { length } = line.trimEnd();
    const isUnderline =
      length > 3 ? isBlank(input[index + 1]) || title.length === length : /^\d\.\d$/.test(title);
    if (!isUnderline || !TITLE.test(title) || !isBlank(input[index - 2])) return [];
    return [
      [index - 1, `### ${title}`],
      [index, ""],
    ];
  });
}
