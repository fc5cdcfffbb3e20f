// Turns a changelog and the pending notes into the lines of the changelog after the release. It touches no file.
import type { ParsedEntry, ParsedFile } from "../../model/index.js";
import { parseFile } from "../../parse/index.js";
import { headingText, type Layout, type ReleaseRange } from "../../parse/layout.js";
import { ChangeloreError } from "../../util/errors.js";
import { quote } from "../../util/quote.js";
import { UNRELEASED } from "../../versions/version.js";
import { learnStyle, type ReleaseContext } from "../style/index.js";
import type { NewRelease } from "../style/retarget.js";
import type { PendingNote } from "../style/sections.js";
import { compose } from "./compose.js";
import { isFilledIn } from "./fill-in.js";
import { joinLines, type Line, newLines } from "./lines.js";
import { NOTE_FORMATS, type NoteDraft, type NoteOptions, type PlacedNote, writeNote } from "./note.js";
import { isolateReferences } from "./references.js";
import { hasNotes, possibleSummaries } from "./unreleased.js";
import { differingFields, fingerprint, hasSameWords } from "./verify.js";

export interface WriteRequest extends Pick<NoteOptions, "canHold"> {
  changelog: Layout;
  /** The file to take the style from, if the changelog has no release yet. */
  model?: Layout | undefined;
  /** The package to release, where one file holds several. */
  package: string | null;
  release: NewRelease;
  notes: readonly PendingNote[];
}

export interface WrittenRelease {
  lines: Line[];
  /** The number of entries in the new release. */
  entries: number;
  isDated: boolean;
}

function releasesOf({ releases }: Layout, name: string | null): ReleaseRange[] {
  const isMixed = new Set(releases.flatMap((release) => release.package ?? [])).size > 1;
  return releases.filter((release) => !isMixed || release.package === name || release.package === null);
}

export function hasUnreleased(layout: Layout): boolean {
  return layout.releases.some((release) => release.version === UNRELEASED && hasNotes(release, layout));
}

function checkWritable({ changelog: layout, release, package: name }: WriteRequest): void {
  const { file, diagnostics } = layout.parsed;
  if (layout.releases.some(({ heading }) => !heading)) {
    throw new ChangeloreError(
      `Cannot add ${release.version} to ${file}: its notes are not under version headings. Name another changelog with --input.`,
    );
  }
  const conflict = diagnostics.find(({ rule }) => rule === "merge-conflict");
  if (conflict)
    throw new ChangeloreError(`${file}:${conflict.source.line}: ${conflict.message} Nothing was changed.`);
  const [first, ...others] = releasesOf(layout, name).filter(({ version }) => version === UNRELEASED);
  const second = others.find(
    (range) => hasNotes(range, layout) && /unreleased/i.test(headingText(range, layout)),
  );
  if (first && second) {
    throw new ChangeloreError(
      `${file}:${second.source.line}: Found a second Unreleased section. Move its notes to the one at line ${first.source.line}, ` +
        "or give it a version. Nothing was changed.",
    );
  }
}

/**
 * Writes a release into a changelog, and parses the result to check it. A note that comes back changed is written
 * again more explicitly. That is tried on the new release alone first, so that the whole file is parsed only once.
 */
export function writeRelease(request: WriteRequest): WrittenRelease {
  const { changelog: layout, model = layout, release, notes, canHold } = request;
  checkWritable(request);
  const style = learnStyle(model, releasesOf(model, request.package), release);
  const context = { layout, releases: releasesOf(layout, request.package), style, release };
  const { texts, canDefine } = isolateReferences(notes, context);
  let drafts = texts.map((text): NoteDraft => {
    const placement = style.sections.place(text.note, style.notes.kindMark(text.note, null) !== undefined);
    return { ...text, placement, format: "file-style", hidden: [] };
  });
  const noteOptions = { style: style.notes, options: model.excerptOptions, canHold, canDefine };
  drafts = tryAlone(drafts, noteOptions, context);
  const summaries = possibleSummaries(layout);
  const fixed = (entries: readonly ParsedEntry[]): ParsedEntry[] =>
    entries.filter(({ text }) => !summaries.has(text));
  const before = fingerprint(layout.parsed, fixed(layout.parsed.entries), release.version);
  for (;;) {
    const placed = drafts.map((draft) => writeNote(draft, noteOptions));
    const { file: lines } = compose(context, placed);
    const parsed = parseFile(joinLines(lines), layout.options);
    const index = indexOfNewRelease(parsed, context);
    const { own, others } = entriesByNote(parsed, lines, placed);
    let revised = drafts.map((draft, at) => revise(draft, own[at], index) ?? refuseNote(draft, own[at]));
    if (isSame(revised, drafts)) {
      const entries = parsed.entries.filter((entry) => entry.release === index).length;
      if (fingerprint(parsed, fixed(others), release.version) === before)
        return { lines, entries, isDated: style.template.isDated };
      // A link in a new trailer can change which repository the whole file seems to belong to.
      revised = drafts.map((draft) => withNextFormat(draft) ?? draft);
      if (isSame(revised, drafts)) throw refusal(context, "would change how the older notes are read");
    }
    drafts = revised;
  }
}

