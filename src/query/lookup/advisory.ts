import type { Advisory, AnswerNote } from "../../model/index.js";
import { withoutV } from "../../versions/version.js";
import { fixOnLineOf, judgeRelease, mergedListsWarning } from "../diff/affected.js";
import { type History, readAdvisories, readNotes } from "../history.js";
import type { BaseAnswer, Indexed, IndexSource, Lookup, Question } from "./lookup.js";
import { gatherVulnerabilities } from "./vulnerabilities.js";

export interface AdvisoryAnswer extends BaseAnswer {
  type: "advisory";
  id: string;
  /** Without an advisory: the first release of each line with a note that says it fixes the id. */
  fixedIn: string[];
  affected: boolean | null;
  /** Null for an id that only notes name. */
  advisory: Advisory | null;
  /** The notes that name the id. */
  notes: AnswerNote[];
}

export interface AdvisoryData {
  /** The id that its advisory is listed under, which may be another than the one looked up. */
  advisoryId: string | null;
  fixedIn: string[];
  /** Of the notes that name it. */
  positions: number[];
}

export function indexAdvisories({ catalog, notes, positionOf }: IndexSource): Indexed<AdvisoryData>[] {
  return gatherVulnerabilities(catalog, notes).map(({ id, advisory, fixedIn, entries }) => ({
    name: id,
    data: { advisoryId: advisory?.id ?? null, fixedIn, positions: entries.map(positionOf) },
  }));
}

type AffectedVerdict = Pick<AdvisoryAnswer, "affected" | "explanation">;

function judgeByRanges(advisory: Advisory, at: string): AffectedVerdict {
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

function judgeByNotes(notes: readonly AnswerNote[], at: string, history: History): AffectedVerdict {
  const since = notes.flatMap((note) => note.releases).findLast((id) => history.contains(at, id));
  const found = since
    ? `${at} includes a note that names it, since ${since}`
    : `${at} includes no note that names it`;
  return { affected: null, explanation: `The notes list no affected versions. ${found}.` };
}

/** An advisory can answer for a version that it names, even if the inputs lack that release. */
function versionAsked(question: Question, advisory: Advisory | null): string | null {
  const typed = withoutV(question.at ?? "");
  const bounds = advisory?.affected.flatMap(({ from, to }) => [from, to]) ?? [];
  const isNamed = [...(advisory?.fixedIn ?? []), ...bounds].includes(typed) && typed.split(".").length > 2;
  const isMissing = !question.history.releases.some((release) => release.version === typed);
  return isNamed && isMissing ? typed : (question.release()?.id ?? null);
}

async function answer(question: Question, data: AdvisoryData): Promise<AdvisoryAnswer> {
  const { store, history } = question;
  const [all, stored] = await Promise.all([readAdvisories(store), readNotes(store, data.positions)]);
  const advisory = all.find(({ id }) => id === data.advisoryId) ?? null;
  const notes = stored.map(({ note }) => note);
  const at = versionAsked(question, advisory);
  const judge = (id: string): AffectedVerdict =>
    advisory ? judgeByRanges(advisory, id) : judgeByNotes(notes, id, history);
  return {
    schemaVersion: 1,
    type: "advisory",
    id: question.name,
    fixedIn: data.fixedIn,
    at,
    ...(at === null ? { affected: null, explanation: null } : judge(at)),
    advisory,
    notes,
  };
}

export const advisoryLookup: Lookup<AdvisoryData, AdvisoryAnswer> = {
  subject: "security advisory",
  answer,
};
