import type { AnswerNote, Stage, TopicMention } from "../../model/index.js";
import { type History, readNotes } from "../history.js";
import type { BaseAnswer, Indexed, IndexSource, Lookup, Question } from "./lookup.js";
import { gatherTopics } from "./topic-mentions.js";

export interface TopicAnswer extends BaseAnswer {
  type: "topic";
  name: string;
  topicType: TopicMention["type"];
  /** Oldest release first. */
  timeline: { stage: Stage; release: string; change: string }[];
  /** The note behind each step of the timeline, in the same order. */
  notes: AnswerNote[];
  /** The last stage that the notes state up to `at`. */
  stage: Stage | null;
}

export interface TopicData {
  topicType: TopicMention["type"];
  mentions: [stage: Stage, position: number][];
}

export function indexTopics({ catalog, notes, positionOf }: IndexSource): Indexed<TopicData>[] {
  return gatherTopics(catalog, notes).map(({ name, type, mentions }) => ({
    name,
    // `dry-run` finds `--dry-run`, but the plain word `port` does not find `--port`.
    aliases: /^--\w+-[\w-]+$/.test(name) ? [name.slice(2)] : [],
    data: { topicType: type, mentions: mentions.map(({ stage, entry }) => [stage, positionOf(entry)]) },
  }));
}

const STAGE_ORDER: readonly Stage[] = ["alpha", "beta", "ga", "deprecated", "removed"];
const REVERTED = /\b(?:revert\w*|back) to (?:alpha|beta)\b/i;

interface TimelineItem {
  stage: Stage;
  release: string;
  note: AnswerNote;
}

/** If one release states several stages, "reverted to alpha" wins. Otherwise the most advanced stage does. */
function priorityOf({ stage, note }: TimelineItem): number {
  return STAGE_ORDER.indexOf(stage) + (REVERTED.test(note.text) ? STAGE_ORDER.length : 0);
}

/** Several commands can have a flag of the same name. If a later line mentions it, only one of them may have lost it. */
function namedAgain(
  { byId }: History,
  removal: TimelineItem,
  steps: readonly TimelineItem[],
): TimelineItem | undefined {
  const recallsRemoval = ({ stage, note }: TimelineItem): boolean =>
    stage === "mentioned" && /\bremov/i.test(note.text);
  const lineOf = ({ release }: TimelineItem): unknown => byId.get(release)?.line;
  return steps
    .slice(steps.indexOf(removal))
    .find((step) => lineOf(step) !== lineOf(removal) && !recallsRemoval(step));
}

function stageAt(
  history: History,
  at: string,
  steps: readonly TimelineItem[],
  isFlag: boolean,
): Pick<TopicAnswer, "stage" | "explanation"> {
  const stated = steps.filter(
    ({ stage, note }) => stage !== "mentioned" && note.releases.some((id) => history.contains(at, id)),
  );
  const [last] = stated
    .filter((step) => step.release === stated.at(-1)?.release)
    .sort((a, b) => priorityOf(b) - priorityOf(a));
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

async function answer(question: Question, { topicType, mentions }: TopicData): Promise<TopicAnswer> {
  const at = question.release();
  const positions = mentions.map(([, position]) => position);
  const steps = (await readNotes(question.store, positions)).flatMap(({ note }, index): TimelineItem[] => {
    const stage = mentions[index]?.[0];
    return stage && note.release !== null ? [{ stage, release: note.release, note }] : [];
  });
  return {
    schemaVersion: 1,
    type: "topic",
    name: question.name,
    topicType,
    at: at?.id ?? null,
    ...(at
      ? stageAt(question.history, at.id, steps, topicType === "flag")
      : { stage: null, explanation: null }),
    timeline: steps.map(({ stage, release, note }) => ({ stage, release, change: note.change })),
    notes: steps.map((step) => step.note),
  };
}

export const topicLookup: Lookup<TopicData, TopicAnswer> = {
  subject: "feature gate, flag, API version, metric",
  answer,
};
