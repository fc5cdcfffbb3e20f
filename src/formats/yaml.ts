import { type Document, isMap, isScalar, LineCounter, parseAllDocuments } from "yaml";
import type { z } from "zod";
import { safeValidate } from "../model/validate.js";

/** Why a file, or a part of it, cannot be read. */
export interface LineError {
  line: number;
  message: string;
}

export interface Validated<T> {
  /** Undefined if there are errors. */
  value?: T;
  errors: LineError[];
  /** The line on which a top-level key stands. */
  lineOf(key: PropertyKey | undefined): number;
}

interface YamlOptions {
  /** The line of the file on which the YAML starts. */
  line?: number;
  /** `failsafe` reads every value as text, so that `1.10` and `no` stay as they are. */
  types: "core" | "failsafe";
}

/** To find a repeated key the library compares each with every other, which is slow in a long text. */
const MAX_LENGTH_FOR_KEY_CHECK = 10_000;
const MAX_LENGTH = 500_000;

const QUOTED_VALUE = /^( {0,8})\w+: +(?:'(?:[^']|'')*'|"(?:[^"\\]|\\.)*")/gm;

/** Reads each document of a YAML text and checks it. An empty text counts as one document with no keys. */
export function readYaml<S extends z.ZodObject>(
  text: string,
  schema: S,
  { line = 1, types }: YamlOptions,
): Validated<z.output<S>>[] {
  if (text.length > MAX_LENGTH) {
    const message = `Found more than ${MAX_LENGTH.toLocaleString("en")} characters of YAML; expected a shorter file.`;
    return [{ errors: [{ line, message }], lineOf: () => line }];
  }
  const { all, lineCounter } = parseLeniently(text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " "), types);
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + line - 1;
  const documents = all.filter(
    ({ contents, errors }) => errors.length > 0 || !(isScalar(contents) && !contents.value),
  );
  if (documents.length === 0) return [validateAtLines({}, schema, () => line)];

  return documents.map((document) => {
    const lineOf = (key: PropertyKey | undefined): number => lineAt(offsetOf(document, key));
    const invalid = (why: string, offset: number): Validated<z.output<S>> => ({
      errors: [{ line: lineAt(offset), message: `Found invalid YAML (${why}); expected keys with values.` }],
      lineOf,
    });
    const [error] = document.errors;
    if (error) return invalid(error.message, error.pos[0]);
    try {
      return validateAtLines(document.toJS(), schema, lineOf);
    } catch (refusal) {
      // The library refuses aliases that would multiply a small file into a huge value.
      return invalid((refusal as Error).message, document.range[0]);
    }
  });
}

/** The tools that write these files use Go's parser, which lets a quoted value run on without indentation. */
function parseLeniently(
  text: string,
  schema: YamlOptions["types"],
): { all: Document.Parsed[]; lineCounter: LineCounter } {
  const uniqueKeys = text.length <= MAX_LENGTH_FOR_KEY_CHECK;
  const parse = (source: string): ReturnType<typeof parseLeniently> => {
    const lineCounter = new LineCounter();
    return {
      all: parseAllDocuments(source, {
        lineCounter,
        schema,
        uniqueKeys,
        prettyErrors: false,
        logLevel: "error",
      }),
      lineCounter,
    };
  };
  const isValid = ({ all }: ReturnType<typeof parse>): boolean =>
    all.every(({ errors }) => errors.length === 0);
  const strict = parse(text);
  if (isValid(strict)) return strict;
  const mended = parse(text.replace(QUOTED_VALUE, (pair, indent) => pair.replaceAll("\n", `\n${indent} `)));
  return isValid(mended) ? mended : strict;
}

function offsetOf({ contents, range }: Document.Parsed, key: PropertyKey | undefined): number {
  const pair = isMap(contents)
    ? contents.items.find((item) => isScalar(item.key) && item.key.value === key)
    : undefined;
  return (pair?.key.range ?? contents?.range ?? range)[0];
}

/** Checks a value against a schema, and gives each issue the line of its top-level key. */
export function validateAtLines<S extends z.ZodObject>(
  input: unknown,
  schema: S,
  lineOf: Validated<unknown>["lineOf"],
): Validated<z.output<S>> {
  const { issues, ...result } = safeValidate(schema, input);
  return {
    ...result,
    errors: issues.map(({ path, message }) => ({ line: lineOf(path[0]), message })),
    lineOf,
  };
}
