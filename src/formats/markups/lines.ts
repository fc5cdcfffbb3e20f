import { splitLines } from "../../markdown/repair/split.js";

/** A line of a file whose layout depends on indentation. */
export interface Line {
  /** Counted from 1. */
  number: number;
  indent: number;
  /** Without the white space around it, so empty for a blank line. */
  text: string;
}

/** Both reStructuredText and terminals have a tab stop at every eighth column. */
export const TAB_WIDTH = 8;
/** Three or more of one punctuation mark. */
const RULE = /^([-=~^"'*+#._`:])\1{2,}$|^==$/;

export function readLines(text: string): Line[] {
  return splitLines(text).map((written, index) => {
    let indent = 0;
    for (const space of /^[ \t]*/.exec(written)?.[0] ?? "")
      indent += space === "\t" ? TAB_WIDTH - (indent % TAB_WIDTH) : 1;
    return { number: index + 1, indent, text: written.trim() };
  });
}

/** Whether a line underlines a title, or divides the text. */
export function isRule(line: Line | undefined): boolean {
  return line !== undefined && RULE.test(line.text);
}

export function isBlank(line: Line | undefined): boolean {
  return line === undefined || line.text === "";
}

/** The index of the first line with text, from `start` on. It is the number of lines if there is none. */
export function skipBlank(lines: readonly Line[], start: number): number {
  let index = start;
  while (lines[index]?.text === "") index++;
  return index;
}

export function withoutOuterBlanks(lines: readonly Line[]): Line[] {
  return lines.slice(skipBlank(lines, 0), lines.findLastIndex(({ text }) => text !== "") + 1);
}

/** The smallest indentation of the lines that have text. */
export function marginOf(lines: readonly Line[]): number {
  return lines.reduce((least, { text, indent }) => (text ? Math.min(least, indent) : least), Infinity);
}

export function joinText(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}

/** The lines as they are laid out, less their common indentation. */
export function verbatim(lines: readonly Line[]): string {
  const margin = marginOf(lines);
  return lines.map(({ text, indent }) => (text ? " ".repeat(indent - margin) + text : "")).join("\n");
}
