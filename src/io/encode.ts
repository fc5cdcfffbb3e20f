import type { Line } from "../release/plan/lines.js";
import { usual } from "../release/style/usual.js";
import { type Encoding, encodingOf } from "./decode.js";

/** Writes text the way that a file is written already. */
export interface Encoder {
  canHold(character: string): boolean;
  /** The file's own lines are copied as bytes, so even damaged text and mixed line ends stay as they are. */
  encode(lines: readonly Line[]): Buffer;
}

const ALL_BYTES = Uint8Array.from({ length: 256 }, (_, byte) => byte);
const WINDOWS_1252 = new TextDecoder("windows-1252").decode(ALL_BYTES, { stream: true });

const ENCODE: Record<Encoding, (text: string) => Buffer> = {
  "utf-8": (text) => Buffer.from(text),
  "utf-16le": (text) => Buffer.from(text, "utf16le"),
  "utf-16be": (text) => Buffer.from(text, "utf16le").swap16(),
  "windows-1252": (text) => Buffer.from([...text].map((character) => WINDOWS_1252.indexOf(character))),
};

export function encoderFor(file: Buffer): Encoder {
  const encoding = encodingOf(file);
  const toBytes = ENCODE[encoding];
  const mark = toBytes("\uFEFF");
  const start = encoding !== "windows-1252" && file.subarray(0, mark.length).equals(mark) ? mark.length : 0;
  const old = splitBytes(file.subarray(start), encoding);
  const usualEnding = usual(old.map(({ ending }) => ending).filter(Boolean)) ?? "\n";
  const isOpenEnded = old.at(-1)?.ending === "";
  return {
    canHold: (character) => encoding !== "windows-1252" || WINDOWS_1252.includes(character),
    encode(lines): Buffer {
      const pieces = lines.flatMap(({ text, origin }, index) => {
        const kept = old[origin ?? -1];
        const ending = kept?.ending || (isOpenEnded && index === lines.length - 1 ? "" : usualEnding);
        return [kept?.bytes ?? toBytes(text), toBytes(ending)];
      });
      return Buffer.concat([file.subarray(0, start), ...pieces]);
    },
  };
}

/** Finds the line ends in a view of the bytes that has one character for each code unit. */
function splitBytes(bytes: Buffer, encoding: Encoding): { bytes: Buffer; ending: string }[] {
  const width = encoding.startsWith("utf-16") ? 2 : 1;
  const whole = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % width)));
  const units = (encoding === "utf-16be" ? whole.swap16() : whole).toString(
    width === 2 ? "utf16le" : "latin1",
  );
  return [...units.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)]
    .filter(([line]) => line !== "")
    .map(({ index, 1: text = "", 2: ending = "" }) => ({
      bytes: bytes.subarray(index * width, (index + text.length) * width),
      ending,
    }));
}
