// A project may start its numbers again, as from 2017.06 to 1.3.0. Its highest versions are then its oldest.
import type { ParsedRelease } from "../model/index.js";
import { isPatch } from "../versions/branches.js";
import { UNRELEASED, versionNumbers } from "../versions/version.js";

/** A first number this high is a year. */
const FIRST_YEAR = 1990;
/** Fewer releases above a higher version may be patches of an older line, or have a typo. */
const MIN_SINCE = 3;

const isCalendar = ({ version }: ParsedRelease): boolean => (versionNumbers(version)[0] ?? 0) >= FIRST_YEAR;

function cameBefore(higher: readonly ParsedRelease[], lower: readonly ParsedRelease[]): boolean {
  const datesOf = (releases: readonly ParsedRelease[]): string[] =>
    releases.flatMap(({ date }) => date ?? []).sort();
  const [last, first] = [datesOf(higher).at(-1), datesOf(lower)[0]];
  if (last && first && last >= first) return false;
  if (higher.every(isCalendar) && !lower.some(isCalendar)) return true;
  const arePatches = lower.every(({ version }) => isPatch(version));
  return first !== undefined && lower.length >= MIN_SINCE && higher.length > 1 && !arePatches;
}

/**
 * Puts the releases of one package, given highest first, in the order in which they came out. A restart shows in that
 * its highest versions all stand below the others in their file, and in their dates or their form.
 */
export function withOldNumbersLast<R extends ParsedRelease>(highestFirst: readonly R[]): R[] {
  const pending = highestFirst.filter(({ version }) => version === UNRELEASED);
  const released = highestFirst.filter(({ version }) => version !== UNRELEASED);
  const topDown = released.toSorted((a, b) => a.source.line - b.source.line);
  const count = released.indexOf(topDown[0] as R);
  const [higher, lower] = [released.slice(0, count), released.slice(count)];
  const isRestart =
    count > 0 &&
    lower.length > 1 &&
    released.every(({ source }) => source.file === released[0]?.source.file) &&
    higher.every(({ source }) => source.line > (topDown[lower.length - 1]?.source.line ?? 0)) &&
    cameBefore(higher, lower);
  return isRestart ? [...pending, ...lower, ...higher] : [...highestFirst];
}
