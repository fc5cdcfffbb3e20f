import type { DependencyChange } from "../model/index.js";
import type { Addresses } from "./addresses.js";
import { type Html, html, link, outsideLink } from "./html.js";

/** A printed row, or the net change between two releases. */
type DependencyRow = Pick<DependencyChange, "name" | "from" | "to"> &
  Partial<Pick<DependencyChange, "action" | "url">>;

/** `v1.0.0 → v1.1.0`, `added v1.0.0` or `removed v1.0.0`. */
export function renderVersions({ action, from, to, url }: DependencyRow): Html {
  if (from !== null && to !== null) return outsideLink(`${from} → ${to}`, url);
  const verb = to === null ? "removed" : (action ?? "added");
  return html`${verb !== "listed" && html`<span class="cl-muted">${verb}</span> `}${outsideLink(to ?? from, url)}`;
}

export function renderDependencyRow(row: DependencyRow, addresses: Addresses): Html {
  return html`<tr><td>${link(row.name, addresses.dependency(row.name))}</td><td>${renderVersions(row)}</td></tr>`;
}

/** `bodies` are `<tbody>` elements. */
export function renderDependencyTable(bodies?: Html): Html {
  return html`<table class="cl-modules"><thead><tr><th>Module</th><th>Version</th></tr></thead>${bodies}</table>`;
}

export function renderDependencyRows(rows: readonly DependencyRow[], addresses: Addresses): Html {
  return renderDependencyTable(
    html`<tbody>${rows.map((row) => renderDependencyRow(row, addresses))}</tbody>`,
  );
}
