import type { Entry, Reference, Release } from "../../model/index.js";
import { compareText, groupBy, unique } from "../../util/collections.js";
import { memoize } from "../../util/memoize.js";
import { normalizeWords, similarity, stemsOf } from "../../util/words.js";
import { type Ancestry, versionOfId } from "../../versions/ancestry.js";
import { cycleOf, isPatch } from "../../versions/branches.js";

/** Four words, or six characters of a script without spaces. Less may be a placeholder, such as `N/A`. */
const DISTINCTIVE = /^(?:[^ ]+ ){3}|[\u3040-\u9fff]{6}/;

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
  isDistinctive: boolean;
  stems: Set<string> | undefined;
}

/** An entry with all that is compared to find its copies, such as a fix's cherry-picks. */
export interface Copy extends PlacedEntry {
  /** Its place in the catalog. */
  index: number;
  /** How many releases are newer than its own. */
  age: number;
  /** `1.26` for 1.26.0 and for each of its pre-releases. */
  cycle: string;
  /** In a pre-release, the cycle of the final release that it builds on. */
  baseCycle: string | undefined;
  inPatch: boolean;
  /** Its pull requests as `owner/name#123`, sorted. */
  prs: string[];
  /** The same as one string, which is empty if it has none. */
  allPrs: string;
  /** The number of its first pull request, or infinity. */
  number: number;
  wording: Wording;
}

/** The repository that a bare `#123` is taken to belong to. */
function mostCitedRepository(placed: readonly PlacedEntry[]): string {
  const cited = groupBy(
    placed.flatMap(({ entry }) => entry.prs),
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

function toWording(text: string): Wording {
  const words = normalizeWords(text);
  return { text, words: words || text, isDistinctive: DISTINCTIVE.test(words), stems: undefined };
}

type ReleasePosition = Pick<Copy, "age" | "cycle" | "baseCycle" | "inPatch">;

function positionsOf(
  releases: readonly Release[],
  { baseOf, finalOf }: Ancestry,
): Map<string | undefined, ReleasePosition> {
  const positions = new Map<string | undefined, ReleasePosition>();
  for (const [age, { id, version, prerelease }] of [...releases.entries()].reverse()) {
    const baseId = baseOf(id) ?? "";
    const base = prerelease ? positions.get(baseId) : undefined;
    // 1.1.1a and 1.1.1+2 have the numbers of 1.1.1, but are releases in their own right.
    const followsFinal =
      !prerelease && finalOf(baseId) !== id && cycleOf(versionOfId(baseId)) === cycleOf(version);
    const baseCycle = base?.baseCycle ?? base?.cycle;
    positions.set(id, {
      age,
      cycle: followsFinal ? version : cycleOf(version),
      baseCycle,
      inPatch: followsFinal || isPatch(version),
    });
  }
  return positions;
}

export function toCopies(
  placed: readonly PlacedEntry[],
  releases: readonly Release[],
  ancestry: Ancestry,
): Copy[] {
  const wordingOf = memoize(toWording);
  const namePr = createPrNamer(mostCitedRepository(placed));
  const positions = positionsOf(releases, ancestry);
  const nowhere: ReleasePosition = { age: releases.length, cycle: "", baseCycle: undefined, inPatch: false };
  return placed.map(({ entry, release, fragment }, index) => {
    const { age, cycle, baseCycle, inPatch } = (release && positions.get(release.id)) ?? nowhere;
    const prs = entry.prs.length > 1 ? unique(entry.prs.map(namePr)).sort() : entry.prs.map(namePr);
    const allPrs = prs.length > 1 ? prs.join() : (prs[0] ?? "");
    const number = entry.prs[0]?.number ?? Number.POSITIVE_INFINITY;
    const wording = wordingOf(entry.text);
    return { entry, release, fragment, index, age, cycle, baseCycle, inPatch, prs, allPrs, number, wording };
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
export function similarityOf(a: Copy, b: Copy): number {
  return sameWords(a, b) ? 1 : similarity(stemsOfCopy(a), stemsOfCopy(b));
}

function stageOfVerb({ entry }: Copy): string | undefined {
  if (/^deprecat(?:e[sd]?|ing) /i.test(entry.text)) return "deprecation";
  return /^(?:remov|dropp?|delet)(?:e|e?s|e?d|ing)? /i.test(entry.text) ? "removal" : undefined;
}

function stageOf(copy: Copy): string | undefined {
  return stageOfVerb(copy) ?? ["deprecation", "removal"].find((kind) => kind === copy.entry.kind);
}

const differ = (one: string | undefined, other: string | undefined): boolean =>
  one !== undefined && other !== undefined && one !== other;

/** One opens with "Deprecate" and the other with "Remove". That holds even where a project files both under one heading. */
export function haveOppositeVerbs(a: Copy, b: Copy): boolean {
  return differ(stageOfVerb(a), stageOfVerb(b));
}

/** One deprecates what the other removes, often in the same words and under the same issue's number. */
export function areDifferentStages(a: Copy, b: Copy): boolean {
  if (a.entry.kind === b.entry.kind && sameWords(a, b)) return false;
  return differ(stageOf(a), stageOf(b));
}
