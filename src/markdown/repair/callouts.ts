// Each docs tool has its own way to set off a note or a warning. All are written as GitHub's alert, `> [!WARNING]`.
import { HEADING, isBlank, VERSION_HEADING } from "./state.js";

const ALERTS = new Map(
  Object.entries({
    NOTE: "note info admonition",
    TIP: "tip hint",
    IMPORTANT: "important attention",
    WARNING: "warning",
    CAUTION: "caution danger",
  }).flatMap(([alert, names]) => names.split(" ").map((name) => [name, alert])),
);

const FENCE = /^(`{3,}|~{3,})[^`]*$/;
/** MyST's fence, the colons of Docusaurus and VitePress, or the marks of MkDocs. Then the name, and perhaps a title. */
const OPENING = /^(`{3,}(?=\{)|:{3,}|!!!|\?{3}\+?) ?\{?([a-z]+)\}?(?:[ ["]+(.*?)[\]"]?)?\s*$/i;
const INDENT = /^(?: {4}|\t)/;
/** No callout is longer, and a limit keeps the search for each one's end short. */
const MAX_LINES = 300;

function quoted(lines: readonly string[]): string[] {
  const last = lines.findLastIndex((line) => !isBlank(line));
  return lines.map((line, index) => (index > last ? "" : `> ${line}`.trimEnd()));
}

/** What replaces the lines below `input[index]` in the callout that `mark` opens there, if it has an end. */
function bodyOf(input: readonly string[], index: number, mark: string): string[] | undefined {
  const below = input.slice(index + 1, index + MAX_LINES);
  if (/^[!?]/.test(mark)) {
    const end = below.findIndex((line) => !isBlank(line) && !INDENT.test(line));
    const own = below.slice(0, end < 0 ? undefined : end).map((line) => line.replace(INDENT, ""));
    return own.every(isBlank) ? undefined : quoted(own);
  }
  const end = below.findIndex((line) => line.trimEnd() === mark);
  const own = below.slice(0, end);
  // Colons may also stand around whole sections, which must stay sections.
  const heading = mark.startsWith(":") ? HEADING : VERSION_HEADING;
  return end < 0 || own.some((line) => heading.test(line)) ? undefined : quoted([...own, ""]);
}

/** Gives what replaces the lines of each callout, by their indexes. */
export function findCallouts(input: readonly string[]): Map<number, string> {
  const found = new Map<number, string>();
  let fence: string | undefined;
  for (const [index, line] of input.entries()) {
    if (found.has(index) || !/^[`~:!?]{3}/.test(line)) continue;
    if (fence) {
      if (line.startsWith(fence) && /^[`~]+\s*$/.test(line)) fence = undefined;
      continue;
    }
    const [, mark = "", name = "", title] = OPENING.exec(line.slice(0, 200)) ?? [];
    const alert = ALERTS.get(name.toLowerCase());
    const body = alert && bodyOf(input, index, mark);
    if (!body) {
      fence = FENCE.exec(line)?.[1];
      continue;
    }
    const words = title?.replace(/^\*\*|\*\*$/g, "").trim();
    const label = words ? ` **${words}${/[\p{L}\d`]$/u.test(words) ? ":" : ""}**` : "";
    for (const [offset, written] of [`> [!${alert}]${label}`, ...body].entries())
      found.set(index + offset, written);
  }
  return found;
}
