const QUOTE_LENGTH = 60;

/** The start of a text, on one line and in quotes, for a message. */
export function quote(text: string): string {
  const trimmed = text.trim();
  const start = [...trimmed.slice(0, QUOTE_LENGTH * 2)].slice(0, QUOTE_LENGTH).join("");
  return `"${start.replace(/\s+/g, " ")}${start.length < trimmed.length ? "…" : ""}"`;
}
