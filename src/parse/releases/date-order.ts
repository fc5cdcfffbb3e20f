import type { ParsedRelease } from "../../model/index.js";
import { compareText } from "../../util/collections.js";
import { quote } from "../../util/quote.js";
import type { Reporter } from "../state.js";
import type { WrittenDate } from "./dates.js";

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

/** Day first or month first: the only order in which all dates are valid or, failing that, in sequence. */
function orderOf(dates: readonly WrittenDate[]): Order | undefined {
  const real = dates.filter((date) => date.dayFirst ?? date.monthFirst);
  const possible = ORDERS.filter((order) => real.every((date) => date[order] !== null));
  if (possible.length === 1) return possible[0];
  const sequential = possible.filter((order) => runsOneWay(real.map((date) => date[order] ?? "")));
  return sequential.length === 1 ? sequential[0] : undefined;
}

/** Gives each release its date, or says why it has none. */
export function resolveDates(dated: readonly DatedRelease[]): void {
  const order = dated.some(({ date }) => date.isNumeric) ? orderOf(dated.map(({ date }) => date)) : undefined;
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
