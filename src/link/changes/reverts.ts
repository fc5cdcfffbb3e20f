import { isRevert, type RevertClaim, readRevert } from "../../meaning/index.js";
import { groupBy } from "../../util/collections.js";
import { normalizeWords } from "../../util/words.js";
import type { Copy } from "./copy.js";
import { createParaphraseFinder } from "./paraphrase.js";

/** Of the entries with one number, commit or title. Without a bound, the list would grow by the square of the input. */
const MAX_CITED = 200;
const COMMIT_PREFIX = /^\w+(?:\((.{1,40}?)\))?!?: /;
const SHORT_SHA = 7;

/** The words that the note with this title may have: its commit prefix may have become a kind and a scope. */
function wordsOfTitle({ subject = "" }: RevertClaim): string[] {
  const forms = [subject, subject.replace(COMMIT_PREFIX, ""), subject.replace(COMMIT_PREFIX, "$1 ")];
  return forms.map(normalizeWords).filter((words) => words.includes(" "));
}

/** Finds copies by any of their keys. Only the keys that are asked for are kept. */
function createIndex<K>(
  copies: readonly Copy[],
  wanted: readonly K[],
  keysOf: (copy: Copy) => K[],
): (keys: readonly K[]) => Copy[] {
  const index = new Map<K, Copy[]>(wanted.map((key) => [key, []]));
  if (index.size > 0) for (const copy of copies) for (const key of keysOf(copy)) index.get(key)?.push(copy);
  return (keys) => keys.flatMap((key) => index.get(key)?.slice(0, MAX_CITED) ?? []);
}

const ownNumbers = ({ entry }: Copy): number[] => entry.prs.map(({ number }) => number);
const shortened = (sha: string): string => sha.slice(0, SHORT_SHA);

function findInPackage(copies: readonly Copy[]): [Copy, Copy[]][] {
  const claims = copies.flatMap((copy) => {
    const claim = readRevert(copy.entry);
    return claim ? [{ copy, claim }] : [];
  });
  const numbers = claims.flatMap(({ copy, claim }) => [...claim.numbers, ...ownNumbers(copy)]);
  const commits = claims.flatMap(({ claim }) => claim.commits.map(shortened));
  const titles = claims.flatMap(({ claim }) => wordsOfTitle(claim));
  const versions = claims.flatMap(({ claim }) => claim.version ?? []);
  const byNumber = createIndex(copies, numbers, ({ number }) => [number]);
  const byCommit = createIndex(copies, commits, ({ entry }) =>
    entry.commits.map(({ sha }) => shortened(sha)),
  );
  const byTitle = createIndex(copies, titles, ({ wording }) => [wording.words]);
  const byVersion = createIndex(copies, versions, ({ release }) => (release ? [release.version] : []));
  const byParaphrase = createParaphraseFinder(copies);

  function reverted(revert: Copy, claim: RevertClaim): Copy[] {
    const isEarlier = (copy: Copy): boolean =>
      copy.age >= revert.age && copy.entry.change !== revert.entry.change;
    const own = ownNumbers(revert);
    const cited = [
      ...byNumber(claim.numbers.filter((number) => !own.includes(number))),
      ...byCommit(claim.commits.map(shortened)).filter(isEarlier),
      // In "Revert the seal (#12)", the number that stands as a credit may be that of the seal.
      ...byNumber(claim.isRevert ? own : []).filter((copy) => copy.age > revert.age && !isRevert(copy.entry)),
    ];
    const titled = byTitle(wordsOfTitle(claim))
      .filter(isEarlier)
      .sort((a, b) => a.age - b.age);
    if (cited.length + titled.length > 0) return [...cited, ...titled.slice(0, 1)];
    const named = byVersion(claim.version ? [claim.version] : []).filter(({ age }) => age > revert.age);
    return claim.subject === undefined ? named : byParaphrase(revert, claim.subject, named);
  }
  return claims.map(({ copy, claim }) => [copy, reverted(copy, claim)]);
}

/**
 * Finds the changes that a copy says it reverts, among those of its package: by their number, commit, title or
 * release, or else by their words.
 */
export function createRevertFinder(copies: readonly Copy[]): (copy: Copy) => string[] {
  const packages = groupBy(copies, ({ release }) => release?.package).values();
  const found = new Map([...packages].flatMap(findInPackage));
  return (copy) =>
    found
      .get(copy)
      ?.map(({ entry }) => entry.change)
      .filter((change) => change !== copy.entry.change) ?? [];
}
