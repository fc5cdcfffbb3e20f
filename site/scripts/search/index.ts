import { loadTable } from "#lib/query/search/columns.js";
import { addFilter, isFilter, parseQuery, removeFilter } from "#lib/query/search/grammar.js";
import { searchRows } from "#lib/query/search/rows.js";
import { suggestQueries } from "#lib/query/search/suggest.js";
import { readCards, readPositions, readProseCards } from "#lib/view/card-files.js";
import type { Content } from "#lib/view/html.js";
import { labels, store } from "../context.ts";
import { fill, part } from "../dom.ts";
import { latestTaskRunner } from "../latest-task.ts";
import { suggestVersions } from "../releases.ts";
import { afterPaint } from "../scheduling.ts";
import { restoreScrollPosition } from "../scroll-position.ts";
import { loadAnswerIfAny } from "./answer-loader.ts";
import { filterOf } from "./facets.ts";
import { proseCount } from "./prose.ts";
import { rangeFields, showRange, withBound } from "./range.ts";
import { pageCount } from "./results.ts";
import { addressOf, isSearching, PAGE_SIZE, readState, type SearchState } from "./state.ts";
import { beginsSearch } from "./typing.ts";
import { clearTotal, type SearchResult, showFirst, showRest, showStatus } from "./view.ts";

/** Each half-typed name would load a file of its own, so the answer waits for a pause. */
const ANSWER_DELAY_MS = 150;

const box = part<HTMLInputElement>("box");
const sorter = part<HTMLSelectElement>("sort");
const facets = part("facets");
const results = part("results");
const answerBox = part("answer");

const pageTitle = document.title;
const expanded = new Set<string>();
let state = readState();
/** Whether the last change of state came from a key. */
let typing = false;
/** How often the reader has asked for more prose. */
let proseSteps = 0;
let shown: SearchResult | undefined;
let answerTimer = 0;

async function find(asked: SearchState): Promise<SearchResult> {
  const limit = isSearching(asked) ? PAGE_SIZE : 0;
  const offset = (asked.page - 1) * PAGE_SIZE;
  const [answer] = await Promise.all([
    searchRows(store, asked.q, { limit, offset, sort: asked.sort, openFacets: true, labels }),
    // The cards will need these, and should not wait for them.
    limit > 0 && readPositions(store),
  ]);
  const [cards, related, prose, suggestions] = await Promise.all([
    readCards(store, answer.results),
    readCards(store, answer.related),
    readProseCards(store, asked.page === 1 ? answer.prose.slice(0, proseCount(proseSteps)) : []),
    answer.total === 0 ? suggestQueries(store, asked.q, labels) : [],
  ]);
  return { state: asked, answer, cards, related, prose, suggestions };
}

async function show(found: SearchResult, isNewest: () => boolean): Promise<void> {
  const lastPage = pageCount(found.answer.total);
  if (state.page > lastPage) return go({ ...state, page: lastPage }, "replace");
  shown = found;
  showFirst(found);
  // A typist sees the results a frame before the rest is drawn.
  if (typing) await afterPaint();
  if (!isNewest()) return;
  showRest(found, expanded);
  restoreScrollPosition();
}

const search = latestTaskRunner({
  region: results,
  load: () => find(state),
  show,
  wait: () => showStatus(labels.text("search.searching"), ""),
  fail: (notice) => showStatus("", notice),
});

function showAnswer(content: Content): void {
  const hadFocus = answerBox.contains(document.activeElement);
  fill(answerBox, content);
  if (hadFocus) answerBox.querySelector("input")?.focus();
}

const answer = latestTaskRunner({
  region: answerBox,
  load: () => loadAnswerIfAny(state),
  show: showAnswer,
  fail: showAnswer,
});

function update(): void {
  if (box.value !== state.q) box.value = state.q;
  sorter.value = state.sort;
  showRange(state.q);
  fill(part("filter-count"), parseQuery(state.q).filter(isFilter).length || "");
  document.title = state.q.trim() === "" ? pageTitle : `${state.q.trim()} · ${pageTitle}`;
  document.documentElement.toggleAttribute("data-cl-searching", isSearching(state));
  clearTotal();
  search.start();
  answer.drop();
  clearTimeout(answerTimer);
  answerTimer = window.setTimeout(answer.start, typing ? ANSWER_DELAY_MS : 0);
}

function setState(next: SearchState, typed: boolean): void {
  if (next.q !== state.q) {
    fill(answerBox, "");
    proseSteps = 0;
  }
  state = next;
  typing = typed;
  update();
}

function go(next: SearchState, how: "push" | "replace" = "push"): void {
  history[`${how}State`](null, "", addressOf(next));
  setState(next, false);
}

box.addEventListener("input", async (event) => {
  const next = { ...state, q: box.value, page: 1 };
  if (beginsSearch(state.q, next.q, event as InputEvent) || !typing) {
    if (typing) history.replaceState(null, "", addressOf(state));
    history.pushState(null, "", addressOf(next));
  }
  setState(next, true);
  // Changing the address takes about as long as the search, so it waits.
  await afterPaint();
  history.replaceState(null, "", addressOf(state));
});
// A failure here is met again, and reported, by the first search.
box.addEventListener("focus", () => loadTable(store).catch(() => {}), { once: true });
box.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  go(state, "replace");
});

answerBox.addEventListener("submit", (event) => {
  event.preventDefault();
  go({ ...state, at: answerBox.querySelector("input")?.value.trim() ?? "" });
});
suggestVersions();

sorter.addEventListener("change", () => go({ ...state, sort: sorter.value as SearchState["sort"], page: 1 }));

facets.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const change = target.checked ? addFilter : removeFilter;
  // A filter that was typed with its label can only be found again by its value.
  const query = shown?.state.q === state.q ? shown.answer.query : state.q;
  go({ ...state, q: change(query, filterOf(target)), page: 1 });
});
for (const field of rangeFields) {
  field.addEventListener("change", () => go({ ...state, q: withBound(state.q, field), page: 1 }));
}
results.addEventListener("click", ({ target }) => {
  if (!(target as Element).closest("[data-more-prose]")) return;
  proseSteps++;
  results.focus({ preventScroll: true });
  search.start();
});
facets.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (!expanded.delete(target.name)) expanded.add(target.name);
  search.start();
});
part("facets-toggle").addEventListener("click", ({ currentTarget }) => {
  const toggle = currentTarget as HTMLElement;
  toggle.ariaExpanded = String(toggle.ariaExpanded !== "true");
});

// Links to another state of this page need no reload, which would throw away the loaded index.
part("app").addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const plainClick = !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (!link || !plainClick || link.origin !== location.origin || link.pathname !== location.pathname) return;
  if (link.hash !== "") return;
  event.preventDefault();
  go(readState(link.search));
  part("help").removeAttribute("open");
  results.focus({ preventScroll: true });
  scrollTo(0, 0);
});

// Following a link to an anchor is a step in the history too, but changes no state.
addEventListener("popstate", () => {
  typing = false;
  if (addressOf(readState()) !== addressOf(state)) setState(readState(), false);
});

// The reader may have begun to type before this script arrived.
if (box.value !== "" && !isSearching(state)) go({ ...state, q: box.value });
else if (isSearching(state)) update();
