import type { Advisory, AdvisoryAnswer, AnswerNote } from "../../model/index.js";
import { withoutV } from "../../versions/version.js";
import type { AdvisoryRecord } from "../answer-format.js";
import { fixOnLineOf, judgeRelease, mergedListsWarning } from "../diff/affected.js";
import { type History, readAdvisories, readSlots } from "../history.js";
import type { Question } from "./lookup.js";

type Judgement = Pick<AdvisoryAnswer, "affected" | "explanation">;

function judgeByRanges(advisory: Advisory, at: string): Judgement {
  const warning = mergedListsWarning(advisory);
  if (warning) return { affected: null, explanation: warning };
  const verdict = judgeRelease(advisory, at);
  if (verdict.affected === null) {
    return {
      affected: null,
      explanation: `The advisory does not say: ${at} is outside the versions that it lists.`,
    };
  }
  if (!verdict.affected) {
    return { affected: false, explanation: `${at} is not affected: the fix came with ${verdict.by}.` };
  }
  const fix = fixOnLineOf(advisory, at);
  const advice = fix ? `It is fixed in ${fix}.` : "No fix is listed for its line.";
  return { affected: true, explanation: `${at} is affected (${verdict.by}). ${advice}` };
}

function judgeByNotes(notes: readonly AnswerNote[], at: string, history: History): Judgement {
  const held = notes.flatMap((note) => note.releases).findLast((id) => history.contains(at, id));
  const found = held
    ? `${at} includes a note that names it, since ${held}`
    : `${at} includes no note that names it`;
  return { affected: null, explanation: `The notes list no affected versions. ${found}.` };
}

/** An advisory can answer for a version that it names, even if the inputs lack that release. */
function versionAsked(question: Question, advisory: Advisory | null): string | null {
  const typed = withoutV(question.at ?? "");
  const bounds = advisory?.affected.flatMap(({ from, to }) => [from, to]) ?? [];
  const isNamed = [...(advisory?.fixedIn ?? []), ...bounds].includes(typed) && typed.split(".").length > 2;
  const isLacking = !question.history.releases.some((release) => release.version === typed);
  return isNamed && isLacking ? typed : (question.release()?.id ?? null);
}

export async function lookUpAdvisory(question: Question, record: AdvisoryRecord): Promise<AdvisoryAnswer> {
  const { store, history } = question;
  const [all, slots] = await Promise.all([readAdvisories(store), readSlots(store, record.slots)]);
  const advisory = all.find(({ id }) => id === record.advisory) ?? null;
  const notes = slots.map((slot) => slot.note);
  const at = versionAsked(question, advisory);
  const judge = (id: string): Judgement =>
    advisory ? judgeByRanges(advisory, id) : judgeByNotes(notes, id, history);
  return {
    schemaVersion: 1,
    type: "advisory",
    id: record.id,
    fixedIn: record.fixedIn,
    at,
    ...(at === null ? { affected: null, explanation: null } : judge(at)),
    advisory,
    notes,
  };
}
