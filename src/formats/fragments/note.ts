import type { Nodes, Root } from "mdast";
import { sigSlug } from "../../dialects/kubernetes/sigs.js";
import type { Diagnostic, ParsedEntry } from "../../model/index.js";
import { KIND_LABELS } from "../../model/kinds.js";
import { addEntry, draftOf, readDraft } from "../../parse/entries/entry.js";
import { openText } from "../../parse/open.js";
import type { ParseOptions } from "../../parse/options.js";
import { type Context, contextOf } from "../../parse/sections/context.js";
import { reporter, type State } from "../../parse/state.js";
import { type StatedCredits, withCredits } from "./credits.js";

/** One note's Markdown, and what its file says of it elsewhere. */
export interface LoneNote extends StatedCredits {
  markdown: string;
  /** The line of the file on which the Markdown starts. */
  line: number;
  /** A tool's name for its kind, such as `bugfix` or `BREAKING CHANGES`. */
  label?: string | undefined;
  /** A kind that is taken as it is, unless it is another word for a built-in one. */
  kind?: string | undefined;
  actionRequired?: boolean;
  scope?: string | undefined;
  sigs?: string[];
}

/** Reads a whole text as one entry of a file's first release. A text with no words gives none. */
export function readNote(
  note: LoneNote,
  options: ParseOptions,
): { entry?: ParsedEntry; diagnostics: Diagnostic[] } {
  const { tree, state } = openText(note.markdown, note.line, options);
  const { entries, diagnostics } = state.parsed;
  const blocks = blocksOf(tree);
  const [first] = blocks;
  const context = contextFor(note, state);
  if (first) addEntry(first, readDraft(draftOf(first, blocks, state), context, state), context, state);
  const [entry] = entries;
  if (!entry || entry.text === "") return { diagnostics };
  const kind = note.kind === undefined ? entry.kind : ownKind(note.kind, state);
  return {
    entry: { ...withCredits(entry, note, state), kind, scope: note.scope ?? entry.scope },
    diagnostics,
  };
}

/** A note needs no bullet here, but people often give it one. */
function blocksOf({ children }: Root): Nodes[] {
  const blocks = children.filter(({ type }) => type !== "definition");
  const [first] = blocks;
  const item =
    blocks.length === 1 && first?.type === "list" && first.children.length === 1 && first.children[0];
  return item ? item.children : blocks;
}

function contextFor({ label, kind, actionRequired, sigs = [] }: LoneNote, state: State): Context {
  const meaning = label === undefined ? undefined : state.vocabulary.meaningOf(label.normalize("NFKC"));
  return {
    ...contextOf(0),
    kind: kind === undefined ? meaning?.kind : ownKind(kind, state),
    actionRequired: actionRequired === true || meaning?.actionRequired === true,
    section: label === undefined ? [] : [label],
    sigs: sigs.flatMap((name) => state.groups.slugs(name, reporter(undefined, state))),
  };
}

function ownKind(written: string, { vocabulary, options }: State): string {
  const kind = sigSlug(written);
  const isKnown = KIND_LABELS.has(kind) || Object.values(options.sections ?? {}).includes(kind);
  return isKnown ? kind : (vocabulary.kindOf(written) ?? kind);
}
