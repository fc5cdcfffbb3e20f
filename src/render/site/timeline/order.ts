import type { Release } from "../../../model/index.js";
import { compareText, groupBy } from "../../../util/collections.js";

interface Placed {
  release: Release;
  day: string;
  /** How many newer releases of its package share its day. */
  turn: number;
}

/** Gives each release of one package a day to be sorted by. One with no date takes that of the release before it. */
function place(newestFirst: readonly Release[]): Placed[] {
  const days: string[] = [];
  let older: Release | undefined;
  for (const release of newestFirst.toReversed()) {
    const before = days.at(-1) ?? "";
    const own = release.date ?? before;
    // Within a line the versions are in order, so a mistyped date cannot shuffle them.
    days.push(release.line === older?.line && own < before ? before : own);
    older = release;
  }
  const turns = new Map<string, number>();
  return newestFirst.map((release) => {
    const day = days.pop() ?? "";
    const turn = turns.get(day) ?? 0;
    turns.set(day, turn + 1);
    return { release, day, turn };
  });
}

/**
 * Releases in the order that they came out, newest first: by date, and else by version. Where no date tells which
 * of two packages was released last, they take turns.
 */
export function inOrderOfRelease(newestVersionFirst: readonly Release[]): Release[] {
  const packages = [...groupBy(newestVersionFirst, (release) => release.package).values()].map(place);
  const days = packages
    .flat()
    .map(({ day }) => day)
    .sort((a, b) => compareText(b, a));
  // A package with no date at all would sink below all others, so its releases borrow the newest days.
  const withDays = (own: Placed[]): Placed[] =>
    own.some(({ day }) => day) ? own : own.map((placed, index) => ({ ...placed, day: days[index] ?? "" }));
  return packages
    .flatMap(withDays)
    .sort((a, b) => compareText(b.day, a.day) || a.turn - b.turn)
    .map(({ release }) => release);
}
