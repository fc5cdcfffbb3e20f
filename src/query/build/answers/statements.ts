import {
  createReader,
  createVocabulary,
  headingOf,
  type Reading,
  type Statement,
  statementsOf,
} from "../../../meaning/index.js";
import type { Catalog, Entry, Prose, Release, Source } from "../../../model/index.js";
import { groupBy } from "../../../util/collections.js";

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

interface Text extends Pick<PlacedStatement, "release" | "entry" | "prose" | "source"> {
  reading: Reading;
  headings: string[];
}

/** Tables of files and modules say nothing of what a release does. */
export function isNarrative({ role }: Prose): boolean {
  return role !== "downloads" && role !== "dependencies";
}

function textsOf(catalog: Catalog): Text[] {
  const read = createReader();
  const entries = groupBy(catalog.entries, (entry) => entry.release);
  return [null, ...catalog.releases.toReversed()].flatMap((release): Text[] => [
    ...(release?.prose ?? []).filter(isNarrative).map((prose) => {
      const { markdown, section, source } = prose;
      return {
        release,
        entry: null,
        prose,
        source,
        reading: read(markdown, section.at(-1)),
        headings: section,
      };
    }),
    ...(entries.get(release?.id ?? null) ?? []).map((entry) => {
      const reading = read(entry.markdown, headingOf(entry));
      const headings = [...entry.section, entry.scope ?? ""];
      return { release, entry, prose: null, source: entry.source, reading, headings };
    }),
  ]);
}

function readStatements(catalog: Catalog): PlacedStatement[] {
  const texts = textsOf(catalog);
  const vocabulary = createVocabulary(new Set(texts.map(({ reading }) => reading)));
  return texts.flatMap(({ release, entry, prose, source, reading, headings }) =>
    statementsOf(reading, { line: release?.line, headings, vocabulary }).map((statement) => ({
      statement,
      release,
      entry,
      prose,
      source: { file: source.file, line: source.line + statement.line },
    })),
  );
}

const known = new WeakMap<Catalog, PlacedStatement[]>();

/** All that a catalog's notes and prose say of things, oldest release first. It is read once for each catalog. */
export function catalogStatements(catalog: Catalog): readonly PlacedStatement[] {
  const statements = known.get(catalog) ?? readStatements(catalog);
  known.set(catalog, statements);
  return statements;
}
