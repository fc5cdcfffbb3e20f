// Sphinx's `releases` extension has one list for everything. A role opens each item, and says what it is:
// :release:`1.2.0 <2024-05-01>`, :bug:`12`, :feature:`-`, :support:`13 backported`.
import { escapeText } from "../../../markdown/inline.js";
import type { Block, Item } from "../blocks.js";
import type { Line } from "../lines.js";

const RELEASE = /^[-*] +:release:`(\d[^`<\s]*) *<([^`<>]*)>`/;
const NOTE = /^[-*] +:(bug|feature|support):`([^`]*)`:? */;
const PREFIXES: Record<string, string> = { bug: "fix", feature: "feat", support: "chore" };

/** What the roles say, by line. A note that is not for patches waits for the next x.y.0. */
export type Roles = Map<
  number,
  { version: string; date: string } | { ticket: string | undefined; isForPatches: boolean }
>;

/** Takes the roles off their lines, and leaves a prefix for the kind. In any other file it changes nothing. */
export function takeRoles(lines: readonly Line[]): { lines: readonly Line[]; roles: Roles } {
  const roles: Roles = new Map();
  if (!lines.some(({ text }) => RELEASE.test(text))) return { lines, roles };
  const rewritten = lines.map((line) => {
    const [, version, date = ""] = RELEASE.exec(line.text) ?? [];
    if (version) roles.set(line.number, { version, date });
    const [role, name = "", content = ""] = NOTE.exec(line.text) ?? [];
    if (!role) return line;
    const isForPatches = name === "bug" ? !content.includes("major") : content.includes("backported");
    roles.set(line.number, { ticket: /^[1-9]\d*/.exec(content)?.[0], isForPatches });
    return { ...line, text: `- ${PREFIXES[name]}: ${line.text.slice(role.length)}` };
  });
  return { lines: rewritten, roles };
}

function withTicket(item: Item, ticket: string | undefined): Item {
  const [first, ...rest] = item.children;
  if (!ticket || first?.type !== "paragraph") return item;
  return { ...item, children: [{ ...first, text: `${first.text} (issue #${ticket})` }, ...rest] };
}

/** Makes a heading of each release, above the notes that went into it. Releases that adjoin share their fixes. */
export function underReleases(blocks: readonly Block[], roles: Roles): Block[] {
  const start = blocks.findIndex(({ line }) => roles.has(line));
  if (start < 0) return [...blocks];
  const oldestFirst: Block[][] = [];
  let [fixes, features]: [Block[], Block[]] = [[], []];
  let areFixesOut = false;
  const add = (text: string, line: number, notes: Block[]): void => {
    const heading: Block = { type: "heading", depth: 2, line, text: escapeText(text) };
    oldestFirst.push([heading, ...notes.toSorted((a, b) => a.line - b.line)]);
  };
  for (const block of blocks.slice(start).reverse()) {
    const role = roles.get(block.line);
    if (role && "version" in role) {
      const isMinor = /^\d+\.\d+(?:\.0)?(?![.\d])/.test(role.version);
      add(`${role.version} (${role.date})`, block.line, isMinor ? [...fixes, ...features] : fixes);
      if (isMinor) features = [];
      areFixesOut = true;
      continue;
    }
    if (areFixesOut) fixes = [];
    areFixesOut = false;
    (role?.isForPatches === false ? features : fixes).push(
      block.type === "item" ? withTicket(block, role?.ticket) : block,
    );
  }
  const pending = areFixesOut ? features : [...fixes, ...features];
  if (pending.length > 0) add("Unreleased", Math.max(1, (blocks[start]?.line ?? 1) - 1), pending);
  return [...blocks.slice(0, start), ...oldestFirst.reverse().flat()];
}
