// Most lines of a generated changelog are "regular": they match one of the patterns in patterns.ts. Their nodes would
// be two thirds of the tree, so they are folded: taken out before parsing, and put back as nodes that are parsed on
// demand.

import type { List, Nodes, Root, Table } from "mdast";
import type { Parse } from "../../markdown/parser.js";
import { FoldedNode, move, moveAll, type RegularLine, type Shift } from "./node.js";
import { CONTENTS, DEPENDENCY, DOWNLOAD, NOTE } from "./patterns.js";

/** Regular bullets or rows that were taken out. The sibling below them stays, and marks their place in the list or table. */
interface Fold {
  items: RegularLine[];
  /** The offset of that sibling in the shortened text. */
  at: number;
}

interface LineType {
  type: RegularLine["type"];
  patterns: RegExp[];
  /** The start of a line that is certainly a sibling, not a rule, an underline or a row of dashes. */
  sibling: RegExp;
}

const BULLETS = [NOTE, DEPENDENCY, CONTENTS];

/** By a line's first character. */
const LINE_TYPES = new Map<string | undefined, LineType>([
  ["-", { type: "listItem", patterns: BULLETS, sibling: /\n- (?:[\w`["']|--\w)/y }],
  ["*", { type: "listItem", patterns: BULLETS, sibling: /\n\* (?:[\w`["']|--\w)/y }],
  ["[", { type: "tableRow", patterns: [DOWNLOAD], sibling: /\n\[[\w.-]+\]\(/y }],
]);

/** The regular bullet or row at `start`, if a sibling follows on the next line. */
function foldableAt(text: string, start: number): RegularLine | undefined {
  const lineType = LINE_TYPES.get(text[start]);
  if (!lineType) return undefined;
  for (const pattern of lineType.patterns) {
    pattern.lastIndex = start;
    const match = pattern.exec(text);
    if (!match) continue;
    lineType.sibling.lastIndex = pattern.lastIndex;
    return lineType.sibling.test(text) ? { type: lineType.type, pattern, match } : undefined;
  }
  return undefined;
}

function shorten(text: string): { short: string; folds: Fold[] } {
  const folds: Fold[] = [];
  let short = "";
  let copied = 0;
  for (let start = 0; start < text.length; ) {
    const item = foldableAt(text, start);
    if (!item) {
      start = text.indexOf("\n", start) + 1 || text.length;
      continue;
    }
    short += text.slice(copied, start);
    const last = folds.at(-1);
    if (last?.at === short.length) last.items.push(item);
    else folds.push({ items: [item], at: short.length });
    start += item.match[0].length + 1;
    copied = start;
  }
  return { short: short + text.slice(copied), folds };
}

/** Puts the folded lines back into the tree. Returns false if one was not in a list or table, but in a code block, say. */
function unfold(tree: Root, folds: readonly Fold[], parse: Parse): boolean {
  const shift: Shift = { offset: 0, line: 0 };
  let next = 0;

  function putBackAbove(sibling: Nodes, siblings: Nodes[]): void {
    const fold = folds[next];
    const start = sibling.position?.start;
    if (!fold || fold.at !== start?.offset || fold.items[0]?.type !== sibling.type) return;
    if (sibling.type === "tableRow" && siblings.length === 0) return;
    for (const item of fold.items) {
      const node = new FoldedNode(item, start.line + shift.line, parse);
      shift.offset += item.match[0].length + 1;
      shift.line = node.position.end.line + 1 - start.line;
      siblings.push(node as Nodes);
    }
    next++;
  }

  function refill(block: List | Table): void {
    const children: Nodes[] = [];
    move(block.position?.start, shift);
    for (const child of block.children) {
      putBackAbove(child, children);
      moveAll(child, shift);
      children.push(child);
    }
    move(block.position?.end, shift);
    Object.assign(block, { children });
  }

  for (const block of tree.children) {
    if (block.type === "list" || block.type === "table") refill(block);
    else moveAll(block, shift);
  }
  move(tree.position?.end, shift);
  return next === folds.length;
}

/** The tree that `parse` would give, at a fraction of the cost where most lines are regular. */
export function parseFolded(text: string, parse: Parse): Root {
  const { short, folds } = shorten(text);
  const tree = parse(short);
  return folds.length === 0 || unfold(tree, folds, parse) ? tree : parse(text);
}
