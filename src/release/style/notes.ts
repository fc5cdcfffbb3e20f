import type { ParsedEntry } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { type Layout, type Part, textsIn } from "../plan/layout.js";
import { PLAIN_TRAILER, TRAILER_FORMS, type TrailerForm } from "./trailers.js";
import { usual } from "./usual.js";

/** How a file writes one note. */
export interface NoteStyle {
  /** With its indentation and the space after it. */
  bullet: string;
  trailer: TrailerForm;
  /** What stands before a pull request's number in the file's links. */
  pullAddress: string | undefined;
  /** The mark that opens a note of each kind, where no section says it: `[BUGFIX] `, `fix: `. */
  kindMarks: ReadonlyMap<string, string>;
  urgentMark: string;
}

interface Written {
  entry: ParsedEntry;
  source: string;
}

const BULLET = /^ {0,3}[-*+] {1,3}(?=\S)/;
const URGENT_MARK = /^[^\w\n]{0,8}?(?:\*\*|\[)?(?:action required|breaking(?: change)?)[:\]*]{1,4} /i;
const KIND_MARKS = [
  {
    sign: /^\[[A-Z]+\] /,
    usual: { feature: "[FEATURE] ", bug: "[BUGFIX] ", change: "[CHANGE] ", security: "[SECURITY] " },
  },
  {
    sign: /^[a-z]+: /,
    usual: {
      feature: "feat: ",
      bug: "fix: ",
      documentation: "docs: ",
      performance: "perf: ",
      other: "chore: ",
    },
  },
];
/** The share of recent notes that must have a kind's mark for it to be the file's habit. */
const HABIT = 0.2;

export function noteStyleOf(recent: readonly Part[], layout: Layout): NoteStyle {
  const notes = recent.flatMap((part) => writtenNotes(part, layout));
  const forms = notes.flatMap(({ source }) => TRAILER_FORMS.find(({ sign }) => sign.test(source)) ?? []);
  const words = notes.map(({ entry, source }) => ({ entry, source: source.replace(BULLET, "") }));
  const urgentMarks = words.flatMap(({ source }) => URGENT_MARK.exec(source)?.[0] ?? []);
  const newest = notes.filter(({ entry }) => entry.release === notes[0]?.entry.release);
  const hasGroups = notes.some(({ entry }) => entry.sigs.length > 0);
  return {
    bullet: usual(newest.flatMap(({ source }) => BULLET.exec(source)?.[0] ?? [])) ?? "- ",
    trailer: usual(forms) ?? PLAIN_TRAILER,
    pullAddress: pullAddressIn(notes),
    kindMarks: kindMarksIn(words),
    urgentMark: usual(urgentMarks) ?? (hasGroups ? "ACTION REQUIRED: " : "**Breaking:** "),
  };
}

function writtenNotes({ entries, blocks }: Part, layout: Layout): Written[] {
  return entries.map((entry, index) => {
    const start = entry.source.line - 1;
    const blockEnd = blocks.find(({ end }) => end > start)?.end ?? start;
    const end = Math.min(blockEnd, (entries[index + 1]?.source.line ?? blockEnd + 1) - 1);
    return { entry, source: textsIn(layout, { start, end }).join("\n") };
  });
}

function pullAddressIn(notes: readonly Written[]): string | undefined {
  const urls = notes.flatMap(({ entry: { prs, issues } }) => [
    ...prs.map(({ url }) => url),
    ...issues.map(({ url }) => url?.replace(/(?<=\/\/github\.com\/.{0,200})\/issues\//, "/pull/")),
  ]);
  return usual(urls.flatMap((url) => /^(.*\/)\d+$/.exec(url ?? "")?.[1] ?? []));
}

function kindMarksIn(notes: readonly Written[]): Map<string, string> {
  for (const { sign, usual: defaults } of KIND_MARKS) {
    const marked = notes.flatMap(({ entry, source }) => {
      const [mark] = sign.exec(source) ?? [];
      return mark && !entry.text.startsWith(mark) ? [{ kind: entry.kind, mark }] : [];
    });
    if (marked.length <= notes.length * HABIT) continue;
    const marks = new Map(Object.entries(defaults));
    for (const [kind, own] of groupBy(marked, ({ kind }) => kind)) {
      const seen = own.map(({ mark }) => mark);
      if (!seen.includes(marks.get(kind) ?? "")) marks.set(kind, usual(seen) ?? "");
    }
    return marks;
  }
  return new Map();
}
