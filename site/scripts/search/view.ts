// Puts what a query found on the page: the count, the list and the facets.
import type { RowAnswer } from "#lib/query/search/rows.js";
import type { Suggestion } from "#lib/query/search/suggest.js";
import type { ProseCard } from "#lib/view/card-files.js";
import type { Content, Html } from "#lib/view/html.js";
import { labels } from "../context.ts";
import { fill, part } from "../dom.ts";
import { renderFacets } from "./facets.ts";
import { countVisibleItems, drawList } from "./list.ts";
import { renderProse } from "./prose.ts";
import { renderAdvisories, renderCount, renderEmpty, renderPager } from "./results.ts";
import { isSearching, type SearchState } from "./state.ts";

export interface SearchResult {
  state: SearchState;
  answer: RowAnswer;
  cards: Html[];
  related: Html[];
  prose: ProseCard[];
  suggestions: Suggestion[];
}

const facets = part("facets");
const counter = part("count");
const list = part("list");
const relatedList = part("related");
const offered = facets.dataset.offered?.split(" ") ?? [];

/** Prose stands before the notes if it is the better match, and else after those of the first page. */
function itemsOf({ state, answer, cards, prose, suggestions }: SearchResult): Html[] {
  const sections = renderProse(prose, answer.prose.length, answer.terms);
  return [
    renderAdvisories(answer),
    answer.total === 0 && renderEmpty(state, answer, suggestions),
    ...(answer.proseLeads ? [sections, ...cards] : [...cards, sections]),
    renderPager(state, answer.total),
  ].filter((item) => item !== false);
}

function showFacets({ answer }: SearchResult, expanded: ReadonlySet<string>): void {
  const focused = document.activeElement;
  fill(facets, renderFacets({ query: answer.query, facets: answer.facets, offered, expanded, labels }));
  delete facets.dataset.stale;
  if (!focused || focused.isConnected) return;
  const sameAsFocused = (control: HTMLElement): boolean =>
    ["name", "value"].every((name) => control.getAttribute(name) === focused.getAttribute(name));
  [...facets.querySelectorAll<HTMLElement>("input, button")]
    .find(sameAsFocused)
    ?.focus({ preventScroll: true });
}

/** The count, and the results down to the bottom of the screen. */
export function showFirst(found: SearchResult): void {
  drawList(list, itemsOf(found), found.answer.terms, countVisibleItems(list));
  drawList(relatedList, found.related, found.answer.terms);
  fill(counter, renderCount(found.answer));
}

/** All that `showFirst` leaves out. */
export function showRest(found: SearchResult, expanded: ReadonlySet<string>): void {
  drawList(list, itemsOf(found), found.answer.terms);
  showFacets(found, expanded);
  if (isSearching(found.state)) counter.dataset.total = String(found.answer.total);
}

/** Removes `data-total`, which marks a finished search. */
export function clearTotal(): void {
  delete counter.dataset.total;
}

/** Takes every result and count of an earlier query off the page. */
export function showStatus(status: string, notice: Content): void {
  fill(counter, status);
  fill(list, notice);
  fill(relatedList, "");
  facets.dataset.stale = "";
}
