/** Control codes but for tab and line feed, and the marks that reorder a line's text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const UNSAFE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Text that a terminal can only show. */
export function withoutControls(text: string): string {
  return text.replace(UNSAFE, "");
}
