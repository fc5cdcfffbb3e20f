import type { ParsedEntry, ParsedFile } from "../../model/index.js";
import { type ParseOptions, parseFile } from "../../parse/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { quote } from "../../util/quote.js";
import { UNRELEASED } from "../../versions/version.js";
import { styleOf } from "../style/index.js";
import type { NewRelease } from "../style/retarget.js";
import { hasNotes } from "./body.js";
import { compose, type PlacedNote, type Setting } from "./compose.js";
import { type Layout, type Part, readLayout } from "./layout.js";
import { joinLines, type Line, newLines } from "./lines.js";
import { type Attempt, MANNERS, type Writing, writeNote } from "./note.js";
import { differingFields, hasSameWords, statementsOf } from "./verify.js";

export interface Changelog {
  text: string;
  options: ParseOptions;
}

export interface Request extends Pick<Writing, "canHold"> {
  changelog: Changelog;
  /** The file whose style a file with no release takes. */
  model?: Changelog | undefined;
  /** The package to release, where one file holds several. */
  package: string | null;
  release: NewRelease;
  notes: readonly ParsedEntry[];
}

export interface Written {
  lines: Line[];
  /** The number of entries in the new release. */
  entries: number;
  isDated: boolean;
}

function partsOf({ parts }: Layout, name: string | null): Part[] {
  const isMixed = new Set(parts.flatMap(({ release }) => release.package ?? [])).size > 1;
  return parts.filter(({ release }) => !isMixed || release.package === name || release.package === null);
}

export function hasUnreleased({ text, options }: Changelog): boolean {
  const layout = readLayout(text, options);
  return layout.parts.some((part) => part.release.version === UNRELEASED && hasNotes(part, layout));
}

/**
 * Writes a release into a changelog, and reads the result back. A note that comes back changed is written again
 * more explicitly, until all is as it was given or there is no way left.
 */
export function writeRelease(request: Request): Written {
  const { changelog, model, release, notes, canHold } = request;
  const { options } = changelog;
  const layout = readLayout(changelog.text, options);
  if (layout.parts.some(({ heading }) => !heading)) {
    throw new ChangeloreError(
      `Cannot add ${release.version} to ${layout.parsed.file}: its notes do not stand under version headings. Name another changelog with --input.`,
    );
  }
  const styled = model ? readLayout(model.text, model.options) : layout;
  const style = styleOf(styled, partsOf(styled, request.package), release, options);
  const setting = { layout, parts: partsOf(layout, request.package), style, release };
  const drafts = notes.map((note) => ({ note, place: style.sections.placeOf(note), attempt: FIRST_ATTEMPT }));

  for (;;) {
    const placed = drafts.map(({ note, place, attempt }): PlacedNote => {
      const { lines, definitions } = writeNote(note, place, attempt, {
        style: style.notes,
        options,
        canHold,
      });
      return { path: place.path, lines: newLines(lines), definitions };
    });
    const lines = compose(setting, placed);
    const parsed = parseFile(joinLines(lines), options);
    const { own, others } = entriesByNote(parsed, lines, placed);
    const entries = entriesOfNewRelease(parsed, setting);
    let retries = drafts.map(({ note, attempt }, index) => retry(note, attempt, own[index] ?? [], entries));
    if (retries.every((attempt) => !attempt)) {
      if (leavesOthers(parsed, others, setting))
        return { lines, entries: entries.size, isDated: style.frame.isDated };
      // A new trailer or suffix can change how the whole file is read.
      retries = drafts.map(({ attempt }) => nextManner(attempt));
      if (retries.every((attempt) => !attempt))
        throw refusal(setting, "would change how its other notes are read");
    }
    for (const [index, draft] of drafts.entries()) draft.attempt = retries[index] ?? draft.attempt;
  }
}

const FIRST_ATTEMPT: Attempt = { manner: "own", stated: [] };

function nextManner({ manner }: Attempt): Attempt | undefined {
  const next = MANNERS[MANNERS.indexOf(manner) + 1];
  return next && { manner: next, stated: [] };
}

/** The next way to write a note, or none if it came back the same. */
function retry(
  note: ParsedEntry,
  attempt: Attempt,
  [read, second]: readonly ParsedEntry[],
  inRelease: ReadonlySet<ParsedEntry>,
): Attempt | undefined {
  const isOne = read !== undefined && !second && inRelease.has(read);
  // Any comment makes a bullet one note, whatever else it looks like.
  const fields = isOne ? differingFields(note, read) : (["kind"] as const);
  if (isOne && fields.length === 0 && hasSameWords(note, read)) return undefined;
  const unstated = fields.filter((field) => !attempt.stated.includes(field));
  const next =
    unstated.length > 0 ? { ...attempt, stated: [...attempt.stated, ...unstated] } : nextManner(attempt);
  if (next) return next;
  const result = read ? `as ${quote(read.text)}` : "as no note";
  throw new ChangeloreError(
    `${note.source.file}:${note.source.line}: The note ${quote(note.text)} would be read back from the changelog ${result}. ` +
      "Reword it, or save the changelog as UTF-8 if it is not. Nothing was changed.",
  );
}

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

function entriesOfNewRelease({ releases, entries }: ParsedFile, setting: Setting): Set<ParsedEntry> {
  const old = setting.layout.parsed.releases;
  const index = releases.findIndex(({ version }, place) => version !== old[place]?.version);
  const versions = (list: readonly { version: string }[]): string =>
    list.map(({ version }) => version).join();
  const isAdded = releases[index]?.version === setting.release.version;
  if (!isAdded || versions(releases.toSpliced(index, 1)) !== versions(old))
    throw refusal(setting, "would not be read back as one more release");
  return new Set(entries.filter(({ release }) => release === index));
}

function leavesOthers(
  parsed: ParsedFile,
  others: readonly ParsedEntry[],
  { layout, release }: Setting,
): boolean {
  const before = statementsOf(layout.parsed, layout.parsed.entries, release.version);
  return statementsOf(parsed, others, release.version).join() === before.join();
}

function refusal({ layout, release }: Setting, why: string): ChangeloreError {
  const { blocks, parsed } = layout;
  const starts = new Set(parsed.entries.map(({ source }) => source.line - 1));
  const hasParagraphNotes = blocks.some(({ node, start }) => node.type === "paragraph" && starts.has(start));
  const remedy = hasParagraphNotes
    ? 'Some notes are paragraphs, which count only in a release with no list. Put "- " before each'
    : "Name another changelog with --input";
  return new ChangeloreError(
    `Cannot add ${release.version} to ${parsed.file}: written there, it ${why}. Nothing was changed. ` +
      `${remedy}, or write this release by hand and delete its fragments.`,
  );
}
