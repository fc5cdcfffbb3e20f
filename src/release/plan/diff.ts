import type { Line } from "./lines.js";

interface Row {
  mark: " " | "+" | "-";
  text: string;
}

const CONTEXT = 2;

/** The change from a file's old lines to its planned ones, as rows that start with `+`, `-`, a space or `@@`. */
export function diffOf(old: readonly Line[], planned: readonly Line[]): string[] {
  const rows = rowsOf(old, planned);
  const isShown = (index: number): boolean =>
    index >= 0 &&
    rows.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(({ mark }) => mark !== " ");
  let nextLine = 1;
  return rows.flatMap(({ mark, text }, index) => {
    const line = mark === "-" ? nextLine : nextLine++;
    if (!isShown(index)) return [];
    return isShown(index - 1) ? [mark + text] : [`@@ line ${line}`, mark + text];
  });
}

function rowsOf(old: readonly Line[], planned: readonly Line[]): Row[] {
  const stays = staying(planned);
  const runs: Row[][] = [];
  let [oldStart, plannedStart] = [0, 0];
  for (const [index, line] of planned.entries()) {
    if (line.origin === undefined || !stays.has(line)) continue;
    runs.push(
      replaced(old.slice(oldStart, line.origin), planned.slice(plannedStart, index)),
      marked(" ", [line]),
    );
    [oldStart, plannedStart] = [line.origin + 1, index + 1];
  }
  return [...runs, replaced(old.slice(oldStart), planned.slice(plannedStart))].flat();
}

/** A line that is taken away and written again at either end of a run, as blank ones are, is no change. */
function replaced(removed: readonly Line[], added: readonly Line[]): Row[] {
  const head = commonStart(removed, added);
  const tail = commonStart(removed.slice(head).reverse(), added.slice(head).reverse());
  return [
    ...marked(" ", added.slice(0, head)),
    ...marked("-", removed.slice(head, removed.length - tail)),
    ...marked("+", added.slice(head, added.length - tail)),
    ...marked(" ", added.slice(added.length - tail)),
  ];
}

function commonStart(a: readonly Line[], b: readonly Line[]): number {
  const differing = a.findIndex(({ text }, index) => text !== b[index]?.text);
  return differing < 0 ? a.length : differing;
}

function marked(mark: Row["mark"], lines: readonly Line[]): Row[] {
  return lines.map(({ text }) => ({ mark, text }));
}

/** The old lines that keep their order. Of two that change places, one shows as removed and added. */
function staying(planned: readonly Line[]): Set<Line> {
  const [downwards, upwards] = [inOrder(planned, 1), inOrder(planned.toReversed(), -1)];
  return new Set(downwards.length >= upwards.length ? downwards : upwards);
}

function inOrder(lines: readonly Line[], direction: 1 | -1): Line[] {
  const kept: Line[] = [];
  let last = Number.NEGATIVE_INFINITY;
  for (const line of lines) {
    if (line.origin === undefined || line.origin * direction < last) continue;
    kept.push(line);
    last = line.origin * direction;
  }
  return kept;
}
