// The look-up of /dependencies/, /topics/ and each /security/<id>/: a thing and a version in, an answer out.
import { identifyInStore, lookUpInStore } from "#lib/query/lookup/index.js";
import { type Content, html } from "#lib/view/html.js";
import { store } from "../context.ts";
import { fill, part } from "../dom.ts";
import { bindForm } from "../form.ts";
import { latestTaskRunner } from "../latest-task.ts";
import { loadReleases, suggestVersions } from "../releases.ts";
import { restoreScrollPosition } from "../scroll-position.ts";
import { renderVerdict, viewOf } from "./views.ts";

const form = part<HTMLFormElement>("form");
const output = part("answer");
/** Set where the page is about one thing, which it describes itself. */
const fixed = form.dataset.thing;
const listed = [...document.querySelectorAll<HTMLElement>("[data-name]")];
const field = (name: string): string => String(new FormData(form).get(name) ?? "").trim();

/** Narrows the page's own list to the names that hold the typed text. Returns how many are left. */
function narrowList(): number {
  const typed = field("name").toLowerCase();
  for (const item of listed) item.hidden = !item.dataset.name?.toLowerCase().includes(typed);
  for (const group of document.querySelectorAll<HTMLElement>("[data-group]")) {
    group.hidden = !group.querySelector("[data-name]:not([hidden])");
  }
  return listed.filter((item) => !item.hidden).length;
}

async function load(): Promise<Content> {
  const thing = fixed ?? field("name");
  const at = field("at");
  const left = narrowList();
  // Half a name only narrows the list. A name that matches nothing gets the look-up's error message.
  if (fixed ? at === "" : thing === "" || (left > 0 && !(await identifyInStore(store, thing)))) return "";

  const [answer, releases] = await Promise.all([lookUpInStore(store, thing, { at }), loadReleases()]);
  const view = viewOf(answer, releases);
  const verdict = renderVerdict(answer, view);
  if (fixed) return verdict;
  return html`<h2 class="cl-anywhere">${view.name} <span class="cl-badge">${view.label}</span></h2>${verdict}${view.summary}${view.details}`;
}

function show(content: Content): void {
  fill(output, content);
  document.documentElement.toggleAttribute("data-cl-asking", content !== "");
  restoreScrollPosition();
}

const wait = (): void => fill(output, html`<p class="cl-muted">Looking it up…</p>`);
const lookUp = latestTaskRunner({ region: output, load, show, wait, fail: show });
bindForm(form, lookUp.start);
suggestVersions();

form.querySelector("[name=name]")?.addEventListener("input", () => {
  lookUp.drop();
  show("");
  narrowList();
});
