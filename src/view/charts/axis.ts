import { type Content, type Html, html } from "../html.js";

/** The columns of a picture. Their widths are percentages, so it fits any screen while its text keeps its size. */
export interface Axis {
  /** The picture's height with the labels, in pixels. */
  bottom: number;
  /** Draws `content` in a column, where 50% is its middle. */
  column(index: number, content: Content): Html;
}

const LEFT_PERCENT = 8;
/** A few columns keep the width that they would have among this many. */
const MIN_COLUMNS = 8;
/** More labels than this would overlap on a phone. */
const MAX_LABELS = 30;
const LABEL_GAP = 10;
const CHARACTER_HEIGHT = 6.2;

export function createAxis(labels: readonly string[], top: number): Axis {
  const width = (100 - LEFT_PERCENT) / Math.max(labels.length, MIN_COLUMNS);
  const labelEvery = Math.ceil(labels.length / MAX_LABELS);
  const longest = labels.reduce((most, label) => Math.max(most, label.length), 0);
  const label = (index: number): Content =>
    index % labelEvery === 0 &&
    html`<svg x="50%" y="${top + LABEL_GAP}"><text transform="rotate(-60)" dy="4" text-anchor="end">${labels[index]}</text></svg>`;
  return {
    bottom: Math.ceil(top + 2 * LABEL_GAP + longest * CHARACTER_HEIGHT),
    column: (index, content) =>
      html`<svg x="${(LEFT_PERCENT + index * width).toFixed(2)}%" width="${width.toFixed(2)}%">${content}${label(index)}</svg>`,
  };
}
