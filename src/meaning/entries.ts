import type { Catalog, Entry, Release, Stage, TopicMention } from "../model/index.js";
import { KNOWN_ISSUE, MAX_INFERRED_KINDS } from "../model/kinds.js";
import { unique } from "../util/collections.js";
import { memoize } from "../util/memoize.js";
import { createMemory, type Memory } from "../util/memory.js";
import { mayBreak } from "../versions/version.js";
import { createInterpreter } from "./interpreter.js";
import { demoteRepeatedLevels } from "./repeats.js";
import type { Statement } from "./statements/statement.js";
import { readText } from "./things/reading.js";
import { altersApi, isUnderUpgradeTitle, pointsToGuide } from "./wording/guides.js";
import { kindsInWords } from "./wording/kinds.js";
import { isTitleOfReport } from "./wording/open-issues.js";

/** Where one note states several stages of a name, the first of these is its news. */
const PRECEDENCE: readonly Stage[] = ["removed", "ga", "deprecated", "beta", "alpha", "mentioned"];

/** A title with fewer words names a kind or a component. */
const MIN_SENTENCE = 3;

/** The gates, flags, API versions and metrics of a note, each with the stage that it reaches in the note's release. */
function topicsOf(statements: readonly Statement[]): TopicMention[] {
  const topics = new Map<string, TopicMention>();
  for (const { name, type, when, stage: stated } of statements) {
    if (name === null || (type !== "gate" && type !== "flag" && type !== "api" && type !== "metric"))
      continue;
    const stage = when === "now" ? stated : "mentioned";
    if (PRECEDENCE.indexOf(stage) <= PRECEDENCE.indexOf(topics.get(name)?.stage ?? "mentioned"))
      topics.set(name, { name, type, stage });
  }
  return [...topics.values()];
}

/** Under "Deprecations and Removals", a note that does not speak of a deprecation is one of the removals. */
function mayBeRemoval({ section, kind, text }: Entry): boolean {
  return (
    kind === "deprecation" &&
    /^\W*deprecations?(?: and | ?[&/] ?)removals?\b/i.test(section.at(-1) ?? "") &&
    !/deprecat|\bwarn|will be/i.test(text)
  );
}

/** What a title such as "Python 3.8 is no longer supported" says for the notes below it, which only give the details. */
function kindsInTitle(title: string): string[] {
  if (title.split(" ").length < MIN_SENTENCE) return [];
  const reading = readText(title);
  return reading.sentences.flatMap((one) => kindsInWords(one, reading)).filter((kind) => kind !== "security");
}

/** Sets each entry's `topics`, `inferredKinds` and `inferredActionRequired`. */
export function interpretEntries(
  catalog: Pick<Catalog, "entries" | "releases">,
  memory: Memory = createMemory(),
): void {
  const interpreter = createInterpreter(catalog, memory);
  const releases = new Map<string | null, Release>(catalog.releases.map((release) => [release.id, release]));
  const placed = catalog.entries.map((entry) => ({ entry, release: releases.get(entry.release) ?? null }));
  const ofTitle = memoize(kindsInTitle);
  const withMarks = new Set(
    catalog.entries.flatMap(({ actionRequired, source }) => (actionRequired ? source.file : [])),
  );
  for (const { entry, release } of placed) {
    const { statements, kinds, asksForAction } = interpreter.note(entry, release?.line ?? null);
    entry.topics = topicsOf(statements);
    const filed = mayBeRemoval(entry)
      ? ["removal"]
      : entry.kind === KNOWN_ISSUE
        ? []
        : ofTitle(entry.section.at(-1) ?? "").filter((kind) => kind !== entry.kind);
    entry.inferredKinds = unique([...filed, ...kinds]).slice(0, MAX_INFERRED_KINDS);
    const isGuided =
      isUnderUpgradeTitle(entry) ||
      (!withMarks.has(entry.source.file) && altersApi(entry)) ||
      (mayBreak(release?.version ?? "") && pointsToGuide(entry));
    entry.inferredActionRequired =
      !entry.actionRequired && !isTitleOfReport(entry) && (asksForAction || isGuided);
  }
  demoteRepeatedLevels(placed);
}
