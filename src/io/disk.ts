import {
  createReadStream,
  type Dirent,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { Limits } from "../model/index.js";
import { compareText } from "../util/collections.js";
import { ChangeloreError } from "../util/errors.js";
import { checkFileSize } from "../util/limits.js";
import { decode, decodeText } from "./decode.js";

/** Runs file operations, and turns a system error into a message such as "Cannot read x: permission denied." */
export function attempt<T>(action: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    throw explainSystemError(action, error);
  }
}

/** A system error as a plain message. Any other error is returned as it is. */
export function explainSystemError(action: string, error: unknown): unknown {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException | null)?.errno ?? 0)?.[1];
  return reason ? new ChangeloreError(`Cannot ${action}: ${reason}.`, { cause: error }) : error;
}

/** For optional work: returns undefined if `run` throws. */
export function ifPossible<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

/** What is at a path, following links; undefined for nothing, a broken link or a loop of links. */
export function statOf(path: string): Stats | undefined {
  return ifPossible(() => statSync(path, { throwIfNoEntry: false }));
}

/** The path with its links resolved, as far as it exists. */
export function realPath(path: string): string {
  const real = ifPossible(() => realpathSync.native(path));
  if (real) return real;
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** A folder's contents in an order that no disk or locale changes. */
export function listFolder(folder: string): Dirent[] {
  const entries = attempt(`read ${displayPath(folder)}`, () => readdirSync(folder, { withFileTypes: true }));
  return entries.sort((a, b) => compareText(a.name, b.name));
}

export function readBytes(path: string): Buffer {
  return attempt(`read ${displayPath(path)}`, () => readFileSync(path));
}

/** `encoding` is the setting, for a file that has no byte order mark. */
export function readText(path: string, encoding?: string): string {
  return decodeText(readBytes(path), displayPath(path), encoding);
}

/** Reads a stream, or a path such as a pipe whose size is unknown. It stops as soon as the size limit is passed. */
export async function readStream(
  source: AsyncIterable<Uint8Array> | string,
  name: string,
  limits: Limits,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of typeof source === "string" ? createReadStream(source) : source) {
      size += chunk.length;
      checkFileSize(name, size, limits);
      chunks.push(chunk);
    }
  } catch (error) {
    throw explainSystemError(`read ${name}`, error);
  }
  return Buffer.concat(chunks);
}

/** For a file that the user did not name, such as a manifest. A link could lead anywhere, so it is not followed. */
export function readUnlessLink(path: string): string | undefined {
  return ifPossible(() => (lstatSync(path).isFile() ? decode(readFileSync(path)) : undefined));
}

/** As `statOf`, but a missing file is an error that calls it `name`. */
export function statOrFail(path: string, name = displayPath(path)): Stats {
  return attempt(`read ${name}`, () => statSync(path));
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

/** The folder itself, then each one above it. */
export function foldersUp(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUp(dirname(folder))];
}

/** The path from a folder to a file, with `/` on every system. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).split(sep).join("/");
}

/** A path as a message should show it: short where it lies in the working folder. */
export function displayPath(path: string): string {
  return isWithin(process.cwd(), path) ? relative(process.cwd(), path) || "." : path;
}

/** An input as a message should show it. An address loses its password and query, which may hold a token. */
export function displayInput(input: string): string {
  const scheme = /^\s*(?:[a-z][\w+.-]+:\/+|github:)/i.exec(input)?.[0];
  if (!scheme) return input;
  const [address = ""] = input.slice(scheme.length).split(/[?#]/, 1);
  return scheme + address.slice(address.lastIndexOf("@") + 1);
}
