// A list that is written as <ul> is rewritten with bullets, each on the line of its <li>.
import { emit, HEADING, type RepairState } from "./state.js";

const OPENING = /^ {0,3}<[uo]l(?: [^<>]*)?>/i;
const LIST_TAG = /(<\/?(?:[uo]l|li|p)(?: [^<>]*)?>)/i;
const MAX_LINES = 500;
const MAX_DEPTH = 8;

/** The lines from the current one to the one that closes its list. Undefined if none does. */
function linesOfList({ input, index }: RepairState): string[] | undefined {
  let depth = 0;
  for (let end = index; end < Math.min(input.length, index + MAX_LINES); end++) {
    const line = input[end] ?? "";
    if (HEADING.test(line) || /<(?:pre|table)\b/i.test(line)) return undefined;
    for (const [, slash] of line.matchAll(/<(\/?)[uo]l\b/gi)) depth += slash ? -1 : 1;
    if (depth <= 0) return input.slice(index, end + 1);
  }
  return undefined;
}

function inlineMarkdown(html: string): string {
  return html
    .replace(/<code>([^<>`&]{1,200})<\/code>/gi, "`$1`")
    .replace(/<a [^<>]{0,200}?href="([^"\s()]{1,500})"[^<>]{0,500}>([^<>[\]]{1,200})<\/a>/gi, "[$2]($1)")
    .replace(/<(b|strong)>([^<>*]{1,200})<\/\1>/gi, "**$2**")
    .trim();
}

/** Rewrites the list that opens on the current line, if one does. `limit` escapes markup that nests too deeply. */
export function repairHtmlList(state: RepairState, limit: (line: string) => string): boolean {
  if (state.inList && /^\s/.test(state.input[state.index] ?? "")) return false;
  if (!OPENING.test(state.input[state.index] ?? "")) return false;
  // In a table's cell or a quote, the list is part of something else.
  if (/<(?:td|blockquote)\b[^<>]*>\s*$/i.test(state.input[state.index - 1] ?? "")) return false;
  const lines = linesOfList(state);
  if (!lines) return false;
  let depth = 0;
  let opensItem = false;
  for (const [index, line] of lines.entries()) {
    const written = index === 0 ? [""] : [];
    for (const part of line.split(LIST_TAG)) {
      if (/^<[uo]l\b/i.test(part)) depth++;
      else if (/^<\/[uo]l\b/i.test(part)) depth--;
      else if (/^<li\b/i.test(part)) opensItem = true;
      if (LIST_TAG.test(part) || part.trim() === "") continue;
      const indent = "  ".repeat(Math.max(0, Math.min(depth, MAX_DEPTH) - 1));
      written.push(limit(`${indent}${opensItem ? "- " : "  "}${inlineMarkdown(part)}`));
      opensItem = false;
    }
    emit(state, ...written, ...(index === lines.length - 1 ? [""] : []));
  }
  state.inList = state.inHtml = false;
  return true;
}
