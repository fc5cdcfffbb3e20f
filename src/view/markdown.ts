/** Markup characters. An underscore inside a word is none, which keeps metrics readable. */
const MARKUP = /[\\`*[\]<>|~&]|(?<![a-z\d])_|_(?![a-z\d])/gi;
export const PLAIN_WEB_ADDRESS = /^https?:\/\/[^\s()<>\\|]+$/;

/** Text as one line of Markdown that renders as that text, and so can open no tag or link. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").trim().replace(MARKUP, "\\$&");
}

/** A link, or just its words where the address is none that is safe to write. */
export function markdownLink(text: string, url: string | null): string {
  const label = escapeMarkdown(text);
  return url && PLAIN_WEB_ADDRESS.test(url) ? `[${label}](${url})` : label;
}
