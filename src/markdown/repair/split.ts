import { partAddresses } from "./addresses.js";

/** Byte order marks, no-break spaces and the line ends of other systems. */
const SUBSTITUTES: [string, string][] = [
  ["\uFEFF", ""],
  ["\u00A0", " "],
  ["\u202F", " "],
  ["\r\n", "\n"],
  ["\r", "\n"],
];

/** What a generator prints for a terminal, and leaves in a file that its output is sent to. */
const COLOUR_CODE = new RegExp(`${"\u001B"}\\[[\\d;]{0,40}m`, "g");

/** A text's lines, whichever system or program saved it. */
export function splitLines(text: string): string[] {
  const usualText = SUBSTITUTES.reduce((plain, [odd, usual]) => plain.replaceAll(odd, usual), text);
  return partAddresses(usualText.replace(COLOUR_CODE, "")).split("\n");
}
