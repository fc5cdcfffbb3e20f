import type { ChangedNote, MissingNote, ReportedAdvisory } from "#lib/model/index.js";
import type { Heading } from "#lib/view/contents.js";
import { renderDependencyRow } from "#lib/view/dependencies.js";
import { type Content, type Html, html, trusted } from "#lib/view/html.js";
import type { ReportSection } from "#lib/view/report/sections.js";
import { severityBadge } from "#lib/view/severity.js";
import { addresses } from "../context.ts";
import type { Releases } from "../releases.ts";
import type { Checklist } from "./checklist.ts";

export interface ReportContext {
  releases: Releases;
  checklist: Checklist;
}

const KIND_PREFIX = "kind-";

export function headingOf({ id, title, type, tone, items }: ReportSection): Heading {
  const alert = type === "advisories" ? "danger" : "urgent";
  const kind = id.startsWith(KIND_PREFIX) ? id.slice(KIND_PREFIX.length) : null;
  return { id, title, kind, count: items.length, tone: tone === "alert" ? alert : null };
}

function advisoryItem(advisory: ReportedAdvisory, alert: boolean, { releases }: ReportContext): Html {
  const { id, title, cvss, fixedOnLine, fixedIn } = advisory;
  const fixes = fixedOnLine ? [fixedOnLine] : fixedIn;
  const advice = fixes.length > 0 ? ["Fixed in ", releases.links(fixes), "."] : "No fix is listed.";
  return html`<p class="cl-notice ${alert ? "cl-danger" : "cl-good"}" data-advisory="${id}"><a href="${addresses.advisory(id)}"><strong>${id}</strong></a> ${severityBadge(cvss)} ${title}<br><span class="cl-small">${advice}</span></p>`;
}

function noteItem(
  note: ChangedNote | MissingNote,
  isTask: boolean,
  { releases, checklist }: ReportContext,
): Content {
  const remarks = [
    isTask && checklist.box(note.change),
    note.matched.length > 0 &&
      html`<span>You use ${note.matched.map((name) => html`<code>${name}</code> `)}</span>`,
    "availableIn" in note &&
      note.availableIn !== null &&
      html`<span>Available in ${releases.link(note.availableIn)}</span>`,
  ].filter(Boolean);
  const counterpart = "counterpart" in note && note.counterpart;
  return html`<div class="cl-item">${trusted(note.html ?? "")}${remarks.length > 0 && html`<p class="cl-row cl-remarks">${remarks}</p>`}${counterpart && html`<div class="cl-counterpart"><p>Possibly the same as:</p>${trusted(counterpart.html ?? "")}</div>`}</div>`;
}

/** A section's items, each drawn only when it is asked for. */
export function* itemsOf(section: ReportSection, context: ReportContext): Generator<Content> {
  if (section.type === "dependencies") {
    for (const row of section.items) yield renderDependencyRow(row, addresses);
  } else if (section.type === "advisories") {
    for (const advisory of section.items) yield advisoryItem(advisory, section.tone === "alert", context);
  } else if (section.type === "prose") {
    for (const { title, release } of section.items)
      yield html`<p>${context.releases.link(release)}: ${title}</p>`;
  } else {
    for (const note of section.items) yield noteItem(note, section.id === "action-required", context);
  }
}
