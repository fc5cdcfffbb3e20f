import type { AnswerNote } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { createCounterpartFinder, isVersionBump } from "../diff/counterpart.js";
import { readOwnChanges, sideOf } from "../diff/sides.js";
import type { KnownRelease } from "../history.js";
import { readNotes } from "../stored-notes.js";
import type { Citation } from "./citations.js";
import type { BaseAnswer, Lookup, Question } from "./lookup.js";
import { say } from "./sentences.js";
import { parseNumber } from "./typed-number.js";

export interface ChangeAnswer extends BaseAnswer {
  type: "change";
  number: number;
  /** No note has it as a pull request. It is then included with the notes that say they fix it. */
  isIssue: boolean;
  /** Its own notes, and then those that revert or name it. */
  notes: AnswerNote[];
  /** The first release of each line that lists it, oldest first. `prs` are its numbers there. */
  firstReleases: { release: string; final: string | null; prs: number[] }[];
  included: boolean | null;
}

/** A release that lists the change, with the PR numbers that it has there. */
type ListingRelease = KnownRelease & { prs: number[] };

type IncludedVerdict = Pick<ChangeAnswer, "included" | "sentences">;

const isPull = ({ role }: Citation): boolean => role === undefined || role === "backports";

/** The changes that bring what is asked about: a pull request's own, or else those that fix an issue. */
function bringing(citations: readonly Citation[]): Citation[] {
  const pulls = citations.filter(isPull);
  return pulls.length > 0 ? pulls : citations.filter(({ role }) => role === "closes" || role === "completes");
}

/**
 * The release, of those that `at` contains, that reverts the last change with this number. A revert may be partial, and
 * its change may have come back with no note, so it only puts the answer in doubt.
 */
function revertedIn(
  { history }: Question,
  at: KnownRelease,
  citations: readonly Citation[],
): string | undefined {
  const isContained = (id: string): boolean => history.contains(at.id, id);
  const byNumber = citations
    .filter(({ role }) => role === "reverts")
    .map(({ position, releases }) => ({ position, releases: releases.map(([id]) => id) }));
  // A revert may cite the number that it undoes beside its own.
  const ofReverts = new Set(citations.flatMap(({ reverts = [] }) => reverts.map(({ position }) => position)));
  const undoing = bringing(citations)
    .filter(({ position, releases }) => !ofReverts.has(position) && releases.some(([id]) => isContained(id)))
    .map(({ releases, reverts = [] }) =>
      [...reverts, ...byNumber]
        .flatMap((revert) => revert.releases)
        .findLast((revert) => isContained(revert) && releases.some(([id]) => history.contains(revert, id))),
    );
  return undoing.includes(undefined) ? undefined : undoing[0];
}

/** The first release after `since` that has a further note under this number, which `at` lacks. */
function furtherIn(
  { history }: Question,
  at: KnownRelease,
  since: KnownRelease,
  citations: readonly Citation[],
): string | undefined {
  return citations
    .filter(({ isFurther, releases }) => isFurther && !releases.some(([id]) => history.contains(at.id, id)))
    .flatMap(({ releases }) => releases.map(([id]) => id))
    .findLast((id) => history.contains(id, since.id));
}

function included(
  question: Question,
  at: KnownRelease,
  since: ListingRelease,
  notes: readonly AnswerNote[],
  citations: readonly Citation[],
): IncludedVerdict {
  const { history } = question;
  const release = furtherIn(question, at, since, citations);
  const isIssue = !citations.some(isPull);
  const completing = citations.filter(({ role }) => role === "completes" || role === "misses");
  // A number with no author beside it may be an issue, which the first note did not close.
  const mayBeIssue = isIssue || notes.every(({ authors }) => authors.length === 0);
  if (release && (mayBeIssue || furtherIn(question, at, since, completing)))
    return {
      included: null,
      sentences: [say("answer.maybeInPart", { at: at.id, since: since.id, release })],
    };
  const final = notes.every((note) => note.notInFinal) ? history.finalOf(since.id) : undefined;
  const mayBeWithdrawn = final !== undefined && history.contains(at.id, final);
  const caveats = mayBeWithdrawn ? [say("answer.maybeWithdrawn", { final })] : [];
  if (release) caveats.push(say("answer.furtherNote", { at: at.id, release }));
  const verdict = say(isIssue ? "answer.includesIssue" : "answer.included", { at: at.id, since: since.id });
  return { included: true, sentences: [verdict, ...caveats] };
}

