// A note may end in `<span data-changelore="kind=bug author=ann,bo" />`, for the fields that its changelog has no
// way to show. The tag is invisible in Markdown, and MDX accepts it, as it does not accept a comment.
import type { Html, Nodes } from "mdast";
import type { ParsedEntry } from "../../model/index.js";
import { withCredits } from "../credits/given.js";
import type { ParseState } from "../state.js";

export const HIDDEN_FIELDS = ["kind", "pr", "issue", "author", "sig", "scope", "actionRequired"] as const;
export type HiddenField = (typeof HIDDEN_FIELDS)[number];

export interface HiddenFields {
  node: Html;
  fields: ReadonlyMap<string, string[]>;
}

const TAG = /^<span data-changelore="([^"]*)" ?\/>\s*$/;
/** Version 0.1 wrote the fields as a comment. */
const COMMENT = /^<!-- changelore ((?:\w+=\S* )+)-->\s*$/;

export function valuesOf(entry: ParsedEntry, field: HiddenField): string[] {
  const values = {
    kind: [entry.kind],
    pr: entry.prs.map(({ number }) => number),
    issue: entry.issues.map(({ number }) => number),
    author: entry.authors.map(({ login }) => login),
    sig: entry.sigs,
    scope: entry.scope === null ? [] : [entry.scope],
    actionRequired: [entry.actionRequired],
  };
  return values[field].map(String);
}

export function writeHiddenFields(entry: ParsedEntry, fields: readonly HiddenField[]): string {
  const pairs = fields.map((field) => `${field}=${valuesOf(entry, field).map(encodeURIComponent).join(",")}`);
  return `<span data-changelore="${pairs.join(" ")}" />`;
}

/** Finds the hidden fields at the end of a note. */
export function findHiddenFields(blocks: readonly Nodes[]): HiddenFields | undefined {
  const last = blocks.at(-1);
  const node = last?.type === "paragraph" ? last.children.at(-1) : last;
  if (node?.type !== "html") return undefined;
  const pairs = (TAG.exec(node.value) ?? COMMENT.exec(node.value))?.[1]?.trim().split(" ") ?? [];
  const fields = new Map<string, string[]>();
  for (const [key = "", list = ""] of pairs.map((pair) => pair.split("=")))
    fields.set(key, list.split(",").filter(Boolean).map(decode));
  return fields.size > 0 ? { node, fields } : undefined;
}

function decode(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

/** A hidden field replaces what the note and its section say. */
export function withHiddenFields(
  entry: ParsedEntry,
  { fields }: HiddenFields,
  state: ParseState,
): ParsedEntry {
  const numbers = (key: HiddenField): number[] =>
    (fields.get(key) ?? []).filter((value) => /^\d{1,15}$/.test(value)).map(Number);
  const given = { prs: numbers("pr"), issues: numbers("issue"), authors: fields.get("author") ?? [] };
  const credits = withCredits({ ...entry, prs: [], issues: [], authors: [] }, given, state);
  const [kind = "", scope, actionRequired] = ["kind", "scope", "actionRequired"].map(
    (key) => fields.get(key)?.[0],
  );
  return {
    ...entry,
    kind: /^[\p{Ll}\p{Lo}\d-]+$/u.test(kind) ? kind : entry.kind,
    prs: fields.has("pr") ? credits.prs : entry.prs,
    issues: fields.has("issue") ? credits.issues : entry.issues,
    authors: fields.has("author") ? credits.authors : entry.authors,
    sigs: fields.get("sig") ?? entry.sigs,
    scope: scope ?? entry.scope,
    actionRequired: actionRequired === undefined ? entry.actionRequired : actionRequired === "true",
  };
}
