import type { Diagnostic } from "../model/index.js";
import { bySource } from "./index.js";
import { fromOtherPlace } from "./places.js";
import type { CheckInput } from "./rule.js";

/** One edit: the lines from `start` up to but without `end` are new, and stand in place of `removed`. */
export interface Edit {
  start: number;
  end: number;
  removed: readonly string[];
}

/** A file's edits, in order, by its name in a `source`. */
export type EditsOf = (file: string) => readonly Edit[];

/** Faults of a whole file, which an edit anywhere in it can cause. */
const WHOLE_FILE_RULES = new Set(["invalid-fragment", "nothing-found"]);

/** Deleting a closing mark causes these findings at the opening mark, which may be far above. */
const CLOSING_MARKS = new Map([
  ["unclosed-fence", /^\s*(?:```|~~~)/],
  ["unclosed-comment", /-->/],
]);

const BULLET = /^\s*(?:[-*+]|\d+[.)])\s/;
const HEADING = /^ {0,3}#{1,6}(?:\s|$)/;

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** The last line of the note that starts at a line. A finding stands at the first, wherever the fault is. */
function endOfNote(start: number, lines: readonly string[]): number {
  const first = lines[start - 1];
  if (first === undefined || HEADING.test(first)) return start;
  let last = start;
  for (let number = start + 1; number <= lines.length; number++) {
    const line = lines[number - 1] ?? "";
    if (line.trim() === "") continue;
    const runsOn = number === last + 1 && !BULLET.test(line) && !HEADING.test(line);
    if (!runsOn && indentOf(line) <= indentOf(first) + 1) break;
    last = number;
  }
  return last;
}

function isTouched({ rule, source }: Diagnostic, editsOf: EditsOf, linesOf: CheckInput["linesOf"]): boolean {
  const edits = editsOf(source.file);
  if (edits.length === 0 || WHOLE_FILE_RULES.has(rule)) return edits.length > 0;
  const closer = CLOSING_MARKS.get(rule);
  const last = endOfNote(source.line, linesOf(source.file));
  return edits.some(({ start, end, removed }) => {
    if (end <= source.line) return false;
    if (start <= last) return true;
    return closer !== undefined && removed.filter((line) => closer.test(line)).length % 2 === 1;
  });
}

/** The findings that the edits caused. One that concerns two lines is reported at the line that changed. */
export function onChangedLines(
  diagnostics: readonly Diagnostic[],
  editsOf: EditsOf,
  linesOf: CheckInput["linesOf"],
): Diagnostic[] {
  return diagnostics
    .flatMap((diagnostic) => {
      const views = [diagnostic, fromOtherPlace(diagnostic)];
      return views.find((view) => view && isTouched(view, editsOf, linesOf)) ?? [];
    })
    .sort(bySource);
}
