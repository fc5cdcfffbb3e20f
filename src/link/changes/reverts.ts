import { groupBy } from "../../util/collections.js";
import type { Copy } from "./copy.js";

/** From the word "revert" to the end of its sentence, or a bounded stretch of it. */
const REVERT_CLAUSE = /\brevert(?:s|ed|ing)?\b(?:[^.\n]|\.(?=\S)){0,200}/gi;
const CITED_PR = /(?:#|\/pull\/|\bPR )(\d{1,9})\b/g;
/** Of the entries of one pull request. Without a bound, the list would grow by the square of the input. */
const MAX_CITED = 200;

function mentionsRevert({ entry }: Copy): boolean {
  return /revert/i.test(entry.markdown);
}

function revertedNumbers({ entry }: Copy): number[] {
  return (entry.markdown.match(REVERT_CLAUSE) ?? [])
    .flatMap((clause) => [...clause.matchAll(CITED_PR)].map((match) => Number(match[1])))
    .filter((number) => !entry.prs.some((pr) => pr.number === number));
}

/** Finds the changes that a copy says it reverts, among those of its package. */
export function createRevertFinder(copies: readonly Copy[]): (copy: Copy) => string[] {
  const claims = new Map(copies.filter(mentionsRevert).map((copy) => [copy, revertedNumbers(copy)]));
  const wanted = new Set([...claims.values()].flat());
  const byNumber = groupBy(
    copies.filter((copy) => wanted.has(copy.number)),
    (copy) => copy.number,
  );
  return (copy) =>
    claims
      .get(copy)
      ?.flatMap((number) => byNumber.get(number)?.slice(0, MAX_CITED) ?? [])
      .filter((cited) => cited.release?.package === copy.release?.package)
      .map((cited) => cited.entry.change)
      .filter((change) => change !== copy.entry.change) ?? [];
}
