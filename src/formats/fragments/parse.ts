// Turns what a format finds in a fragment into entries of the pending release.
import type { RootContent } from "mdast";
import { textOf } from "../../markdown/plain.js";
import type { ParsedFile } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { attachProse } from "../../parse/blocks/prose.js";
import { bareRelease, emptyFile } from "../../parse/empty.js";
import { openText } from "../../parse/open.js";
import type { ParseOptions } from "../../parse/options.js";
import { rootContext } from "../../parse/sections/context.js";
import { walk } from "../../parse/walk.js";
import { unique } from "../../util/collections.js";
import { UNRELEASED } from "../../versions/version.js";
import type { FormatInput } from "../input-file.js";
import type { LineError } from "../yaml.js";
import { addBlocksAsNote, readNote, type SingleNote } from "./note.js";
import { findStrayText } from "./stray.js";

interface FragmentNote extends SingleNote {
  /** The note gives one entry for each package. */
  packages?: ({ name: string } & Pick<SingleNote, "label" | "actionRequired">)[];
}

/** What a format finds in one fragment. */
export interface FragmentContent {
  notes: FragmentNote[];
  errors?: LineError[];
  leftovers?: ParsedFile["leftovers"];
  isDraft?: boolean | undefined;
}

/** The most characters that all packages' copies of one note may have together. */
const MAX_COPIED_LENGTH = 2_000_000;

export function parseNotes(content: FragmentContent, input: FormatInput): ParsedFile {
  const { notes, errors = [], leftovers = [], isDraft } = content;
  const options = { ...input.options, file: input.name };
  const parsed = emptyFile(input.name);
  for (const error of errors) addError(error, parsed);
  if (isDraft) {
    const message = "This fragment is a draft. It stays off the built site until draft: true is removed.";
    parsed.diagnostics.push(diagnostic("draft-fragment", message, { file: input.name, line: 1 }));
  }
  for (const [index, note] of notes.entries()) addNote(note, String(index), parsed, options);
  if (parsed.releases.length === 0 && errors.length === 0) pendingRelease(undefined, parsed, options);
  return leftovers.length > 0 ? { ...parsed, leftovers } : parsed;
}

/** Reads a fragment that is a small changelog with no release heading. */
export function parseSections(markdown: string, input: FormatInput): ParsedFile {
  const options = { ...input.options, file: input.name };
  const { tree, state } = openText(markdown, 1, options);
  const release = pendingRelease(undefined, state.parsed, options);
  const isComment = (block: RootContent): boolean =>
    block.type === "html" && textOf(block, state.document) === "";
  const blocks = tree.children.filter((block) => !isComment(block));
  const heading = blocks.findIndex(({ type }) => type === "heading");
  const opening = heading < 0 ? blocks : blocks.slice(0, heading);
  // Above the first heading a paragraph is a note, unless it introduces a list or is a label such as "Fixed:".
  const hasPlainOpening = opening.every(
    (block) => block.type === "paragraph" && !state.vocabulary.isLabel(textOf(block, state.document)),
  );
  if (hasPlainOpening) for (const block of opening) addBlocksAsNote([block], rootContext(release), state);
  walk({ release, blocks: hasPlainOpening ? blocks.slice(opening.length) : blocks }, state);
  attachProse(state);
  // A fragment's outermost heading names a sort of change, even an unknown one, and never a component.
  for (const entry of state.parsed.entries) if (entry.scope === entry.section[0]) entry.scope = null;
  return { ...state.parsed, diagnostics: [...state.parsed.diagnostics, ...findStrayText(state.parsed)] };
}

function addError({ line, message }: LineError, { file, diagnostics }: ParsedFile): void {
  diagnostics.push(diagnostic("invalid-fragment", message, { file, line }));
}

/** The index of a package's pending release among the file's releases. It is added if it is not there yet. */
function pendingRelease(
  given: string | undefined,
  { releases, file }: ParsedFile,
  options: ParseOptions,
): number {
  const name = given ?? options.package ?? null;
  const known = releases.findIndex((release) => release.package === name);
  if (known >= 0) return known;
  return releases.push(bareRelease(options.version ?? UNRELEASED, name, { file, line: 1 })) - 1;
}

function addNote(note: FragmentNote, group: string, parsed: ParsedFile, options: ParseOptions): void {
  let packages = unique(note.packages ?? [], ({ name }) => name);
  if (packages.length > 1 && packages.length * note.markdown.length > MAX_COPIED_LENGTH) {
    const message = `Found a long note for ${packages.length} packages; expected a shorter note, or fewer packages.`;
    addError({ line: 1, message }, parsed);
    packages = [];
  }
  const { entry, diagnostics } = readNote(note, options);
  parsed.diagnostics.push(...diagnostics);
  if (!entry) {
    const message = "Found a fragment with no text; expected a note.";
    parsed.diagnostics.push(diagnostic("empty-note", message, { file: parsed.file, line: 1 }));
    return;
  }
  if (packages.length === 0)
    parsed.entries.push({ ...entry, release: pendingRelease(undefined, parsed, options) });
  for (const { name, label, actionRequired = false } of packages) {
    parsed.entries.push({
      ...entry,
      release: pendingRelease(name, parsed, options),
      section: label === undefined ? entry.section : [label],
      actionRequired: entry.actionRequired || actionRequired,
      group,
    });
  }
}
