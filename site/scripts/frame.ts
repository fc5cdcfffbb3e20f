import { batchesOf } from "#lib/view/batches.js";
import { saveSetting } from "./dom.ts";
import { afterPaint } from "./scheduling.ts";

const NOTES_PER_FRAME = 5;

function toggleTheme(): void {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  saveSetting("changelore-theme", root.dataset.theme);
}

function focusSearch(event: KeyboardEvent): void {
  const typing =
    event.target instanceof Element && event.target.matches("textarea, input:not([type=checkbox])");
  const box = document.querySelector<HTMLInputElement>(".changelore input[type=search]");
  if (event.key !== "/" || event.ctrlKey || event.metaKey || typing || !box) return;
  event.preventDefault();
  box.focus();
  box.select();
}

function openFolds(): void {
  for (const fold of document.querySelectorAll<HTMLDetailsElement>("details[data-print]")) fold.open = true;
}

/** Opens the fold that an anchor names, and the folds around it. */
function openFoldsAt(hash: string): void {
  const target = [...document.querySelectorAll("details[id], details [id]")].find(
    ({ id }) => `#${encodeURIComponent(id)}` === hash,
  );
  const isHidden = target?.parentElement?.closest("details:not([open])");
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  // A fold at the end of a page can reach the top of the window only once it is open.
  if (isHidden || target instanceof HTMLDetailsElement) target?.scrollIntoView();
}

/** Lays out, a few at a time, the notes of a long release that the first frames left out. */
async function finishLayout(): Promise<void> {
  const root = document.documentElement;
  const sections = [...root.querySelectorAll<HTMLElement>("[data-cl-unfinished] .cl-long > section")];
  const pieces = sections.flatMap((section) => [
    ...section.querySelectorAll<HTMLElement>(":scope > :is(.cl-entry, .cl-text)"),
  ]);
  // Showing an element makes Chromium walk all that is laid out beside it, so the sections go while they are empty.
  for (const run of [...batchesOf(sections, 1), ...batchesOf(pieces, NOTES_PER_FRAME)]) {
    for (const { style } of run) style.contentVisibility = "visible";
    await afterPaint();
  }
  root.removeAttribute("data-cl-unfinished");
}

document.querySelector(".cl-theme")?.addEventListener("click", toggleTheme);
addEventListener("keydown", focusSearch);
addEventListener("beforeprint", openFolds);
addEventListener("hashchange", () => openFoldsAt(location.hash));
// A second click on the same link changes no address.
addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest<HTMLAnchorElement>('a[href^="#"]');
  if (link) openFoldsAt(link.hash);
});
if (location.hash) openFoldsAt(location.hash);
void finishLayout();
