import { sigSlug } from "../../dialects/kubernetes/sigs.js";
import { withoutV } from "../../versions/version.js";
import { readPastedNumber } from "../pasted-number.js";
import { FACETS } from "./format.js";

const NAMED_FIELDS = [...FACETS, "version", "since", "until", "is"] as const;
export type Field = (typeof NAMED_FIELDS)[number];

/** One part of a query. */
export interface Clause {
  type: Field | "word" | "phrase" | "number";
  /** Without the field's name, quotes or `#`. */
  value: string;
  /** For a number that was pasted as an address, or as `owner/name#123`: that repository, and what was pasted. */
  pasted?: { repository: string; text: string };
  negated: boolean;
  /** Where it stands in the query. */
  start: number;
  end: number;
}

export interface Filter {
  field: Field;
  value: string;
  negated?: boolean;
}

const QUOTES = '"“”„';
/** `-` excludes, but `--port` and `-o` are flags. A closing quote may be missing, as the user may still be typing. */
const CLAUSE = new RegExp(
  `(?<minus>-(?!-[^-]|[a-z](?!\\S)))?(?:(?<field>${NAMED_FIELDS.join("|")}):)?` +
    `(?:[${QUOTES}](?<quoted>[^${QUOTES}]*)[${QUOTES}]?|(?<bare>[^\\s${QUOTES}]*))`,
  "gi",
);

function readBare(text: string): Pick<Clause, "type" | "value" | "pasted"> {
  const { repository, number } = readPastedNumber(text);
  if (number === undefined) return { type: "word", value: text };
  return { type: "number", value: number, ...(repository && { pasted: { repository, text } }) };
}

/** Splits a query into clauses. It never fails: what is only half typed, such as `kind:`, is left out. */
export function parseQuery(query: string): Clause[] {
  const clauses: Clause[] = [];
  for (const match of query.matchAll(CLAUSE)) {
    const { minus, field, quoted, bare = "" } = match.groups ?? {};
    const value = (quoted ?? bare).trim();
    if (value === "") continue;
    const place = { negated: minus !== undefined, start: match.index, end: match.index + match[0].length };
    if (field) clauses.push({ type: field.toLowerCase() as Field, value, ...place });
    else if (quoted) clauses.push({ type: "phrase", value, ...place });
    else clauses.push({ ...readBare(value), ...place });
  }
  return clauses;
}

export type FieldClause = Clause & { type: Field };

export function isFilter(clause: Clause): clause is FieldClause {
  return clause.type !== "word" && clause.type !== "phrase" && clause.type !== "number";
}

/** The form in which two values of a field are compared. */
export function valueKey(field: Field, value: string): string {
  if (field === "author") return value.toLowerCase().replace(/^@/, "");
  return field === "line" ? withoutV(value) : sigSlug(value);
}

function clausesFor(query: string, { field, value, negated = false }: Filter): Clause[] {
  return parseQuery(query).filter(
    (clause) =>
      clause.type === field &&
      clause.negated === negated &&
      valueKey(field, clause.value) === valueKey(field, value),
  );
}

export function hasFilter(query: string, filter: Filter): boolean {
  return clausesFor(query, filter).length > 0;
}

/** Takes clauses out of a query and leaves the rest as typed. Pass them in the order of the query. */
export function removeClauses(query: string, clauses: readonly Clause[]): string {
  return clauses.reduceRight((rest, { start, end }) => {
    const sides = [rest.slice(0, start).trimEnd(), rest.slice(end).trimStart()];
    return sides.filter(Boolean).join(" ");
  }, query);
}

export function removeFilter(query: string, filter: Filter): string {
  return removeClauses(query, clausesFor(query, filter));
}

/** A filter as it is typed. */
export function formatFilter({ field, value, negated }: Filter): string {
  return `${negated ? "-" : ""}${field}:${/\s/.test(value) ? `"${value}"` : value}`;
}

/** Puts a filter at the end of a query, in place of its opposite, and leaves the rest as typed. */
export function addFilter(query: string, filter: Filter): string {
  if (hasFilter(query, filter)) return query;
  const rest = removeFilter(query, { ...filter, negated: !filter.negated }).trimEnd();
  return `${closeQuote(rest)} ${formatFilter(filter)}`.trimStart();
}

/** An open quote would swallow whatever is added after it. */
function closeQuote(query: string): string {
  const quotes = [...query].filter((character) => QUOTES.includes(character));
  return quotes.length % 2 === 1 ? `${query}"` : query;
}
