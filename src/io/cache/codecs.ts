import { deserialize, serialize } from "node:v8";
import { escapeControls } from "../../util/json.js";

/** How a value is kept as bytes. */
export interface Codec<T> {
  encode(value: T): Buffer;
  decode(bytes: Buffer): T;
}

/** As one string, a large catalog's JSON would take several times its size in memory. */
const ITEMS_PER_PIECE = 100;

function* listPieces(list: readonly unknown[]): Generator<string> {
  yield "[";
  for (let start = 0; start < list.length; start += ITEMS_PER_PIECE) {
    if (start > 0) yield ",";
    yield JSON.stringify(list.slice(start, start + ITEMS_PER_PIECE)).slice(1, -1);
  }
  yield "]";
}

function* piecesOf(value: unknown): Generator<string> {
  if (Array.isArray(value)) return yield* listPieces(value);
  if (typeof value !== "object" || value === null) return yield JSON.stringify(value);
  yield "{";
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  for (const [index, [name, field]] of fields.entries()) {
    yield `${index > 0 ? "," : ""}${JSON.stringify(name)}:`;
    yield* Array.isArray(field) ? listPieces(field) : [JSON.stringify(field)];
  }
  yield "}";
}

/** Plain data as one line of JSON that is safe to print on a terminal. */
export function encodeJson(value: unknown): Buffer {
  const pieces = Array.from(piecesOf(value), (piece) => Buffer.from(escapeControls(piece)));
  return Buffer.concat([...pieces, Buffer.from("\n")]);
}

export function decodeJson<T>(bytes: Buffer): T {
  return JSON.parse(bytes.toString());
}

/** For plain data and buffers. Only the same version of Node reads it back. */
export function cloneCodec<T>(): Codec<T> {
  return { encode: serialize, decode: deserialize };
}
