// `check --require-note`: a change must bring a note.
import type { Catalog, Diagnostic, Source } from "../model/index.js";
import { diagnostic } from "../model/rules.js";
import { isReleased } from "../versions/resolve.js";
import { UNRELEASED } from "../versions/version.js";
import { type EditsOf, onChangedLines } from "./changed.js";
import type { CheckInput } from "./rule.js";

export interface Change {
  /** The changed files that are not exempt. */
  files: readonly string[];
  /** The names of the inputs that are fragments. */
  fragments: readonly string[];
  editsOf: EditsOf;
}

/** Where each pending note, paragraph and row starts. */
function pendingPlaces({ releases, entries, dependencies }: Catalog): Source[] {
  const pending = releases.filter((release) => !isReleased(release));
  const ids = new Set<string | null>([null, ...pending.map(({ id }) => id)]);
  const notes = [...entries, ...dependencies].filter(({ release }) => ids.has(release));
  return [...notes, ...pending.flatMap(({ prose }) => prose)].map(({ source }) => source);
}

function bringsNote({ catalog, linesOf }: CheckInput, { fragments, editsOf }: Change): boolean {
  const additionsTo: EditsOf = (file) => editsOf(file).filter(({ start, end }) => end > start);
  if (fragments.some((file) => additionsTo(file).length > 0)) return true;

  // A change that makes a release turns the pending notes into that release's, and needs none of its own.
  const isNew = ({ source: { file, line }, version }: Catalog["releases"][number]): boolean =>
    version !== UNRELEASED &&
    editsOf(file).some(
      ({ start, end, removed }) =>
        start <= line && line < end && !removed.some((old) => old.includes(version)),
    );
  if (catalog.releases.some(isNew)) return true;

  const places = pendingPlaces(catalog).map((source) => diagnostic("missing-note", "", source));
  return onChangedLines(places, additionsTo, linesOf).length > 0;
}

/** The finding stands at the first changed file, so that a pull request shows it. */
export function findMissingNote(input: CheckInput, change: Change): Diagnostic[] {
  const [file] = change.files;
  const grade = input.config.rules?.["missing-note"];
  if (file === undefined || grade === "off" || bringsNote(input, change)) return [];
  const message =
    'Found a change with no note; expected a new fragment ("changelore add") or a new line under Unreleased. ' +
    "Paths that need none can be listed in the setting exemptPaths.";
  return [diagnostic("missing-note", message, { file, line: 1 }, grade)];
}
