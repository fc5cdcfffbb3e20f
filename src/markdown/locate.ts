import { overlapping, type Span, spanOf } from "./nodes.js";
import type { PlainNode } from "./plain.js";

const ENTITY = /&#?\w{1,32};/y;
/** Each cut is searched for from the start of its text node, so a limit keeps the time linear. */
const MAX_CUTS_IN_TEXT = 100;

/**
 * Follows `value` through the source from `range.start`, past the escapes, entities and indentation that the
 * parser took out, and returns the offset at which it ends.
 */
function advance(value: string, source: string, range: Span): number {
  if (source.startsWith(value, range.start)) return range.start + value.length;
  let offset = range.start;
  for (let index = 0; index < value.length && offset < range.end; ) {
    ENTITY.lastIndex = offset;
    const entity = source[offset] === "&" ? ENTITY.exec(source)?.[0] : undefined;
    const isEncoded = entity !== undefined && !value.startsWith(entity, index);
    if (isEncoded || source[offset] === value[index]) index++;
    offset += isEncoded ? entity.length : 1;
  }
  return offset;
}

/** The offset in the source of a place in a text node, given the node's text before and after that place. */
function offsetOf(before: string, after: string, source: string, range: Span): number {
  if (after === "") return range.end;
  // Counting from the end still works where a plugin has rewritten the start.
  if (!source.startsWith(before, range.start) && source.endsWith(after, range.end)) {
    const offset = range.end - after.length;
    return source[offset - 1] === "\\" && !before.endsWith("\\") ? offset - 1 : offset;
  }
  return advance(before, source, range);
}

/** The indentation between a text that ends its line and the next node is part of neither. */
function afterIndent(source: string, offset: number): number {
  let end = offset;
  while (source[offset - 1] === "\n" && source[end] === " ") end++;
  return end;
}

/**
 * Maps ordered, disjoint spans of a plain text to spans of the Markdown source. A link or emphasis that lies wholly in
 * a span is included with its markup. One that lies partly in it keeps its markup, so the rest stays valid Markdown.
 */
export function locateInSource(
  cuts: readonly Span[],
  pieces: readonly PlainNode[],
  plain: string,
  source: string,
): Span[] {
  const found: Span[] = [];

  const cutText = (piece: PlainNode, range: Span, cut: Span): Span => {
    const at = (place: number): number =>
      offsetOf(plain.slice(piece.start, place), plain.slice(place, piece.end), source, range);
    return {
      start: cut.start <= piece.start ? range.start : at(cut.start),
      end: cut.end >= piece.end ? afterIndent(source, range.end) : at(cut.end),
    };
  };

  /** A note that starts with a tag is HTML to its end. Only what follows its last tag can be cut, such as a credit. */
  const cutHtml = (piece: PlainNode, range: Span, touching: readonly Span[]): Span[] =>
    touching
      .slice(0, MAX_CUTS_IN_TEXT)
      .filter(({ start }) => start > piece.start && source.endsWith(plain.slice(start, piece.end), range.end))
      .map(({ start, end }) => ({
        start: range.end - (piece.end - start),
        end: range.end - Math.max(0, piece.end - end),
      }));

  const visit = (siblings: readonly PlainNode[], parent: Span): void => {
    let offset = parent.start;
    for (const piece of siblings) {
      // remark-gfm gives no position to a bare address that it links late, nor to the text around it.
      const range = piece.node.position
        ? spanOf(piece.node)
        : {
            start: offset,
            end: advance(plain.slice(piece.start, piece.end), source, { start: offset, end: parent.end }),
          };
      offset = range.end;
      const touching = overlapping(cuts, piece);
      const [first] = touching;
      if (!first) continue;
      // The text of a list starts with line feeds, which no cut includes.
      const isList = piece.node.type === "list" || piece.node.type === "listItem";
      const coversStart =
        first.start <= piece.start || (isList && plain.slice(piece.start, first.start).trim() === "");
      if (coversStart && first.end >= piece.end) found.push(range);
      else if (piece.node.type === "html") found.push(...cutHtml(piece, range, touching));
      else if (piece.node.type !== "text") visit(piece.children, range);
      else for (const cut of touching.slice(0, MAX_CUTS_IN_TEXT)) found.push(cutText(piece, range, cut));
    }
  };

  visit(pieces, { start: 0, end: source.length });
  return found;
}
