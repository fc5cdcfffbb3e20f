import type { DependencyChange } from "../model/index.js";
import type { Addresses } from "./addresses.js";
import { type Html, html, link, outsideLink } from "./html.js";
import type { Labels } from "./labels.js";

/** A printed row, or the net change between two releases. */
type DependencyRow = Pick<DependencyChange, "name" | "from" | "to"> &
  Partial<Pick<DependencyChange, "action" | "url">>;

/** `v1.0.0 → v1.1.0`, `added v1.0.0` or `removed v1.0.0`. */
export function renderVersions({ action, from, to, url }: DependencyRow, { text }: Labels): Html {
  if (from !== null && to !== null) return outsideLink(`${from} → ${to}`, url);
  const isAdded = (action ?? "added") === "added";
  const verb = to === null ? text("answer.moduleDropped") : isAdded && text("answer.moduleAdded");
  return html`${verb && html`<span class="cl-muted">${verb}</span> `}${outsideLink(to ?? from, url)}`;
}

export function renderDependencyRow(row: DependencyRow, addresses: Addresses, labels: Labels): Html {
  return html`<tr><td>${link(row.name, addresses.dependency(row.name))}</td><td>${renderVersions(row, labels)}</td></tr>`;
}

/** `bodies` are `<tbody>` elements. */
export function renderDependencyTable({ text }: Labels, bodies?: Html): Html {
  return html`<table class="cl-modules"><thead><tr><th>${text("answer.module")}</th><th>${text("answer.version")}</th></tr></thead>${bodies}</table>`;
}

export function renderDependencyRows(
  rows: readonly DependencyRow[],
  addresses: Addresses,
  labels: Labels,
): Html {
  const rendered = rows.map((row) => renderDependencyRow(row, addresses, labels));
  return renderDependencyTable(labels, html`<tbody>${rendered}</tbody>`);
}
