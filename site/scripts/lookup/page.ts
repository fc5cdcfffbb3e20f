// The look-up of /dependencies/, /topics/ and each /security/<id>/: a thing and a version in, an answer out.
import { answerInStore } from "#lib/query/lookup/index.js";
import { looseAlias } from "#lib/query/lookup/records.js";
import { ChangeloreError } from "#lib/util/errors.js";
import { type Content, html } from "#lib/view/html.js";
import { labels, store } from "../context.ts";
import { fill, part } from "../dom.ts";
import { bindForm } from "../form.ts";
import { latestTaskRunner } from "../latest-task.ts";
import { loadReleases, suggestVersions } from "../releases.ts";
import { restoreScrollPosition } from "../scroll-position.ts";
import { inSiteLanguage } from "./errors.ts";
import { renderVerdict, viewOf } from "./views.ts";

const form = part<HTMLFormElement>("form");
const output = part("answer");
/** Set where the page is about one thing, which it describes itself. */
const fixed = form.dataset.thing;
/** The types of answer that the page's own list holds. */
const ownTypes = form.dataset.types?.split(" ") ?? [];
const listed = [...document.querySelectorAll<HTMLElement>("[data-name]")];
const field = (name: string): string => String(new FormData(form).get(name) ?? "").trim();

/** Narrows the page's own list to the names that hold every typed word. Returns how many are left. */
function narrowList(): number {
  const words = field("name")
    .split(/\s+/)
    .map((word) => looseAlias(word).slice(1));
  for (const item of listed) {
    const name = item.dataset.name?.toLowerCase().replace(/[^\p{L}\d]/gu, "") ?? "";
    item.hidden = !words.every((word) => name.includes(word));
  }
  for (const group of document.querySelectorAll<HTMLElement>("[data-group]")) {
    const { length } = group.querySelectorAll("[data-name]:not([hidden])");
    group.hidden = length === 0;
    const heading = group.querySelector("h2");
    const inContents = heading && document.querySelector(`.cl-contents [href="#${heading.id}"]`);
    inContents?.parentElement?.toggleAttribute("hidden", length === 0);
    for (const place of [heading, inContents])
      place?.querySelector(".cl-count")?.replaceChildren(String(length));
  }
  return listed.filter((item) => !item.hidden).length;
}

/** The type of answer that a text leads to, or null if it names no one thing. */
async function typeOf(thing: string): Promise<string | null> {
  try {
    return (await answerInStore(store, thing)).type;
  } catch (error) {
    if (error instanceof ChangeloreError) return null;
    throw error;
  }
}

async function load(): Promise<Content> {
  const thing = fixed ?? field("name");
  const at = field("at");
  const left = narrowList();
  if (fixed ? at === "" : thing === "") return "";
  const type = await typeOf(thing);
  // Half a name only narrows the list, and so does "etcd" among flags, though it names modules too.
  if (left > 0 && !ownTypes.includes(type ?? "")) return "";
  if (type === null) throw new ChangeloreError(labels.text("answer.notFound", { name: thing }));

  const [answer, releases] = await Promise.all([
    answerInStore(store, thing, { at }).catch(inSiteLanguage),
    loadReleases(),
  ]);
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

const wait = (): void => fill(output, html`<p class="cl-muted">${labels.text("answer.lookingUp")}</p>`);
const lookUp = latestTaskRunner({ region: output, load, show, wait, fail: show });
bindForm(form, lookUp.start);
suggestVersions();

form.querySelector("[name=name]")?.addEventListener("input", () => {
  lookUp.drop();
  show("");
  narrowList();
});
