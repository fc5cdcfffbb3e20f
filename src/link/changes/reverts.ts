import { groupBy } from "../../util/collections.js";
import { normalizeWords } from "../../util/words.js";
import type { Copy } from "./copy.js";

/** From the word "revert" to the end of its sentence, or a bounded stretch of it. */
const REVERT_CLAUSE = /\brevert(?:s|ed|ing)?\b(?:[^.\n]|\.(?=\S)){0,200}/gi;
const CITED_PR = /(?:#|\/pull\/|\bPR )(\d{1,9})\b/g;
/** Of the entries of one pull request. Without a bound, the list would grow by the square of the input. */
const MAX_CITED = 200;

/** As git titles a revert. */
const QUOTED_TITLE = /^revert(?:s|ed)?:? ["“](.{1,300})["”]/i;
const COMMIT_PREFIX = /^\w+(?:\((.{1,40}?)\))?!?: /;

function mentionsRevert({ entry }: Copy): boolean {
  return /revert/i.test(entry.markdown);
}

function revertedNumbers({ entry }: Copy): number[] {
  return (entry.markdown.match(REVERT_CLAUSE) ?? [])
    .flatMap((clause) => [...clause.matchAll(CITED_PR)].map((match) => Number(match[1])))
    .filter((number) => !entry.prs.some((pr) => pr.number === number));
}

/** The words that the note with a quoted title may have: its commit prefix may have become a kind and a scope. */
function revertedWords({ entry }: Copy): string[] {
  const title = QUOTED_TITLE.exec(entry.text)?.[1]?.replace(/ \(#\d+\)/g, "");
  return title
    ? [title, title.replace(COMMIT_PREFIX, ""), title.replace(COMMIT_PREFIX, "$1 ")].map(normalizeWords)
    : [];
}

/** Finds the latest note, up to a revert's own release, whose title the revert quotes. */
function createTitleFinder(copies: readonly Copy[], reverts: readonly Copy[]): (revert: Copy) => Copy[] {
  const wanted = new Set(reverts.flatMap(revertedWords));
  const byWords = groupBy(
    copies.filter(({ wording }) => wanted.has(wording.words)),
    ({ wording }) => wording.words,
  );
  return (revert) =>
    revertedWords(revert)
      .flatMap((words) => byWords.get(words)?.slice(0, MAX_CITED) ?? [])
      .filter(({ age, release }) => age >= revert.age && release?.package === revert.release?.package)
      .sort((a, b) => a.age - b.age)
      .slice(0, 1);
}

/** Finds the changes that a copy says it reverts, by their number or their title, among those of its package. */
export function createRevertFinder(copies: readonly Copy[]): (copy: Copy) => string[] {
  const claims = new Map(copies.filter(mentionsRevert).map((copy) => [copy, revertedNumbers(copy)]));
  const byTitle = createTitleFinder(copies, [...claims.keys()]);
  const wanted = new Set([...claims.values()].flat());
  const byNumber = groupBy(
    copies.filter((copy) => wanted.has(copy.number)),
    (copy) => copy.number,
  );
  return (copy) =>
    claims
      .get(copy)
      ?.flatMap((number) => byNumber.get(number)?.slice(0, MAX_CITED) ?? [])
      .concat(byTitle(copy))
      .filter((cited) => cited.release?.package === copy.release?.package)
      .map((cited) => cited.entry.change)
      .filter((change) => change !== copy.entry.change) ?? [];
}
