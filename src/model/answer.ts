import type { Advisory } from "./advisory.js";
import type { Note } from "./note.js";
import type { Source } from "./source.js";

/** A note in an answer. On the site it has only the fields of `BriefNote`, with its ready HTML. */
export interface AnswerNote extends Note {
  html?: string;
}

export interface ChangedNote extends AnswerNote {
  /** The names found in the `uses` files that this note mentions. Empty for one that cannot be ruled out. */
  matched: string[];
  /** It is among the `accept`ed, and trips no gate. */
  accepted: boolean;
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
  accepted: boolean;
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
  /** What `--accept` takes for it. */
  id: string;
  release: string;
  title: string;
  /** The headings above it, outermost first. */
  section: string[];
  /** Where its text starts. */
  source: Source;
  /** The sentence that announces a break, a removal or a deprecation, or else the first under a title that asks for action. Otherwise null. */
  sentence: string | null;
  /** It announces a break, and so trips `action-required`. */
  actionRequired: boolean;
  /** `removal` and `deprecation`, if its title or its text states one for its own release. */
  kinds: string[];
  accepted: boolean;
}

/** What must be done for one release. */
export interface Step {
  release: string;
  /** The `change` of notes in the answer's `changes`, those that require action first. */
  changes: string[];
  /** The `id` of sections in `alsoRead`. */
  prose: string[];
}

export type UseStatus = "removed" | "deprecated" | "unknown" | "mentioned" | "clear";

/** A sentence of the changelog, or a row of a lifecycle table, that a status rests on. */
export interface UseEvidence {
  origin: "note" | "prose" | "lifecycle";
  /** A note's `change` or a section's `id`. Null for a table's row. */
  id: string | null;
  /** The release whose notes say it. An announcement may be older than FROM. Null for a table's row. */
  release: string | null;
  /** For prose, the headings above it. */
  section: string[];
  /** A note's pull requests. */
  prs: number[];
  /** Markdown with code spans only. */
  sentence: string;
  source: Source;
  accepted: boolean;
}

/** One place where the user's files use a thing. */
export interface ReportedUse {
  /** `batch/v1beta1`, `--port`, `WarmCache`, `example.io/label`, `glusterfs`, `k8s.gcr.io` or `app.del()`. */
  name: string;
  type: "api" | "flag" | "gate" | "metric" | "label" | "volume" | "registry" | "choice" | "code";
  /** The kind of object that has this API version. */
  kind: string | null;
  /** The program that this flag is passed to. */
  component: string | null;
  file: string;
  line: number;
  /** `unknown`: the range removes things of this sort without naming them. */
  status: UseStatus;
  /** The `change` of the notes behind the status. */
  changes: string[];
  evidence: UseEvidence[];
  /** All its evidence is accepted, so it trips no gate. */
  accepted: boolean;
}

export type GateName = "action-required" | "removal" | "deprecation" | "advisory" | "missing";

/** A gap that makes a gate exit with 2. */
export interface BlockingGap {
  reason: string;
  /** Null for every gate. */
  gates: GateName[] | null;
}

/** A sentence of an answer, with the parts that a translation needs. */
export interface AnswerMessage {
  key: string;
  values: Record<string, string>;
  text: string;
}

export interface DiffAnswer {
  schemaVersion: 1;
  from: string;
  to: string;
  /** What must be done, by release, oldest first. */
  steps: Step[];
  /** Each thing found in the user's files, the gravest status first. Empty without `uses`. */
  uses: ReportedUse[];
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
  /** Those of the `gaps` that keep a gate from judging. */
  cannotJudge: BlockingGap[];
  /** What else the reader should know, a sentence each: how a version was read, or that a major one is crossed. */
  notices: string[];
  /** The sentences of `gaps` and `notices` again, with their keys and values. */
  messages: AnswerMessage[];
  /** Whether FROM and TO have different major versions. */
  crossesMajor: boolean;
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
