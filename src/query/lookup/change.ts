import type { AnswerNote, ChangeAnswer } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import type { PrRecord } from "../answer-format.js";
import { createCounterpartFinder, isVersionBump } from "../diff/counterpart.js";
import { readOwnChanges, sideOf } from "../diff/sides.js";
import { type KnownRelease, readSlots } from "../history.js";
import type { Question } from "./lookup.js";

type Carrier = KnownRelease & { prs: number[] };

type Verdict = Pick<ChangeAnswer, "included" | "explanation">;

function included(
  { history }: Question,
  at: KnownRelease,
  since: Carrier,
  notes: readonly AnswerNote[],
): Verdict {
  const final = notes.every((note) => note.notInFinal) ? history.finalOf(since.id) : undefined;
  const mayBeWithdrawn = final !== undefined && history.contains(at.id, final);
  const caveat = mayBeWithdrawn ? ` The notes of ${final} leave it out, so it may have been withdrawn.` : "";
  return { included: true, explanation: `${at.id} includes it, since ${since.id}.${caveat}` };
}

/** The patches of an older line may have the fix under another number and in other words. */
async function notYetIncluded(
  { store, history }: Question,
  at: KnownRelease,
  later: Carrier,
  notes: readonly AnswerNote[],
): Promise<Verdict> {
  const patches =
    later.line === at.line ? [] : await readOwnChanges(store, history, sideOf(history, at, later));
  const counterpartOf = createCounterpartFinder(patches.map((slot) => slot.note));
  const [like] = notes.flatMap((note) => (isVersionBump(note) ? [] : (counterpartOf(note) ?? [])));
  if (!like)
    return { included: false, explanation: `${at.id} does not include it; it comes with ${later.id}.` };
  const cited = `#${like.prs[0]?.number} in ${like.release}`;
  return {
    included: null,
    explanation: `The notes do not say: it comes with ${later.id}, but ${cited} may be the same fix in other words.`,
  };
}

/** `carriers` are the releases that list the change, oldest first. */
async function judge(
  question: Question,
  at: KnownRelease,
  carriers: readonly Carrier[],
  notes: readonly AnswerNote[],
): Promise<Verdict> {
  const { history } = question;
  const ofPackage = carriers.filter((carrier) => carrier.package === at.package);
  const held = ofPackage.find(({ id }) => history.contains(at.id, id));
  if (held) return included(question, at, held, notes);

  const [oldest] = ofPackage;
  if (!oldest)
    return { included: null, explanation: `No release that ${at.id} could descend from lists it.` };
  const later =
    ofPackage.find((carrier) => carrier.line === at.line) ??
    ofPackage.find(({ id }) => history.contains(id, at.id)) ??
    (oldest.age < at.age ? oldest : undefined);
  if (later) return notYetIncluded(question, at, later, notes);
  // A fix is merged to the main branch first, often under other words or with no note at all.
  return {
    included: null,
    explanation: `The notes do not say: ${oldest.id} has it, and no counterpart was found up to ${at.id} or later on its line.`,
  };
}

export async function lookUpChange(
  question: Question,
  number: number,
  records: readonly PrRecord[],
): Promise<ChangeAnswer> {
  const { store, history } = question;
  const at = question.release();
  const slots = await readSlots(
    store,
    records.map((record) => record.slot).sort((a, b) => a - b),
  );
  const notes = slots.map((slot) => slot.note);
  const carriers = records
    .flatMap((record) => record.carriers)
    .flatMap(([id, prs]): Carrier[] => {
      const release = history.byId.get(id);
      return release ? [{ ...release, prs }] : [];
    })
    .sort((a, b) => b.age - a.age);
  const firsts = unique(carriers, (carrier) => `${carrier.package} ${carrier.line}`);
  return {
    schemaVersion: 1,
    type: "change",
    number,
    at: at?.id ?? null,
    ...(at ? await judge(question, at, carriers, notes) : { included: null, explanation: null }),
    firstReleases: firsts.map(({ id, prs }) => ({ release: id, final: history.finalOf(id) ?? null, prs })),
    notes,
  };
}
