import { emit, type RepairState } from "./state.js";

const COMMENT_LINE = /^[ \t]*\/\*|^[ \t]+\*(?:[\s/]|$)/;
const COMMENT_SIGN = /^\s*\/\*|\*\/\s*$|^\s*\*\s*(?:@[a-z]+\b|<\/?(?:p|li|ul|ol|pre)>|$)|\{@(?:code|link)/;
const WRAPPED_LENGTH = 70;

/** A sentence that runs on from one starred line to the next. */
function wraps(line: string, next = ""): boolean {
  return line.length >= WRAPPED_LENGTH && /[\w,]$/.test(line) && /^\s+\* +[a-z]/.test(next);
}

/**
 * Finds Javadoc and C comments in an excerpt, whose stars would be read as bullets. Maps the index of each comment's
 * first line to the index after its last.
 */
export function findCodeComments(lines: readonly string[]): Map<number, number> {
  const comments = new Map<number, number>();
  for (let start = 0; start < lines.length; start++) {
    let end = start;
    while (COMMENT_LINE.test(lines[end] ?? "")) end++;
    if (end === start) continue;
    const run = lines.slice(start, end);
    const isNested = /^[-*+] /.test(lines[start - 1] ?? "");
    const isComment = run.some(
      (line, i) => COMMENT_SIGN.test(line) || (!isNested && wraps(line, run[i + 1])),
    );
    const isCredited = /#\d/.test(run.join()) || (isNested && /#\d/.test(lines[start - 1] ?? ""));
    if (isComment && !isCredited) comments.set(start, end);
    start = end;
  }
  return comments;
}

/** Puts the lines up to `end` in a code block. */
export function wrapInCodeBlock(state: RepairState, end: number): void {
  const first = state.index;
  while (state.index < end) {
    const before = state.index === first ? ["~~~"] : [];
    const after = state.index === end - 1 ? ["~~~"] : [];
    emit(state, ...before, state.input[state.index] ?? "", ...after);
  }
  state.inList = false;
}
