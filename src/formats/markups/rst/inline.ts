import { convertMatches, escapeText, inlineCode, link } from "../../../markdown/inline.js";
import { roleAsMarkdown, splitTitle, surroundingsOf } from "../../../markdown/roles.js";
import type { Definitions } from "./definitions.js";

/** Markup cannot start or end within a word. */
const START = String.raw`(?<![\p{L}\p{N}*_])`;
const END = String.raw`(?![\p{L}\p{N}*_])`;

const INLINE = new RegExp(
  [
    "``(?<literal>\\S[^]{0,500}?)``(?!`)",
    "(?::(?<role>[\\w+.:-]{1,40}):)?`(?<content>[^`]{1,1000})`(?<underscores>_{0,2})",
    // Some write their links as in Markdown.
    String.raw`\[(?<label>[^[\]\n]{1,100})\]\((?<url>https?://[^\s()]+)\)`,
    "(?<address>https?://[^\\s<>`]+)",
    // In `Kiln\Door`, the backslash is part of a name.
    String.raw`\\(?!(?<=[A-Za-z\d]\\)[A-Z])(?<escaped>[^])`,
    String.raw`${START}(?<stars>\*\*?)(?<emphasized>[^\s*](?:[^*]{0,500}[^\s*])?)\k<stars>${END}`,
    String.raw`${START}\|(?<substituted>[^\s|][^|]{0,100})\|_{0,2}`,
    String.raw`\[(?<footnote>[#*]?[\w-]{0,40})\]_`,
    String.raw`(?<![\w.-])(?<word>[a-zA-Z\d][\w.-]{0,60}?)(?<wordUnderscores>__?)${END}`,
  ].join("|"),
  "gu",
);
/** With no role, Sphinx may still link to code: `~kiln.Door`, `Door <kiln.Door>`. */
const CROSS_REFERENCE = /^[~!]\.?[a-z_][\w.]*(?:\(\))?$|\s<[~.]*\w*\.[\w.]+>$/i;

/** A link to a place in the project's own documentation has no address here, so only its words are kept. */
function reference(content: string, isAnonymous: boolean, definitions: Definitions): string {
  const { title, target } = splitTitle(content);
  const label = escapeText(title ?? target).replaceAll("\n", " ");
  let url: string | undefined = target;
  if (target === content) url = isAnonymous ? definitions.nextAnonymous() : definitions.target(content);
  else if (target.endsWith("_") && !target.includes("://")) url = definitions.target(target.slice(0, -1));
  return url ? link(label, url) : label;
}

/** Converts the text of a paragraph or title. */
export function inlineAsMarkdown(written: string, definitions: Definitions): string {
  // A role names a section whose title has code in it with escaped backticks, which would end the role.
  const text = written.replace(/\\`\\`([^`]{1,100})\\`\\`/g, "$1");
  // A substitution within a substitution could go on for ever.
  const inner = (part: string): string =>
    inlineAsMarkdown(part, { ...definitions, substitution: () => undefined });

  return convertMatches(text, INLINE, ({ groups = {}, index, 0: whole }) => {
    const { literal, role, content, underscores, escaped, stars, emphasized, substituted, footnote, word } =
      groups;
    if (literal) return inlineCode(literal);
    if (groups.label && groups.url) return link(inner(groups.label), groups.url);
    if (content && role) return roleAsMarkdown(role, content, surroundingsOf(whole, index, text));
    if (content && underscores) return reference(content, underscores === "__", definitions);
    if (content) return CROSS_REFERENCE.test(content) ? roleAsMarkdown("obj", content) : inlineCode(content);
    if (escaped) return escapeText(escaped.trim());
    if (emphasized) return `${stars}${inner(emphasized)}${stars}`;
    if (footnote !== undefined) return escapeText(`[${footnote}]`);
    if (substituted) {
      const value = definitions.substitution(substituted);
      if (value !== undefined) return inner(value);
      // Sphinx's config may define it. As a link it is surely markup, and its name is the best text there is.
      return whole.endsWith("_") ? escapeText(substituted) : undefined;
    }
    if (!word) return undefined;
    // With no such target, `class_` is only a name.
    const url = groups.wordUnderscores === "__" ? definitions.nextAnonymous() : definitions.target(word);
    return url === undefined ? undefined : reference(url ? `${word} <${url}>` : word, false, definitions);
  });
}
