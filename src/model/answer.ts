import type { Advisory } from "./advisory.js";
import type { Note } from "./note.js";
import type { Source } from "./source.js";

/** A note in an answer. On the site it has only the fields of `BriefNote`, with its ready HTML. */
export interface AnswerNote extends Note {
  html?: string;
}

export interface ChangedNote extends AnswerNote {
  /** The names found in the `uses` files that this note mentions. */
  matched: string[];
}

export interface MissingNote extends ChangedNote {
  reason: "not-found" | "possible-counterpart" | "version-bump";
  /** The first later release on TO's line that has it. */
  availableIn: string | null;
  /** For `possible-counterpart`, the note in TO that may be the same fix. */
  counterpart: AnswerNote | null;
}

export interface ReportedAdvisory extends Advisory {
  /** The release that fixes it on TO's line, if there is one. */
  fixedOnLine: string | null;
}

export interface NetDependency {
  name: string;
  /** Null where the module is added. */
  from: string | null;
  /** Null where the module is removed. */
  to: string | null;
}

/** A section such as "Migration guide" that describes removals or breaking changes in paragraphs, not as notes. */
export interface ProseWarning {
  release: string;
  title: string;
  source: Source;
}

export interface DiffAnswer {
  schemaVersion: 1;
  from: string;
  to: string;
  /** In TO and not in FROM, newest release first. */
  changes: ChangedNote[];
  /** In FROM, with no counterpart found in TO. */
  missing: MissingNote[];
  /** Those listed on TO's line, up to TO. Some may have been fixed since. */
  knownIssues: ChangedNote[];
  /** In the releases that TO has and FROM lacks, newest first. */
  alsoRead: ProseWarning[];
  advisories: { fixed: ReportedAdvisory[]; open: ReportedAdvisory[]; introduced: ReportedAdvisory[] };
  dependencies: NetDependency[];
  /** What the inputs lack for a full answer, a sentence each. */
  gaps: string[];
  /** Whether TO is older than FROM. */
  downgrade: boolean;
  /** How the notes were narrowed, if they were. Advisories, dependencies and `alsoRead` never are. */
  narrowed: {
    query: string | null;
    /** The names found in `uses`. */
    uses: string[] | null;
    /** How many notes were left out. */
    hidden: number;
  } | null;
}
