// Writes text, code and links as inline Markdown.

/** A run of backticks that is longer than any in the text. */
export function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}

export function inlineCode(text: string): string {
  const ticks = backticksAround(text, 1);
  const gap = text.includes("`") ? " " : "";
  return `${ticks}${gap}${text.replaceAll("\n", " ")}${gap}${ticks}`;
}

export function link(label: string, url: string): string {
  return `[${label}](${url.replace(/\s/g, "").replace(/[()<>\\]/g, "\\$&")})`;
}

/** An address, or a character that Markdown would read as markup. An underscore within a word is none. */
const ADDRESS_OR_MARK =
  /<https?:\/\/[^\s<>]+>|https?:\/\/[^\s<>`]+|[\\`*<[\]~|]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])/gi;

/** Markdown that shows the text as it is, with its addresses as links. */
export function escapeText(text: string): string {
  return text.replace(ADDRESS_OR_MARK, (found) => (found.length > 1 ? found : `\\${found}`));
}

/** Converts the matches of a global pattern with `convert`, and escapes the text between them. */
export function convertMatches(
  text: string,
  pattern: RegExp,
  convert: (match: RegExpExecArray) => string | undefined,
): string {
  let markdown = "";
  let from = 0;
  for (const match of text.matchAll(pattern)) {
    const converted = convert(match);
    if (converted === undefined) continue;
    markdown += escapeText(text.slice(from, match.index)) + converted;
    from = match.index + match[0].length;
  }
  return markdown + escapeText(text.slice(from));
}