/** Revises the drafts until they read back the same from a text that holds only the new release. */
function tryAlone(drafts: NoteDraft[], noteOptions: NoteOptions, context: ReleaseContext): NoteDraft[] {
  const placed = drafts.map((draft) => writeNote(draft, noteOptions));
  const definitions = newLines(["", ...placed.flatMap((note) => note.definitions)]);
  const lines = [{ text: `# ${context.release.version}` }, ...compose(context, placed).body, ...definitions];
  const { own } = entriesByNote(parseFile(joinLines(lines), noteOptions.options), lines, placed);
  const revised = drafts.map((draft, at) => revise(draft, own[at], 0) ?? draft);
  return isSame(revised, drafts) ? drafts : tryAlone(revised, noteOptions, context);
}

function isSame(a: readonly NoteDraft[], b: readonly NoteDraft[]): boolean {
  return a.every((draft, index) => draft === b[index]);
}

function withNextFormat(draft: NoteDraft): NoteDraft | undefined {
  const format = NOTE_FORMATS[NOTE_FORMATS.indexOf(draft.format) + 1];
  return format && { ...draft, format, hidden: [] };
}

/** Returns the same draft if it was read back unchanged, else the next one to try, or undefined if none is left. */
function revise(
  draft: NoteDraft,
  entries: readonly ParsedEntry[] = [],
  release: number,
): NoteDraft | undefined {
  const read = entries.length === 1 && entries[0]?.release === release ? entries[0] : undefined;
  // A bullet with any hidden field is read as one note, even if it looks like a label or like several notes.
  const fields = read ? differingFields(draft.note, read) : (["kind"] as const);
  if (read && fields.length === 0 && hasSameWords(draft.note, read)) return draft;
  const missing = fields.filter((field) => !draft.hidden.includes(field));
  return missing.length > 0 ? { ...draft, hidden: [...draft.hidden, ...missing] } : withNextFormat(draft);
}

/** Sorts a file's entries into those on the lines of each new note, and all others. */
function entriesByNote(
  { entries }: ParsedFile,
  lines: readonly Line[],
  placed: readonly PlacedNote[],
): { own: ParsedEntry[][]; others: ParsedEntry[] } {
  const own = placed.map((): ParsedEntry[] => []);
  const others: ParsedEntry[] = [];
  const lists = new Map<Line | undefined, ParsedEntry[] | undefined>(
    placed.flatMap((note, index) => note.lines.map((line) => [line, own[index]] as const)),
  );
  for (const entry of entries) (lists.get(lines[entry.source.line - 1]) ?? others).push(entry);
  return { own, others };
}

function indexOfNewRelease({ releases }: ParsedFile, context: ReleaseContext): number {
  const old = context.layout.parsed.releases.filter((one) => !isFilledIn(one)).map(({ version }) => version);
  const versions = releases.map(({ version }) => version);
  const index = versions.findIndex((version, at) => version !== old[at]);
  if (versions[index] === context.release.version && versions.toSpliced(index, 1).join() === old.join())
    return index;
  throw refusal(context, "would not be recognised as a release there");
}

function refuseNote({ note }: NoteDraft, [read]: readonly ParsedEntry[] = []): never {
  const result = read
    ? `would be read back from the changelog as ${quote(read.text)}`
    : "would not be read as a note in the changelog";
  throw new ChangeloreError(
    `${note.source.file}:${note.source.line}: The note ${quote(note.text)} ${result}. ` +
      "Reword it, or save the changelog as UTF-8 if it is not. Nothing was changed.",
  );
}

function refusal({ layout, release }: ReleaseContext, why: string): ChangeloreError {
  const { blocks, parsed } = layout;
  const starts = new Set(parsed.entries.map(({ source }) => source.line - 1));
  const hasParagraphNotes = blocks.some(({ node, start }) => node.type === "paragraph" && starts.has(start));
  const remedy = hasParagraphNotes
    ? 'Some notes in that file are paragraphs, which a list beside them would turn into prose. Put "- " before each'
    : "Name another changelog with --input";
  return new ChangeloreError(
    `Cannot add ${release.version} to ${parsed.file}: the new release ${why}. Nothing was changed. ` +
      `${remedy}, or write this release by hand and delete its fragments.`,
  );
}
