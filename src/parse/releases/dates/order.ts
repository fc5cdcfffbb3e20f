import type { ParsedRelease } from "../../../model/index.js";
import { compareText, unique } from "../../../util/collections.js";
import { quote } from "../../../util/quote.js";
import { compareVersions } from "../../../versions/version.js";
import type { Reporter } from "../../state.js";
import { findDate, type WrittenDate } from "./forms.js";

export interface DatedRelease {
  release: ParsedRelease;
  date: WrittenDate;
  report: Reporter;
}

const ORDERS = ["dayFirst", "monthFirst"] as const;
type Order = (typeof ORDERS)[number];

const MIN_ODDS = 5;
/** Beside dates in the usual order, a single one in another is a slip. */
const MIN_PROOFS = 2;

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
 * in that of the versions. Where a few dates slip into the other order, the usual one holds for the rest.
 */
function orderOf(dated: readonly DatedRelease[]): Order | undefined {
  const real = dated.filter(({ date }) => date.dayFirst ?? date.monthFirst);
  const possible = ORDERS.filter((order) => real.every(({ date }) => date[order] !== null));
  const sequential = possible.filter((order) => runsOneWay(real.map(({ date }) => date[order] ?? "")));
  const rising = possible.filter((order) => contradictions(real, order) === 0);
  const fitting = (order: Order): number =>
    real.filter(({ date }) => date.isNumeric && date[order] && !(date.dayFirst && date.monthFirst)).length;
  const usual = ORDERS.filter((order) =>
    ORDERS.some((other) => fitting(order) >= MIN_ODDS * fitting(other) && fitting(other) > 0),
  );
  return [possible, sequential, rising, usual].find(({ length }) => length === 1)?.[0];
}

/** The one order in which a date is valid, if it shows that. */
function provenOrder({ date }: DatedRelease): Order | undefined {
  const [only, other] = ORDERS.filter((order) => date.isNumeric && date[order]);
  return other ? undefined : only;
}

/** A project may have changed its habit. Dates between two that prove one order have that order, if it keeps them in sequence. */
function localOrders(dated: readonly DatedRelease[]): Map<DatedRelease, Order> {
  const orders = new Map<DatedRelease, Order>();
  const proofs = dated.flatMap((own, index) => (provenOrder(own) ? index : []));
  for (const [at, end] of proofs.entries()) {
    const span = dated.slice(proofs[at - 1] ?? end, end + 1);
    const [order, other] = unique(span.flatMap((own) => provenOrder(own) ?? []));
    if (order && !other && runsOneWay(span.flatMap(({ date }) => date[order] ?? [])))
      for (const own of span) orders.set(own, order);
  }
  return orders;
}

/** To give only the month is a habit of a whole file, so it is reported once. */
function reportPartialDates([first, ...others]: readonly DatedRelease[]): void {
  const outcome =
    others.length > 0 ? `This release and ${others.length} more like it have` : "The release has";
  first?.report(
    "bad-date",
    `Found ${quote(first.date.text)}, which is only part of a date; expected a year, a month and a day. ${outcome} no date.`,
  );
}

/**
 * The forms whose usual order is known, each with the way to swap its day and month. Nearly nobody writes the day after
 * the year, so that habit is believed only between two dates that show it.
 */
const SWAPS = [
  { form: /^(\d\d?)\.(\d\d?)\.(\d{4})$/, swapped: "$2.$1.$3", reachesEnds: true },
  { form: /^(\d{4})-(\d\d?)-(\d\d?)$/, swapped: "$1-$3-$2", reachesEnds: false },
];

/**
 * A project may have written `12.26.2020` or `2020-26-12` for a while. The dates between two such are swapped too,
 * unless one of them shows the usual order.
 */
function withHabitsSwapped(dated: readonly DatedRelease[]): DatedRelease[] {
  const swaps = new Map<DatedRelease, WrittenDate>();
  for (const { form, swapped, reachesEnds } of SWAPS) {
    const runs: { own: DatedRelease; date: WrittenDate }[][] = [[]];
    for (const own of dated.filter(({ date }) => form.test(date.text) && !date.isNumeric)) {
      const date = findDate(own.date.text.replace(form, swapped));
      if (date?.dayFirst) runs.at(-1)?.push({ own, date });
      else if (own.date.dayFirst) runs.push([]);
    }
    for (const [index, run] of runs.entries()) {
      const proofs = run.flatMap(({ own }, at) => (own.date.dayFirst ? [] : at));
      const span = run.slice(
        reachesEnds && index === 0 ? 0 : proofs[0],
        reachesEnds && index === runs.length - 1 ? undefined : (proofs.at(-1) ?? 0) + 1,
      );
      const needed = reachesEnds && runs.length === 1 ? 1 : MIN_PROOFS;
      if (proofs.length >= needed && runsOneWay(span.map(({ date }) => date.dayFirst ?? "")))
        for (const { own, date } of span) swaps.set(own, date);
    }
  }
  return dated.map((own) => ({ ...own, date: swaps.get(own) ?? own.date }));
}

/** Gives each release its date, or says why it has none. */
export function resolveDates(written: readonly DatedRelease[]): void {
  const dated = withHabitsSwapped(written);
  const usual = dated.some(({ date }) => date.isNumeric) ? orderOf(dated) : undefined;
  const local = localOrders(dated);
  reportPartialDates(dated.filter(({ date }) => date.flaw === "partial"));
  for (const own of dated) {
    const { release, date, report } = own;
    const order = local.get(own) ?? usual;
    const { text, dayFirst, monthFirst, flaw } = date;
    if (flaw === "partial") continue;
    if (flaw) {
      report(
        "bad-date",
        `Found ${quote(text)}, which looks like a date but is not read as one; expected YYYY-MM-DD in the heading. The release has no date.`,
      );
    } else if (!dayFirst && !monthFirst) {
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
