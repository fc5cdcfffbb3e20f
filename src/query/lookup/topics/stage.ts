import { INSTALLERS } from "../../../dialects/kubernetes/installers.js";
import { compareLines } from "../../../meaning/statements/timing.js";
import { isSameKind } from "../../../meaning/things/api-kinds.js";
import type { AnswerNote, Stage } from "../../../model/index.js";
import { groupBy, unique } from "../../../util/collections.js";
import type { History, KnownRelease } from "../../history.js";
import { type Sentence, say } from "../sentences.js";
import { lastWordOf, type Step, type TopicType } from "./step.js";

export interface NotedStep extends Step {
  note: AnswerNote | undefined;
}

/** All that the notes say of a topic, oldest first. */
export interface Story {
  type: TopicType;
  steps: readonly NotedStep[];
  /** Every command or kind that a note names with it, as a list for each sentence. */
  scopes: readonly string[][];
  /** The lines that remove API versions of its sort without naming them. */
  unnamedRemovals: readonly string[];
}

export interface StageVerdict {
  stage: Stage | null;
  sentences: Sentence[];
}

interface Announcement {
  release: string;
  line: string;
  scope: string[];
  /** Whether the release asked about is on that line or a later one. */
  isDue: boolean;
}

const isAmong = (names: readonly string[], name: string): boolean =>
  names.some((other) => isSameKind(other, name) || isSameKind(name, other));

const listOf = (names: readonly string[]): string =>
  names.filter((name, index) => !isAmong(names.slice(0, index), name)).join(", ");

const isReached = (line: string, at: KnownRelease): boolean => compareLines(line, at.line ?? at.version) <= 0;

/** The announced removals that still stand: no later note gives another line for the same thing, or states its removal. */
function standingAnnouncements(known: readonly NotedStep[], at: KnownRelease): Announcement[] {
  return known.flatMap(({ release, announces = [] }, index) => {
    const overruled = known
      .slice(index + 1)
      .flatMap((later) => [...(later.announces ?? []), ...(later.stage === "removed" ? [later] : [])]);
    return announces.flatMap(({ line, scope }) => {
      const left = scope.filter((name) => !overruled.some((later) => isAmong(later.scope, name)));
      const isOverruled = overruled.some((later) => later.scope.length === 0 || left.length === 0);
      return isOverruled ? [] : { release, line, scope: left, isDue: isReached(line, at) };
    });
  });
}

function announcementSentences(announcements: readonly Announcement[]): Sentence[] {
  const sentences = announcements.map(({ release, line, scope }) =>
    say(scope.length > 0 ? "answer.announcedFor" : "answer.announced", {
      release,
      line,
      scope: listOf(scope),
    }),
  );
  return announcements.some(({ isDue }) => isDue) ? [...sentences, say("answer.unconfirmed")] : sentences;
}

/** One sentence for each release that removes the topic for a further command or kind. */
function removalSentences(removals: readonly Step[]): Sentence[] {
  const told: string[] = [];
  return [...groupBy(removals, ({ release }) => release)].flatMap(([release, steps]) => {
    const scope = steps.flatMap((step) => step.scope);
    if (scope.length === 0) return say("answer.removed", { release });
    const further = scope.filter((name) => !isAmong(told, name));
    told.push(...further);
    return further.length > 0 ? say("answer.removedFor", { release, scope: listOf(further) }) : [];
  });
}

/** A feature that was GA stays when its gate goes, unless the note says otherwise. */
function gateRemoval({ release, feature }: Step, wasGa: boolean): Sentence {
  if (feature === "goes") return say("answer.featureRemoved", { release });
  return say(feature === "stays" || wasGa ? "answer.onlyGateRemoved" : "answer.gateRemoved", { release });
}

function levelSentences(history: History, at: KnownRelease, { stage, release, scope }: Step): Sentence[] {
  const values = { stage: stage === "ga" ? "GA" : stage, release, scope: listOf(scope) };
  if (history.byId.get(release)?.line === at.line)
    return [say(scope.length > 0 ? "answer.statedFor" : "answer.stated", values)];
  const stated = say(scope.length > 0 ? "answer.lastStatedFor" : "answer.lastStated", values);
  return stage === "ga" ? [stated] : [stated, say("answer.mayHaveChanged", { at: at.id })];
}

