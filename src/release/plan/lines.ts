import { type Layout, type LineRange, linesIn } from "../../parse/layout.js";

/** One line of a planned file, without its ending. */
export interface Line {
  text: string;
  /** Its index in the file as it was. Such a line is copied byte for byte; any other is new. */
  origin?: number;
}

export function numberedLines(text: string): Line[] {
  const texts = text.split(/\r\n?|\n/);
  if (texts.at(-1) === "") texts.pop();
  return texts.map((line, origin) => ({ text: line, origin }));
}

export function oldLines(layout: Layout, range: LineRange): Line[] {
  return linesIn(layout, range).map((text, index) => ({ text, origin: range.start + index }));
}

export function newLines(texts: readonly string[]): Line[] {
  return texts.map((text) => ({ text }));
}

export function blankLines(count: number): Line[] {
  return Array.from({ length: count }, () => ({ text: "" }));
}

export function joinLines(lines: readonly Line[]): string {
  return lines.map(({ text }) => `${text}\n`).join("");
}

/** Changes to a file. Each names a line of the old file, so that none shifts another. */
export interface Edits {
  insert(before: number, lines: readonly Line[]): void;
  remove(lines: readonly Line[]): void;
  result(): Line[];
}

export function createEdits(original: readonly string[]): Edits {
  const inserted = new Map<number, Line[]>();
  const removed = new Set<number | undefined>();
  const at = (index: number): Line[] => inserted.get(index) ?? [];
  return {
    insert: (before, lines) => void inserted.set(before, [...at(before), ...lines]),
    remove(lines): void {
      for (const { origin } of lines) removed.add(origin);
    },
    result: () => [
      ...original.flatMap((text, origin) =>
        removed.has(origin) ? at(origin) : [...at(origin), { text, origin }],
      ),
      ...at(original.length),
    ],
  };
}
