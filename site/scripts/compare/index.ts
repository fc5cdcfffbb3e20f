import type { DiffAnswer } from "#lib/model/index.js";
import { diffInStore } from "#lib/query/diff/index.js";
import type { Html } from "#lib/view/html.js";
import { reportMarkdown } from "#lib/view/report/markdown.js";
import { labels, store } from "../context.ts";
import { fill, parameter, part } from "../dom.ts";
import { bindForm } from "../form.ts";
import { latestTaskRunner } from "../latest-task.ts";
import { loadReleases, suggestVersions } from "../releases.ts";
import { nextTask } from "../scheduling.ts";
import { openChecklist } from "./checklist.ts";
import { drawReport, scrollToAnchor } from "./report.ts";
import type { ReportContext } from "./sections.ts";

const output = part("answer");
const uses = part<HTMLTextAreaElement>("uses");
let shown: LoadedReport | null = null;
let pasted = "";

interface LoadedReport extends ReportContext {
  answer: DiffAnswer;
}

async function load(): Promise<LoadedReport | null> {
  const [from, to] = [parameter("from"), parameter("to")];
  fill(output, from && to ? "Comparing…" : "");
  document.documentElement.toggleAttribute("data-cl-asking", Boolean(from && to));
  if (!from || !to) return null;
  pasted = uses.value;
  const options = { query: parameter("q"), uses: pasted.trim() ? [pasted] : [] };
  const [answer, releases] = await Promise.all([diffInStore(store, from, to, options), loadReleases()]);
  await store.pause?.();
  return { answer, releases, checklist: openChecklist(answer) };
}

async function show(report: LoadedReport | null, isNewest: () => boolean): Promise<void> {
  shown = report;
  if (report) await drawReport(report.answer, output, report, isNewest);
}

async function copy(what: string, answer: DiffAnswer): Promise<void> {
  try {
    await navigator.clipboard.writeText(
      what === "markdown" ? reportMarkdown(answer, labels.kind) : location.href,
    );
    fill(
      part("copied"),
      what === "address" && uses.value.trim() ? "Copied, without the text that you pasted." : "Copied.",
    );
  } catch {
    fill(part("copied"), "The browser did not allow copying.");
  }
}

output.addEventListener("click", ({ target }) => {
  const what = target instanceof HTMLElement && target.dataset.copy;
  if (what && shown) void copy(what, shown.answer);
  if (target instanceof Element && target.closest(".cl-contents a")) void scrollToAnchor();
});
output.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) shown?.checklist.set(target.value, target.checked);
});

if (parameter("q")) part<HTMLDetailsElement>("narrow").open = true;
const fail = (notice: Html): void => fill(output, notice);
const { start } = latestTaskRunner({ region: output, load, show, fail });
bindForm(part("form"), start);
// After the back button, the browser puts the pasted text back later than this script runs.
addEventListener("pageshow", async ({ persisted }) => {
  await nextTask();
  if (persisted || uses.value === pasted) return;
  part<HTMLDetailsElement>("narrow").open = true;
  start();
});
suggestVersions();
