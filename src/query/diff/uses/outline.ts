// Reads YAML and JSON into keys, values and lines. A YAML parser refuses Helm's templates, and takes several times as
// long as the rest of a report on a folder of manifests. This reader refuses nothing and gives every value as text.
import { readFlow } from "./outline-flow.js";
import { addNode, type Node, unquote } from "./outline-node.js";

const DOCUMENT_MARK = /^(?:---|\.\.\.)(?:\s+|$)/;
const ITEM_MARK = /^-(?:\s+|$)/;
const KEY = /^("[^"]*"|'[^']*'|[^\s"'[{#](?:[^:#]|:(?!\s|$)|(?<!\s)#)*)[ \t]*:(?:\s+|$)/;
/** An anchor or a tag. */
const PROPERTIES = /^(?:(?:&(\S+)|!\S*)(?:\s+|$)){1,2}/;
const BLOCK_SCALAR = /^[|>][\d+-]{0,2}\s*(?:#|$)/;
const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?=\s*(?:#|,?$))/;
/** A longer line has no key, and its quotes are left on. This bounds the patterns' stacks. */
const MAX_PATTERN_INPUT = 10_000;

interface Open {
  node: Node;
  column: number;
  isItem: boolean;
}

function scalarOf(written: string): string {
  const quoted = written.length < MAX_PATTERN_INPUT ? QUOTED.exec(written)?.[0] : undefined;
  if (quoted !== undefined) return unquote(quoted);
  const comment = written.search(/(?:^|\s)#/);
  return (comment < 0 ? written : written.slice(0, comment)).trimEnd();
}

/** The documents of a file, given as its lines. `firstLine` is the number of the first. */
export function readOutline(lines: readonly string[], firstLine = 1): Node[] {
  const file: Node = { key: null, value: "", line: firstLine, children: [] };
  const anchors = new Map<string, Node>();
  let open: Open[] = [];
  /** After a bracket that never closes, brackets are plain text. Trying each again would take quadratic time. */
  let hasBrokenFlow = false;
  let index = 0;

  /** What something at this column stands under. A list may stand at the column of its key. */
  function parentAt(column: number, isItem: boolean): Node {
    for (let top = open.at(-1); top; top = open.at(-1)) {
      if (top.column < column || (top.column === column && isItem && !top.isItem)) return top.node;
      open.pop();
    }
    const node = addNode(file, null, firstLine + index);
    open.push({ node, column: -1, isItem: false });
    return node;
  }

  function begin(key: string | null, column: number): Node {
    const isItem = key === null;
    const node = addNode(parentAt(column, isItem), key, firstLine + index);
    open.push({ node, column, isItem });
    return node;
  }

  function readBlockScalar(node: Node): void {
    const [start, column] = [index + 1, open.at(-1)?.column ?? -1];
    const isInside = (line = "."): boolean => line.trim() === "" || line.search(/\S/) > Math.max(column, 0);
    while (isInside(lines[index + 1])) index++;
    node.value = lines.slice(start, index + 1).join("\n");
    node.line = firstLine + start;
  }

  function readValue(node: Node, written: string): void {
    const properties = PROPERTIES.exec(written);
    if (properties?.[1]) anchors.set(properties[1], node);
    const rest = properties ? written.slice(properties[0].length) : written;
    const isFlow = !hasBrokenFlow && /^(?:\[|\{(?![{%]))/.test(rest);
    const flow = isFlow ? readFlow(rest, lines, index, firstLine) : undefined;
    if (flow) {
      for (const child of flow.children) node.children.push(child);
      index = flow.lastIndex;
    } else if (BLOCK_SCALAR.test(rest)) readBlockScalar(node);
    else {
      hasBrokenFlow ||= isFlow;
      const value = scalarOf(rest);
      node.value = rest.startsWith("*") ? (anchors.get(value.slice(1))?.value ?? value) : value;
    }
  }

  for (; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const mark = DOCUMENT_MARK.exec(line)?.[0];
    if (mark !== undefined) open = [];
    let rest = mark === undefined ? line.trimStart() : line.slice(mark.length);
    if (rest === "" || rest.startsWith("#")) continue;
    let node: Node | undefined;
    for (let item = ITEM_MARK.exec(rest); item; item = ITEM_MARK.exec(rest)) {
      node = begin(null, line.length - rest.length);
      rest = rest.slice(item[0].length);
    }
    const column = line.length - rest.length;
    const key = KEY.exec(rest.slice(0, MAX_PATTERN_INPUT));
    if (key) node = begin(unquote((key[1] ?? "").trimEnd()), column);
    // A template's `{{ if }}` may stand at any column, and closes nothing.
    else if (/^\{[{%]/.test(rest)) node ??= addNode(parentAt(Infinity, false), null, firstLine + index);
    else if (!node) {
      const parent = parentAt(column, false);
      const isItsValue = parent.value === "" && parent.children.length === 0;
      node = isItsValue ? parent : addNode(parent, null, firstLine + index);
      if (!/^[[{]/.test(rest)) node.line = firstLine + index;
    }
    readValue(node, rest.slice(key?.[0].length));
  }
  return file.children;
}
