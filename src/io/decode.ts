import { ChangeloreError } from "../util/errors.js";
import { splitLines } from "../util/lines.js";

const BYTE_ORDER_MARKS = { "utf-8": "efbbbf", "utf-16le": "fffe", "utf-16be": "feff" };

const BINARY_SAMPLE_BYTES = 8192;
/** Text may hold a few control codes, as in pasted terminal output. In compressed data they are a tenth. */
const MAX_CONTROL_SHARE = 0.05;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const CONTROL_CODES = /[\x00-\x08\x0e-\x1a\x1c-\x1f]/g;

/** The encoding that the byte order mark names, else the one that the user set, else UTF-8. */
export function encodingOf(bytes: Uint8Array, setting = "utf-8"): string {
  const start = Buffer.from(bytes.subarray(0, 3)).toString("hex");
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => start.startsWith(mark));
  return marked?.[0] ?? new TextDecoder(setting).encoding;
}

/** Decodes without the byte order mark. Bytes that do not fit become U+FFFD, or throw if `fatal` is set. */
export function decode(bytes: Uint8Array, setting?: string, fatal = false): string {
  const decoder = new TextDecoder(encodingOf(bytes, setting), { fatal });
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses its quotes and dashes.
  return decoder.decode(bytes, { stream: decoder.encoding === "windows-1252" });
}

export function isBinary(bytes: Uint8Array, setting?: string): boolean {
  const sample = decode(bytes.subarray(0, BINARY_SAMPLE_BYTES), setting);
  return (sample.match(CONTROL_CODES)?.length ?? 0) > Math.max(3, sample.length * MAX_CONTROL_SHARE);
}

/** The text of a user's file. A binary file is refused, and so are bytes that do not fit the encoding. */
export function decodeText(bytes: Uint8Array, name: string, setting?: string): string {
  // JSON is UTF-8 by its standard, so an exported catalog opens whatever the changelogs beside it use.
  const encoding = encodingOf(bytes, /\.json$/i.test(name) ? undefined : setting);
  if (isBinary(bytes, encoding)) {
    throw new ChangeloreError(
      `${name} is a binary file. If it is UTF-16 text, pass --encoding utf-16le or utf-16be.`,
    );
  }
  try {
    return decode(bytes, encoding, true);
  } catch {
    throw new ChangeloreError(
      `${name}:${firstInvalidLine(bytes, encoding)}: this line is not valid ${encoding.toUpperCase()}. ` +
        "Save the file as UTF-8, or name its encoding with --encoding, such as windows-1252, gbk or shift_jis.",
    );
  }
}

/** The decoder gives no position, so it is fed line by line until it throws. */
function firstInvalidLine(bytes: Uint8Array, encoding: string): number {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const lines = Buffer.from(bytes).toString("latin1");
  let valid = "";
  try {
    // The zero is the second byte of a line end in UTF-16.
    for (const [line] of lines.matchAll(/[^\r\n]*(?:[\r\n]\0?)*/g)) {
      valid += decoder.decode(Buffer.from(line, "latin1"), { stream: true });
    }
  } catch {}
  return splitLines(valid).length;
}
