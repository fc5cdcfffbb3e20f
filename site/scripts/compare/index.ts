import type { DiffAnswer, ProseWarning } from "#lib/model/index.js";
import { diffInStore } from "#lib/query/diff/index.js";
import type { Html } from "#lib/view/html.js";
import { reportMarkdown } from "#lib/view/report/markdown.js";
import { labels, store } from "../context.ts";
import { fill, parameter, part } from "../dom.ts";
import { bindForm } from "../form.ts";
import { latestTaskRunner } from "../latest-task.ts";
import { inSiteLanguage } from "../lookup/errors.ts";
import { loadReleases, suggestVersions } from "../releases.ts";
import { openChecklist } from "./checklist.ts";
import { keepPastedText } from "./pasted-text.ts";
import { drawReport, scrollToAnchor } from "./report.ts";
import type { ReportContext } from "./sections.ts";

const output = part("answer");
const uses = part<HTMLTextAreaElement>("uses");
let shown: LoadedReport | null = null;

interface LoadedReport extends ReportContext {
  answer: DiffAnswer;
}

async function load(): Promise<LoadedReport | null> {
  const [from, to] = [parameter("from"), parameter("to")];
  fill(output, from && to ? labels.text("report.comparing") : "");
  document.documentElement.toggleAttribute("data-cl-asking", Boolean(from && to));
  if (!from || !to) return null;
  const files = uses.value.trim() ? [{ name: labels.text("report.pasted"), text: uses.value }] : [];
  const options = { query: parameter("q"), files };
  const [answer, releases] = await Promise.all([
    diffInStore(store, from, to, options).catch(inSiteLanguage),
    loadReleases(),
  ]);
  await store.pause?.();
  return { answer, releases, checklist: openChecklist(answer) };
}

async function show(report: LoadedReport | null, isNewest: () => boolean): Promise<void> {
  shown = report;
  if (report) await drawReport(report.answer, output, report, isNewest);
}

/** `what` is `plan`, `markdown` or `address`. */
function textToCopy(what: string, { answer, releases, checklist }: LoadedReport): string {
  if (what === "address") return location.href;
  const addressOf = ({ release, section }: ProseWarning): string =>
    new URL(releases.sectionAddress(release, section), location.href).href;
  return reportMarkdown(answer, labels, { brief: what === "plan", done: checklist.ticked(), addressOf });
}

async function copy(what: string, report: LoadedReport): Promise<void> {
  const text = textToCopy(what, report);
  const lacksFiles = what === "address" && uses.value.trim() !== "";
  try {
    await navigator.clipboard.writeText(text);
    fill(part("copied"), labels.text(lacksFiles ? "report.copiedAddress" : "report.copied"));
  } catch {
    fill(part("copied"), labels.text("report.copyRefused"));
  }
}

output.addEventListener("click", ({ target }) => {
  const what = target instanceof HTMLElement && target.dataset.copy;
  if (what && shown) void copy(what, shown);
  if (target instanceof Element && target.closest(".cl-contents a")) void scrollToAnchor();
});
output.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !shown) return;
  shown.checklist.set(target.value, target.checked);
  fill(part("progress"), shown.checklist.progress());
});

keepPastedText(uses);
if (parameter("q") || uses.value !== "") part<HTMLDetailsElement>("narrow").open = true;
const fail = (notice: Html): void => fill(output, notice);
const { start } = latestTaskRunner({ region: output, load, show, fail });
bindForm(part("form"), start);
suggestVersions();
