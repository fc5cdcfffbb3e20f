// A project may start its numbers again, as from 2017.06 to 1.3.0. Its highest versions are then its oldest.
import { isPatch } from "./branches.js";
import type { Listed } from "./choose-scheme.js";
import { compareVersions, isPrerelease, UNRELEASED, versionNumbers } from "./version.js";

/** A first number this high is a year. */
const FIRST_YEAR = 1990;
/** Fewer releases above a higher version may be patches of an older line, or have a typo. */
const MIN_SINCE = 3;
const FIRST_VERSION = /^(?:0\.0\.|0\.\d+(?:\.0|$)|\d+\.0(?:\.0|$))/;

const isCalendar = ({ version }: Listed): boolean => (versionNumbers(version)[0] ?? 0) >= FIRST_YEAR;

/** Both lists are highest first. An older line that goes on beside a newer one does not start at a beginning. */
function cameBefore(higher: readonly Listed[], lower: readonly Listed[]): boolean {
  const datesOf = (releases: readonly Listed[]): string[] =>
    releases.flatMap(({ date }) => date ?? []).sort();
  const [last, first] = [datesOf(higher).at(-1), datesOf(lower)[0]];
  const finals = higher.filter(({ version, versionScheme }) => !isPrerelease(version, versionScheme));
  if (finals.length === 0 || (last && first && last >= first)) return false;
  const start = lower.at(-1)?.version ?? "";
  if (higher.every(isCalendar) && !lower.some(isCalendar))
    return !isPatch(start) || FIRST_VERSION.test(start);
  const runsDown = (higher[0]?.source.line ?? 0) < (higher.at(-1)?.source.line ?? 0);
  const isShown = first !== undefined || (runsDown && /^0\.[01]\b/.test(start));
  return isShown && finals.length > 1 && lower.length >= MIN_SINCE && FIRST_VERSION.test(start);
}

/** A project that used dates for a while may have had plain numbers before them too. Those stand below the dates. */
function beforeCalendar<R extends Listed>(topDown: readonly R[]): R[] {
  const after = topDown[topDown.findIndex(isCalendar) - 1];
  const below = after ? topDown.slice(topDown.findLastIndex(isCalendar) + 1) : [];
  return below.every(({ version }) => compareVersions(version, after?.version ?? "") < 0) ? below : [];
}

/**
 * The releases of one package since its numbers started again, in the given order; all of them if they never did. A restart
 * shows in that the highest versions all stand below the others in their file, and in their dates or their form.
 */
export function sinceRestart<R extends Listed>(releases: readonly R[]): R[] {
  const published = releases
    .filter(({ version }) => version !== UNRELEASED)
    .sort((a, b) => a.source.line - b.source.line);
  const earliest = beforeCalendar(published);
  const topDown = published.slice(0, published.length - earliest.length);
  const released = topDown.toSorted((a, b) => compareVersions(b.version, a.version, a.versionScheme));
  const count = topDown[0] ? released.indexOf(topDown[0]) : 0;
  const [higher, lower] = [released.slice(0, count), released.slice(count)];
  const isRestart =
    lower.length > 1 &&
    released.every(({ source }) => source.file === released[0]?.source.file) &&
    higher.every(({ source }) => source.line > (topDown[lower.length - 1]?.source.line ?? 0)) &&
    cameBefore(higher, lower);
  const old = new Set(isRestart ? [...higher, ...earliest] : []);
  return releases.filter((release) => !old.has(release));
}
