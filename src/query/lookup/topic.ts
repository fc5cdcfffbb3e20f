import type { AnswerNote, Stage, TopicAnswer } from "../../model/index.js";
import type { TopicRecord } from "../answer-format.js";
import { type History, readSlots } from "../history.js";
import type { Question } from "./lookup.js";

const PROGRESS: readonly Stage[] = ["alpha", "beta", "ga", "deprecated", "removed"];
const TAKEN_BACK = /\b(?:revert\w*|back) to (?:alpha|beta)\b/i;

interface Step {
  stage: Stage;
  release: string;
  note: AnswerNote;
}

/** Where one release states several stages, a step back holds, and else the furthest. */
function weightOf({ stage, note }: Step): number {
  return PROGRESS.indexOf(stage) + (TAKEN_BACK.test(note.text) ? PROGRESS.length : 0);
}

/** Flags are told apart by name alone, so one that a later line still names may be gone from just one command. */
function namedAgain({ byId }: History, removal: Step, steps: readonly Step[]): Step | undefined {
  const recallsRemoval = ({ stage, note }: Step): boolean =>
    stage === "mentioned" && /\bremov/i.test(note.text);
  const lineOf = ({ release }: Step): unknown => byId.get(release)?.line;
  return steps
    .slice(steps.indexOf(removal))
    .find((step) => lineOf(step) !== lineOf(removal) && !recallsRemoval(step));
}

function stageAt(
  history: History,
  at: string,
  steps: readonly Step[],
  isFlag: boolean,
): Pick<TopicAnswer, "stage" | "explanation"> {
  const stated = steps.filter(
    ({ stage, note }) => stage !== "mentioned" && note.releases.some((id) => history.contains(at, id)),
  );
  const [last] = stated
    .filter((step) => step.release === stated.at(-1)?.release)
    .sort((a, b) => weightOf(b) - weightOf(a));
  if (!last) return { stage: null, explanation: `No note up to ${at} states a stage.` };
  const again = isFlag && last.stage === "removed" && namedAgain(history, last, steps);
  if (again) {
    const doubt = `${last.release} removes a flag of this name, but ${again.release} names one again`;
    return { stage: null, explanation: `The notes do not say: ${doubt}. Several commands may have one.` };
  }
  return {
    stage: last.stage,
    explanation: `The last stage that a note up to ${at} states is "${last.stage}".`,
  };
}

export async function lookUpTopic(question: Question, record: TopicRecord): Promise<TopicAnswer> {
  const at = question.release();
  const slots = await readSlots(
    question.store,
    record.steps.map(([, slot]) => slot),
  );
  const steps = slots.flatMap(({ note }, index): Step[] => {
    const stage = record.steps[index]?.[0];
    return stage && note.release !== null ? [{ stage, release: note.release, note }] : [];
  });
  return {
    schemaVersion: 1,
    type: "topic",
    name: record.name,
    topicType: record.topicType,
    at: at?.id ?? null,
    ...(at
      ? stageAt(question.history, at.id, steps, record.topicType === "flag")
      : { stage: null, explanation: null }),
    timeline: steps.map(({ stage, release, note }) => ({ stage, release, change: note.change })),
    notes: steps.map((step) => step.note),
  };
}
