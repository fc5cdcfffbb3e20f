import { subcommandIn } from "../../../dialects/kubernetes/components.js";
import { concerns, type Statement } from "../../../meaning/index.js";
import { restores } from "../../../meaning/statements/restorations.js";
import { compareLines } from "../../../meaning/statements/timing.js";
import type { Entry, Stage } from "../../../model/index.js";
import { groupBy, unique } from "../../../util/collections.js";
import { type Ancestry, createAncestry } from "../../../versions/ancestry.js";
import type { PlacedStatement } from "../../build/answers/statements.js";
import type { NoteIndex } from "../../notes.js";
import type { Indexed, IndexSource } from "../lookup.js";
import { looseAlias } from "../records.js";
import type { TopicData } from "./lookup.js";
import type { Story } from "./stage.js";
import { lastWordOf, type Step, type TopicType } from "./step.js";

interface GatheredStep extends Step {
  /** Null for a paragraph. */
  entry: Entry | null;
}

export interface Topic extends Omit<Story, "steps"> {
  name: string;
  /** One for each change that names it and each paragraph that states a stage, oldest release first. */
  steps: GatheredStep[];
}

/** A name that statements give several types has the first of these. */
const TYPES: readonly TopicType[] = ["flag", "api", "gate", "metric", "label", "code"];
/** Where one note states several stages, the first of these is its news. */
const PRECEDENCE: readonly Stage[] = ["removed", "ga", "deprecated", "beta", "alpha"];
const LEVELS: readonly Stage[] = ["alpha", "beta", "ga"];
const BACK_TO_LEVEL = /\b(?:revert\w*|back|demot\w+|downgrad\w+)\b.{0,80}\bto `?(?:alpha|beta)\b/i;
/** `PodSecurityPolicy` or `app.del()`, but not a plain word that a note put in a code span. */
const IDENTIFIER = /^(?=.*(?:[a-z][A-Z]|\w[._]\w|\(\)))\S+$/;

/** "kubectl" is narrowed to "kubectl run" where the sentence says so, since its other commands may keep the flag. */
function scopeOf({ components, kinds, sentence }: Statement): string[] {
  return [...components.map((name) => subcommandIn(sentence, name) ?? name), ...kinds];
}

/** What one note or paragraph says of a topic. */
function stepOf(said: readonly PlacedStatement[]): GatheredStep[] {
  const statedNow = (stage: Stage): PlacedStatement[] =>
    said.filter(({ statement }) => statement.when === "now" && statement.stage === stage);
  const staged = PRECEDENCE.map(statedNow).find(({ length }) => length > 0) ?? [];
  const planned = said.filter(
    ({ statement }) => statement.stage === "removed" && statement.when === "announced" && statement.release,
  );
  const { statement, release, entry, prose, source } =
    staged[0] ?? planned[0] ?? (said[0] as PlacedStatement);
  if (!release) return [];
  const isRevert = staged.length > 0 && BACK_TO_LEVEL.test(statement.sentence);
  // "Revert the promotion to GA" does not say which level holds now.
  const isUndone = !isRevert && LEVELS.includes(statement.stage) && /^revert/i.test(statement.sentence);
  const announces = planned.map((one) => ({
    line: one.statement.release ?? "",
    scope: scopeOf(one.statement),
  }));
  const scopes = staged.map((one) => scopeOf(one.statement));
  const feature = staged.find((one) => one.statement.feature)?.statement.feature;
  const step: GatheredStep = {
    stage: staged.length === 0 || isUndone ? "mentioned" : statement.stage,
    release: release.id,
    scope: statement.type === "api" && scopes.some(({ length }) => length === 0) ? [] : unique(scopes.flat()),
    entry,
    ...(feature && { feature }),
    ...(announces.length > 0 && { announces }),
    ...(isRevert && { isRevert }),
    ...((staged.length === 0 || statement.type === "code") &&
      said.some((one) => restores(one.statement)) && { restores: true }),
    ...(prose && { passage: { section: prose.section, sentence: statement.sentence, source } }),
  };
  return [step];
}

const isNews = ({ stage, announces }: Step): boolean => stage !== "mentioned" || announces !== undefined;

/** Keeps one copy of each change, preferring one that states a stage. `steps` are oldest first. */
function onePerChange(steps: readonly GatheredStep[], notes: NoteIndex): GatheredStep[] {
  const byChange = groupBy(steps.toReversed(), (step) => step.entry?.change ?? step);
  const chosen = new Set(
    [...byChange.values()].map((copies) => {
      const staged = copies.filter(({ stage }) => stage !== "mentioned");
      const among = [staged, copies.filter(isNews)].find(({ length }) => length > 0) ?? copies;
      const { release } = notes.choose(among);
      return among.findLast((copy) => copy.release === release);
    }),
  );
  return steps.filter((step) => chosen.has(step));
}

/** "The beta gate `X` is still needed" is no news if an earlier line made `X` beta or GA, so it becomes a mention. */
function withoutOldNews(steps: readonly GatheredStep[], { contains, finalOf }: Ancestry): GatheredStep[] {
  const done: GatheredStep[] = [];
  const finalOrSelf = (id: string): string => finalOf(id) ?? id;
  for (const step of steps) {
    const own = finalOrSelf(step.release);
    // A level that the final notes leave out may have been withdrawn, and be reached again.
    const earlier = done.filter(
      ({ stage, release, entry }) =>
        LEVELS.includes(stage) &&
        !entry?.notInFinal &&
        finalOrSelf(release) !== own &&
        contains(own, release),
    );
    const reached = LEVELS.indexOf(lastWordOf(earlier)?.stage ?? "mentioned");
    const isOld = LEVELS.includes(step.stage) && !step.isRevert && LEVELS.indexOf(step.stage) <= reached;
    done.push(isOld ? { ...step, stage: "mentioned" } : step);
  }
  return done;
}

/** The lines that remove API versions like this one without naming them, from its first mention on. */
function unnamedRemovalsOf(name: string, since: string, unnamed: readonly PlacedStatement[]): string[] {
  const lines = unnamed.flatMap(({ statement, release }) => {
    const line = statement.when === "now" ? release?.line : statement.release;
    return line && concerns(statement, { type: "api", name }) ? line : [];
  });
  return unique(lines.filter((line) => compareLines(line, since) > 0)).sort(compareLines);
}

export function gatherTopics({ catalog, notes, statements }: Omit<IndexSource, "positionOf">): Topic[] {
  const ancestry = createAncestry(catalog.releases);
  const calls = new Set(statements.flatMap(({ statement: { name } }) => (name?.endsWith("()") ? name : [])));
  // Notes write one function as `open_door` and as `open_door()`.
  const byName = groupBy(statements, ({ statement: { name, type } }) =>
    type === "code" && calls.has(`${name}()`) && IDENTIFIER.test(name ?? "") ? `${name}()` : name,
  );
  const unnamed = (byName.get(null) ?? []).filter(({ statement }) => statement.kinds.length === 0);
  return [...byName].flatMap(([name, all]): Topic[] => {
    const type = TYPES.find((one) => all.some(({ statement }) => statement.type === one));
    if (name === null || !type || (type === "code" && !IDENTIFIER.test(name))) return [];
    const own = all.filter(({ statement }) => statement.type === type);
    const inEachText = [...groupBy(own, ({ entry, prose }) => entry ?? prose).values()].flatMap(stepOf);
    const steps = withoutOldNews(onePerChange(inEachText, notes), ancestry).filter(
      (step) => step.entry !== null || isNews(step),
    );
    const isWorthListing = type === "code" || type === "label" ? steps.some(isNews) : steps.length > 0;
    // A note without a version gives no step, but its page links to the topic.
    if (!isWorthListing && !own.some(({ entry }) => entry?.topics.some((topic) => topic.name === name)))
      return [];
    const scopes = unique(
      own.map(({ statement }) => scopeOf(statement)),
      String,
    ).filter(({ length }) => length > 0);
    const unnamedRemovals =
      type === "api" ? unnamedRemovalsOf(name, own[0]?.release?.line ?? "0", unnamed) : [];
    return [{ name, type, steps, scopes, unnamedRemovals }];
  });
}

export function indexTopics({ positionOf, ...source }: IndexSource): Indexed<TopicData>[] {
  return gatherTopics(source).map(({ name, steps, ...story }) => ({
    name,
    // Above search results, `dry-run` finds `--dry-run`, but the plain word `port` does not find `--port`.
    aliases: [looseAlias(name), ...(/^--\w+-[\w-]+$/.test(name) ? [name.slice(2)] : [])],
    data: {
      ...story,
      steps: steps.map(({ entry, ...step }) => (entry ? { ...step, position: positionOf(entry) } : step)),
    },
  }));
}
