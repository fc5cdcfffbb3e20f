import { type Content, type Html, html } from "./html.js";
import { formatNumber, kindClass, type Labels } from "./labels.js";

/** A section of a long page: a release or an upgrade report. */
export interface Heading {
  id: string;
  title: string;
  /** Left out where it is 0. */
  count: number;
  kind?: string | null;
  tone?: "danger" | "urgent" | null;
}

/** A heading's words in its colour, with its count. */
export function renderTitle({ title, count, kind, tone }: Heading): Content {
  // A title that opens with an emoji has its mark already.
  const hasDot = kind && !/^\p{Extended_Pictographic}/u.test(title);
  const style = tone ? `cl-tone-${tone}` : hasDot && `cl-kind ${kindClass(kind)}`;
  return [
    html`<span${style && html` class="${style}"`}>${title}</span>`,
    count > 0 && html` <span class="cl-count">${formatNumber(count)}</span>`,
  ];
}

export function renderHeading(heading: Heading): Html {
  return html`<h2 id="${heading.id}">${renderTitle(heading)}</h2>`;
}

/** Empty targets for links, where one heading has to answer to several ids. */
export function renderAnchors(ids: readonly string[]): Content {
  return ids.map((id) => html`<span class="cl-anchor" id="${id}"></span>`);
}

export function renderContents(headings: readonly Heading[], labels?: Labels): Content {
  const name = labels?.text("contents") ?? "Contents";
  const items = headings.map(
    (heading) => html`<li><a href="#${heading.id}">${renderTitle(heading)}</a></li>`,
  );
  return items.length > 0 && html`<nav class="cl-contents" aria-label="${name}"><ul>${items}</ul></nav>`;
}
