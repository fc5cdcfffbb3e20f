import type { ParsedFile } from "../model/index.js";
import * as changelogParsers from "../parse/index.js";
import { detectFormat } from "./index.js";
import type { FormatInput } from "./input-file.js";
import * as parsers from "./parsers.js";

/** Reads one text, in whatever format it is. Synchronous, with no I/O. */
export function parseInput(given: Omit<FormatInput, "path" | "named">): ParsedFile[] {
  const input = { path: null, named: true, ...given };
  const format = detectFormat(input);
  const parsed = format?.read(input, { ...changelogParsers, ...parsers }) ?? [];
  return format?.amend?.(parsed, [input], parsers) ?? parsed;
}
