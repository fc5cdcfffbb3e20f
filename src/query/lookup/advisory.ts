import type { Advisory, AnswerNote } from "../../model/index.js";
import { mergedIdsOf } from "../../util/advisory-ids.js";
import { fixOnLineOf, judgeRelease, revertOfLastFix } from "../diff/affected.js";
import { type History, readAdvisories } from "../history.js";
import { readNotes } from "../stored-notes.js";
import type { BaseAnswer, Indexed, IndexSource, Lookup, Question } from "./lookup.js";
import { type Sentence, say } from "./sentences.js";
import { gatherVulnerabilities, type Vulnerability } from "./vulnerabilities.js";

export interface AdvisoryAnswer
  extends BaseAnswer,
    Pick<Vulnerability, "fixedIn" | "mitigatedIn" | "passages"> {
  type: "advisory";
  id: string;
  affected: boolean | null;
  /** Null for an id that only notes or prose name. */
  advisory: Advisory | null;
  /** The notes that name the id. */
  notes: AnswerNote[];
}

export interface AdvisoryData
  extends Pick<Vulnerability, "fixedIn" | "mitigatedIn" | "statedIn" | "passages"> {
  /** The id that its advisory is listed under, which may be another than the one looked up. */
  advisoryId: string | null;
  /** Of the notes that name it. */
  positions: number[];
}

export function indexAdvisories({ catalog, notes, positionOf }: IndexSource): Indexed<AdvisoryData>[] {
  return gatherVulnerabilities(catalog, notes).map(({ id, advisory, entries, ...releases }) => ({
    name: id,
    data: { advisoryId: advisory?.id ?? null, ...releases, positions: entries.map(positionOf) },
  }));
}

type AffectedVerdict = Pick<AdvisoryAnswer, "at" | "affected" | "sentences">;

function judgeByRanges(advisory: Advisory, at: string, history: History): AffectedVerdict {
  const merged = mergedIdsOf(advisory);
  if (merged.length > 0) {
    const ids = [advisory.id, ...merged].join(" and ");
    return { at, affected: null, sentences: [say("answer.mergedLists", { ids })] };
  }
  const verdict = judgeRelease(advisory, at, history);
  if (verdict.affected === null)
    return {
      at,
      affected: null,
      sentences: [say("answer.outsideRanges", { at }), say("answer.mayBeAffected", { at })],
    };
  if (!verdict.affected)
    return { at, affected: false, sentences: [say("answer.notAffected", { at, release: verdict.by })] };
  const release = fixOnLineOf(advisory, at, history);
  const advice = release ? say("answer.fixedIn", { release }) : say("answer.noFixOnLine");
  return { at, affected: true, sentences: [say("answer.affected", { at, range: verdict.by }), advice] };
}

function withoutFix(
  { fixedIn, mitigatedIn, statedIn, passages }: AdvisoryData,
  at: string,
  history: History,
): Sentence[] {
  const since = statedIn.mitigates.find((id) => history.contains(at, id));
  const mitigation = since ? [say("answer.includesMitigation", { at, since })] : [];
  if (fixedIn.length > 0)
    return [...mitigation, say("answer.fixElsewhere", { at, releases: fixedIn.join(", ") })];
  if (since) return mitigation;
  if (mitigatedIn.length > 0)
    return [say("answer.mitigationElsewhere", { at, releases: mitigatedIn.join(", ") })];
  const releases = passages.map(({ release }) => release).join(", ");
  return [releases ? say("answer.namedInProse", { releases }) : say("answer.onlyMentioned")];
}

/** Without ranges there is no verdict. Silence must not read as safety, so it ends in "may be affected". */
function judgeByNotes(data: AdvisoryData, at: string, history: History): AffectedVerdict {
  const since = data.statedIn.fixes.find((id) => history.contains(at, id));
  const revert = revertOfLastFix(data.statedIn, at, history);
  if (since && revert) {
    const doubt = say("answer.fixReverted", { since, release: revert });
    return {
      at,
      affected: null,
      sentences: [say("answer.mayBeAffected", { at }), doubt, say("answer.noRanges")],
    };
  }
  const release = data.statedIn.fixesFurther.find(
    (id) => since && history.contains(id, since) && !history.contains(at, id),
  );
  const sentences = since
    ? [
        say("answer.includesFix", { at, since }),
        ...(release ? [say("answer.furtherFix", { at, release })] : []),
      ]
    : [say("answer.mayBeAffected", { at }), ...withoutFix(data, at, history)];
  return { at, affected: null, sentences: [...sentences, say("answer.noRanges")] };
}

function judge(question: Question, data: AdvisoryData, advisory: Advisory | null): AffectedVerdict {
  const hasRanges = advisory !== null && advisory.affected.length + advisory.fixedIn.length > 0;
  const at = hasRanges ? question.anyVersion() : question.release()?.id;
  if (at === undefined) return { at: null, affected: null, sentences: [] };
  return hasRanges ? judgeByRanges(advisory, at, question.history) : judgeByNotes(data, at, question.history);
}

async function answer(question: Question, data: AdvisoryData): Promise<AdvisoryAnswer> {
  const { store } = question;
  const [all, stored] = await Promise.all([readAdvisories(store), readNotes(store, data.positions)]);
  const advisory = all.find(({ id }) => id === data.advisoryId) ?? null;
  return {
    type: "advisory",
    id: question.name,
    fixedIn: data.fixedIn,
    mitigatedIn: data.mitigatedIn,
    ...judge(question, data, advisory),
    advisory,
    notes: stored.map(({ note }) => note),
    passages: data.passages,
  };
}

export const advisoryLookup: Lookup<AdvisoryData, AdvisoryAnswer> = {
  subject: "security advisory",
  answer,
};
