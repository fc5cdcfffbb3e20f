import type { ParsedRelease } from "../../../model/index.js";
import { compareText } from "../../../util/collections.js";
import { quote } from "../../../util/quote.js";
import { compareVersions } from "../../../versions/version.js";
import type { Reporter } from "../../state.js";
import type { WrittenDate } from "./forms.js";

export interface DatedRelease {
  release: ParsedRelease;
  date: WrittenDate;
  report: Reporter;
}

const ORDERS = ["dayFirst", "monthFirst"] as const;
type Order = (typeof ORDERS)[number];

function runsOneWay(dates: readonly string[]): boolean {
  const steps = new Set(dates.slice(1).map((date, index) => compareText(date, dates[index] ?? date)));
  return !(steps.has(1) && steps.has(-1));
}

/** How often a release would be dated before the version below it. */
function contradictions(dated: readonly DatedRelease[], order: Order): number {
  const dates = dated
    .toSorted((a, b) => compareVersions(a.release.version, b.release.version))
    .map(({ date }) => date[order] ?? "");
  return dates.filter((date, index) => date < (dates[index - 1] ?? "")).length;
}

/**
 * Day first or month first: the only order in which all dates are valid or, failing that, in the file's sequence or
 * in that of the versions.
 */
function orderOf(dated: readonly DatedRelease[]): Order | undefined {
  const real = dated.filter(({ date }) => date.dayFirst ?? date.monthFirst);
  const possible = ORDERS.filter((order) => real.every(({ date }) => date[order] !== null));
  const sequential = possible.filter((order) => runsOneWay(real.map(({ date }) => date[order] ?? "")));
  const rising = possible.filter((order) => contradictions(real, order) === 0);
  return [possible, sequential, rising].find(({ length }) => length === 1)?.[0];
}

/** Gives each release its date, or says why it has none. */
export function resolveDates(dated: readonly DatedRelease[]): void {
  const order = dated.some(({ date }) => date.isNumeric) ? orderOf(dated) : undefined;
  for (const { release, date, report } of dated) {
    const { text, dayFirst, monthFirst } = date;
    if (!dayFirst && !monthFirst) {
      report(
        "bad-date",
        `Found the date ${quote(text)}, which no calendar has; expected a real day as YYYY-MM-DD.`,
      );
    } else if (!dayFirst || !monthFirst || dayFirst === monthFirst) {
      release.date = dayFirst ?? monthFirst;
    } else if (order) {
      release.date = date[order];
    } else {
      report(
        "ambiguous-date",
        `Found the date ${quote(text)}, which may be ${monthFirst} or ${dayFirst}; expected YYYY-MM-DD.`,
      );
    }
  }
}
