import { advisoryRoles, readText } from "../meaning/index.js";
import type { ParsedFile } from "../model/index.js";
import { findAdvisoryIds } from "../util/advisory-ids.js";
import { groupBy, unique } from "../util/collections.js";
import { once } from "../util/memoize.js";
import { isPatch } from "../versions/branches.js";
import { compareVersions, lineOf, versionNumbers } from "../versions/version.js";
import { type HeadedNote, laterByNumbers } from "./later-numbers.js";
import type { Naming } from "./naming.js";

type Heading = ParsedFile["releases"][number];

const SAYS_BACKPORT = /^\W?backport(?:ed)?\W{1,3}| [([]backport(?:ed)?\b[^()[\]]{0,40}[)\]]/g;

const FIXES_AGAIN =
  /\b(?:incomplete|insufficient|regress|again|additional|further|another|follow[ -]?up|bypass|proper|complet|improv|remaining|also fix|too(?=[.,;]|$)|as well(?! as))/i;

/** A backport may say that it is one, and leave out the paragraphs that explain its original. */
function wordsOf(text: string): string {
  return (text.split("\n", 1)[0] ?? "").toLowerCase().replace(SAYS_BACKPORT, "");
}

/** A shorter note with no number, or one that tells of no fix, comes back for other changes. */
const UNNUMBERED_FIX = /^(?=(?:\S+ ){7}).*\b(?:fix|bug\b)/;

/** The last patch of a line whose fix has no number, with the patch of the very next line that repeats it. */
function unnumberedRepeats({ entries, releases }: ParsedFile): Heading[][] {
  const fixes = entries.filter(({ prs, text }) => prs.length === 0 && UNNUMBERED_FIX.test(wordsOf(text)));
  const notesOf = once(() => groupBy(entries, ({ release }) => release));
  const wordsIn = (release: number): Set<string> =>
    new Set(
      notesOf()
        .get(release)
        ?.map(({ text }) => wordsOf(text)),
    );
  return [...groupBy(fixes, ({ text }) => wordsOf(text)).values()].flatMap((copies) => {
    const [upper = 0, lower = 0] = copies.map(({ release }) => release ?? -1);
    const [newer, older] = [releases[upper], releases[lower]];
    if (copies.length !== 2 || !newer || !older || newer.package !== older.package) return [];
    const line = lineOf(newer.version);
    const isNext = releases.slice(upper, lower).every(({ version }) => lineOf(version) === line);
    const arePatches = isPatch(newer.version) && isPatch(older.version);
    if (!isNext || !arePatches || lineOf(older.version) === line) return [];
    // Words may agree by chance, so a report must lose nothing if it leaves that patch out.
    const repeated = wordsIn(upper);
    return older.prose.every(({ fromGuide }) => fromGuide) &&
      [...wordsIn(lower)].every((words) => repeated.has(words))
      ? [[newer, older]]
      : [];
  });
}

/** The releases that have one note word for word, under the same pull request, issue or advisory. */
function numberedRepeats(notes: readonly HeadedNote[]): Heading[][] {
  const marked = notes.flatMap(({ heading, entry: { prs, issues, kind, text } }) => {
    // Work on one issue may go on for several releases.
    const issue =
      kind === "bug" || /\b(?:fix|prevent|avoid|crash|correct|resolv)/i.test(text) ? issues[0] : undefined;
    const mark = findAdvisoryIds(text)[0] ?? (prs[0] ?? issue)?.number;
    return mark ? { heading, key: `${mark} ${wordsOf(text)}` } : [];
  });
  return [...groupBy(marked, ({ key }) => key).values()].map((same) => same.map(({ heading }) => heading));
}

function isOfNextLine(older: Heading, newer: Heading): boolean {
  const [[major = 0, minor = 0], [nextMajor, nextMinor]] = [
    versionNumbers(older.version),
    versionNumbers(newer.version),
  ];
  return nextMajor === major ? nextMinor === minor + 1 : nextMajor === major + 1 && nextMinor === 0;
}

/** The patches of neighbouring lines that fix one advisory, in any words. One that fixes it again shows nothing. */
function sharedFixes(notes: readonly HeadedNote[]): Heading[][] {
  const fixes = notes.flatMap(({ heading, entry: { markdown, text, kind } }) => {
    if (!isPatch(heading.version) || findAdvisoryIds(text).length === 0 || FIXES_AGAIN.test(text)) return [];
    return advisoryRoles(readText(markdown), kind).flatMap(({ id, role }) =>
      role === "fixes" ? { id, heading } : [],
    );
  });
  return [...groupBy(fixes, ({ id }) => id).values()].flatMap((same) => {
    const lowestFirst = same
      .map(({ heading }) => heading)
      .sort((a, b) => compareVersions(a.version, b.version));
    const firsts = unique(lowestFirst, ({ version }) => lineOf(version));
    return firsts.flatMap((newer, index) => {
      const older = firsts[index - 1];
      return older && isOfNextLine(older, newer) ? [[older, newer]] : [];
    });
  });
}

/** Each note under the releases of the heading that it stands under. Its copy in another release is no repeat. */
function printedNotes({ entries, releases }: ParsedFile): HeadedNote[] {
  const headingLines = new Map<number, number>();
  return entries.flatMap((entry) => {
    const heading = releases[entry.release ?? -1];
    if (!heading) return [];
    const line = headingLines.get(entry.source.line) ?? heading.source.line;
    headingLines.set(entry.source.line, line);
    return line === heading.source.line ? { heading, entry } : [];
  });
}

/**
 * By release id, the highest version of its package that repeats one of its notes, or whose numbers are all older. Where
 * dates are missing, this shows that a patch is a backport: it came out no sooner than that version.
 */
export function highestRepeats(files: readonly ParsedFile[], naming: Naming): Map<string, string> {
  const notes = files.flatMap(printedNotes);
  const ofPackages = [...groupBy(notes, ({ heading }) => naming.packageOf(heading)).values()].flatMap((own) =>
    [numberedRepeats, sharedFixes, laterByNumbers].flatMap((find) => find(own)),
  );
  const highest = new Map<string, string>();
  const higher = (a: string, b: string): string => (compareVersions(a, b) < 0 ? b : a);
  for (const copies of [...ofPackages, ...files.flatMap(unnumberedRepeats)]) {
    if (copies.length < 2) continue;
    const top = copies.map(({ version }) => version).reduce(higher);
    for (const id of copies.map((heading) => naming.idOfHeading(heading)))
      highest.set(id, higher(highest.get(id) ?? top, top));
  }
  return highest;
}
