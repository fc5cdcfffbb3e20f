import { createInterpreter, isNarrative, type Statement, underHeadings } from "../../../meaning/index.js";
import { withoutFalseRemoval } from "../../../meaning/statements/in-guides.js";
import type { Catalog, Entry, Prose, Release, Source } from "../../../model/index.js";
import { groupBy } from "../../../util/collections.js";
import { createMemory, type Memory } from "../../../util/memory.js";

/** A statement with the place where it stands. Exactly one of `entry` and `prose` is set. */
export interface PlacedStatement {
  statement: Statement;
  /** The release whose notes say it. Null for a note without a version. */
  release: Release | null;
  entry: Entry | null;
  prose: Prose | null;
  /** The sentence's own line. */
  source: Source;
}

function place(
  statements: readonly Statement[],
  headings: readonly string[],
  { release, entry, prose, source }: Omit<PlacedStatement, "statement">,
): PlacedStatement[] {
  return statements.map((statement) => ({
    statement: underHeadings(statement, headings),
    release,
    entry,
    prose,
    source: { file: source.file, line: source.line + statement.line },
  }));
}

/** A guide may still call a thing deprecated, for those who skip a major version. That does not bring it back. */
function withoutReminders(oldestFirst: readonly PlacedStatement[]): PlacedStatement[] {
  const removed = new Set<string>();
  return oldestFirst.filter(({ statement: { name, stage, when }, release, prose }) => {
    const key = `${release?.package} ${name}`;
    if (prose?.fromGuide && stage === "deprecated") return !removed.has(key);
    if (stage === "removed" && when === "now" && name !== null) removed.add(key);
    return true;
  });
}

/** All that a catalog's notes and prose say of things, oldest release first. */
export function readStatements(catalog: Catalog, memory: Memory = createMemory()): PlacedStatement[] {
  const interpreter = createInterpreter(catalog, memory);
  const entries = groupBy(catalog.entries, (entry) => entry.release);
  const all = [null, ...catalog.releases.toReversed()].flatMap((release) => {
    const line = release?.line ?? null;
    const ofProse = (prose: Prose): PlacedStatement[] =>
      place(
        interpreter.prose(prose, line).map((one) => (prose.fromGuide ? withoutFalseRemoval(one) : one)),
        prose.section,
        {
          release,
          entry: null,
          prose,
          source: prose.source,
        },
      );
    const ofNote = (entry: Entry): PlacedStatement[] => {
      const { statements } = interpreter.note(entry, line);
      const headings = [...entry.section, entry.scope ?? ""];
      return place(statements, headings, { release, entry, prose: null, source: entry.source });
    };
    return [
      ...(release?.prose ?? []).filter(isNarrative).flatMap(ofProse),
      ...(entries.get(release?.id ?? null) ?? []).flatMap(ofNote),
    ];
  });
  return withoutReminders(all);
}
