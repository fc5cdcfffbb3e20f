// Pull requests are numbered as they are opened, so their numbers show when a release without a date came out.
import type { ParsedEntry, ParsedRelease } from "../model/index.js";
import { groupBy, unique } from "../util/collections.js";
import { isPatch } from "../versions/branches.js";
import { compareVersions, isPrerelease, lineOf, UNRELEASED } from "../versions/version.js";

export interface HeadedNote {
  heading: ParsedRelease;
  entry: ParsedEntry;
}

interface Numbered {
  release: ParsedRelease;
  lowest: number;
  highest: number;
  count: number;
}

/** Fewer numbers may all be those of old pull requests. */
const MIN_NUMBERS = 4;
/** A number that is this far above those of so many later releases is more likely another tracker's. */
const MAX_LEAD = 1.1;
const MAX_LATER = 100;

/** The final releases that cite pull requests, lowest version first. */
function numberedIn(notes: readonly HeadedNote[]): Numbered[] {
  return [...groupBy(notes, ({ heading }) => heading.version)]
    .flatMap(([version, own]) => {
      const numbers = unique(own.flatMap(({ entry }) => entry.prs.map(({ number }) => number))).sort(
        (a, b) => a - b,
      );
      const [release, lowest, highest = 0] = [own[0]?.heading, numbers[0], numbers.at(-1)];
      const isFinal = release && version !== UNRELEASED && !isPrerelease(version);
      return isFinal && lowest !== undefined ? { release, lowest, highest, count: numbers.length } : [];
    })
    .sort((a, b) => compareVersions(a.release.version, b.release.version));
}

/** The patches of `older` whose numbers are all above those of the first two releases that follow its line. */
function laterPatches(
  before: Numbered | undefined,
  older: readonly Numbered[],
  newer: readonly Numbered[],
): ParsedRelease[][] {
  const [first, second] = newer;
  if (!first || !second || first.count + second.count < MIN_NUMBERS) return [];
  const isLater = ({ lowest }: Numbered): boolean => lowest > second.highest;
  const base = older.findLast((one) => !isLater(one)) ?? before;
  // The numbers must rise. A project that moves to another repository starts them again.
  if (!base || base.highest >= first.highest || first.highest >= second.highest) return [];
  const newest = Math.max(...newer.map(({ highest }) => highest));
  return older
    .filter((one) => isPatch(one.release.version) && isLater(one) && one.lowest <= newest * MAX_LEAD)
    .map(({ release }) => [release, second.release]);
}

/** Each patch of a package that came out after the next two releases that cite numbers, with the second of them. */
export function laterByNumbers(notes: readonly HeadedNote[]): ParsedRelease[][] {
  const history = numberedIn(notes);
  let end = 0;
  return [...groupBy(history, ({ release }) => lineOf(release.version)).values()].flatMap((older) => {
    const before = history[end - 1];
    end += older.length;
    return laterPatches(before, older, history.slice(end, end + MAX_LATER));
  });
}
