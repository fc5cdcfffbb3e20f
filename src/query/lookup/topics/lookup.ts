import type { AnswerNote, Stage } from "../../../model/index.js";
import { readNotes } from "../../stored-notes.js";
import type { BaseAnswer, Lookup, Question } from "../lookup.js";
import { type Story, stageAt } from "./stage.js";
import type { Step, TopicType } from "./step.js";

export interface TopicAnswer extends BaseAnswer {
  type: "topic";
  name: string;
  topicType: TopicType;
  /** Oldest release first. `change` is null for a step that has a `passage`. */
  timeline: (Step & { change: string | null })[];
  /** The notes behind the steps, in the same order. */
  notes: AnswerNote[];
  /** The last stage that the notes state up to `at`. Null if they state none, or a removal for only some uses of the name. */
  stage: Stage | null;
}

export interface TopicData extends Omit<Story, "steps"> {
  /** `position` is that of the step's note. */
  steps: (Step & { position?: number })[];
}

async function answer(question: Question, data: TopicData): Promise<TopicAnswer> {
  const at = question.release();
  const positions = data.steps.flatMap(({ position }) => position ?? []);
  const notes = (await readNotes(question.store, positions)).map(({ note }) => note);
  const steps = data.steps.map(({ position = -1, ...step }) => ({
    ...step,
    note: notes[positions.indexOf(position)],
  }));
  return {
    type: "topic",
    name: question.name,
    topicType: data.type,
    at: at?.id ?? null,
    ...(at ? stageAt(question.history, at, { ...data, steps }) : { stage: null, sentences: [] }),
    timeline: steps.map(({ note, ...step }) => ({ ...step, change: note?.change ?? null })),
    notes,
  };
}

export const topicLookup: Lookup<TopicData, TopicAnswer> = {
  subject: "feature gate, flag, API version, metric",
  answer,
};
