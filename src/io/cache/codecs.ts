import { deserialize, serialize } from "node:v8";
import { escapeControls } from "../../util/json.js";

/** How a value is kept as bytes. */
export interface Codec<T> {
  encode(value: T): Buffer;
  decode(bytes: Buffer): T;
}

/** One line of JSON that is safe to print on a terminal. */
export function encodeJson(value: unknown): Buffer {
  return Buffer.concat([Buffer.from(escapeControls(JSON.stringify(value))), Buffer.from("\n")]);
}

export function decodeJson<T>(bytes: Buffer): T {
  return JSON.parse(bytes.toString());
}

/** For plain data and buffers. Only the same version of Node reads it back. */
export function cloneCodec<T>(): Codec<T> {
  return { encode: serialize, decode: deserialize };
}
