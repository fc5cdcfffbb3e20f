import type { ChangedNote } from "../../model/index.js";
import type { StoredNote } from "../answer-format.js";
import { flatMapWithPauses, type Store } from "../store.js";
import { type Accepted, idsOfNote } from "./accept.js";
import { type Message, message } from "./messages.js";
import type { UsesReport } from "./uses/index.js";

export interface NoteFilter {
  /** A sentence for each part of the query that can match nothing. */
  gaps: Message[];
  keep(notes: readonly StoredNote[]): Promise<ChangedNote[]>;
}

/** The user's files cannot show that a note does not concern them, if it asks for action or removes what it does not name. */
function cannotBeRuledOut({ note }: StoredNote, { checkable }: UsesReport): boolean {
  return note.actionRequired || (note.kinds.includes("removal") && !checkable.has(note.change));
}

export async function createNoteFilter(
  store: Store,
  query: string | null,
  uses: UsesReport | null,
  accepted: Accepted,
): Promise<NoteFilter> {
  // Most reports have no query, so a browser loads the search engine only when there is one.
  const found =
    query === null
      ? null
      : await (await import("../search/rows.js")).searchRows(store, query, {
          limit: Infinity,
          sort: "version",
        });
  const rows = found && new Set(found.rows);
  const behindUses = new Set(uses?.rows.flatMap(({ changes }) => changes));

  const keep: NoteFilter["keep"] = (notes) =>
    flatMapWithPauses(store, notes, (stored) => {
      const { note, row } = stored;
      const isAccepted = accepted.has(idsOfNote(note));
      if (rows && !rows.has(row)) return [];
      const matched = uses?.matched.get(note.change) ?? [];
      const isKept =
        !uses || matched.length > 0 || behindUses.has(note.change) || cannotBeRuledOut(stored, uses);
      return isKept ? [{ ...note, matched, accepted: isAccepted }] : [];
    });

  // A mistyped filter would otherwise look like a safe upgrade.
  const gaps = (found?.unknown ?? []).map((filter) => message("unknown-filter", { filter }, "all"));
  return { gaps, keep };
}
