import type { Entry, Release, Stage, TopicMention } from "../model/index.js";
import { memoize } from "../util/memoize.js";
import { demoteRepeatedLevels } from "./repeats.js";
import { statementsOf } from "./statements/index.js";
import type { Statement } from "./statements/statement.js";
import { type Reading, readText } from "./things/reading.js";
import { createVocabulary } from "./things/vocabulary.js";
import { asksForAction } from "./wording/action.js";
import { inferKinds } from "./wording/kinds.js";

/** Where one note states several stages of a name, the first of these is its news. */
const PRECEDENCE: readonly Stage[] = ["removed", "ga", "deprecated", "beta", "alpha", "mentioned"];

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

/** An entry under "Removed" may be no more than a name, so that heading is part of what it says. */
export function headingOf({ kind }: Pick<Entry, "kind">): string | undefined {
  return kind === "removal" ? "Removed" : kind === "deprecation" ? "Deprecated" : undefined;
}

/** `readText` with a memory, since notes repeat. */
export function createReader(): typeof readText {
  const under = memoize((heading: string | undefined) =>
    memoize((markdown: string) => readText(markdown, heading)),
  );
  return (markdown, heading) => under(heading)(markdown);
}

/** Sets each entry's `topics`, `inferredKinds` and `inferredActionRequired`. */
export function interpretEntries(
  placed: readonly { entry: Entry; release: Release | null }[],
  read: typeof readText = createReader(),
): void {
  const readings = placed.map(({ entry }) => read(entry.markdown, headingOf(entry)));
  const vocabulary = createVocabulary(new Set(readings));
  // A pre-release's note comes again on its line.
  const interpreterOn = memoize((line: string | null) =>
    memoize((reading: Reading) => {
      const statements = statementsOf(reading, { line, vocabulary });
      const kindsBeyond = memoize((filed: string) => inferKinds(reading, statements, filed));
      return { kindsBeyond, topics: topicsOf(statements), asksForAction: asksForAction(reading) };
    }),
  );
  placed.forEach(({ entry, release }, index) => {
    const reading = readings[index] as Reading;
    const meaning = interpreterOn(release?.line ?? null)(reading);
    entry.topics = meaning.topics;
    entry.inferredKinds = [...meaning.kindsBeyond(entry.kind)];
    entry.inferredActionRequired = meaning.asksForAction && !entry.actionRequired;
  });
  demoteRepeatedLevels(placed);
}
