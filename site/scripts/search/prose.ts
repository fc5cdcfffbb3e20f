// The themes and other paragraphs that a query found, as one block of the list.
import type { ProseCard } from "#lib/view/card-files.js";
import { excerptOf } from "#lib/view/excerpt.js";
import { type Html, html } from "#lib/view/html.js";
import { addresses, labels } from "../context.ts";

const EXCERPT_LENGTH = 200;
const FIRST_SHOWN = 3;
const STEP = 20;

/** How many to show once the reader has asked for more this many times. */
export function proseCount(steps: number): number {
  return FIRST_SHOWN + steps * STEP;
}

export function renderProse(cards: ProseCard[], total: number, terms: string[]): Html | false {
  const items = cards.map(
    ({ path, anchor, label, title, text }) =>
      html`<li><a href="${addresses.release(path, anchor)}"><strong>${label}</strong> <span class="cl-text">${title}</span></a><p class="cl-text">${excerptOf(text, terms, EXCERPT_LENGTH)}</p></li>`,
  );
  const more =
    total > cards.length &&
    html`<button type="button" data-more-prose>${labels.text("search.showMore")} <span class="cl-count">${total - cards.length}</span></button>`;
  return (
    cards.length > 0 &&
    html`<section class="cl-prose-hits"><h2>${labels.text("search.prose")}</h2><ul>${items}</ul>${more}</section>`
  );
}
