import type {
  AnswerNote,
  Author,
  DependencyChange,
  Note,
  ProseWarning,
  Reference,
  Release,
  Stage,
  TopicMention,
} from "../model/index.js";
import { fingerprint } from "../util/hash.js";

/*
 * The files that reports and look-ups read. Each entry has a numbered slot, and slots are stored in small
 * chunks. A release names its slots as ranges, and a thing that can be looked up names them one by one.
 */

export const RELEASES_FILE = "answers/releases";
export const ADVISORIES_FILE = "answers/advisories";
export const SHARD_COUNT_FILE = "answers/shards";
export const chunkFile = (chunk: number): string => `answers/notes/${chunk}`;
export const rowsFile = (age: number): string => `answers/dependencies/${age}`;
export const shardFile = (shard: number): string => `answers/things/${shard}`;

export const CHUNK_SIZE = 32;

/** Slots from `start` on. */
export type SlotRange = [start: number, count: number];

/** A row of the releases file, which lists them newest first. */
export interface ReleaseRecord
  extends Pick<Release, "id" | "package" | "version" | "line" | "prerelease" | "previous"> {
  yanked?: true;
  notes?: SlotRange;
  /** A pre-release's notes that its final release repeats. A report that has the final can skip them. */
  repeats?: SlotRange;
  knownIssues?: SlotRange;
  /** `rows`: it has a file of dependency rows. `untold`: modules changed in it, but it does not say how. */
  modules?: "rows" | "untold";
  warnings?: Omit<ProseWarning, "release">[];
}

/**
 * The site's files hold no more of a note than answers are computed and worded from, and its card shows the rest.
 * So whatever runs in a browser must keep to these fields.
 */
export interface BriefNote
  extends Pick<
    Note,
    "id" | "release" | "change" | "kind" | "text" | "actionRequired" | "notInFinal" | "kinds" | "releases"
  > {
  prs: Omit<Reference, "repository">[];
  authors: Pick<Author, "login">[];
  html: string;
}

export interface Slot<Held = AnswerNote> {
  /** Its change, as shown by this entry. */
  note: Held;
  /** The change's row in the search index. */
  row: number;
  /** The topics that only the change's other copies name. */
  otherTopics?: string[];
}

/** One change that cites a pull request. */
export interface PrRecord {
  type: "change";
  slot: number;
  repository: string | null;
  /** The releases that are known to carry the pull request, each with the numbers that it has there. */
  carriers: [release: string, prs: number[]][];
}

export interface AdvisoryRecord {
  type: "advisory";
  id: string;
  /** The id of its advisory, which differs from `id` for an alias. */
  advisory: string | null;
  /** The notes that name it. */
  slots: number[];
  fixedIn: string[];
}

export interface ModuleRecord {
  type: "dependency";
  name: string;
  rows: DependencyChange[];
}

/** A module under the last part of its path, such as `runc`. */
export interface AliasRecord {
  type: "alias";
  name: string;
}

export interface TopicRecord {
  type: "topic";
  name: string;
  topicType: TopicMention["type"];
  steps: [stage: Stage, slot: number][];
}

export type ThingRecord = PrRecord | AdvisoryRecord | ModuleRecord | AliasRecord | TopicRecord;

/** Keys are names in lower case, and `#123` for a pull request. */
export type ShardFile = [key: string, records: ThingRecord[]][];

export function shardOf(key: string, shards: number): number {
  return Number.parseInt(fingerprint(key), 36) % shards;
}
