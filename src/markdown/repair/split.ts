import { breakAutolinks } from "./autolinks.js";

/** Byte order marks, no-break spaces and the line ends of other systems. */
const SUBSTITUTES: [string, string][] = [
  ["\uFEFF", ""],
  ["\u00A0", " "],
  ["\u202F", " "],
  ["\r\n", "\n"],
  ["\r", "\n"],
];

/** Terminal colour codes, which end up in a file when a generator's output is redirected. */
const COLOUR_CODE = new RegExp(`${"\u001B"}\\[[\\d;]{0,40}m`, "g");

/** A text's lines, whichever system or program saved it. */
export function splitLines(text: string): string[] {
  const usualText = SUBSTITUTES.reduce((plain, [odd, usual]) => plain.replaceAll(odd, usual), text);
  return breakAutolinks(usualText.replace(COLOUR_CODE, "")).split("\n");
}
