// Lists, for each number of a pull request or an issue, the changes that cite it.
import {
  callsItselfFollowUp,
  isOpenIssue,
  isRevert,
  isUnderReverts,
  type NumberRole,
  numberRoles,
} from "../../meaning/index.js";
import type { Entry, Reference } from "../../model/index.js";
import { append, groupBy, unique } from "../../util/collections.js";
import { MIN_COPY_SIMILARITY, similarity, stemsOf } from "../../util/words.js";
import { revertsByChange } from "../notes.js";
import type { Indexed, IndexSource } from "./lookup.js";
import { createStandingFinder, type Standing } from "./repositories.js";

/** One change that cites a number. */
export interface Citation {
  position: number;
  repository: string | null;
  /** Absent for the repository that its package has now. */
  standing?: Standing;
  /** Absent where the number is the change's own pull request. */
  role?: NumberRole;
  /** It is a GitLab issue, and a merge request of the same number is another thing. */
  isApart?: true;
  /** The releases that are known to include the change, each with the PR numbers that it has there. */
  releases: [release: string, prs: number[]][];
  /** The changes that say they revert it. */
  reverts?: { position: number; releases: string[] }[];
  /** The releases that have a note in the same words, with no number. */
  unnumbered?: string[];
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

function releasesOf(copies: readonly Entry[]): Citation["releases"] {
  return copies.flatMap(({ release, prs }): Citation["releases"] =>
    release === null ? [] : [[release, prs.map(({ number }) => number)]],
  );
}

/** If a note sums up several pull requests, only the copies that cite this one are sure to include it. */
function releasesWith(pr: Reference, copies: readonly Entry[]): Citation["releases"] {
  if (copies[0] && citesWhatIsLacking(copies[0], pr)) return [];
  const citing = copies.filter((copy) => copy.prs.some(({ number }) => number === pr.number));
  return releasesOf(citing.some((copy) => copy.prs.length === 1) ? copies : citing);
}

function markFurther(citing: readonly Citing[], ageOf: (entry: Entry) => number): void {
  let last: Set<string> | undefined;
  for (const { citation, entry } of citing.toSorted((a, b) => ageOf(b.entry) - ageOf(a.entry))) {
    if (citation.role === "names" || citation.role === "backports") continue;
    const stems = stemsOf(entry.text);
    const isNew = last && (similarity(last, stems) < MIN_COPY_SIMILARITY || callsItselfFollowUp(entry));
    const isMended = citation.role === "completes" || citation.role === "misses";
    if ((isNew || isMended) && !isRevert(entry)) citation.isFurther = true;
    last = stems;
  }
}

/** A number that is only in a note's words has a repository if it is linked. */
function referenceIn({ issues, markdown }: Entry, number: number): Reference {
  const issue = issues.find((one) => one.number === number);
  if (issue) return issue;
  const linked = new RegExp(String.raw`/([\w.-]+/[\w.-]+)/(?:pull|issues)/${number}\b`).exec(markdown);
  return { number, repository: linked?.[1] ?? null, url: null };
}

type Cited = Pick<Citation, "role" | "releases" | "isApart"> & { reference: Reference };

/** The numbers that the copies of one change cite. */
function citedBy(copies: readonly Entry[]): Cited[] {
  const pulls = copies.flatMap(({ prs }) => prs);
  const others = copies.flatMap((copy) =>
    [...numberRoles(copy)].map(([number, role]) => ({ reference: referenceIn(copy, number), role })),
  );
  return unique<Omit<Cited, "releases">>(
    [...pulls.map((reference) => ({ reference })), ...others],
    ({ reference }) => reference.number,
  ).map(({ reference, role }) => ({
    reference,
    ...(role && { role }),
    ...(role && reference.url?.includes("/-/issues/") && { isApart: true }),
    releases: role ? releasesOf(copies) : releasesWith(reference, copies),
  }));
}

/** A shorter note, such as "Fix a typo", comes back for other changes. */
const MIN_OWN_LENGTH = 30;

const wordsOf = ({ text }: Entry): string => text.toLowerCase().replace(/\.$/, "");

export function indexChanges({ catalog, notes, positionOf }: IndexSource): Indexed<Citation[]>[] {
  const byNumber = new Map<number, Citing[]>();
  const revertsOf = revertsByChange(catalog);
  const standingOf = createStandingFinder(catalog);
  const unnumbered = groupBy(
    catalog.entries.filter(({ prs, text }) => prs.length === 0 && text.length >= MIN_OWN_LENGTH),
    wordsOf,
  );
  for (const { id } of catalog.changes) {
    const copies = notes.copies(id);
    const reverts = revertsOf
      .get(id)
      ?.map(notes.copies)
      .map((undoing) => ({
        position: positionOf(notes.choose(undoing)),
        releases: undoing.flatMap(({ release }) => release ?? []),
      }));
    const entry = notes.choose(copies);
    const alike = unnumbered.get(wordsOf(entry))?.flatMap((one) => (one.change !== id && one.release) || []);
    for (const { reference, ...cited } of citedBy(copies)) {
      const standing = standingOf(reference, entry);
      const citation = {
        position: positionOf(entry),
        repository: reference.repository,
        ...(standing && { standing }),
        ...cited,
        ...(reverts && { reverts }),
        ...(alike?.[0] && { unnumbered: alike }),
      };
      append(byNumber, reference.number, { citation, entry });
    }
  }
  return [...byNumber].map(([number, citing]) => {
    if (citing.length > 1) markFurther(citing, notes.ageOf);
    return { name: `#${number}`, data: citing.map(({ citation }) => citation) };
  });
}
