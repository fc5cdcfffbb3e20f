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

export function newLines(texts: readonly string[]): Line[] {
  return texts.map((text) => ({ text }));
}

export function blankLines(count: number): Line[] {
  return Array.from({ length: count }, () => ({ text: "" }));
}

export function joinLines(lines: readonly Line[]): string {
  return lines.map(({ text }) => `${text}\n`).join("");
}

export function isBlank(line: Line | undefined): boolean {
  return line?.text.trim() === "";
}

/** The number of blank lines directly above a line. */
export function gapAbove(lines: readonly Line[], index: number): number {
  let gap = 0;
  while (isBlank(lines[index - gap - 1])) gap++;
  return gap;
}

/** Changes to a file, each at a line of the file as it was, so that none shifts another. */
export interface Edits {
  insert(before: number, lines: readonly Line[]): void;
  remove(lines: readonly Line[]): void;
  result(): Line[];
}

export function editsOf(original: readonly Line[]): Edits {
  const inserted = new Map<number, Line[]>();
  const removed = new Set<Line>();
  const at = (index: number): Line[] => inserted.get(index) ?? [];
  return {
    insert: (before, lines) => void inserted.set(before, [...at(before), ...lines]),
    remove(lines): void {
      for (const line of lines) removed.add(line);
    },
    result: () => [
      ...original.flatMap((line, index) => (removed.has(line) ? at(index) : [...at(index), line])),
      ...at(original.length),
    ],
  };
}