/** The commands or kinds that notes name with the topic, and for which none states or announces a removal. */
function keptScopes({ type, scopes }: Story, lost: readonly string[]): string[] {
  // "kubeadm no longer passes `--x` to the kubelet" names two commands, and is about the kubelet's flag.
  const apart =
    type === "flag" ? scopes.filter((names) => !names.some((name) => isAmong(lost, name))) : scopes;
  return unique(apart.flat()).filter((name) => !isAmong(lost, name) && !INSTALLERS.has(name));
}

/** Several commands can have a flag of the same name. If a later line mentions it, only one of them may have lost it. */
function namedAgain({ byId }: History, removal: NotedStep, steps: readonly NotedStep[]): Step | undefined {
  const recallsRemoval = ({ stage, note }: NotedStep): boolean =>
    stage === "removed" || (stage === "mentioned" && /\bremov/i.test(note?.text ?? ""));
  const lineOf = ({ release }: Step): unknown => byId.get(release)?.line;
  return steps
    .slice(steps.indexOf(removal))
    .find((step) => lineOf(step) !== lineOf(removal) && !recallsRemoval(step));
}

function restorationOf(last: Step, known: readonly Step[]): Step | undefined {
  if (last.stage !== "removed" && last.stage !== "deprecated") return undefined;
  return known
    .slice(known.indexOf(last))
    .find((step) => step.restores && (step === last || step.release !== last.release));
}

/** The stage of a topic in a release. It is `removed` only if nothing suggests that some command or kind still has it. */
export function stageAt(history: History, at: KnownRelease, story: Story): StageVerdict {
  const { type, steps } = story;
  const known = steps.filter(({ note, release }) =>
    (note?.releases ?? [release]).some((id) => history.contains(at.id, id)),
  );
  const last = lastWordOf(known);
  const ga = known.find(({ stage }) => stage === "ga");
  const restored = last && restorationOf(last, known);
  if (last && restored) {
    const before =
      last.stage === "removed" ? removalSentences([last]) : levelSentences(history, at, last).slice(0, 1);
    return { stage: null, sentences: [...before, say("answer.restored", { release: restored.release })] };
  }
  if (type === "gate" && last?.stage === "removed") {
    const ofFeature = known.find(({ stage, feature }) => stage === "removed" && feature === "goes");
    return {
      stage: "removed",
      sentences: [gateRemoval(last.feature ? last : (ofFeature ?? last), ga !== undefined)],
    };
  }

  const announced = standingAnnouncements(known, at);
  const removals = known.filter(
    ({ stage, scope }) => stage === "removed" && (scope.length > 0 || last?.stage === stage),
  );
  const fate = [...removalSentences(removals), ...announcementSentences(announced)];
  const unnamed = story.unnamedRemovals.filter((line) => isReached(line, at));
  const doubts = unnamed.length > 0 ? [say("answer.unnamedRemoval", { lines: unnamed.join(", ") })] : [];

  // An API version goes on the date that was announced, usually with no further note. Flags and gates often stay on.
  const due = type === "api" ? announced.filter(({ isDue }) => isDue) : [];
  if (last?.stage !== "removed" && due.length === 0) {
    const level = last ? levelSentences(history, at, last) : [say("answer.noStage", { at: at.id })];
    const final = last?.note?.notInFinal ? history.finalOf(last.release) : undefined;
    if (final && history.contains(at.id, final)) level.push(say("answer.maybeWithdrawn", { final }));
    const isOnlyGate = type === "gate" && last?.stage === "deprecated" && ga;
    const gateOnly = isOnlyGate ? [say("answer.onlyGateDeprecated", { release: ga.release })] : [];
    return { stage: last?.stage ?? null, sentences: [...level, ...gateOnly, ...fate, ...doubts] };
  }

  const lost = [...removals, ...due].flatMap(({ scope }) => scope);
  const isWhole =
    type === "api" ? [...removals, ...due].some(({ scope }) => scope.length === 0) : lost.length === 0;
  const pending = announced.filter((one) => !due.includes(one)).flatMap(({ scope }) => scope);
  const kept = isWhole ? [] : keptScopes(story, [...lost, ...pending]);
  if (kept.length > 0 || (!isWhole && pending.length > 0)) {
    const lead = say(type === "flag" ? "answer.onlySomeCommands" : "answer.onlySomeKinds");
    const others = kept.length > 0 ? [say("answer.alsoNamedFor", { scope: listOf(kept) }), ...doubts] : [];
    return { stage: null, sentences: [lead, ...fate, ...others] };
  }
  const again = type === "flag" && last && namedAgain(history, last, steps);
  if (again)
    return { stage: null, sentences: [...fate, say("answer.namedAgain", { release: again.release })] };
  return { stage: "removed", sentences: fate };
}
