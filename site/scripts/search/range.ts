// The fields for `since:` and `until:`. The query is what counts; the fields show it and edit it.
import { addFilter, type Clause, parseQuery, removeClauses } from "#lib/query/search/grammar.js";
import { part } from "../dom.ts";

export const rangeFields = [...part("range").querySelectorAll("input")];

function clausesOf(query: string, { name }: HTMLInputElement): Clause[] {
  return parseQuery(query).filter(({ type, negated }) => type === name && !negated);
}

export function showRange(query: string): void {
  for (const field of rangeFields) field.value = clausesOf(query, field)[0]?.value ?? "";
}

/** The query with this field's bound in place of the one that it had. */
export function withBound(query: string, field: HTMLInputElement): string {
  const rest = removeClauses(query, clausesOf(query, field));
  const value = field.value.trim();
  return value === "" ? rest : addFilter(rest, { field: field.name as "since" | "until", value });
}
