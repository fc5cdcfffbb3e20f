import type { Catalog, Entry, Note } from "../../../model/index.js";
import { KNOWN_ISSUE } from "../../../model/kinds.js";
import { groupBy } from "../../../util/collections.js";
import { once } from "../../../util/memoize.js";
import { createAncestry } from "../../../versions/ancestry.js";
import {
  ADVISORIES_FILE,
  type BriefNote,
  dependenciesFile,
  LIFECYCLE_FILE,
  type LifecycleTable,
  NOTE_FILES,
  RELEASES_FILE,
  REVERTED_FIXES_FILE,
  type ReleaseRecord,
  type RevertedFix,
  SHARD_COUNT_FILE,
  type StoredNote,
  shardFile,
  warningsFile,
} from "../../answer-format.js";
import { effectiveRows, releasesWithUnlistedChanges } from "../../diff/dependency-rows.js";
import { gatherVulnerabilities } from "../../lookup/vulnerabilities.js";
import { createNoteIndex, type NoteIndex } from "../../notes.js";
import { chunkFiles, type StoreFiles } from "../../store.js";
import { doubtsByRelease } from "./doubts.js";
import { buildShards, shardCount } from "./lookup-shards.js";
import { layOutNotes, type NoteLayout } from "./note-layout.js";
import { warningsIn } from "./prose-warnings.js";
import { skippedBreaks } from "./skipped.js";
import { statementFiles } from "./statement-files.js";
import { type PlacedStatement, readStatements } from "./statements.js";

export interface AnswerFileOptions {
  /** Renders an entry as HTML. The site passes this, and then gets `BriefNote`s in place of whole notes. */
  html?: (entry: Entry) => string;
  /** These three save making a second one for the same catalog. */
  notes?: NoteIndex;
  layout?: NoteLayout;
  statements?: () => readonly PlacedStatement[];
  /** The tables that a report uses when it is given none. */
  lifecycle?: readonly LifecycleTable[] | undefined;
}

const PLANNED_KINDS = new Set(["removal", "deprecation", KNOWN_ISSUE]);

function briefOf(note: Note, html: string): BriefNote {
  const { id, release, change, kind, text, actionRequired, notInFinal, kinds, releases } = note;
  const prs = note.prs.map(({ number, url }) => ({ number, url }));
  const authors = note.authors.map(({ login }) => ({ login }));
  const isPlanned = actionRequired || kinds.some((one) => PLANNED_KINDS.has(one));
  return {
    ...{ id, release, change, kind, text, actionRequired, notInFinal, kinds, releases, prs, authors, html },
    ...(isPlanned && { markdown: note.markdown, scope: note.scope }),
    ...(note.inferredKinds?.length > 0 && { inferredKinds: note.inferredKinds }),
    ...(note.inferredActionRequired && { inferredActionRequired: true }),
  };
}

function revertedFixes(catalog: Catalog, notes: NoteIndex): RevertedFix[] {
  return gatherVulnerabilities(catalog, notes).flatMap(({ id, advisory, statedIn: { fixes, reverts } }) =>
    advisory || reverts.length === 0 ? [] : { id, fixes, reverts },
  );
}

/** The files that `diffInStore` and `lookUpInStore` read. A report with a query also reads the search's. */
export function answerFiles(catalog: Catalog, options: AnswerFileOptions = {}): StoreFiles {
  const { html, notes = createNoteIndex(catalog), layout = layOutNotes(catalog) } = options;
  const { statements = once(() => readStatements(catalog)) } = options;
  const ancestry = createAncestry(catalog.releases);
  const searchRows = new Map(notes.shown().map((entry, row) => [entry.change, row]));
  const rows = effectiveRows(catalog);
  const rowsByRelease = groupBy(rows, (row) => row.release);
  const warnings = catalog.releases.map(warningsIn);

  function releaseRecords(): ReleaseRecord[] {
    const urgent = catalog.entries.filter((entry) => entry.actionRequired || entry.inferredActionRequired);
    const withUrgentNotes = new Set(urgent.map((entry) => entry.release));
    const unlisted = releasesWithUnlistedChanges(catalog, rows, ancestry);
    const doubts = doubtsByRelease(catalog);
    const skipped = skippedBreaks(catalog, ancestry, notes);
    return catalog.releases.map((release, age) => {
      const { id, package: name, version, line, prerelease, previous, versionScheme } = release;
      const own = warnings[age] ?? [];
      return {
        ...{ id, package: name, version, line, prerelease, previous, versionScheme },
        ...(release.date && catalog.advisories.length > 0 && { date: release.date }),
        ...(release.yanked && { yanked: true }),
        ...(release.announced && { announced: true }),
        ...(doubts.has(id) && { doubts: doubts.get(id) }),
        ...(skipped.has(id) && { skippedBreak: true }),
        ...layout.ranges.get(id),
        ...(rowsByRelease.has(id) && { modules: "listed" }),
        ...(unlisted.has(id) && { modules: "unlisted" }),
        ...(own.length > 0 && { hasWarnings: true }),
        ...((withUrgentNotes.has(id) || own.some((one) => one.actionRequired)) && { marksBreaking: true }),
      };
    });
  }

  function toStoredNote(entry: Entry): StoredNote<Note | BriefNote> {
    const row = searchRows.get(entry.change) ?? -1;
    const whole = notes.note(entry);
    const note = html ? briefOf(whole, html(entry)) : whole;
    return { note, row };
  }

  const files = new Map<string, () => unknown>([
    [RELEASES_FILE, releaseRecords],
    [ADVISORIES_FILE, () => catalog.advisories],
    [REVERTED_FIXES_FILE, () => revertedFixes(catalog, notes)],
    [SHARD_COUNT_FILE, () => shardCount(catalog)],
    [LIFECYCLE_FILE, () => options.lifecycle ?? []],
    ...statementFiles(catalog, notes, layout, statements),
    ...chunkFiles(NOTE_FILES, layout.entries, toStoredNote),
  ]);
  for (const [age, { id }] of catalog.releases.entries()) {
    if (rowsByRelease.has(id)) files.set(dependenciesFile(age), () => rowsByRelease.get(id));
    if (warnings[age]?.length) files.set(warningsFile(age), () => warnings[age]);
  }
  const shards = once(() =>
    buildShards({ catalog, notes, statements: statements(), positionOf: layout.positionOf }),
  );
  for (let shard = 0; shard < shardCount(catalog); shard++) {
    files.set(shardFile(shard), () => shards().get(shard) ?? []);
  }
  return files;
}
