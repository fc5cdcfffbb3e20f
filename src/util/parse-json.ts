import { createRequire } from "node:module";
import type * as Jsonc from "jsonc-parser";
import { ChangeloreError } from "./errors.js";

/** Loaded on first use, since most runs never need it. */
function jsonc(): typeof Jsonc {
  return createRequire(import.meta.url)("jsonc-parser");
}

/** Throws the first syntax error, with its line. `JSON.parse` does not always give a position. */
function checkSyntax(text: string, name: string, options: Jsonc.ParseOptions): void {
  const { visit, printParseErrorCode } = jsonc();
  const onError: Jsonc.JSONVisitor["onError"] = (code, _offset, _length, line) => {
    // "CommaExpected" becomes "comma expected".
    const reason = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new ChangeloreError(`${name}:${line + 1}: not valid JSON (${reason}).`);
  };
  try {
    visit(text.trimEnd(), { onError }, options);
  } catch (error) {
    // Brackets nested thousands deep overflow the parser's stack.
    throw error instanceof RangeError
      ? new ChangeloreError(`${name}:1: not valid JSON (nested too deeply).`)
      : error;
  }
}

/** `JSON.parse`, with a message that names the file and the line. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    checkSyntax(text, name, { disallowComments: true });
    throw new ChangeloreError(`${name}: not valid JSON (${(error as Error).message}).`);
  }
}

/** For settings, in which people write comments and trailing commas. */
export function parseJsonWithComments(text: string, name: string): unknown {
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  checkSyntax(text, name, options);
  return jsonc().parse(text, [], options) ?? {};
}
