import { compareKinds } from "../../model/kinds.js";
import { unique } from "../../util/collections.js";
import { type Html, html } from "../html.js";
import { formatNumber, kindClass, kindMark, type Labels } from "../labels.js";
import { createAxis } from "./axis.js";

export interface Bar {
  label: string;
  /** Changes by kind. */
  counts: ReadonlyMap<string, number>;
}

const TOP = 18;
const PLOT_HEIGHT = 130;

const total = (bar: Bar): number => [...bar.counts.values()].reduce((sum, value) => sum + value, 0);
const fixed = (value: number): string => value.toFixed(1);

/** The next round number that halves evenly, for the top of the scale. */
function ceiling(most: number): number {
  const unit = Math.max(2, 10 ** Math.floor(Math.log10(most)) / (most < 100 ? 1 : 2));
  return Math.ceil(most / unit) * unit;
}

function gridLine(value: number, scale: number): Html {
  const y = TOP + PLOT_HEIGHT - value * scale;
  return html`<line x1="0" x2="100%" y1="${fixed(y)}" y2="${fixed(y)}"/>${value > 0 && html`<text y="${fixed(y - 4)}">${formatNumber(value)}</text>`}`;
}

function stack(bar: Bar, kinds: readonly string[], scale: number, labels: Labels): Html[] {
  let y = TOP + PLOT_HEIGHT;
  return kinds.flatMap((kind) => {
    const value = bar.counts.get(kind) ?? 0;
    y -= value * scale;
    return value === 0
      ? []
      : html`<rect class="${kindClass(kind)}" x="12%" width="76%" y="${fixed(y)}" height="${fixed(value * scale)}"><title>${bar.label}: ${labels.kind(kind)} ${value}</title></rect>`;
  });
}

/** Stacked bars of changes by kind, oldest first. */
export function renderChart(title: string, all: readonly Bar[], labels: Labels): Html {
  const hasChanges = (bar: Bar): boolean => total(bar) > 0;
  const bars = all.slice(all.findIndex(hasChanges), all.findLastIndex(hasChanges) + 1);
  const tallest = bars.toSorted((a, b) => total(b) - total(a))[0];
  if (!tallest) return html``;

  const kinds = unique(bars.flatMap((bar) => [...bar.counts.keys()])).sort(compareKinds);
  const top = ceiling(total(tallest));
  const scale = PLOT_HEIGHT / top;
  const axis = createAxis(
    bars.map((bar) => bar.label),
    TOP + PLOT_HEIGHT,
  );
  const columns = bars.map((bar, i) => axis.column(i, stack(bar, kinds, scale, labels)));
  const grid = [0, top / 2, top].map((value) => gridLine(value, scale));
  const changes = labels.text("changes", { count: total(tallest) });
  const summary = labels.text("page.chartSummary", { title, changes, name: tallest.label });
  return html`<figure class="cl-chart"><figcaption>${title}</figcaption><svg role="img" aria-label="${summary}" width="100%" height="${axis.bottom}">${grid}${columns}</svg><p class="cl-legend">${kinds.map((kind) => [kindMark(kind, labels), " "])}</p></figure>`;
}
