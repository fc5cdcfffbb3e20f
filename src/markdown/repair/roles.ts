// MyST is the Markdown of Sphinx. Its roles, such as {pr}`12`, hold a changelog's numbers and logins.

/** A role, or else a code span, which may quote one. */
const ROLE = /(?<![\w$`])\{([a-z][\w:-]{0,30})\}`([^`\n]{1,200})`|(?<!`)(`+)[^`\n]{1,500}\3/g;
/** The `<target>` of {doc}`the guide <guide>`. */
const TARGET = /(?<=\S) ?<([^<>]+)>$/;

function translate(role: string, content: string): string {
  const label = content.replace(TARGET, "");
  if (/^(?:pr|pull)$/.test(role)) return `PR #${label.replace(/^#/, "")}`;
  if (/^(?:issue|gh)$/.test(role)) return `issue #${label.replace(/^#/, "")}`;
  if (/^(?:gh)?user$/.test(role)) return `@${TARGET.exec(content)?.[1] ?? content}`;
  if (/^(?:pep|rfc)$/.test(role)) return `${role.toUpperCase()} ${label}`;
  if (role === "cve") return `CVE-${label.replace(/^CVE-/, "")}`;
  if (/^(?:doc|ref|term)$/.test(role)) return label;
  return `\`${label.startsWith("~") ? label.slice(label.lastIndexOf(".") + 1) : label.replace(/^[!.]/, "")}\``;
}

/** Writes each role in a line as the plain Markdown that a reader of the built page would see. */
export function translateRoles(line: string): string {
  if (!line.includes("}`")) return line;
  return line.replace(ROLE, (whole, role?: string, content = "") =>
    role ? translate(role, content) : whole,
  );
}
