/** A value of a YAML or JSON file. */
export interface Node {
  /** Null for a document, a list's item, and a line that has no key. */
  key: string | null;
  /** Empty for a list or a mapping. */
  value: string;
  line: number;
  children: Node[];
}

export function addNode(parent: Node, key: string | null, line: number): Node {
  const node = { key, value: "", line, children: [] };
  parent.children.push(node);
  return node;
}

export function childOf({ children }: Node, key: string): Node | undefined {
  return children.find((child) => child.key === key);
}

/** How far from a node its siblings are searched. */
const MAX_DISTANCE = 50;

/** The sibling with this key that is nearest to the child at `index`. Joined files and templates repeat keys. */
export function siblingOf({ children }: Node, index: number, key: string): Node | undefined {
  for (let distance = 1; distance <= Math.min(children.length, MAX_DISTANCE); distance++) {
    if (children[index + distance]?.key === key) return children[index + distance];
    if (children[index - distance]?.key === key) return children[index - distance];
  }
  return undefined;
}

/** Of the escapes, only those that can stand in or beside a name are undone. A line break becomes a space. */
export function unquote(text: string): string {
  if (text.startsWith("'")) return text.slice(1, -1).replaceAll("''", "'");
  if (!text.startsWith('"')) return text;
  return text.slice(1, -1).replace(/\\(["\\/nrt])/g, (_, char: string) => (/[nrt]/.test(char) ? " " : char));
}
