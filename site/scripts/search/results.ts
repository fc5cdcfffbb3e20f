import { parseQuery } from "#lib/query/search/grammar.js";
import type { RowAnswer } from "#lib/query/search/rows.js";
import { type Content, type Html, html, joined } from "#lib/view/html.js";
import { count, formatNumber } from "#lib/view/labels.js";
import { addresses } from "../context.ts";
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
    ({ typed, to }) => html` · no note has “${typed}”; showing results for “${to[0]}”`,
  );
  return html`<strong>${count(total, "note")}</strong><span class="cl-muted">${corrected}</span>`;
}

export function renderAdvisories({ advisories }: RowAnswer): Html | false {
  const links = advisories
    .slice(0, MAX_ADVISORIES)
    .map((id) => html`<a href="${addresses.advisory(id)}">${id}</a>`);
  const more =
    advisories.length > MAX_ADVISORIES && html` and <a href="${addresses.page("security")}">more</a>`;
  return (
    links.length > 0 &&
    html`<p class="cl-notice cl-danger cl-small">Security advisories with these words: ${joined(links, ", ")}${more}</p>`
  );
}

export function renderPager(state: SearchState, total: number): Html | false {
  const { page } = state;
  const pages = pageCount(total);
  return (
    pages > 1 &&
    html`<nav class="cl-row cl-pager" aria-label="Pages">${page > 1 && stateLink({ ...state, page: page - 1 }, "← Previous", "prev")}<span class="cl-muted">Page ${formatNumber(page)} of ${formatNumber(pages)}</span>${page < pages && stateLink({ ...state, page: page + 1 }, "Next →", "next")}</nav>`
  );
}

/** Says why nothing matched where that is known, and offers the query with each of its parts left out. */
export function renderEmpty(state: SearchState, { unknown, advisories }: RowAnswer): Html {
  if (advisories.length > 0) return html`<p class="cl-muted">No note has these words.</p>`;
  const { q } = state;
  const clauses = parseQuery(q);
  const shorter = clauses.map(({ start, end }) => {
    const rest = `${q.slice(0, start).trimEnd()} ${q.slice(end).trimStart()}`.trim();
    return html`<li>${stateLink({ ...state, q: rest, page: 1 }, `Without ${q.slice(start, end)}`)}</li>`;
  });
  const cause =
    unknown.length > 0
      ? `No note at all has ${unknown.join(" or ")}.`
      : clauses.length > 1 && "A note must match every part of the query.";
  const advice =
    clauses.length > 1
      ? html`<ul class="cl-chips">${shorter}</ul>`
      : html`<p>Try the start of a word, another spelling or a PR number, or ${stateLink({ q: "", at: "", sort: "version", page: 1 }, "browse all notes")}.</p>`;
  return html`<div class="cl-notice"><p><strong>No note matches <span class="cl-anywhere">“${q}”</span>.</strong> ${cause}</p>${advice}</div>`;
}
