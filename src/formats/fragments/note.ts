import type { Nodes, Root } from "mdast";
import { sigSlug } from "../../dialects/kubernetes/sigs.js";
import type { Diagnostic, ParsedEntry } from "../../model/index.js";
import { KIND_LABELS } from "../../model/kinds.js";
import { type StatedCredits, withCredits } from "../../parse/credits/given.js";
import { addEntry, noteBlocksOf, readNoteContent } from "../../parse/entries/entry.js";
import { openText } from "../../parse/open.js";
import type { ParseOptions } from "../../parse/options.js";
import { rootContext, type SectionContext } from "../../parse/sections/context.js";
import { type ParseState, reporter } from "../../parse/state.js";

/** One note's Markdown, and what its file says of it elsewhere. */
export interface SingleNote extends StatedCredits {
  markdown: string;
  /** The line of the file on which the Markdown starts. */
  line: number;
  /** A tool's name for its kind, such as `bugfix` or `BREAKING CHANGES`. */
  label?: string | undefined;
  /** The heading that the tool's settings give to that name, such as `Performance` for `perf`. */
  title?: string | undefined;
  /** A heading above that one, for a part of the project. */
  parentSection?: string | undefined;
  /** The address of its one ticket, where the tool's settings give it. */
  ticketUrl?: string | undefined;
  /** A kind that is taken as it is, unless it is another word for a built-in one. */
  kind?: string | undefined;
  actionRequired?: boolean;
  scope?: string | undefined;
  sigs?: string[];
}

/** Reads a whole text as one entry of a file's first release. A text with no words gives none. */
export function readNote(
  note: SingleNote,
  options: ParseOptions,
): { entry?: ParsedEntry; diagnostics: Diagnostic[] } {
  const { tree, state } = openText(note.markdown, note.line, options);
  const { entries, diagnostics } = state.parsed;
  addBlocksAsNote(blocksOf(tree), contextFor(note, state), state);
  const [entry] = entries;
  if (!entry || entry.text === "") return { diagnostics };
  const kind = note.kind === undefined ? entry.kind : ownKind(note.kind, state);
  const credited = withCredits(entry, note, state);
  const prs = credited.prs.map((pr) =>
    note.ticketUrl && note.tickets?.includes(pr.number) ? { ...pr, url: note.ticketUrl } : pr,
  );
  return { entry: { ...credited, prs, kind, scope: note.scope ?? entry.scope }, diagnostics };
}

export function addBlocksAsNote(blocks: readonly Nodes[], context: SectionContext, state: ParseState): void {
  const [first] = blocks;
  if (first)
    addEntry(first, readNoteContent(noteBlocksOf(first, blocks, state), context, state), context, state);
}

/** A note needs no bullet here, but people often give it one. */
function blocksOf({ children }: Root): Nodes[] {
  const blocks = children.filter(({ type }) => type !== "definition");
  const [first] = blocks;
  const item =
    blocks.length === 1 && first?.type === "list" && first.children.length === 1 && first.children[0];
  return item ? item.children : blocks;
}

function contextFor(note: SingleNote, state: ParseState): SectionContext {
  const { label, title, parentSection, kind, actionRequired, sigs = [] } = note;
  const meanings = [label, title].map((name) =>
    name ? state.vocabulary.meaningOf(name.normalize("NFKC")) : undefined,
  );
  const kinds = meanings.flatMap((meaning) => meaning?.kind ?? []);
  return {
    ...rootContext(0),
    kind: kind === undefined ? (kinds.find((each) => each !== "other") ?? kinds[0]) : ownKind(kind, state),
    actionRequired: actionRequired === true || meanings.some((meaning) => meaning?.actionRequired),
    section: [parentSection, title ?? label].filter((heading) => heading !== undefined),
    sigs: sigs.flatMap((name) => state.groups.slugs(name, reporter(undefined, state))),
  };
}

function ownKind(written: string, { vocabulary, options }: ParseState): string {
  const kind = sigSlug(written);
  const isKnown = KIND_LABELS.has(kind) || Object.values(options.sections ?? {}).includes(kind);
  return isKnown ? kind : (vocabulary.kindOf(written) ?? kind);
}
