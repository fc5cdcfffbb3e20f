import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { groupBy } from "../util/collections.js";
import { ChangeloreError } from "../util/errors.js";
import { decode, encodingOf } from "./decode.js";
import { displayPath, readBytes } from "./disk.js";

const BYTE_ORDER_MARK = "\uFEFF";

/** A line to write. `origin` is its index in the old file, if it is unchanged. */
interface OutputLine {
  text: string;
  origin?: number | undefined;
}

/** Writes text with the encoding, byte order mark and line ends of an existing file. */
export interface Encoder {
  canHold(character: string): boolean;
  /** Unchanged lines are copied as bytes, so mixed line ends stay as they are. */
  encode(lines: readonly OutputLine[]): Buffer;
}

/** `setting` is the `encoding` of the config. For a new file, pass an empty buffer. */
export function encoderFor(file: Buffer, setting?: string): Encoder {
  const encoding = encodingOf(file, setting);
  if (!iconv.encodingExists(encoding)) {
    throw new ChangeloreError(`Cannot write text in ${encoding}. Convert the file to UTF-8.`);
  }
  const toBytes = (text: string): Buffer => iconv.encode(text, encoding);
  const isUnicode = encoding.startsWith("utf-");
  const mark = toBytes(isUnicode ? BYTE_ORDER_MARK : "");
  const start = file.subarray(0, mark.length).equals(mark) ? mark.length : 0;
  const old = splitBytes(file.subarray(start), encoding);
  const endings = [...groupBy(old.map(({ ending }) => ending).filter(Boolean), (ending) => ending)];
  const usualEnding = endings.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? "\n";
  const lacksLastEnding = old.at(-1)?.ending === "";
  return {
    canHold: (character) => isUnicode || decode(toBytes(character), encoding) === character,
    encode(lines): Buffer {
      const pieces = lines.flatMap(({ text, origin }, index) => {
        const kept = old[origin ?? -1];
        const ending = kept?.ending || (lacksLastEnding && index === lines.length - 1 ? "" : usualEnding);
        return [kept?.bytes ?? toBytes(text), toBytes(ending)];
      });
      return Buffer.concat([file.subarray(0, start), ...pieces]);
    },
  };
}

/** A new fragment is UTF-8. It gets a byte order mark if the `encoding` setting would misread it without one. */
export function encodeFragment(text: string, setting?: string): Buffer {
  const bytes = Buffer.from(text);
  return decode(bytes, setting) === text ? bytes : Buffer.from(BYTE_ORDER_MARK + text);
}

/**
 * Any bytes are valid Windows-1252, so that setting reads a UTF-8 "é" as "Ã©" without an error. Before a file is
 * rewritten or deleted, this refuses one that has both readings.
 */
export function checkNotUtf8(path: string, setting: string | undefined): void {
  const bytes = readBytes(path);
  const encoding = encodingOf(bytes, setting);
  if (encoding.startsWith("utf-") || !isUtf8(bytes) || decode(bytes, encoding) === decode(bytes)) return;
  throw new ChangeloreError(
    `${displayPath(path)} is valid UTF-8, and --encoding ${encoding} would garble it. ` +
      `Save it in ${encoding}, or as UTF-8 with a byte order mark.`,
  );
}

/** Finds the line ends in a view of the bytes that has one character for each code unit. */
function splitBytes(bytes: Buffer, encoding: string): { bytes: Buffer; ending: string }[] {
  const width = encoding.startsWith("utf-16") ? 2 : 1;
  const units = iconv.decode(bytes, width === 2 ? encoding : "latin1", { stripBOM: false });
  return [...units.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)]
    .filter(([line]) => line !== "")
    .map(({ index, 1: text = "", 2: ending = "" }) => ({
      bytes: bytes.subarray(index * width, (index + text.length) * width),
      ending,
    }));
}
