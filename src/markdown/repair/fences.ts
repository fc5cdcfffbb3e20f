import { TRAILER_START } from "../../dialects/kubernetes/trailers.js";
import { columnWidth, indentOf } from "../excerpt.js";
import {
  emit,
  HEADING,
  isBlank,
  LIST_MARK,
  type RepairState,
  report,
  UNDERLINE,
  VERSION_HEADING,
} from "./state.js";

const FENCE = /^([ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){0,3})(`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$))(.*)$/;
const CODE_INDENT = 4;

interface CodeFence {
  mark: string;
  column: number;
  /** Whether it is inside a bullet. An unclosed fence then ends with the bullet. */
  nested: boolean;
}

/** Splits a line into the text before its trailer, and the trailer. */
export function splitTrailer(line: string): [string, string] {
  const at = line.search(TRAILER_START.pattern);
  return at < 0 ? [line, ""] : [line.slice(0, at), line.slice(at + 1)];
}

function closes(line: string, { mark }: CodeFence): boolean {
  const text = line.trim();
  return text.startsWith(mark) && /^(?:`+|~+)$/.test(splitTrailer(text)[0].trimEnd());
}

/** The index of the closing line or, for an unclosed fence, of the first line that is clearly not code. */
function findEnd({ input, index }: RepairState, fence: CodeFence): { end: number; closed: boolean } {
  let release: number | undefined;
  for (let end = index + 1; end < input.length; end++) {
    const line = input[end] ?? "";
    const indent = indentOf(line);
    if (indent < fence.column + CODE_INDENT && closes(line, fence)) return { end, closed: true };
    const isRelease = VERSION_HEADING.test(
      UNDERLINE.test(input[end + 1] ?? "") ? line.replace(/^(?!#)/, "# ") : line,
    );
    const isTitle = HEADING.test(line) || isRelease;
    const leavesNote = indent < Math.min(2, fence.column) && (LIST_MARK.test(line) || isTitle);
    if (fence.nested && leavesNote) return { end, closed: false };
    if (isRelease) release ??= end;
    // A second opening mark beyond a release heading shows that the first was left open.
    if (release !== undefined && line.trimStart().startsWith(fence.mark)) break;
  }
  return { end: release ?? input.length, closed: false };
}

/** Copies the code up to the index `last`, then the closing mark, then any trailer. */
function copyCode(
  state: RepairState,
  { mark, column, nested }: CodeFence,
  last: number,
  closed: boolean,
): void {
  const margin = " ".repeat(column);
  const inside = (code: string): string => (nested && indentOf(code) < column ? margin + code : code);
  while (state.index < last) emit(state, inside(state.input[state.index] ?? ""));
  const [written, trailer] = splitTrailer(state.input[last] ?? "");
  const code = written.endsWith(mark) ? written.slice(0, -mark.length) : written;
  emit(state, ...(closed ? [] : [inside(code)]), margin + mark, ...(trailer ? [margin + trailer] : []));
}

/**
 * Copies the code block that opens at `line`, if one does. It closes a block that was left open, keeps
 * unindented code within its bullet, and moves a trailer out of the last line.
 */
export function repairFence(state: RepairState, line: string): boolean {
  const [, lead = "", mark, info = ""] = FENCE.exec(line) ?? [];
  if (!mark) return false;
  const column = columnWidth(lead);
  state.inList = LIST_MARK.test(lead) || (state.inList && column > 0);
  if (!state.inList && column >= CODE_INDENT) return false;

  const fence = { mark, column, nested: state.inList };
  const ownTrailer = splitTrailer(info)[1];
  const { end, closed } = ownTrailer ? { end: state.index + 1, closed: false } : findEnd(state, fence);
  if (!closed) {
    const message = `Found a code fence that is never closed; expected a line of ${mark} where the code ends.`;
    report(state, "unclosed-fence", message);
  }
  let last = closed ? end : end - 1;
  while (isBlank(state.input[last])) last--;
  if (last === state.index) {
    emit(state, (lead + info).trimEnd());
    return true;
  }

  // Several words after the opening mark are the first line of code, not a language.
  if (!closed && /\S\s+\S/.test(info)) emit(state, lead + mark, " ".repeat(column) + info);
  else emit(state, line);
  copyCode(state, fence, last, closed);
  return true;
}
