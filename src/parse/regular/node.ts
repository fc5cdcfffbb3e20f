import type { Nodes } from "mdast";
import { childrenOf, spanOf } from "../../markdown/nodes.js";
import type { Parse } from "../../markdown/parser.js";
import type { ParseState } from "../state.js";

type Position = NonNullable<Nodes["position"]>;

/** Where one of the patterns matched a whole bullet or row. */
export interface RegularLine {
  type: "listItem" | "tableRow";
  pattern: RegExp;
  match: RegExpExecArray;
}

/** How far a place in the whole text is from the same place in the text that was parsed. */
export interface Shift {
  offset: number;
  line: number;
}

export function move(point: Position["start"] | undefined, shift: Shift): void {
  if (!point) return;
  point.line += shift.line;
  point.offset = (point.offset ?? 0) + shift.offset;
}

export function moveAll(node: Nodes, shift: Shift): void {
  const { position } = node;
  move(position?.start, shift);
  move(position?.end, shift);
  if ("children" in node) for (const child of node.children) moveAll(child, shift);
}

function positionOf({ 0: source, index }: RegExpExecArray, line: number): Position {
  const end = { line, column: source.length + 1, offset: index + source.length };
  for (let at = source.indexOf("\n"); at >= 0; at = source.indexOf("\n", at + 1)) {
    end.line++;
    end.column = source.length - at;
  }
  return { start: { line, column: 1, offset: index }, end };
}

/** A regular bullet or row, which is parsed only if someone asks for its children. */
export class FoldedNode {
  readonly type: RegularLine["type"];
  readonly position: Position;
  readonly regular: RegularLine;
  readonly #parse: Parse;
  #children: Nodes[] | undefined;

  constructor(regular: RegularLine, line: number, parse: Parse) {
    this.type = regular.type;
    this.position = positionOf(regular.match, line);
    this.regular = regular;
    this.#parse = parse;
  }

  get children(): Nodes[] {
    if (this.#children) return this.#children;
    const { 0: source, index } = this.regular.match;
    // By itself, a row is one only as the head of a table.
    const tree = this.#parse(this.type === "tableRow" ? `${source}\n-|-` : source);
    this.#children = childrenOf(tree).flatMap(childrenOf).flatMap(childrenOf);
    for (const child of this.#children) moveAll(child, { offset: index, line: this.position.start.line - 1 });
    return this.#children;
  }
}

/** The match of one of the patterns, if it is all of the node's source and no plugin may have changed the node. */
export function matchRegular(node: Nodes, pattern: RegExp, state: ParseState): RegExpExecArray | undefined {
  if (node instanceof FoldedNode && node.regular.pattern === pattern) return node.regular.match;
  if (state.options.remarkPlugins?.length) return undefined;
  const { start, end } = spanOf(node);
  pattern.lastIndex = start;
  const match = pattern.exec(state.document.text);
  return match && pattern.lastIndex === end ? match : undefined;
}
