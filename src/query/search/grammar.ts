import { sigSlug } from "../../dialects/kubernetes/sigs.js";
import { withoutV } from "../../versions/version.js";
import { FACETS } from "./format.js";

const NAMED_FIELDS = [...FACETS, "version", "since", "until", "is"] as const;
export type Field = (typeof NAMED_FIELDS)[number];

/** One part of a query. */
export interface Clause {
  type: Field | "word" | "phrase" | "number";
  /** Without the field's name, quotes or `#`. */
  value: string;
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
/** `-` excludes, but `--` starts a flag. A closing quote may be missing, as the user may still be typing. */
const CLAUSE = new RegExp(
  `(?<minus>-(?!-[^-]))?(?:(?<field>${NAMED_FIELDS.join("|")}):)?` +
    `(?:[${QUOTES}](?<quoted>[^${QUOTES}]*)[${QUOTES}]?|(?<bare>[^\\s${QUOTES}]*))`,
  "gi",
);
const NUMBER = /^#\d+$/;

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
    else if (NUMBER.test(value)) clauses.push({ type: "number", value: value.slice(1), ...place });
    else clauses.push({ type: "word", value, ...place });
  }
  return clauses;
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

/** Takes a filter out of a query and leaves the rest as typed. */
export function removeFilter(query: string, filter: Filter): string {
  return clausesFor(query, filter).reduceRight((rest, { start, end }) => {
    const sides = [rest.slice(0, start).trimEnd(), rest.slice(end).trimStart()];
    return sides.filter(Boolean).join(" ");
  }, query);
}

/** Puts a filter at the end of a query, in place of its opposite, and leaves the rest as typed. */
export function addFilter(query: string, filter: Filter): string {
  if (hasFilter(query, filter)) return query;
  const rest = removeFilter(query, { ...filter, negated: !filter.negated }).trimEnd();
  const value = /\s/.test(filter.value) ? `"${filter.value}"` : filter.value;
  return `${closeQuote(rest)} ${filter.negated ? "-" : ""}${filter.field}:${value}`.trimStart();
}

/** An open quote would swallow whatever is added after it. */
function closeQuote(query: string): string {
  const quotes = [...query].filter((character) => QUOTES.includes(character));
  return quotes.length % 2 === 1 ? `${query}"` : query;
}
