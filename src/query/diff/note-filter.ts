import { findNames } from "../../meaning/topic-names.js";
import type { ChangedNote } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import type { StoredNote } from "../answer-format.js";
import { searchRows } from "../search/rows.js";
import { flatMapWithPauses, type Store } from "../store.js";
import { type Accepted, idsOfNote } from "./accept.js";
import { type Message, message } from "./messages.js";
import { namesInUse } from "./uses.js";

export interface DiffOptions {
  /** Keeps the notes that this search finds. */
  query?: string | undefined;
  /** The contents of manifests, configs and flag files. Keeps the notes that name something in them. */
  uses?: readonly string[] | undefined;
  /** Pull request numbers, change ids and advisory ids that were read and dealt with. They trip no gate. */
  accept?: readonly (string | number)[] | undefined;
}

export interface NoteFilter {
  query: string | null;
  uses: string[] | null;
  /** A sentence for each part of the query that can match nothing. */
  gaps: Message[];
  keep(notes: readonly StoredNote[]): Promise<ChangedNote[]>;
}

function namesOf({ note, otherTopics = [] }: StoredNote): string[] {
  return unique([...findNames(note.text).map((found) => found.name), ...otherTopics]);
}

export async function createNoteFilter(
  store: Store,
  options: DiffOptions,
  accepted: Accepted,
): Promise<NoteFilter> {
  const query = options.query?.trim() || null;
  const uses = options.uses?.length ? namesInUse(options.uses) : null;
  const found = query === null ? null : await searchRows(store, query, { limit: Infinity, sort: "version" });
  const rows = found && new Set(found.rows);
  const wanted = uses && new Set(uses);

  const keep: NoteFilter["keep"] = (notes) =>
    flatMapWithPauses(store, notes, (stored) => {
      if (rows && !rows.has(stored.row)) return [];
      const matched = wanted ? namesOf(stored).filter((name) => wanted.has(name)) : [];
      return wanted && matched.length === 0
        ? []
        : [{ ...stored.note, matched, accepted: accepted.has(idsOfNote(stored.note)) }];
    });

  // A mistyped filter or the wrong file would otherwise look like a safe upgrade.
  const gaps = (found?.unknown ?? []).map((filter) => message("unknown-filter", { filter }, "all"));
  if (uses?.length === 0) gaps.push(message("uses-nothing", {}, "all"));
  return { query, uses, gaps, keep };
}
