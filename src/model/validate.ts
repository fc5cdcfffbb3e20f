import type { z } from "zod";
import { ChangeloreError } from "../util/errors.js";
import { suggestion } from "../util/suggest.js";

type Issue = z.core.$ZodIssue;

const MAX_ISSUES = 5;
const MAX_VALUE_LENGTH = 60;

const TYPE_NAMES = new Map([
  ["string", "text"],
  ["number", "a number"],
  ["int", "a whole number"],
  ["boolean", "true or false"],
  ["array", "a list"],
  ["object", "an object"],
  ["record", "an object"],
]);

/** Checks a value, and words each fault as its key, what was expected and what was found. */
export function validate<S extends z.ZodType>(schema: S, value: unknown, where: string): z.output<S> {
  const result = schema.safeParse(value, { reportInput: true, error: expectation });
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap(describe);
  const shown = faults.slice(0, MAX_ISSUES);
  if (faults.length > shown.length) shown.push(`and ${faults.length - shown.length} more`);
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

function describe(issue: Issue): string[] {
  const below = (inner: Issue): string[] => describe({ ...inner, path: [...issue.path, ...inner.path] });
  if (issue.code === "invalid_key") return issue.issues.flatMap(below);
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => {
      const hint = suggestion(key, issue.message.split(", ")) || ` Expected one of: ${issue.message}.`;
      return `unknown key "${keyPath([...issue.path, key])}".${hint}`;
    });
  }
  // Of a union's forms, the one that failed further in is the one that the user meant.
  const meant = issue.code === "invalid_union" && issue.errors.find((form) => form[0]?.path.length);
  if (meant) return meant.flatMap(below);
  const key = issue.path.length > 0 ? `${keyPath(issue.path)}: ` : "";
  return [key + mismatch(issue.message, issue.input)];
}

export function mismatch(expected: string, found: unknown): string {
  return `expected ${expected}, found ${show(found)}.`;
}

function keyPath(path: readonly PropertyKey[]): string {
  const steps = path.map((key) =>
    typeof key === "string" && /^[\w$-]+$/.test(key) ? `.${key}` : `[${show(key)}]`,
  );
  return steps.join("").replace(/^\./, "");
}

function show(value: unknown): string {
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > MAX_VALUE_LENGTH ? `${value.slice(0, MAX_VALUE_LENGTH)}…` : value);
}
