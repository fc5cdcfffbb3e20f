import type { Entry, Reference, Release } from "../../model/index.js";
import { compareText, flatMap, groupBy, unique } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { bareWords, likeness, stemsOf } from "../../util/words.js";
import type { Ancestry } from "../../versions/ancestry.js";
import { cycleOf, isPatch } from "../../versions/branches.js";

/** Four words, or six characters of a script without spaces. Less may be a placeholder, such as `N/A`. */
const TELLING = /^(?:[^ ]+ ){3}|[\u3040-\u9fff]{6}/;

/** An entry with its release, and the fragment that it shares with other packages' entries, if any. */
export interface PlacedEntry {
  entry: Entry;
  release: Release | null;
  fragment: string | undefined;
}

/** What copies are compared by. Entries with the very same text share one. */
export interface Wording {
  text: string;
  /** The words alone, without case or punctuation. */
  words: string;
  /** Long enough for equal words to mean something. */
  telling: boolean;
  stems: Set<string> | undefined;
}

/** An entry, as a possible copy of others. */
export interface Copy extends PlacedEntry {
  /** Its place in the catalog. */
  index: number;
  /** How many releases are newer than its own. */
  age: number;
  /** What its release shares with that release's pre-releases or final. */
  cycle: string;
  /** In a pre-release, the cycle of the final release that it builds on. */
  leadsFrom: string | undefined;
  inPatch: boolean;
  /** Its pull requests as `owner/name#123`, sorted. */
  prs: string[];
  /** The same as one string, which is empty if it has none. */
  allPrs: string;
  /** The number of its first pull request, or infinity. */
  number: number;
  wording: Wording;
}

/** The repository that these entries cite most. */
function homeOf(placed: readonly PlacedEntry[]): string {
  const cited = groupBy(
    flatMap(placed, ({ entry }) => entry.prs),
    (pr) => pr.repository,
  );
  cited.delete(null);
  const mostFirst = [...cited].sort(
    (a, b) => b[1].length - a[1].length || compareText(a[0] ?? "", b[0] ?? ""),
  );
  return mostFirst[0]?.[0] ?? "";
}

/** Gives each pull request one string, since those are compared and hashed many times over. */
function createPrNamer(home: string): (pr: Reference) => string {
  const namerIn = memoize((repository: string) => {
    const prefix = `${repository.toLowerCase()}#`;
    return memoize((number: number) => prefix + number);
  });
  return (pr) => namerIn(pr.repository ?? home)(pr.number);
}

export function toWording(text: string): Wording {
  const words = bareWords(text);
  return { text, words: words || text, telling: TELLING.test(words), stems: undefined };
}

type Place = Pick<Copy, "age" | "cycle" | "leadsFrom" | "inPatch">;

function placesOf(releases: readonly Release[], { baseOf }: Ancestry): Map<string | undefined, Place> {
  const places = new Map<string | undefined, Place>();
  for (const [age, { id, version, prerelease }] of [...releases.entries()].reverse()) {
    const base = prerelease ? places.get(baseOf(id)) : undefined;
    const leadsFrom = base?.leadsFrom ?? base?.cycle;
    places.set(id, { age, cycle: cycleOf(version), leadsFrom, inPatch: isPatch(version) });
  }
  return places;
}

export function toCopies(
  placed: readonly PlacedEntry[],
  releases: readonly Release[],
  ancestry: Ancestry,
  wordingOf: typeof toWording,
): Copy[] {
  const namePr = createPrNamer(homeOf(placed));
  const places = placesOf(releases, ancestry);
  const nowhere: Place = { age: releases.length, cycle: "", leadsFrom: undefined, inPatch: false };
  return placed.map(({ entry, release, fragment }, index) => {
    const { age, cycle, leadsFrom, inPatch } = (release && places.get(release.id)) ?? nowhere;
    const prs = entry.prs.length > 1 ? unique(entry.prs.map(namePr)).sort() : entry.prs.map(namePr);
    const allPrs = prs.length > 1 ? prs.join() : (prs[0] ?? "");
    const number = entry.prs[0]?.number ?? Number.POSITIVE_INFINITY;
    const wording = wordingOf(entry.text);
    return { entry, release, fragment, index, age, cycle, leadsFrom, inPatch, prs, allPrs, number, wording };
  });
}

export function stemsOfCopy({ wording }: Copy): Set<string> {
  wording.stems ??= stemsOf(wording.text);
  return wording.stems;
}

export function sameWords(a: Copy, b: Copy): boolean {
  return a.wording.words === b.wording.words;
}

/** The share of their words that two copies have in common. */
export function likenessOf(a: Copy, b: Copy): number {
  return sameWords(a, b) ? 1 : likeness(stemsOfCopy(a), stemsOfCopy(b));
}
