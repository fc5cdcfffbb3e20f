// The files that reports and look-ups read. Notes are stored in one numbered list, cut into small files.
// A release points to its notes as a range of that list, and a look-up points to single positions.
import type { Statement } from "../meaning/statements/statement.js";
import type { AnswerNote, Author, Note, ProseWarning, Reference, Release, Source } from "../model/index.js";
import { fingerprint } from "../util/hash.js";

export const RELEASES_FILE = "answers/releases";
export const ADVISORIES_FILE = "answers/advisories";
export const REVERTED_FIXES_FILE = "answers/reverted-fixes";
export const SHARD_COUNT_FILE = "answers/shards";
export const SCHEDULE_FILE = "answers/schedule";
export const LIFECYCLE_FILE = "answers/lifecycle";
/** Each result of a search is likely to be in a different file, so the files are kept small. */
export const NOTE_FILES = { size: 32, file: (chunk: number): string => `answers/notes/${chunk}` };
export const dependenciesFile = (age: number): string => `answers/dependencies/${age}`;
export const warningsFile = (age: number): string => `answers/warnings/${age}`;
export const statementsFile = (age: number): string => `answers/statements/${age}`;
export const shardFile = (shard: number): string => `answers/names/${shard}`;

export type NoteRange = [start: number, count: number];

/** A place in the changelog that was not read for sure. It is a gap in each report that crosses its release. */
export interface Doubt {
  key:
    | "date-order"
    | "duplicate-version"
    | "leftover-markup"
    | "lost-notes"
    | "misplaced-version"
    | "unread-source"
    | "unread-steps"
    | "unread-notes"
    | "unread-release";
  file: string;
  line: number;
  /** The release that has the notes in question. A report that includes it lacks nothing. */
  filedUnder?: string;
}

/** A row of the releases file, which lists them newest first. */
export interface ReleaseRecord
  extends Pick<Release, "id" | "package" | "version" | "line" | "prerelease" | "previous" | "versionScheme"> {
  /** Only in a catalog that has advisories, whose fixes it may predate. */
  date?: string;
  yanked?: true;
  announced?: true;
  doubts?: Doubt[];
  notes?: NoteRange;
  /** A pre-release's notes that its final release repeats. A report that includes the final can skip them. */
  repeats?: NoteRange;
  knownIssues?: NoteRange;
  /** `listed`: it has a dependencies file. `unlisted`: modules changed in it, but its notes do not say how. */
  modules?: "listed" | "unlisted";
  /** It has a warnings file. */
  hasWarnings?: true;
  /** A note or a section of it requires action. */
  marksBreaking?: true;
  /** It has a note that requires action or removes something, and the next line leaves it out although it seems to have come first. */
  skippedBreak?: true;
}

/** An id with no advisory, and the releases whose notes state its fix or take that back. Oldest first. */
export interface RevertedFix {
  id: string;
  fixes: string[];
  reverts: string[];
}

export type StoredWarning = Omit<ProseWarning, "release" | "accepted">;

/** The site stores only these fields of a note, with its HTML. Code that runs in a browser must use no others. */
export interface BriefNote
  extends Pick<
    Note,
    "id" | "release" | "change" | "kind" | "text" | "actionRequired" | "notInFinal" | "kinds" | "releases"
  > {
  /** Only on a note that can be a step or a known issue, which "copy the plan" quotes whole. */
  markdown?: string;
  scope?: string | null;
  /** Left out where nothing is inferred. */
  inferredKinds?: string[];
  inferredActionRequired?: boolean;
  prs: Omit<Reference, "repository">[];
  authors: Pick<Author, "login">[];
  html: string;
}

export interface StoredNote<NoteType = AnswerNote> {
  note: NoteType;
  /** The change's row in the search index. */
  row: number;
}

/** A statement with what a report needs to cite it. Only a report on the user's files reads these. */
export interface StoredStatement extends Statement {
  origin: "note" | "prose";
  /** The note's change, or the section's id. */
  id: string;
  prs: number[];
  /** The release whose notes say it, and that release's line. */
  statedIn: string | null;
  statedLine: string | null;
  section: string[];
  source: Source;
  /** `removal` or `deprecation`, where the note seems to be one of this thing, in words that no rule knows. */
  filedAs?: string;
}

export interface ScheduleFile {
  /** The names that the project may have in a lifecycle table, in lower case. */
  project: string[];
  /** Oldest first: the removals that are announced for a release, and those of API versions and announced things. */
  removals: StoredStatement[];
}

export interface LifecycleRow {
  /** An API version. */
  version: string;
  kind: string | null;
  deprecatedIn: string | null;
  removedIn: string | null;
  replacement: string | null;
  component: string | null;
  line: number;
}

export interface LifecycleTable {
  file: string;
  rows: LifecycleRow[];
}

/** Something that can be looked up. Under one of its aliases, the record has no `data`. */
export interface NameRecord<Type = string> {
  type: Type;
  name: string;
  data?: unknown;
}

/** Keys are names and aliases in lower case. */
export type ShardFile<Type = string> = [key: string, records: NameRecord<Type>[]][];

export function shardOf(key: string, shards: number): number {
  return Number.parseInt(fingerprint(key), 36) % shards;
}
