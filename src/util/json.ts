/** Control codes that `JSON.stringify` leaves as they are, and the marks that reorder a line's text. */
const UNSAFE = /[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** The same JSON, safe to print on a terminal. */
export function escapeControls(json: string): string {
  return json.replace(UNSAFE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
