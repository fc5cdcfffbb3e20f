import type { InputFile } from "../input-file.js";

const UNDERLINE = /^([.=~^"'*+#-])\1{2,}\s*$/;
const TARGET = /^\.\. _([^:]{1,200}): +(\S+)\s*$/;
/** Two dots start a comment, unless a directive such as `.. note::` follows. */
const COMMENT = /^\.\.(?:$| (?![\w-]+::))/;
const CODE_DIRECTIVE = /^\s*\.\. (?:code|code-block|sourcecode)::/;
/** A literal, a role such as :func:`name`, or a link. */
const INLINE = /``([^`]{1,500})``|:([\w:-]{1,30}):`([^`]{1,500})`|`([^`]{1,500})`__?/g;
const TITLED = /^([^<]*)<([^<>]+)>$/;

/** A fragment's text as Markdown, line for line. Of reStructuredText, only what short notes use is converted. */
export function markdownOf({ name, text }: InputFile): string {
  if (!/\.rst$/i.test(name)) return text;
  const lines = text.split(/\r\n?|\n/);
  const targets = new Map<string, string>();
  for (const line of lines) {
    const [, label, url] = TARGET.exec(line) ?? [];
    if (label && url) targets.set(label.toLowerCase(), url);
  }
  const blocks = lines.map((line, index) => {
    if (COMMENT.test(line) || CODE_DIRECTIVE.test(line) || UNDERLINE.test(line)) return "";
    const isTitle = /^\S/.test(line) && UNDERLINE.test(lines[index + 1] ?? "");
    return isTitle ? `### ${line}` : line.replace(/(?<=\w)::$/, ":");
  });
  return blocks
    .join("\n")
    .replace(INLINE, (whole, literal?: string, role?: string, content?: string, link?: string) => {
      if (literal) return `\`${literal}\``;
      if (role && content) return roleAsMarkdown(role, content);
      return link ? linkAsMarkdown(link, targets) : whole;
    });
}

function roleAsMarkdown(role: string, content: string): string {
  const title = TITLED.exec(content)?.[1]?.trim();
  if (/^(?:issue|pr|pull|gh)$/.test(role)) return `${role === "issue" ? "issue " : ""}#${content}`;
  if (role === "user") return title ?? `@${content}`;
  if (role === "pep") return `PEP ${content}`;
  if (role === "ref" || role === "doc") return title ?? content;
  return `\`${title ?? content.replace(/^[~!]/, "")}\``;
}

function linkAsMarkdown(link: string, targets: ReadonlyMap<string, string>): string {
  const [, title = link, target = `${link}_`] = TITLED.exec(link) ?? [];
  const url = target.endsWith("_") ? targets.get(target.slice(0, -1).toLowerCase()) : target;
  return url ? `[${title.trim() || url}](${url})` : title.trim();
}
