import type { ParsedEntry } from "../../model/index.js";
import { KIND_LABELS, UNCATEGORIZED } from "../../model/kinds.js";
import { type Layout, linesIn, type ReleaseRange } from "../../parse/layout.js";
import { mostCommon } from "./most-common.js";
import type { PendingNote } from "./sections.js";
import { PLAIN_TRAILER, TRAILER_FORMS, type TrailerForm } from "./trailers.js";

/** How a file writes one note. */
export interface NoteStyle {
  /** With its indentation and the space after it. */
  bullet: string;
  trailer: TrailerForm;
  /** What stands before a pull request's number in the file's links. */
  pullAddress: string | undefined;
  /** The mark that shows a kind, and perhaps a scope, where no section does: `[BUGFIX] `, `fix(cli): `. */
  kindMark(note: PendingNote, scope: string | null): { text: string; showsScope: boolean } | undefined;
  actionRequiredMark: string;
}

interface OldNote {
  entry: ParsedEntry;
  /** Its lines in the changelog. */
  source: string;
}

interface KindMarkForm {
  /** Matches the mark at the start of a note. Its first group is the word for the kind. */
  pattern: RegExp;
  /** The word for a kind that the file has not marked yet. */
  wordFor(kind: string): string | undefined;
  /** What stands before and after the word. */
  around: [string, string];
  takesScope: boolean;
}

const BULLET = /^ {0,3}[-*+] {1,3}(?=\S)/;
const ACTION_REQUIRED_MARK =
  /^[^\w\n]{0,8}?(?:\*\*|\[)?(?:action required|breaking(?: change)?)[:\]*]{1,4} /i;
const COMMIT_TYPES = new Map([
  ["feature", "feat"],
  ["bug", "fix"],
  ["documentation", "docs"],
  ["performance", "perf"],
  ["other", "chore"],
]);
const NAMES_DEPENDENCY = /^(?:deps?:|updated dependencies)/i;
const COMMIT_PREFIX: KindMarkForm = {
  pattern: /^([a-z]+)(?:\([^()]{1,40}\))?!?: /,
  wordFor: (kind) => COMMIT_TYPES.get(kind) ?? (kind.includes("-") ? undefined : kind),
  around: ["", ": "],
  takesScope: true,
};
const KIND_MARK_FORMS: readonly KindMarkForm[] = [
  {
    pattern: /^\[([A-Z]+)\] /,
    wordFor: (kind) => (kind === "bug" ? "BUGFIX" : kind.toUpperCase().replaceAll("-", " ")),
    around: ["[", "] "],
    takesScope: false,
  },
  COMMIT_PREFIX,
  {
    pattern: /^`([A-Z][a-z]+)(?:\([^()]{1,40}\))?` /,
    wordFor: () => undefined,
    around: ["`", "` "],
    takesScope: true,
  },
];

export function learnNoteStyle(recent: readonly ReleaseRange[], layout: Layout): NoteStyle {
  const notes = recent.flatMap((range) => oldNotes(range, layout));
  const forms = notes.flatMap(
    ({ source }) => TRAILER_FORMS.find(({ pattern }) => pattern.test(source)) ?? [],
  );
  const words = notes.map(({ entry, source }) => ({ entry, source: source.replace(BULLET, "") }));
  const actionRequiredMarks = words.flatMap(({ source }) => ACTION_REQUIRED_MARK.exec(source)?.[0] ?? []);
  const newest = notes.filter(({ entry }) => entry.release === notes[0]?.entry.release);
  const hasGroups = notes.some(({ entry }) => entry.sigs.length > 0);
  return {
    bullet: mostCommon(newest.flatMap(({ source }) => BULLET.exec(source)?.[0] ?? [])) ?? "- ",
    trailer: mostCommon(forms) ?? PLAIN_TRAILER,
    pullAddress: pullAddressIn(notes),
    kindMark: learnKindMark(words),
    actionRequiredMark:
      mostCommon(actionRequiredMarks) ?? (hasGroups ? "ACTION REQUIRED: " : "**Breaking:** "),
  };
}

function oldNotes({ entries, blocks }: ReleaseRange, layout: Layout): OldNote[] {
  return entries.map((entry, index) => {
    const start = entry.source.line - 1;
    const blockEnd = blocks.find(({ end }) => end > start)?.end ?? start;
    const end = Math.min(blockEnd, (entries[index + 1]?.source.line ?? blockEnd + 1) - 1);
    return { entry, source: linesIn(layout, { start, end }).join("\n") };
  });
}

function pullAddressIn(notes: readonly OldNote[]): string | undefined {
  const urls = notes.flatMap(({ entry: { prs, issues } }) => [
    ...prs.map(({ url }) => url),
    ...issues.map(({ url }) => url?.replace(/(?<=\/\/github\.com\/.{0,200})\/issues\//, "/pull/")),
  ]);
  return mostCommon(urls.flatMap((url) => /^(.*\/)\d+$/.exec(url ?? "")?.[1] ?? []));
}

/** A form of mark is the file's own if several recent notes have it, or more than a fifth of them. */
function learnKindMark(notes: readonly OldNote[]): NoteStyle["kindMark"] {
  const marksIn = ({ pattern }: KindMarkForm): { kind: string; word: string }[] =>
    notes.flatMap(({ entry, source }) => {
      const [mark, word = ""] = pattern.exec(source) ?? [];
      return mark && !entry.text.startsWith(mark) ? [{ kind: entry.kind, word }] : [];
    });
  const own = KIND_MARK_FORMS.find((form) => marksIn(form).length > Math.min(2, notes.length / 5));
  const marks = own ? marksIn(own) : [];
  return ({ kind, text, folder }, scope) => {
    // A changeset has no field for a kind, so its author wrote the kind as a prefix.
    const form = own ?? (folder?.tool === "changesets" ? COMMIT_PREFIX : undefined);
    if (!form || (kind === "dependency" && NAMES_DEPENDENCY.test(text))) return undefined;
    const seen = marks.filter((mark) => mark.kind === kind).map(({ word }) => word);
    const standard = KIND_LABELS.has(kind) && kind !== UNCATEGORIZED ? form.wordFor(kind) : undefined;
    const word = seen.includes(standard ?? "") ? standard : (mostCommon(seen) ?? standard);
    const showsScope = form.takesScope && scope !== null;
    return word ? { text: form.around.join(showsScope ? `${word}(${scope})` : word), showsScope } : undefined;
  };
}
