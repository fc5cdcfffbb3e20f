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
  const isShown = first !== undefined || /^0\.[01]\b/.test(start);
  return isShown && finals.length > 1 && lower.length >= MIN_SINCE && FIRST_VERSION.test(start);
}

/**
 * The releases of one package since its numbers started again, in the given order; all of them if they never did. A restart
 * shows in that the highest versions all stand below the others in their file, and in their dates or their form.
 */
export function sinceRestart<R extends Listed>(releases: readonly R[]): R[] {
  const released = releases
    .filter(({ version }) => version !== UNRELEASED)
    .sort((a, b) => compareVersions(b.version, a.version, a.versionScheme));
  const topDown = released.toSorted((a, b) => a.source.line - b.source.line);
  const count = topDown[0] ? released.indexOf(topDown[0]) : 0;
  const higher = released.slice(0, count);
  // A project that used dates for a while may have had plain numbers before them too.
  const firstDated = higher.every(isCalendar) ? topDown.findIndex((release) => higher.includes(release)) : -1;
  const earliest = new Set(firstDated < 0 ? [] : topDown.slice(firstDated));
  const lowestSince = firstDated < 0 ? undefined : topDown[firstDated - 1];
  const lower = released
    .slice(count)
    .filter(
      (release) =>
        !earliest.has(release) || !lowestSince || compareVersions(release.version, lowestSince.version) > 0,
    );
  const isRestart =
    lower.length > 1 &&
    released.every(({ source }) => source.file === released[0]?.source.file) &&
    higher.every(({ source }) => source.line > (topDown[lower.length - 1]?.source.line ?? 0)) &&
    cameBefore(higher, lower);
  const old = new Set(isRestart ? [...higher, ...earliest] : []);
  return releases.filter((release) => !old.has(release));
}
