import { compareKinds } from "#lib/model/kinds.js";
import type { FacetCounts, Facets } from "#lib/query/search/facets.js";
import type { Facet } from "#lib/query/search/format.js";
import { type Filter, hasFilter, parseQuery } from "#lib/query/search/grammar.js";
import { compareVersions } from "#lib/versions/version.js";
import { type Content, type Html, html } from "#lib/view/html.js";
import { formatNumber, kindMark, type Labels } from "#lib/view/labels.js";
import type { StringKey } from "#lib/view/strings/index.js";

export interface FacetView {
  query: string;
  facets: Facets;
  /** The facets and switches that are useful for this catalog. */
  offered: readonly string[];
  expanded: ReadonlySet<string>;
  labels: Labels;
}

interface FacetGroup {
  field: Facet;
  /** A SIG has none, as the config says what the project calls one. */
  title?: StringKey;
  label(value: string, labels: Labels): Content;
  /** Commonest first unless given. */
  order?(a: string, b: string): number;
  /** How many values show before "more". */
  rows: number;
}

const MAX_ROWS = 60;
const identity = (value: string): string => value;

const GROUPS: readonly FacetGroup[] = [
  { field: "package", title: "search.package", label: identity, rows: 8 },
  { field: "kind", title: "search.kind", label: kindMark, order: compareKinds, rows: 15 },
  { field: "line", title: "search.line", label: identity, order: (a, b) => compareVersions(b, a), rows: 5 },
  { field: "sig", label: (slug, labels) => labels.sig(slug), rows: 6 },
  { field: "area", title: "search.area", label: identity, rows: 5 },
  { field: "author", title: "search.author", label: (login) => `@${login}`, rows: 5 },
];

/** The facets and switches worth showing, given the counts over all notes. */
export function offeredFacets(all: Facets, hasLines: boolean): string[] {
  const useful = GROUPS.filter(({ field }) => all[field].length > 1 && (field !== "line" || hasLines));
  return [
    ...(all.actionRequired > 0 ? ["action-required"] : []),
    ...(all.prerelease > 0 ? ["prerelease"] : []),
    ...useful.map(({ field }) => field),
  ];
}

export function filterOf(box: HTMLInputElement): Filter {
  return { field: box.name as Filter["field"], value: box.value, negated: "negated" in box.dataset };
}

function checkbox(filter: Filter, label: Content, count: number, query: string): Html {
  const state = [filter.negated && " data-negated", hasFilter(query, filter) && " checked"];
  return html`<label><input type="checkbox" name="${filter.field}" value="${filter.value}"${state}><span>${label}</span> <span class="cl-count">${formatNumber(count)}</span></label>`;
}

/** A chosen value stays in the list with no match left, so that it can be taken off again. */
function valuesOf({ field, order }: FacetGroup, { facets, query }: FacetView): FacetCounts {
  const counted = facets[field];
  const unmatched = parseQuery(query)
    .filter((clause) => clause.type === field && !clause.negated)
    .filter(
      ({ start, end }) => !counted.some(([value]) => hasFilter(query.slice(start, end), { field, value })),
    );
  const all: FacetCounts = [...counted, ...unmatched.map(({ value }): [string, number] => [value, 0])];
  return order ? all.sort((a, b) => order(a[0], b[0])) : all;
}

function renderGroup(group: FacetGroup, view: FacetView): Content {
  const { field } = group;
  const { query, labels } = view;
  const values = valuesOf(group, view);
  const expanded = view.expanded.has(field);
  const filtered = query.toLowerCase().includes(`${field}:`);
  const shown = values.filter(
    ([value], i) =>
      i < (expanded ? MAX_ROWS : group.rows) || (filtered && hasFilter(query, { field, value })),
  );
  const boxes = shown.map(([value, count]) =>
    checkbox({ field, value }, group.label(value, labels), count, query),
  );
  const toggle =
    values.length > group.rows &&
    html`<button type="button" name="${field}" aria-expanded="${String(expanded)}">${labels.text(expanded ? "search.showFewer" : "search.showMore")}</button>`;
  return (
    values.length > 0 &&
    html`<fieldset><legend>${group.title ? labels.text(group.title) : labels.group}</legend>${boxes}${toggle}</fieldset>`
  );
}

function renderSwitches({ offered, facets, query, labels }: FacetView): Content {
  const urgent: Filter = { field: "is", value: "action-required" };
  const final: Filter = { field: "is", value: "prerelease", negated: true };
  const boxes = [
    offered.includes(urgent.value) &&
      checkbox(urgent, labels.text("actionRequired"), facets.actionRequired, query),
    offered.includes(final.value) &&
      checkbox(final, labels.text("search.hidePrerelease"), facets.prerelease, query),
  ];
  return (
    boxes.some(Boolean) &&
    html`<fieldset><legend class="cl-unseen">${labels.text("search.switches")}</legend>${boxes}</fieldset>`
  );
}

/** The filter column: drawn at build time for all notes, and again in the browser for each query. */
export function renderFacets(view: FacetView): Html {
  const groups = GROUPS.filter(({ field }) => view.offered.includes(field));
  return html`${renderSwitches(view)}${groups.map((group) => renderGroup(group, view))}`;
}
