import type { Entry, Prose, Release } from "../model/index.js";
import { memoize } from "../util/memoize.js";
import type { Memory } from "../util/memory.js";
import { statementsOf } from "./statements/index.js";
import type { Statement } from "./statements/statement.js";
import { type Reading, readText } from "./things/reading.js";
import { type Sighting, sightingsIn, vocabularyOf } from "./things/vocabulary.js";
import { asksForAction } from "./wording/action.js";
import { inferKinds } from "./wording/kinds.js";

/** All that a note says. */
export interface NoteMeaning {
  statements: Statement[];
  /** The kinds beyond the one that it is filed under. */
  kinds: string[];
  asksForAction: boolean;
}

/** Reads the texts of one project. `line` is that of a text's release, such as `1.24`. */
export interface Interpreter {
  note(entry: Pick<Entry, "kind" | "markdown">, line: string | null): NoteMeaning;
  prose(prose: Prose, line: string | null): Statement[];
}

/** An entry under "Removed" may be no more than a name, so that heading is part of what it says. */
export function headingOf({ kind }: Pick<Entry, "kind">): string | undefined {
  return kind === "removal" ? "Removed" : kind === "deprecation" ? "Deprecated" : undefined;
}

/** Tables of files and modules say nothing of what a release does. */
export function isNarrative({ role }: Prose): boolean {
  return role !== "downloads" && role !== "dependencies";
}

/** A name that one text shows to be a gate is one in all, so all are looked through first. */
export function createInterpreter(
  { entries, releases }: { entries: readonly Entry[]; releases: readonly Release[] },
  memory: Memory,
): Interpreter {
  const under = memoize((heading: string | undefined) => memoize((text: string) => readText(text, heading)));
  const read = (markdown: string, heading: string | undefined): Reading => under(heading)(markdown);

  const recallSightings = memory.table<Sighting[]>("names");
  const sightings = (markdown: string, heading: string | undefined): Sighting[] =>
    recallSightings(JSON.stringify([heading]) + markdown, () => sightingsIn(read(markdown, heading)));
  const narrative = releases.flatMap(({ prose }) =>
    prose.filter((one) => isNarrative(one) && !one.fromGuide),
  );
  const vocabulary = vocabularyOf([
    ...entries.flatMap((entry) => sightings(entry.markdown, headingOf(entry))),
    ...narrative.flatMap(({ markdown, section }) => sightings(markdown, section.at(-1))),
  ]);

  const recallNote = memory.table<NoteMeaning>("notes", vocabulary.version);
  const recallProse = memory.table<Statement[]>("prose", vocabulary.version);
  return {
    note: ({ kind, markdown }, line) =>
      recallNote(JSON.stringify([line, kind]) + markdown, () => {
        const reading = read(markdown, headingOf({ kind }));
        const statements = statementsOf(reading, { line, vocabulary });
        return {
          statements,
          kinds: inferKinds(reading, statements, kind),
          asksForAction: asksForAction(reading, kind),
        };
      }),
    prose: ({ markdown, section }, line) =>
      recallProse(JSON.stringify([line, section.at(-1)]) + markdown, () =>
        statementsOf(read(markdown, section.at(-1)), { line, vocabulary }),
      ),
  };
}
