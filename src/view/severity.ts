import type { Advisory } from "../model/index.js";
import { type Content, html } from "./html.js";
import { severityOf } from "./report/wording.js";

/** Nothing where the advisory has no rating. */
export function severityBadge(cvss: Advisory["cvss"]): Content {
  const label = severityOf({ cvss });
  return label !== "" && html`<span class="cl-badge cl-danger">${label}</span>`;
}
