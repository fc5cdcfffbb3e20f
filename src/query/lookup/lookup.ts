import type { Catalog, Entry } from "../../model/index.js";
import type { PlacedStatement } from "../build/answers/statements.js";
import type { History, KnownRelease } from "../history.js";
import type { NoteIndex } from "../notes.js";
import type { Store } from "../store.js";
import type { Sentence } from "./sentences.js";

/** One sort of thing that `show` answers for. `Data` is the JSON that is stored for each such thing. */
export interface Lookup<Data, Answer> {
  /** What it looks up, for messages: "pull request". Separate several with commas. */
  subject: string;
  /** Only for things that are typed in other forms than a name or an alias. Undefined if `typed` is no such form. */
  parse?(typed: string): ParsedName<Data> | undefined;
  answer(question: Question, data: Data): Promise<Answer>;
}

/** Lists the things of one sort in a catalog, when the index is built. */
export type Indexer = (source: IndexSource) => Indexed<unknown>[];

export interface IndexSource {
  catalog: Catalog;
  notes: NoteIndex;
  statements: readonly PlacedStatement[];
  /** The number under which `readNotes` finds an entry's note. */
  positionOf(entry: Entry): number;
}

export interface Indexed<Data> {
  name: string;
  /** Shorter names that find it too, unless something else has that name. */
  aliases?: string[];
  data: Data;
}

export interface ParsedName<Data> {
  name: string;
  /** The part of the stored data that the typed text asks for, if there is any. */
  select(data: Data): Data | undefined;
  /** The error message if there is none. */
  notFound: string;
}

export interface Question {
  store: Store;
  history: History;
  /** The thing's name as the catalog spells it. */
  name: string;
  /** The release that the version asked about means. An unknown version is a `ChangeloreError`. */
  release(): KnownRelease | undefined;
  /** The version asked about as a release id, even if the inputs lack that release. */
  anyVersion(): string | undefined;
  /** Whether the inputs lack that patch, so that `release` is an earlier one. */
  isSubstitute(): boolean;
}

/** The fields that every look-up gives. */
export interface BaseAnswer {
  /** The release asked about. */
  at: string | null;
  /** The answer for `at`: what it rests on, or why it is null. Empty without `at`. */
  sentences: Sentence[];
}

/** The fields that are added to every answer. */
export interface Explained {
  schemaVersion: 1;
  /** The `sentences` in English. Null without `at`. */
  explanation: string | null;
}
