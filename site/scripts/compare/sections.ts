import type {
  ChangedNote,
  MissingNote,
  ProseWarning,
  ReportedAdvisory,
  UseEvidence,
  UseStatus,
} from "#lib/model/index.js";
import type { Heading } from "#lib/view/contents.js";
import { renderDependencyRow } from "#lib/view/dependencies.js";
import { type Content, type Html, html, joined, trusted } from "#lib/view/html.js";
import type { Task, UsedThing } from "#lib/view/report/plan.js";
import type { ReportSection } from "#lib/view/report/sections.js";
import { fixesOf, placeOf, thingName, thingPlaces } from "#lib/view/report/wording.js";
import { renderSentence } from "#lib/view/sentence.js";
import { severityBadge } from "#lib/view/severity.js";
import { addresses, labels } from "../context.ts";
import type { Releases } from "../releases.ts";
import type { Checklist } from "./checklist.ts";

export interface ReportContext {
  releases: Releases;
  checklist: Checklist;
}

const { text } = labels;
const KIND_PREFIX = "kind-";
const STATUS_TONES: Partial<Record<UseStatus, string>> = {
  removed: " cl-danger",
  unknown: " cl-urgent",
  deprecated: " cl-urgent",
};

export function headingOf({ id, title, type, tone, items }: ReportSection): Heading {
  const alert = type === "advisories" ? "danger" : "urgent";
  const kind = id.startsWith(KIND_PREFIX) ? id.slice(KIND_PREFIX.length) : null;
  return { id, title, kind, count: items.length, tone: tone === "alert" ? alert : null };
}

function acceptedBadge({ accepted }: { accepted: boolean }): Content {
  return accepted && html` <span class="cl-badge cl-good">${text("report.accepted")}</span>`;
}

function evidenceItem(
  { origin, release, section, sentence, source }: UseEvidence,
  { releases }: ReportContext,
): Html {
  const place =
    release === null
      ? placeOf(source)
      : origin === "prose"
        ? html`<a href="${releases.sectionAddress(release, section)}">${release}</a>`
        : releases.link(release);
  return html`<li>${renderSentence(sentence)} <span class="cl-muted">${place}</span></li>`;
}

function thingItem(thing: UsedThing, context: ReportContext): Html {
  const { status, evidence } = thing;
  const badge = html`<span class="cl-badge${STATUS_TONES[status]}">${text(`report.status.${status}`)}</span>`;
  const grounds = evidence.length > 0 && html`<ul>${evidence.map((one) => evidenceItem(one, context))}</ul>`;
  return html`<div class="cl-use" data-status="${status}"><p><code>${thingName(thing)}</code> ${badge}${acceptedBadge(thing)} <span class="cl-muted cl-small">${thingPlaces(thing, labels)}</span></p>${grounds}</div>`;
}

function advisoryItem(advisory: ReportedAdvisory, alert: boolean, { releases }: ReportContext): Html {
  const { id, title, cvss } = advisory;
  const fixes = fixesOf(advisory);
  const advice =
    fixes.length > 0
      ? labels.html("answer.fixes", { releases: releases.links(fixes) })
      : text("report.noFix");
  return html`<p class="cl-notice ${alert ? "cl-danger" : "cl-good"}" data-advisory="${id}"><a href="${addresses.advisory(id)}"><strong>${id}</strong></a> ${severityBadge(cvss)} ${title}${acceptedBadge(advisory)}<br><span class="cl-small">${advice}</span></p>`;
}

function noteItem(note: ChangedNote | MissingNote, { releases }: ReportContext): Html {
  const names = joined(
    note.matched.map((name) => html`<code>${name}</code>`),
    ", ",
  );
  const remarks = [
    note.matched.length > 0 && html`<span>${labels.html("report.card.youUse", { names })}</span>`,
    "availableIn" in note &&
      note.availableIn !== null &&
      html`<span>${labels.html("report.card.availableIn", { release: releases.link(note.availableIn) })}</span>`,
    acceptedBadge(note),
  ].filter(Boolean);
  const counterpart = "counterpart" in note && note.counterpart;
  return html`<div class="cl-item">${trusted(note.html ?? "")}${remarks.length > 0 && html`<p class="cl-row cl-remarks">${remarks}</p>`}${counterpart && html`<div class="cl-counterpart"><p>${text("report.counterpart")}</p>${trusted(counterpart.html ?? "")}</div>`}</div>`;
}

function proseItem(prose: ProseWarning, { releases }: ReportContext): Html {
  const { title, sentence, release, section } = prose;
  const words = html`<div class="cl-text">${title && html`<p><strong>${title}</strong></p>`}${sentence && html`<p>${renderSentence(sentence)}</p>`}</div>`;
  const meta = html`<p class="cl-meta"><span>${release}</span> <a class="cl-version" href="${releases.sectionAddress(release, section)}">${text("report.readSection")}</a>${acceptedBadge(prose)}</p>`;
  return html`<div class="cl-item"><div class="cl-entry">${words}${meta}</div></div>`;
}

/** The first task of each release brings that release's heading. */
function taskItem(task: Task, previous: Task | undefined, context: ReportContext): Html {
  const heading =
    task.release !== previous?.release &&
    html`<h3 class="cl-step">${context.releases.link(task.release)}</h3>`;
  const body = "note" in task ? noteItem(task.note, context) : proseItem(task.prose, context);
  return html`${heading}<div class="cl-task">${context.checklist.box(task)}${body}</div>`;
}

/** A section's items, each drawn only when it is asked for. */
export function* itemsOf(section: ReportSection, context: ReportContext): Generator<Content> {
  switch (section.type) {
    case "uses":
      for (const thing of section.items) yield thingItem(thing, context);
      break;
    case "tasks":
      for (const [index, task] of section.items.entries())
        yield taskItem(task, section.items[index - 1], context);
      break;
    case "dependencies":
      for (const row of section.items) yield renderDependencyRow(row, addresses, labels);
      break;
    case "advisories":
      for (const advisory of section.items) yield advisoryItem(advisory, section.tone === "alert", context);
      break;
    case "prose":
      for (const prose of section.items) yield proseItem(prose, context);
      break;
    default:
      for (const note of section.items) yield noteItem(note, context);
  }
}
