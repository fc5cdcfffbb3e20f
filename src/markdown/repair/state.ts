import type { RuleName } from "../../model/rules.js";

/** Something that the author should fix, at its line in the input. */
export interface RepairProblem {
  rule: RuleName;
  message: string;
  line: number;
}

/** What the repair needs to know about changelogs. */
export interface RepairHints {
  /** Whether a line names a section without being a heading, such as `BUG FIXES:`. */
  isLabel(line: string): boolean;
  /** Whether a line names a kind, but may as well be a note or a part of one if no list follows it. */
  namesKind(line: string): boolean;
  /** The version in a title that is clearly a release's. */
  releaseVersion(title: string): string | undefined;
  /** Whether a title may be a release's, even with a name or other words beside its version. */
  mayBeRelease(title: string): boolean;
}

/** The state of the repair's single pass over a text's lines. */
export interface RepairState {
  input: readonly string[];
  /** The index of the current input line. */
  index: number;
  output: string[];
  /** For each output line, the number of the input line that it came from. */
  origins: number[];
  problems: RepairProblem[];
  /** Whether a bullet is open. */
  inList: boolean;
  /** Whether the open list has a bullet that is indented by one space, as krel writes urgent notes. */
  inUrgentList: boolean;
  /** Whether a line of HTML stands above, with no blank line since. */
  inHtml: boolean;
  /** Columns to take from each line of a list that is indented like code. */
  shift: number;
  /** The side of a merge conflict that the current line is on. */
  conflictSide?: "ours" | "theirs" | undefined;
}

/** A bullet or number with the white space around it. */
export const LIST_MARK = /^[ \t]*(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$)/;
export const HEADING = /^ {0,3}#{1,6}(?:[ \t]|$)/;
export const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
/** A rough match for a release heading. The repair runs before headings are properly read. */
export const VERSION_HEADING = /^#{1,4} ?(?:version |release )?\[?v?\d+\.\d/i;

/** Writes these lines in place of the current one, and moves to the next. */
export function emit(state: RepairState, ...lines: string[]): void {
  state.index++;
  for (const line of lines) {
    state.output.push(line);
    state.origins.push(state.index);
  }
}

/** Writes a blank line above the current one. */
export function addGap(state: RepairState): void {
  state.output.push("");
  state.origins.push(state.index + 1);
}

export function report(state: RepairState, rule: RuleName, message: string): void {
  state.problems.push({ rule, message, line: state.index + 1 });
}

export function isBlank(line: string | undefined): boolean {
  return line === undefined || line.trim() === "";
}
