import { callsItselfFollowUp, isOpenIssue, isRevert, isUnderReverts } from "../../meaning/index.js";
import type { Entry, Reference } from "../../model/index.js";
import { append, unique } from "../../util/collections.js";
import { MIN_COPY_SIMILARITY, similarity, stemsOf } from "../../util/words.js";
import { revertsByChange } from "../notes.js";
import type { Indexed, IndexSource } from "./lookup.js";

/** One change that cites a pull request. */
export interface Citation {
  position: number;
  repository: string | null;
  /** The releases that are known to include the pull request, each with the PR numbers that it has there. */
  releases: [release: string, prs: number[]][];
  /** The changes that say they revert it. */
  reverts?: { position: number; releases: string[] }[];
  /** An older note cites the same number in other words, and this one is no revert. */
  isFurther?: true;
}

/** A citation with the entry that shows its change. */
interface Citing {
  citation: Citation;
  entry: Entry;
}

/** An open issue cites the fix that its release lacks. A bare title under "Reverts" cites the change that is undone. */
function citesWhatIsLacking(entry: Entry, { number }: Reference): boolean {
  if (isOpenIssue(entry)) return true;
  return isUnderReverts(entry) && !/revert/i.test(entry.text) && entry.prs[0]?.number === number;
}

/** If a note sums up several pull requests, only the copies that cite this one are sure to include it. */
function releasesWith(pr: Reference, copies: readonly Entry[]): Citation["releases"] {
  if (copies[0] && citesWhatIsLacking(copies[0], pr)) return [];
  const citing = copies.filter((copy) => copy.prs.some(({ number }) => number === pr.number));
  const including = citing.some((copy) => copy.prs.length === 1) ? copies : citing;
  return including.flatMap(({ release, prs }): Citation["releases"] =>
    release === null ? [] : [[release, prs.map(({ number }) => number)]],
  );
}

function markFurther(citing: readonly Citing[], ageOf: (entry: Entry) => number): void {
  let last: Set<string> | undefined;
  for (const { citation, entry } of citing.toSorted((a, b) => ageOf(b.entry) - ageOf(a.entry))) {
    const stems = stemsOf(entry.text);
    const isNew = last && (similarity(last, stems) < MIN_COPY_SIMILARITY || callsItselfFollowUp(entry));
    if (isNew && !isRevert(entry)) citation.isFurther = true;
    last = stems;
  }
}

export function indexChanges({ catalog, notes, positionOf }: IndexSource): Indexed<Citation[]>[] {
  const byNumber = new Map<number, Citing[]>();
  const revertsOf = revertsByChange(catalog);
  for (const { id } of catalog.changes) {
    const copies = notes.copies(id);
    const reverts = revertsOf
      .get(id)
      ?.map(notes.copies)
      .map((undoing) => ({
        position: positionOf(notes.choose(undoing)),
        releases: undoing.flatMap(({ release }) => release ?? []),
      }));
    const cited = copies.flatMap((copy) => copy.prs);
    for (const pr of unique(cited, ({ number }) => number)) {
      const entry = notes.choose(copies);
      const citation = {
        position: positionOf(entry),
        repository: pr.repository,
        releases: releasesWith(pr, copies),
        ...(reverts && { reverts }),
      };
      append(byNumber, pr.number, { citation, entry });
    }
  }
  return [...byNumber].map(([number, citing]) => {
    if (citing.length > 1) markFurther(citing, notes.ageOf);
    return { name: `#${number}`, data: citing.map(({ citation }) => citation) };
  });
}
