// A project that makes a release of each pull request credits it once, below the notes.
import { textOf } from "../../markdown/plain.js";
import type { ParsedEntry } from "../../model/index.js";
import { readCredits } from "../credits/index.js";
import { type ParseState, type ProseRun, reporter } from "../state.js";
import { noteBlocksOf } from "./entry.js";

const CONTRIBUTED = /^(?:this release was )?contributed by\b/i;

/** Gives a release's first note the pull request of a closing "Contributed by Ann Lee via PR #1", if no note has one. */
export function addReleaseCredit(
  notes: readonly ParsedEntry[],
  runs: readonly ProseRun[],
  state: ParseState,
): void {
  const [first] = notes;
  const last = runs.at(-1)?.nodes.at(-1);
  if (
    !first ||
    last?.type !== "paragraph" ||
    !state.dialect.paragraphNotes ||
    notes.some(({ prs }) => prs.length > 0)
  )
    return;
  if (!CONTRIBUTED.test(textOf(last, state.document))) return;
  first.prs = readCredits(noteBlocksOf(last, [last], state).cited, state, reporter(last, state)).prs;
}
