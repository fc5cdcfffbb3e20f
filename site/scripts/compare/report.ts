import type { DiffAnswer } from "#lib/model/index.js";
import { versionOfId } from "#lib/versions/ancestry.js";
import { UNRELEASED } from "#lib/versions/version.js";
import { batchesOf } from "#lib/view/batches.js";
import { renderContents, renderHeading } from "#lib/view/contents.js";
import { renderDependencyTable } from "#lib/view/dependencies.js";
import { type Html, html } from "#lib/view/html.js";
import { reportRemarks } from "#lib/view/report/remarks.js";
import { type ReportSection, reportSections } from "#lib/view/report/sections.js";
import { reportSummary, reportTitle, reportVerdict } from "#lib/view/report/verdict.js";
import { labels } from "../context.ts";
import { append, fill, part } from "../dom.ts";
import { afterPaint, createYielder } from "../scheduling.ts";
import { restoreScrollPosition } from "../scroll-position.ts";
import { headingOf, itemsOf, type ReportContext } from "./sections.ts";

/** A report is drawn this many items at a time. */
const ITEMS_PER_STEP = 5;
/** Every frame checks which batches are near the screen, so they must be few. `answers.css` guesses their height. */
const STEPS_PER_BATCH = 8;
/** Past this many notes, only those near the screen are laid out. */
const LARGE_REPORT_NOTES = 1500;

/** Draws part of the report, and yields wherever the browser may paint. */
type Drawing = Generator<void>;

function* drawSection(section: ReportSection, body: Element, context: ReportContext): Drawing {
  const remark = section.remark && html`<p class="cl-muted cl-small">${section.remark}</p>`;
  const isTable = section.type === "dependencies";
  let list = append(
    body,
    html`<section data-section="${section.id}">${renderHeading(headingOf(section))}${remark}</section>`,
  );
  if (isTable || section.tone === "folded") {
    list = append(
      list,
      html`<details class="cl-fold" data-print><summary>${labels.text("report.show")}</summary></details>`,
    );
  }
  if (isTable) list = append(list, renderDependencyTable(labels));
  let batch = list;
  let steps = 0;
  for (const items of batchesOf(itemsOf(section, context), ITEMS_PER_STEP)) {
    if (steps++ % STEPS_PER_BATCH === 0) {
      batch = append(list, isTable ? html`<tbody></tbody>` : html`<div class="cl-batch"></div>`);
    }
    append(batch, html`${items}`);
    yield;
  }
}

function renderHead(answer: DiffAnswer, { checklist }: ReportContext): Html {
  const { text } = labels;
  const { tone, text: verdict } = reportVerdict(answer, labels);
  const { gaps, notices } = reportRemarks(answer, labels);
  const summary = html`<p class="cl-small cl-muted" data-part="summary">${reportSummary(answer, labels)}</p>`;
  const progress = html`<p class="cl-progress" data-part="progress" role="status">${checklist.progress()}</p>`;
  const box = html`<div class="cl-notice cl-verdict${tone && ` cl-${tone}`}"><p data-verdict>${verdict}</p>${summary}${progress}</div>`;
  // Said whether or not any note is held back, since that alone would give a fix away.
  const isPending = versionOfId(answer.to) === UNRELEASED;
  const remarks = [
    gaps.map((gap) => html`<p class="cl-notice cl-urgent cl-small">${gap}</p>`),
    [...notices, ...(isPending ? [text("report.mayHoldBack")] : [])].map(
      (notice) => html`<p class="cl-muted cl-small">${notice}</p>`,
    ),
  ];
  const tools = html`<p class="cl-row cl-copy"><button type="button" class="cl-primary" data-copy="plan">${text("report.copyPlan")}</button><button type="button" data-copy="markdown">${text("report.copyAll")}</button><button type="button" data-copy="address">${text("report.copyAddress")}</button><span class="cl-small cl-muted" data-part="copied" role="status"></span></p>`;
  return html`<div><h2>${reportTitle(answer, labels)}</h2>${box}${remarks}${tools}</div>`;
}

/** In a large report, off-screen heights are estimates until two frames after a jump, so the jump is repeated. */
export async function scrollToAnchor(): Promise<void> {
  for (let jump = 0; jump < 3; jump++) {
    await afterPaint();
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }
}

function* drawInSteps(answer: DiffAnswer, output: Element, context: ReportContext): Drawing {
  const sections = reportSections(answer, labels);
  yield;
  fill(output, "");
  const columns = append(
    output,
    html`<div class="cl-columns">${renderHead(answer, context)}${renderContents(sections.map(headingOf), labels)}</div>`,
  );
  const isLarge = answer.changes.length + answer.missing.length > LARGE_REPORT_NOTES;
  const body = append(columns, html`<div${isLarge && html` class="cl-vast"`}></div>`);
  yield;
  for (const section of sections) yield* drawSection(section, body, context);
  part("summary").dataset.total = String(answer.changes.length);
  if (!restoreScrollPosition()) void scrollToAnchor();
}

/** Draws the report from top to bottom, for as long as it is wanted. */
export async function drawReport(
  answer: DiffAnswer,
  output: Element,
  context: ReportContext,
  isWanted: () => boolean,
): Promise<void> {
  const pace = createYielder();
  const steps = drawInSteps(answer, output, context);
  while (isWanted() && !steps.next().done) {
    // Measuring has each step laid out now, within the slice, and not with all the others in the next frame.
    output.getBoundingClientRect();
    await pace();
  }
}
