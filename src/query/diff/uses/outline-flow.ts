import { addNode, type Node, unquote } from "./outline-node.js";

/** A comment, a template, a quoted string, a mark, or plain text. A quote that is not closed is plain. */
const TOKEN =
  /(?<=^|\s)#.*|\{\{[^{}]*\}\}|"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*'|[[\]{},]|:(?=[\s[{]|$)|(?<=["']):|[^\s[\]{},](?:[^\s[\]{},:]|:(?![\s[{]|$)| (?![\s#:]))*/g;
const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "{": "}" };

/**
 * Reads JSON, or a list or mapping that YAML writes in brackets. `start` is the rest of the line at `index`.
 * Undefined if its brackets do not match.
 */
export function readFlow(
  start: string,
  lines: readonly string[],
  index: number,
  firstLine: number,
): { children: Node[]; lastIndex: number } | undefined {
  const root: Node = { key: null, value: "", line: firstLine + index, children: [] };
  const open: { node: Node; closer: string }[] = [];
  /** The member that is being read. */
  let member: Node | undefined = root;
  for (let at = index; at < lines.length; at++) {
    for (const token of (at === index ? start : lines[at])?.match(TOKEN) ?? []) {
      const top = open.at(-1);
      if (token.startsWith("#")) continue;
      if (token === ",") member = undefined;
      else if (token === "]" || token === "}") {
        if (open.pop()?.closer !== token) return undefined;
        member = undefined;
      } else if (token === ":" && member) [member.key, member.value] = [member.value, ""];
      else {
        // JSON Lines, and `jq` without `-s`, put one value after another.
        member ??= addNode(top?.node ?? root, null, firstLine + at);
        const closer = token.length === 1 ? CLOSERS[token] : undefined;
        if (closer) open.push({ node: member, closer });
        else member.value += (member.value === "" ? "" : " ") + unquote(token.trimEnd());
        if (closer) member = undefined;
      }
    }
    if (open.length === 0) return { children: root.children, lastIndex: at };
  }
  return undefined;
}
