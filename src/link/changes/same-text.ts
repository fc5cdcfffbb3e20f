import { MAX_PR_GAP } from "../../util/words.js";
import { type Copy, sameWords, similarityOf, stemsOfCopy } from "./copy.js";
import { type Compatible, type CopyGroups, inOneCycle, inOneList } from "./groups.js";
import { cheapestFirst, groupsSharing, inMergeOrder, type Pair, pairsIn, prGap } from "./pairs.js";

/** Below this, notes by one author on two lines start to be different fixes. */
const MIN_CHERRY_PICK_SIMILARITY = 0.8;
const MAX_LENGTH_RATIO = 1.5;
/** A dotted or short number, or the label of a pre-release. */
const VERSION_PART = /\.|^\d\d?$|^(?:alpha|beta|rc)\d*$/;

const shasOf = (copy: Copy): string => copy.entry.commits.map((commit) => commit.sha).join();

/** They do not name different pull requests, commits or scopes. */
function haveNoConflict(a: Copy, b: Copy): boolean {
  const differ = (one: string | null, other: string | null): boolean => !!one && !!other && one !== other;
  return !(
    differ(a.allPrs, b.allPrs) ||
    differ(shasOf(a), shasOf(b)) ||
    differ(a.entry.scope, b.entry.scope)
  );
}

/** One release prints one note twice: in one place, or once more among its breaking changes. */
function isRepeat(a: Copy, b: Copy): boolean {
  const samePlace = a.entry.section.join() === b.entry.section.join();
  const promoted = a.entry.actionRequired !== b.entry.actionRequired;
  return inOneList(a, b) && a.wording.isDistinctive && (samePlace || promoted) && haveNoConflict(a, b);
}

/** Joins equal notes of one release, or of a pre-release and its final, where one has no pull request. */
export function joinRepeatsWithoutPr(
  copies: readonly Copy[],
  groups: CopyGroups,
  separate: Compatible,
): void {
  const isRollUp: Compatible = (a, b) => inOneCycle(a, b) && haveNoConflict(a, b);
  const compatible: Compatible = (a, b) => isRollUp(a, b) || isRepeat(a, b) || separate(a, b);
  const traceable = copies.filter((copy) => copy.wording.isDistinctive || copy.entry.commits.length > 0);
  const uncited = new Set(
    traceable.filter((copy) => copy.prs.length === 0).map((copy) => copy.wording.words),
  );
  const candidates = traceable.filter((copy) => uncited.has(copy.wording.words));
  for (const set of groupsSharing(candidates, (copy) => copy.wording.words)) {
    set.sort(inMergeOrder);
    for (const [a, b] of pairsIn(set, (a, b) => isRepeat(a, b) || isRollUp(a, b))) {
      groups.join(a, b, "same-text", compatible);
    }
  }
}

/** Notes that differ in a version number, such as two bumps of Go, are different changes. */
function versionsIn(copy: Copy): string {
  return [...stemsOfCopy(copy)]
    .filter((word) => VERSION_PART.test(word))
    .sort()
    .join();
}

function isRewordedPick(a: Copy, b: Copy, separate: Compatible): boolean {
  if (!a.inPatch && !b.inPatch) return false;
  // Only a shortcut: notes of very different lengths are not worth comparing.
  const [one, other] = [a.wording.words.length, b.wording.words.length];
  if (Math.max(one, other) > MAX_LENGTH_RATIO * Math.min(one, other)) return false;
  if (!separate(a, b) || sameWords(a, b)) return false;
  return similarityOf(a, b) >= MIN_CHERRY_PICK_SIMILARITY && versionsIn(a) === versionsIn(b);
}

/** Joins fixes to their cherry-picks, which have pull requests of their own: equal words, then similar ones. */
export function joinCherryPicks(copies: readonly Copy[], groups: CopyGroups, separate: Compatible): void {
  const candidates = copies.filter((copy) => copy.wording.isDistinctive && copy.prs.length <= 1);
  const pairsBy = (keyOf: (copy: Copy) => string | undefined, accept: Compatible, maxGap?: number): Pair[] =>
    cheapestFirst(
      groupsSharing(candidates, keyOf).flatMap((set) => pairsIn(set.sort(inMergeOrder), accept, maxGap)),
      prGap,
    );
  const equal = pairsBy((copy) => copy.wording.words, separate);
  for (const [a, b] of equal) groups.join(a, b, "same-text", separate);
  const similar = pairsBy(
    (copy) => copy.entry.authors[0]?.login.toLowerCase(),
    (a, b) => isRewordedPick(a, b, separate),
    MAX_PR_GAP,
  );
  for (const [a, b] of similar) groups.join(a, b, "similar-text", separate);
}
