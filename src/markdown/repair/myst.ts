// MyST is the Markdown of Sphinx. Its roles, such as {pr}`12`, hold a changelog's numbers and logins.
import { roleAsMarkdown, surroundingsOf } from "../roles.js";

/** A role, or else a code span, which may quote one. */
const ROLE = /(?<![\w$`])\{([a-z][\w:-]{0,30})\}`([^`\n]{1,200})`|(?<!`)(`+)[^`\n]{1,500}\3/g;

/** Writes each role in a line as plain Markdown. */
export function translateRoles(line: string): string {
  if (!line.includes("}`")) return line;
  return line.replace(ROLE, (whole, role: string | undefined, content: string, _, at: number) =>
    role ? roleAsMarkdown(role, content, surroundingsOf(whole, at, line)) : whole,
  );
}