/** The patches of an older line may have the fix under another number and in other words. */
async function notYetIncluded(
  { store, history, isSubstitute, name }: Question,
  at: KnownRelease,
  later: ListingRelease,
  notes: readonly AnswerNote[],
  citations: readonly Citation[],
): Promise<IncludedVerdict> {
  const side = sideOf(history, at, later);
  const patches = later.line === at.line ? [] : await readOwnChanges(store, history, side);
  const release =
    patches.find(({ note }) => note.text.match(/#\d+/g)?.includes(name))?.note.release ??
    citations
      .flatMap(({ role, releases }) => (role === "closes" ? releases.map(([id]) => id) : []))
      .find((id) => history.contains(at.id, id));
  if (release)
    return { included: null, sentences: [say("answer.namedInPatch", { later: later.id, release })] };
  const alike = citations
    .flatMap(({ unnumbered = [] }) => unnumbered)
    .find((id) => history.contains(at.id, id));
  if (alike)
    return { included: null, sentences: [say("answer.sameWords", { later: later.id, release: alike })] };
  // Their changes may be listed on their own branch, or under a later release.
  const unread = [at, ...side.own].find(
    ({ notes: own, doubts }) => !own && doubts?.some(({ key }) => key === "unread-notes"),
  );
  if (unread)
    return {
      included: null,
      sentences: [say("answer.notesUnread", { release: unread.id })],
    };
  const counterpartOf = createCounterpartFinder(patches.map(({ note }) => note));
  const [similar] = notes.flatMap((note) => (isVersionBump(note) ? [] : (counterpartOf(note) ?? [])));
  if (!similar)
    return {
      included: isSubstitute() ? null : false,
      sentences: [
        say(citations.some(isPull) ? "answer.notIncluded" : "answer.lacksIssue", {
          at: at.id,
          later: later.id,
        }),
      ],
    };
  const cited = { number: String(similar.prs[0]?.number), release: similar.release ?? "" };
  return { included: null, sentences: [say("answer.maybeBackported", { later: later.id, ...cited })] };
}

/** `listing` are the releases that list the change, oldest first. */
async function judge(
  question: Question,
  at: KnownRelease,
  listing: readonly ListingRelease[],
  notes: readonly AnswerNote[],
  citations: readonly Citation[],
): Promise<IncludedVerdict> {
  const { history } = question;
  const [{ standing, repository = null } = {}] = citations;
  if (standing === "foreign") {
    const reason = repository
      ? say("answer.otherRepository", { repository })
      : say("answer.noRepository", { name: question.name });
    return { included: null, sentences: [reason] };
  }
  if (bringing(citations).length === 0) return { included: null, sentences: [say("answer.onlyMentioned")] };
  const ofPackage = listing.filter((release) => release.package === at.package);
  const since = ofPackage.find(({ id }) => history.contains(at.id, id));
  const release = revertedIn(question, at, citations);
  if (since && release)
    return {
      included: null,
      sentences: [say("answer.maybeReverted", { at: at.id, since: since.id, release })],
    };
  if (since) return included(question, at, since, notes, citations);

  const [oldest] = ofPackage;
  if (listing.length === 0) return { included: null, sentences: [say("answer.notListed")] };
  if (!oldest) return { included: null, sentences: [say("answer.otherPackage", { at: at.id })] };
  const later =
    ofPackage.find(({ line, age }) => line === at.line && age < at.age) ??
    ofPackage.find(({ id }) => history.contains(id, at.id)) ??
    (oldest.age < at.age ? oldest : undefined);
  if (later) return notYetIncluded(question, at, later, notes, citations);
  // A fix is merged to the main branch first, often worded differently or with no note at all.
  return { included: null, sentences: [say("answer.noCounterpart", { oldest: oldest.id, at: at.id })] };
}

async function answer(question: Question, citations: Citation[]): Promise<ChangeAnswer> {
  const { store, history, name } = question;
  const at = question.release();
  const positionsOf = (some: readonly Citation[]): number[] =>
    some.map(({ position }) => position).sort((a, b) => a - b);
  const own = bringing(citations);
  const positions = positionsOf(own);
  const notesAt = async (wanted: number[]): Promise<AnswerNote[]> =>
    (await readNotes(store, wanted)).map(({ note }) => note);
  const ofReverts = own.flatMap(({ reverts = [] }) => reverts.map(({ position }) => position));
  const [notes, others] = await Promise.all([
    notesAt(positions),
    notesAt(unique([...ofReverts, ...positionsOf(citations)]).filter((one) => !positions.includes(one))),
  ]);
  const listing = own
    .filter(({ standing }) => standing !== "foreign")
    .flatMap(({ releases }) => releases)
    .flatMap(([id, prs]): ListingRelease[] => {
      const release = history.byId.get(id);
      return release ? [{ ...release, prs }] : [];
    })
    .sort((a, b) => b.age - a.age);
  const firsts = unique(listing, (release) => `${release.package} ${release.line}`);
  return {
    type: "change",
    number: Number(name.slice(1)),
    isIssue: !citations.some(isPull),
    at: at?.id ?? null,
    ...(at ? await judge(question, at, listing, notes, citations) : { included: null, sentences: [] }),
    firstReleases: firsts.map(({ id, prs }) => ({ release: id, final: history.finalOf(id) ?? null, prs })),
    notes: [...notes, ...others],
  };
}

export const changeLookup: Lookup<Citation[], ChangeAnswer> = {
  subject: "pull request",
  parse: parseNumber,
  answer,
};
