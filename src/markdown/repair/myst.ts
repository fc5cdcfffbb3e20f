// MyST is the Markdown of Sphinx. Its roles, such as {pr}`12`, hold a changelog's numbers and logins, and its
// admonitions hold warnings.
import { roleAsMarkdown } from "../roles.js";

/** A role, or else a code span, which may quote one. */
const ROLE = /(?<![\w$`])\{([a-z][\w:-]{0,30})\}`([^`\n]{1,200})`|(?<!`)(`+)[^`\n]{1,500}\3/g;
const LOOK_BEHIND = 20;

/** Writes each role in a line as plain Markdown. */
export function translateRoles(line: string): string {
  if (!line.includes("}`")) return line;
  return line.replace(ROLE, (whole, role: string | undefined, content: string, _, at: number) =>
    role ? roleAsMarkdown(role, content, line.slice(Math.max(0, at - LOOK_BEHIND), at)) : whole,
  );
}

const FENCE = /^(`{3,})(.*)/;
const ADMONITION = /^\{(?:admonition|attention|caution|danger|hint|important|note|tip|warning)\}(.*)/;

/** MyST writes a note or a warning in a code fence. Gives what replaces the marks of each, by their lines' indexes. */
export function findAdmonitions(input: readonly string[]): Map<number, string> {
  const found = new Map<number, string>();
  let open: { index: number; mark: string; title: string | undefined } | undefined;
  for (const [index, line] of input.entries()) {
    const [, mark, info = ""] = (line[0] === "`" && FENCE.exec(line)) || [];
    if (!mark || info.includes("`")) continue;
    if (!open) open = { index, mark, title: ADMONITION.exec(info)?.[1]?.trim() };
    else if (mark.startsWith(open.mark) && info.trim() === "") {
      if (open.title !== undefined) found.set(open.index, open.title).set(index, "");
      open = undefined;
    }
  }
  return found;
}
