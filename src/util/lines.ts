/** Splits at LF, CRLF and CR, as the Markdown parser does. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}
