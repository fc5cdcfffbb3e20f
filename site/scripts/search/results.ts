import type { RowAnswer } from "#lib/query/search/rows.js";
import type { Suggestion } from "#lib/query/search/suggest.js";
import { type Content, type Html, html, joined } from "#lib/view/html.js";
import { formatNumber } from "#lib/view/labels.js";
import { addresses, labels } from "../context.ts";
import { addressOf, PAGE_SIZE, type SearchState } from "./state.ts";

const MAX_ADVISORIES = 5;

export function pageCount(total: number): number {
  return Math.max(1, Math.ceil(total / PAGE_SIZE));
}

function stateLink(state: SearchState, label: Content, rel?: string): Html {
  return html`<a href="${addressOf(state)}"${rel && html` rel="${rel}"`}>${label}</a>`;
}

export function renderCount({ total, corrections }: RowAnswer): Html {
  const corrected = corrections.map(
    ({ typed, to }) => ` · ${labels.text("search.corrected", { typed, word: to[0] ?? "" })}`,
  );
  return html`<strong>${labels.text("notes", { count: total })}</strong><span class="cl-muted">${corrected}</span>`;
}

export function renderAdvisories({ advisories }: RowAnswer): Html | false {
  const links = advisories
    .slice(0, MAX_ADVISORIES)
    .map((id) => html`<a href="${addresses.advisory(id)}">${id}</a>`);
  const count = advisories.length - links.length;
  if (count > 0)
    links.push(html`<a href="${addresses.page("security")}">${labels.text("search.more", { count })}</a>`);
  return (
    links.length > 0 &&
    html`<p class="cl-notice cl-danger cl-small">${labels.html("search.advisories", { list: joined(links, ", ") })}</p>`
  );
}

export function renderPager(state: SearchState, total: number): Html | false {
  const { page } = state;
  const pages = pageCount(total);
  const previous =
    page > 1 && stateLink({ ...state, page: page - 1 }, labels.text("search.previous"), "prev");
  const next = page < pages && stateLink({ ...state, page: page + 1 }, labels.text("search.next"), "next");
  const place = labels.text("search.page", { page: formatNumber(page), pages: formatNumber(pages) });
  return (
    pages > 1 &&
    html`<nav class="cl-row cl-pager" aria-label="${labels.text("search.pages")}">${previous}<span class="cl-muted">${place}</span>${next}</nav>`
  );
}

/** Says why no note matched where that is known, and offers the shorter queries that do find some. */
export function renderEmpty(state: SearchState, answer: RowAnswer, suggestions: Suggestion[]): Html {
  const links = suggestions.map(({ query, without, total }) => {
    const label = html`${labels.text("search.without", { part: without })} <span class="cl-count">${labels.text("notes", { count: total })}</span>`;
    return html`<li>${stateLink({ ...state, q: query, page: 1 }, label)}</li>`;
  });
  const chips = links.length > 0 && html`<ul class="cl-chips">${links}</ul>`;
  const causes = answer.unknown.map((filter) => ` ${labels.text("search.unknown", { filter })}`);
  if ([answer.related, answer.prose, answer.advisories].some(({ length }) => length > 0)) {
    return html`<div><p class="cl-muted">${labels.text("search.noFullMatch")}${causes}</p>${chips}</div>`;
  }
  const link = stateLink({ q: "", at: "", sort: "version", page: 1 }, labels.text("search.browse"));
  const advice = chips || html`<p>${labels.html("search.advice", { link })}</p>`;
  return html`<div class="cl-notice cl-anywhere"><p><strong>${labels.text("search.noMatch", { query: state.q })}</strong>${causes}</p>${advice}</div>`;
}
