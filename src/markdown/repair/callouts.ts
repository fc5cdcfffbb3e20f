// Each docs tool has its own way to set off a note or a warning. All are written as GitHub's alert, `> [!WARNING]`.
import { HEADING, isBlank, UNDERLINE } from "./state.js";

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
/** MyST's fence, the colons of Docusaurus and VitePress, or the marks of MkDocs. Then the name, and any other words. */
const OPENING = /^(`{3,}(?=\{)|:{3,}|!!!|\?{3}\+?) ?\{?([a-z]+)\}?(?=$|[ [])(.*)/i;
const INDENT = /^(?: {4}|\t)/;
/** No callout is longer, and a limit keeps the search for each one's end short. */
const MAX_LINES = 300;

const quoted = (line: string): string => `> ${line}`.trimEnd();

/** What replaces the lines below `input[index]` in the callout that `mark` opens there, if it has an end. */
function bodyOf(input: readonly string[], index: number, mark: string): string[] | undefined {
  const below = input.slice(index + 1, index + MAX_LINES);
  if (/^[!?]/.test(mark)) {
    const end = below.findIndex((line) => !isBlank(line) && !INDENT.test(line));
    const last = below.slice(0, end < 0 ? undefined : end).findLastIndex((line) => !isBlank(line));
    return last < 0 ? undefined : below.slice(0, last + 1).map((line) => quoted(line.replace(INDENT, "")));
  }
  const end = below.findIndex((line) => line.startsWith(mark) && /^(?:`+|:+)\s*$/.test(line));
  const own = below.slice(0, end);
  // Colons may also stand around whole releases, which must stay releases.
  if (end < 0 || (mark.startsWith(":") && own.some((line) => HEADING.test(line) || UNDERLINE.test(line))))
    return undefined;
  // The closing mark stays a line of the quote, so that whatever moves the callout moves that too.
  return [...own, ""].map(quoted);
}

/** The words on a callout's first line. They are its title, unless they are a sentence or the start of one. */
function labelOf(written: string, below = ""): string {
  const words = written.trim().replace(/^\[(.*)\]$|^"(.*)"$/, "$1$2");
  const isTitle = /^[^*]{1,80}[\p{L}\d`]$/u.test(words) && !/^\s*\p{Ll}/u.test(below);
  return isTitle ? `**${words}:**` : words;
}

/**
 * Gives what replaces the lines of each callout, by their indexes. A fragment's text is written into a changelog later,
 * so in an excerpt only MyST's fence is replaced, which would be read as code.
 */
export function findCallouts(input: readonly string[], isExcerpt: boolean): Map<number, string> {
  const found = new Map<number, string>();
  let fence: string | undefined;
  for (const [index, line] of input.entries()) {
    if (found.has(index) || !/^[`~:!?]{3}/.test(line)) continue;
    if (fence) {
      if (line.startsWith(fence) && /^[`~]+\s*$/.test(line)) fence = undefined;
      continue;
    }
    const [, mark = "", name = "", words = ""] = OPENING.exec(line) ?? [];
    const alert = ALERTS.get(name.toLowerCase());
    const body = alert && (!isExcerpt || mark.startsWith("`")) && bodyOf(input, index, mark);
    if (!body) {
      fence = FENCE.exec(line)?.[1];
      continue;
    }
    const [label, [first = "", ...rest]] = [labelOf(words, input[index + 1]), body];
    // Before a paragraph, a title is its first words, and may give its kind.
    const opening =
      label.startsWith("**") && /^> [\p{L}`]/u.test(first) && !first.startsWith("> ``")
        ? [`> [!${alert}]`, `> ${label} ${first.slice(2)}`]
        : [quoted(`[!${alert}] ${label}`), first];
    for (const [offset, written] of [...opening, ...rest].entries()) found.set(index + offset, written);
  }
  return found;
}
