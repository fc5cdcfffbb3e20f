import type { Diagnostic, ParsedFile } from "../../model/index.js";
import { settleProse } from "../../parse/blocks/prose.js";
import { bareRelease, emptyFile } from "../../parse/empty.js";
import { openText } from "../../parse/open.js";
import type { ParseOptions } from "../../parse/options.js";
import { walk } from "../../parse/walk.js";
import { unique } from "../../util/collections.js";
import { UNRELEASED } from "../../versions/version.js";
import { readChangelore } from "./changelore.js";
import { readChangeset } from "./changesets.js";
import { readChangie } from "./changie.js";
import { readNote } from "./note.js";
import type { Fault, FragmentNote, Reading } from "./reading.js";
import type { Candidate, FragmentFormat } from "./recognise.js";
import { readReleaseNotes } from "./release-note.js";
import { markdownOf } from "./rst.js";
import { strayText } from "./stray.js";
import { readTowncrier } from "./towncrier.js";

/** Characters, over all the copies of one note. */
const MOST_COPIED = 2_000_000;

/** Null for scriv, whose fragment is a small changelog with no release heading. */
const READERS: Record<FragmentFormat, ((file: Candidate) => Reading) | null> = {
  changelore: readChangelore,
  changesets: readChangeset,
  changie: readChangie,
  "release-note": readReleaseNotes,
  scriv: null,
  towncrier: readTowncrier,
};

/** Reads a fragment into the pending release. Synchronous, with no I/O. */
export function parseFragment(format: FragmentFormat, file: Candidate, options: ParseOptions): ParsedFile {
  const read = READERS[format];
  const parsed = emptyFile(options.file ?? file.name);
  const settings = { ...options, file: parsed.file };
  if (!read) return readSections(file, settings);
  const { notes, faults } = read(file);
  parsed.diagnostics.push(...faults.map((fault) => asDiagnostic(fault, "invalid-fragment", parsed.file)));
  for (const [index, note] of notes.entries()) addNote(note, String(index), parsed, settings);
  if (parsed.releases.length === 0 && faults.length === 0) releaseFor(undefined, parsed, settings);
  return parsed;
}

export function asDiagnostic({ line, message }: Fault, rule: string, file: string): Diagnostic {
  return { severity: "error", rule, message, source: { file, line } };
}

function readSections(file: Candidate, options: ParseOptions): ParsedFile {
  const { tree, state } = openText(markdownOf(file), 1, options);
  walk({ release: releaseFor(undefined, state.parsed, options), blocks: tree.children }, state);
  settleProse(state);
  return { ...state.parsed, diagnostics: [...state.parsed.diagnostics, ...strayText(state.parsed)] };
}

/** The place in the file's releases of a package's pending one, which it adds if need be. */
function releaseFor(
  given: string | undefined,
  { releases, file }: ParsedFile,
  options: ParseOptions,
): number {
  const name = given ?? options.package ?? null;
  const known = releases.findIndex((release) => release.package === name);
  if (known >= 0) return known;
  return releases.push(bareRelease(options.version ?? UNRELEASED, name, { file, line: 1 })) - 1;
}

/** Each package gets a copy of the note, so a long note for very many of them is read once, for none. */
function packagesOf(
  { packages = [], markdown }: FragmentNote,
  parsed: ParsedFile,
): NonNullable<FragmentNote["packages"]> {
  const named = unique(packages, ({ name }) => name);
  if (named.length * markdown.length <= MOST_COPIED) return named;
  const message = `Found a long note for ${named.length} packages; expected a shorter note, or fewer packages.`;
  parsed.diagnostics.push(asDiagnostic({ line: 1, message }, "invalid-fragment", parsed.file));
  return [];
}

function addNote(note: FragmentNote, group: string, parsed: ParsedFile, options: ParseOptions): void {
  const packages = packagesOf(note, parsed);
  const { entry, diagnostics } = readNote(note, options);
  parsed.diagnostics.push(...diagnostics);
  if (!entry) {
    const source = { file: parsed.file, line: 1 };
    parsed.diagnostics.push({
      severity: "info",
      rule: "empty-note",
      message: "Found a fragment with no text; expected a note.",
      source,
    });
    return;
  }
  if (packages.length === 0)
    parsed.entries.push({ ...entry, release: releaseFor(undefined, parsed, options) });
  for (const { name, label, actionRequired = false } of packages) {
    parsed.entries.push({
      ...entry,
      release: releaseFor(name, parsed, options),
      section: label === undefined ? entry.section : [label],
      actionRequired: entry.actionRequired || actionRequired,
      group,
    });
  }
}
