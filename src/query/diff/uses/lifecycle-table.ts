import { isMap, isScalar, isSeq, LineCounter, parseDocument, type YAMLMap } from "yaml";
import { ChangeloreError } from "../../../util/errors.js";
import { withoutV } from "../../../versions/version.js";
import type { LifecycleRow, LifecycleTable } from "../../answer-format.js";
import type { UserFile } from "./found.js";

const LIST = "deprecated-versions";
const RELEASE = /^v?\d+(?:\.\d+)+(?:-[\w.]+)?$/i;

/** Reads a table in the form of Pluto's `versions.yaml`. A faulty one is a `ChangeloreError`. */
export function readLifecycleTable({ name, text }: UserFile): LifecycleTable {
  const lineCounter = new LineCounter();
  // In the failsafe schema every value is text, so 1.20 does not become 1.2.
  const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), {
    lineCounter,
    schema: "failsafe",
    prettyErrors: false,
  });
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  function fail(offset: number | undefined, cause: string): never {
    throw new ChangeloreError(`${name}:${lineAt(offset)}: not a lifecycle table. ${cause}`);
  }

  function textOf(row: YAMLMap, key: string): string | null {
    const node = row.get(key, true);
    if (node !== undefined && node !== null && !isScalar(node))
      fail(row.range?.[0], `"${key}" must be a single value.`);
    const value = String(node?.value ?? "").trim();
    return /^(?:~|null|)$/.test(value) ? null : value;
  }

  function releaseOf(row: YAMLMap, key: string): string | null {
    const value = textOf(row, key);
    if (value === null || RELEASE.test(value)) return value && withoutV(value);
    return fail(
      row.get(key, true)?.range?.[0],
      `Expected "${key}" to be a release such as v1.25.0, and found "${value}".`,
    );
  }

  const [error] = document.errors;
  if (error) fail(error.pos[0], `${error.message}.`);
  const list = isMap(document.contents) ? document.get(LIST) : undefined;
  if (!isSeq(list) || list.items.length === 0) return fail(0, `Expected a list of rows under "${LIST}".`);
  const rows = list.items.map((row): LifecycleRow => {
    if (!isMap(row)) return fail(list.range?.[0], `Each row must have "version", "kind" and "removed-in".`);
    // A mistyped key would otherwise read as "never removed".
    if (!row.has("removed-in") && !row.has("deprecated-in"))
      fail(row.range?.[0], 'This row has neither "removed-in" nor "deprecated-in".');
    return {
      version: textOf(row, "version") ?? fail(row.range?.[0], 'This row has no "version".'),
      kind: textOf(row, "kind"),
      deprecatedIn: releaseOf(row, "deprecated-in"),
      removedIn: releaseOf(row, "removed-in"),
      replacement: textOf(row, "replacement-api"),
      component: textOf(row, "component"),
      line: lineAt(row.range?.[0]),
    };
  });
  return { file: name, rows };
}
