import type { z } from "zod";
import { ChangeloreError } from "../util/errors.js";
import { quote } from "../util/quote.js";
import { suggestion } from "../util/suggest.js";

/** One thing that is wrong with a value. `path` leads to the key that it concerns. */
export interface Issue {
  path: PropertyKey[];
  message: string;
}

const MAX_ISSUES_SHOWN = 5;
const MAX_UNKNOWN_KEYS = 20;

const TYPE_NAMES = new Map([
  ["string", "text"],
  ["number", "a number"],
  ["int", "a whole number"],
  ["boolean", "true or false"],
  ["array", "a list"],
  ["object", "keys with values"],
  ["record", "keys with values"],
]);

/** Checks a value, and words each issue as what was found, for which key, and what was expected. */
export function safeValidate<S extends z.ZodType>(
  schema: S,
  input: unknown,
): { value?: z.output<S>; issues: Issue[] } {
  const result = schema.safeParse(input, { reportInput: true, error: expectation });
  if (result.success) return { value: result.data, issues: [] };
  return { issues: result.error.issues.flatMap((issue) => describe(issue, schema)) };
}

/** As `safeValidate`, but it throws the issues as one error that starts with `where`. */
export function validate<S extends z.ZodType>(schema: S, input: unknown, where: string): z.output<S> {
  const { value, issues } = safeValidate(schema, input);
  if (issues.length === 0) return value as z.output<S>;
  const shown = issues.slice(0, MAX_ISSUES_SHOWN).map(({ message }) => message);
  if (issues.length > shown.length) shown.push(`and ${issues.length - shown.length} more`);
  throw new ChangeloreError(`${where}:${shown.length > 1 ? "\n  " : " "}${shown.join("\n  ")}`);
}

/** What was expected, for a check that has no wording of its own. */
function expectation(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return TYPE_NAMES.get(issue.expected) ?? issue.expected;
    case "invalid_value":
      return issue.values.map(show).join(" or ");
    case "invalid_format":
      return issue.format === "date"
        ? "a real day written as YYYY-MM-DD"
        : `text in the format "${issue.format}"`;
    case "too_small":
      if (issue.origin === "string") return "some text";
      return `${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
    case "too_big":
      return `at most ${issue.maximum}`;
    case "unrecognized_keys":
      return Object.keys((issue.inst as z.ZodObject).shape).join(", ");
    default:
      return "another value";
  }
}

function describe(issue: z.core.$ZodIssue, schema: z.ZodType): Issue[] {
  const below = (inner: z.core.$ZodIssue): Issue[] =>
    describe({ ...inner, path: [...issue.path, ...inner.path] }, schema);
  if (issue.code === "invalid_key") return issue.issues.flatMap(below);
  if (issue.code === "unrecognized_keys") {
    // The outermost schema may have a message of its own, in place of the list of keys from `expectation`.
    const shape = issue.path.length === 0 && (schema as z.ZodObject).shape;
    const known = shape ? Object.keys(shape) : issue.message.split(", ");
    return issue.keys.slice(0, MAX_UNKNOWN_KEYS).map((key) => {
      const path = [...issue.path, key];
      const hint = suggestion(key, known) || ` Expected one of: ${known.join(", ")}.`;
      return { path, message: `Found the unknown key ${quote(path.join("."))}.${hint}` };
    });
  }
  // Of a union's forms, the one that failed further in is the one that the user meant.
  const meant = issue.code === "invalid_union" && issue.errors.find((form) => form[0]?.path.length);
  if (meant) return meant.flatMap(below);
  return [{ path: issue.path, message: mismatch(issue.message, issue.input, keyPath(issue.path)) }];
}

export function mismatch(expected: string, found: unknown, key = ""): string {
  return `Found ${show(found)}${key && ` for ${key}`}; expected ${expected}.`;
}

/** `entries[3].kind`. A last index is left out, since `pr: 1` in a fragment is a list only to its schema. */
function keyPath(path: readonly PropertyKey[]): string {
  const keys = typeof path.at(-1) === "number" ? path.slice(0, -1) : path;
  const steps = keys.map((key) =>
    typeof key === "string" && /^[\w$-]+$/.test(key) ? `.${key}` : `[${show(key)}]`,
  );
  return steps.join("").replace(/^\./, "");
}

/** A list or a map is not spelled out: through a YAML alias, it may hold itself. */
function show(value: unknown): string {
  if (value === undefined || value === "") return "nothing";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return "keys with values";
  return typeof value === "string" ? quote(value) : String(value);
}
