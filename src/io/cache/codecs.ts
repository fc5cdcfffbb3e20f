import { deserialize, serialize } from "node:v8";
import type { StoreFiles } from "../../query/store.js";
import { escapeControls } from "../../util/json.js";

/** How a value is kept as bytes. */
export interface Codec<T> {
  encode(value: T): Buffer;
  decode(bytes: Buffer): T;
}

/** Few enough items that their JSON is short-lived garbage, and that most batches are plain ASCII. */
const BATCH = 32;
const LINE_FEED = Buffer.from("\n");

function toBytes(json: string): Buffer {
  // Node 20 encodes UTF-8 several times slower than it copies Latin-1.
  const isPlainAscii = Buffer.byteLength(json) === json.length && !json.includes("\x7f");
  return isPlainAscii ? Buffer.from(json, "latin1") : Buffer.from(escapeControls(json));
}

/** The parts of `JSON.stringify(record)`, with each list in batches. */
function* partsOf(record: object): Generator<string> {
  yield "{";
  for (const [index, [key, value]] of Object.entries(record).entries()) {
    yield `${index === 0 ? "" : ","}${JSON.stringify(key)}:`;
    if (Array.isArray(value)) yield* partsOfList(value);
    else yield JSON.stringify(value);
  }
  yield "}";
}

function* partsOfList(list: readonly unknown[]): Generator<string> {
  yield "[";
  for (let start = 0; start < list.length; start += BATCH) {
    if (start > 0) yield ",";
    yield JSON.stringify(list.slice(start, start + BATCH)).slice(1, -1);
  }
  yield "]";
}

/** A record such as the catalog, as one line of JSON that is safe on a terminal. It is never one huge string. */
export function encodeJson(record: object): Buffer {
  return Buffer.concat([...Array.from(partsOf(record), toBytes), LINE_FEED]);
}

export function decodeJson<T>(bytes: Buffer): T {
  return JSON.parse(bytes.toString());
}

/** V8's own form is written in half the time of JSON. Only the same version of Node reads it back. */
export function cloneCodec<T>(): Codec<T> {
  return { encode: serialize, decode: deserialize };
}

/** A line with the files' names, then a line for each file, which is parsed only if it is asked for. */
export const STORE_FILES: Codec<StoreFiles> = {
  encode(files) {
    const makers = [(): string[] => [...files.keys()], ...files.values()];
    return Buffer.concat(makers.flatMap((make) => [toBytes(JSON.stringify(make())), LINE_FEED]));
  },
  decode(bytes) {
    let start = 0;
    function nextLine(): Buffer {
      const line = bytes.subarray(start, bytes.indexOf(LINE_FEED, start));
      start += line.length + LINE_FEED.length;
      return line;
    }
    const lines = decodeJson<string[]>(nextLine()).map((name) => ({ name, line: nextLine() }));
    return new Map(lines.map(({ name, line }) => [name, () => decodeJson(line)]));
  },
};
