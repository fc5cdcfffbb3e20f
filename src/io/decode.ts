import { isUtf8 } from "node:buffer";
import { ChangeloreError } from "../util/errors.js";

/** How much of a file's start tells its encoding, and whether it is text at all. */
const SAMPLE = 8192;
/** Text may hold stray control codes, but not this share of them. Any bytes pass as Windows-1252, so it gets less. */
const MOST_CONTROL_CODES = { unicode: 0.1, legacy: 0.02 };
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const CONTROL_CODES = /[\x00-\x08\x0e-\x1a\x1c-\x1f]/g;

/** Text from bytes in UTF-8, UTF-16 or Windows-1252, without a byte order mark. Null for a binary file. */
export function decode(bytes: Uint8Array): string | null {
  const encoding = encodingOf(bytes);
  const isLegacy = encoding === "windows-1252";
  // Node 20 reads Windows-1252 as Latin-1, losing its quotes and dashes, unless it is told to stream.
  const text = new TextDecoder(encoding).decode(bytes, { stream: isLegacy });
  const sample = text.slice(0, SAMPLE);
  const controlCodes = sample.match(CONTROL_CODES)?.length ?? 0;
  return controlCodes > Math.max(1, sample.length * MOST_CONTROL_CODES[isLegacy ? "legacy" : "unicode"])
    ? null
    : text;
}

/** As `decode`, but a binary file is refused. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const text = decode(bytes);
  if (text !== null) return text;
  throw new ChangeloreError(`${name} is a binary file. Expected text in UTF-8, UTF-16 or Windows-1252.`);
}

/** A text's lines as the parser counts them. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export function encodingOf(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // UTF-16 with no mark: a changelog opens with ASCII, so every other byte is zero.
  if (bytes[0] && bytes[1] === 0 && bytes[2] && bytes[3] === 0) return "utf-16le";
  if (bytes[0] === 0 && bytes[1] && bytes[2] === 0 && bytes[3]) return "utf-16be";
  return isUtf8(bytes) || isMostlyUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** One damaged byte must not garble every other accent and arrow in a UTF-8 file. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, "");
  return beyondAscii.replaceAll("\ufffd", "").length * 2 > beyondAscii.length;
}
