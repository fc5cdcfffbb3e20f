import { callsItselfFollowUp, isRevert } from "../../meaning/index.js";
import { MIN_COPY_SIMILARITY } from "../../util/words.js";
import { areDifferentStages, type Copy, haveOppositeVerbs, sameWords, similarityOf } from "./copy.js";
import { type Compatible, type CopyGroups, inOneCycle, inOneList } from "./groups.js";
import { cheapestFirst, groupsSharing, inMergeOrder, MAX_NEIGHBOURS, type Pair, pairsIn } from "./pairs.js";

/** An urgent note shares at least this much with its copy under a kind; with less, it says something else. */
const MIN_URGENT_SIMILARITY = 0.3;
/** A note with several pull requests may sum them up, so it joins only a note that reads much the same. */
const MIN_SUMMARY_SIMILARITY = 0.5;

/** A pre-release that repeats a note of an earlier one keeps at least this much of it. */
const MIN_REPEAT_SIMILARITY = 0.3;

const distance = (a: Copy, b: Copy): number => 1 - similarityOf(a, b);

/** One release prints one note twice. */
function isRepeat(a: Copy, b: Copy): boolean {
  if (!inOneList(a, b) || (a.entry.scope && b.entry.scope && a.entry.scope !== b.entry.scope)) return false;
  if (sameWords(a, b)) return true;
  // A report shows the first copy, which must be the marked one. Without authors, it must say all that the other does.
  const [first, second] = a.index < b.index ? [a, b] : [b, a];
  if (!first.entry.actionRequired || second.entry.actionRequired) return false;
  const haveAuthors = first.entry.authors.length > 0 && second.entry.authors.length > 0;
  return haveAuthors
    ? similarityOf(a, b) >= MIN_URGENT_SIMILARITY
    : first.wording.words.startsWith(second.wording.words);
}

/** 1.19.0-alpha.1 repeats a note of 1.18.0 that was merged after 1.18 had branched off. */
function isCarriedOver(a: Copy, b: Copy): boolean {
  return (
    a.cycle === b.baseCycle &&
    a.cycle !== b.cycle &&
    sameWords(a, b) &&
    (a.entry.actionRequired || !b.entry.actionRequired)
  );
}

/**
 * Whether one takes the other's work up again, or undoes it, under the same number. It may say so. In two pre-releases of one cycle,
 * quite different words are enough, since only a final release sums up earlier notes.
 */
function isFollowUp(a: Copy, b: Copy): boolean {
  const inPrereleases =
    a.cycle === b.cycle && a.release !== b.release && a.release?.prerelease && b.release?.prerelease;
  if (inPrereleases && isRevert(a.entry) !== isRevert(b.entry)) return true;
  if (sameWords(a, b)) return false;
  if (callsItselfFollowUp(a.entry) !== callsItselfFollowUp(b.entry))
    return similarityOf(a, b) < MIN_COPY_SIMILARITY;
  return inPrereleases === true && similarityOf(a, b) < MIN_REPEAT_SIMILARITY;
}

/**
 * A number with no author beside it may be an issue, which several changes cite. Then the words must agree too, and all
 * the more if only the later note is marked as breaking.
 */
function shareOnlyNumber(a: Copy, b: Copy): boolean {
  if (sameWords(a, b) || [a, b].some(({ entry }) => entry.authors.length + entry.sigs.length > 0))
    return false;
  if (areDifferentStages(a, b)) return true;
  const [later, earlier] = a.age < b.age ? [a, b] : [b, a];
  if (later.entry.actionRequired && !earlier.entry.actionRequired)
    return similarityOf(a, b) < MIN_COPY_SIMILARITY;
  // A final release may sum up its pre-releases in other words.
  const maySumUp = a.cycle === b.cycle && later.entry.actionRequired === earlier.entry.actionRequired;
  return !maySumUp && similarityOf(a, b) < MIN_REPEAT_SIMILARITY;
}

function mayBeCopies(separate: Compatible): Compatible {
  return (a, b) =>
    (inOneCycle(a, b) || separate(a, b)) &&
    !isFollowUp(a, b) &&
    !haveOppositeVerbs(a, b) &&
    !shareOnlyNumber(a, b) &&
    a.prs.some((pr) => b.prs.includes(pr));
}

/** Joins the copies that cite the very same pull requests: in one release, in its pre-releases, or on other lines. */
export function joinSamePr(copies: readonly Copy[], groups: CopyGroups, separate: Compatible): void {
  const elsewhere = mayBeCopies(separate);
  const rounds = [
    { test: isRepeat, compatible: isRepeat },
    { test: inOneCycle, compatible: elsewhere },
    { test: separate, compatible: elsewhere },
    // What the later line's final notes print again is meant as a reminder, and stays a change of its own.
    { test: isCarriedOver, compatible: (a: Copy, b: Copy) => b.release?.prerelease || separate(a, b) },
  ];
  for (const set of groupsSharing(copies, (copy) => copy.allPrs || undefined)) {
    set.sort(inMergeOrder);
    // Most sets have no two copies that must stay apart, so there is no choice to make by their words.
    if (set.length <= MAX_NEIGHBOURS && pairsIn(set, (a, b) => !elsewhere(a, b)).length === 0) {
      groups.joinAll(set, "same-pr");
      continue;
    }
    for (const { test, compatible } of rounds) {
      for (const [a, b] of cheapestFirst(pairsIn(set, test), distance)) {
        groups.join(a, b, "same-pr", compatible);
      }
    }
  }
}

/**
 * Joins a note that cites several pull requests to a copy of one of them. All copies in a group must share
 * a pull request here, so the note cannot bridge to the others' changes.
 */
export function joinSummaries(copies: readonly Copy[], groups: CopyGroups, separate: Compatible): void {
  const compatible = mayBeCopies(separate);
  const summaries = copies.filter((copy) => copy.prs.length > 1);
  const byPr = new Map<string, Copy[]>(summaries.flatMap((copy) => copy.prs.map((pr) => [pr, []])));
  for (const copy of copies) for (const pr of copy.prs) byPr.get(pr)?.push(copy);
  for (const summary of summaries) {
    const pairs = summary.prs
      .flatMap((pr) => byPr.get(pr)?.slice(0, MAX_NEIGHBOURS) ?? [])
      .filter((copy) => compatible(copy, summary) && similarityOf(copy, summary) >= MIN_SUMMARY_SIMILARITY)
      .map((copy): Pair => [copy, summary]);
    for (const [a, b] of cheapestFirst(pairs, distance)) groups.join(a, b, "same-pr", compatible);
  }
}
