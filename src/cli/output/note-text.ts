import type { AnswerNote } from "../../model/index.js";
import { paint, plain, wrap } from "./terminal.js";

// Terminal formatting that `search`, `diff` and `show` share.

const INDENT = "  ";
/** Keeps a long list readable. Action-required notes are never cut. */
const MAX_NOTE_LENGTH = 500;

export function oneLine(text: string): string {
  return plain(text).replace(/\s+/g, " ").trim();
}

export function heading(title: string, isAlert = false): string {
  return paint(isAlert ? ["red", "bold"] : "bold", oneLine(title));
}

export function paragraph(text: string): string {
  return wrap(oneLine(text));
}

/** An item of a list, with a line for each of its paragraphs and its details dimmed below. */
export function bullet(text: string, details: readonly string[] = [], indent = ""): string {
  const inner = indent + INDENT;
  const lines = text.split("\n").map(oneLine).filter(Boolean);
  const item = wrap(lines.join("\n"), { first: `${indent}- `, indent: inner });
  const below = details.filter(Boolean).map(oneLine).join(" · ");
  return below === "" ? item : `${item}\n${paint("dim", wrap(below, { indent: inner }))}`;
}

export function withScope({ text, scope }: Pick<AnswerNote, "text" | "scope">): string {
  return scope && !text.includes(scope) ? `${scope}: ${text}` : text;
}

export function noteWords(note: AnswerNote): string {
  const whole = withScope(note);
  if (note.actionRequired || whole.length <= MAX_NOTE_LENGTH) return whole;
  const space = whole.lastIndexOf(" ", MAX_NOTE_LENGTH);
  return `${space > 0 ? whole.slice(0, space) : [...whole].slice(0, MAX_NOTE_LENGTH).join("")} …`;
}

/** Where a note can be checked: its release, pull requests, file and line. */
export function citation({ release, prs, source }: AnswerNote): string[] {
  return [release ?? "", prs.map(({ number }) => `#${number}`).join(" "), `${source.file}:${source.line}`];
}

/** Rows with their cells aligned. */
export function table(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  return cells
    .map((row) =>
      `${INDENT}${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(INDENT)}`.trimEnd(),
    )
    .join("\n");
}
