import { loadTable } from "#lib/query/search/columns.js";
import { addFilter, removeFilter } from "#lib/query/search/grammar.js";
import { searchRows } from "#lib/query/search/rows.js";
import { readCards } from "#lib/view/card-files.js";
import type { Content } from "#lib/view/html.js";
import { store } from "../context.ts";
import { fill, part } from "../dom.ts";
import { latestTaskRunner } from "../latest-task.ts";
import { suggestVersions } from "../releases.ts";
import { afterPaint } from "../scheduling.ts";
import { restoreScrollPosition } from "../scroll-position.ts";
import { loadAnswer } from "./answer.ts";
import { filterOf } from "./facets.ts";
import { pageCount } from "./results.ts";
import { addressOf, isSearching, PAGE_SIZE, readState, type SearchState } from "./state.ts";
import { clearTotal, type SearchResult, showFirst, showRest, showStatus } from "./view.ts";

/** Each half-typed name would load a file of its own, so the answer waits for a pause. */
const ANSWER_DELAY_MS = 150;

const box = part<HTMLInputElement>("box");
const sorter = part<HTMLSelectElement>("sort");
const facets = part("facets");
const results = part("results");
const answerBox = part("answer");

const expanded = new Set<string>();
let state = readState();
/** One run of typing is one step of the back button. */
let typing = false;
let answerTimer = 0;

async function find(asked: SearchState): Promise<SearchResult> {
  const limit = isSearching(asked) ? PAGE_SIZE : 0;
  const offset = (asked.page - 1) * PAGE_SIZE;
  const answer = await searchRows(store, asked.q, { limit, offset, sort: asked.sort, openFacets: true });
  return { state: asked, answer, cards: await readCards(store, answer.rows) };
}

async function show(found: SearchResult, isNewest: () => boolean): Promise<void> {
  const lastPage = pageCount(found.answer.total);
  if (state.page > lastPage) return go({ ...state, page: lastPage }, "replace");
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
  wait: () => showStatus("Searching…", ""),
  fail: (notice) => showStatus("", notice),
});

function showAnswer(content: Content): void {
  const hadFocus = answerBox.contains(document.activeElement);
  fill(answerBox, content);
  if (hadFocus) answerBox.querySelector("input")?.focus();
}

const answer = latestTaskRunner({
  region: answerBox,
  load: () => loadAnswer(state),
  show: showAnswer,
  fail: showAnswer,
});

function update(): void {
  if (box.value !== state.q) box.value = state.q;
  sorter.value = state.sort;
  document.documentElement.toggleAttribute("data-cl-searching", isSearching(state));
  clearTotal();
  search.start();
  answer.drop();
  clearTimeout(answerTimer);
  answerTimer = window.setTimeout(answer.start, typing ? ANSWER_DELAY_MS : 0);
}

function setState(next: SearchState, typed: boolean): void {
  if (next.q !== state.q) fill(answerBox, "");
  state = next;
  typing = typed;
  update();
}

function go(next: SearchState, how: "push" | "replace" = "push"): void {
  history[`${how}State`](null, "", addressOf(next));
  setState(next, false);
}

box.addEventListener("input", async () => {
  const next = { ...state, q: box.value, page: 1 };
  if (!typing) history.pushState(null, "", addressOf(next));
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
  go({ ...state, q: change(state.q, filterOf(target)), page: 1 });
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
  event.preventDefault();
  go(readState(link.search));
  results.focus({ preventScroll: true });
  scrollTo(0, 0);
});

addEventListener("popstate", () => go(readState(), "replace"));

// The reader may have begun to type before this script arrived.
if (box.value !== "" && !isSearching(state)) go({ ...state, q: box.value });
else if (isSearching(state)) update();
