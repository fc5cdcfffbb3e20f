// Where several notes came with one pull request, it may be credited once, above or below them.
import type { RootContent } from "mdast";
import { sourceOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import type { ParsedEntry } from "../../model/index.js";
import { REF } from "../credits/citations.js";
import { readCredits } from "../credits/index.js";
import { referenceOf } from "../credits/references.js";
import { AUTHORS, PULL_WORD } from "../credits/words.js";
import { type ParseState, type ProseRun, reporter } from "../state.js";
import { noteBlocksOf } from "./entry.js";

const CONTRIBUTED = /^(?:this release was )?contributed by\b/i;
const FROM_PULL = new RegExp(
  `^(?:merged|in|from|via) (?:${PULL_WORD} )?${REF}(?: (?:from|by) ${AUTHORS})?:$`,
  "i",
);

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

/** Gives the pull request of a line such as "In #1:" to each note of the list below it that has none. */
export function addListCredit(above: RootContent | undefined, firstEntry: number, state: ParseState): void {
  const { document, dialect, parsed } = state;
  if (
    above?.type !== "paragraph" ||
    !dialect.paragraphNotes ||
    !sourceOf(above, document).trimEnd().endsWith(":")
  )
    return;
  const { masked, citations } = noteBlocksOf(above, [above], state).cited;
  const [citation] = citations;
  if (!citation || citation.target?.type === "issue" || !FROM_PULL.test(masked)) return;
  const pull = referenceOf(citation, true, state, reporter(above, state));
  for (const note of parsed.entries.slice(firstEntry)) if (note.prs.length === 0) note.prs = [pull];
}
