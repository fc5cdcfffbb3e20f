import { escapeText } from "../../../markdown/inline.js";
import { dateAlone, findDate } from "../../../parse/releases/dates/forms.js";
import { releaseInName } from "../../../parse/releases/implicit.js";
import { warningInTitle } from "../../../parse/titles/warning.js";
import { lineOf } from "../../../versions/version.js";
import type { Block, Translation } from "../blocks.js";
import { type Line, readLines, skipBlank } from "../lines.js";
import { withSubstitutions } from "../rst/definitions.js";
import { type Citation, createInlineConverter, takeFootnotes } from "./inline.js";
import { withNoteInTitle, withNotesBelowVersions } from "./inline-notes.js";
import { layOut } from "./layout.js";
import { areRagged, readNotes, readPreamble } from "./notes.js";
import { findReleaseLines } from "./release-lines.js";
import { isStamp, signOffIn } from "./stamps.js";
import { type ReleaseLine, tidy } from "./title-line.js";
import { reportStampAbove, reportUnreadTitles } from "./unread-titles.js";

/** GNU's files end with their licence and with settings for Emacs. */
const COLOPHON = /^(?:Copyright \(C\) \d|Local Variables:$|Copying information:$)/i;

/** The blocks for some lines and the releases that were found among them. */
export function readReleases(
  lines: readonly Line[],
  releases: readonly ReleaseLine[],
  citations: readonly Citation[],
): Block[] {
  const inline = createInlineConverter(citations);
  if (releases.length === 0) return readNotes(layOut(lines), inline, false);
  const parts = releases.map(({ index, end, title, namedAt }, position) => {
    const own = lines.slice(end, releases[position + 1]?.index);
    const signOff = signOffIn(own);
    const body = own.filter((line) => line.number !== namedAt && line !== signOff?.line);
    const first = skipBlank(body, 0);
    const dateBelow = title.date ? undefined : dateAlone(tidy(body[first]?.text ?? ""));
    const warning = warningInTitle(title.remark ?? "");
    const heading: Block = {
      type: "heading",
      depth: 2,
      line: lines[index]?.number ?? 1,
      text: escapeText(warning ? `${title.version} (${warning})` : title.version),
      release: { ...title, date: title.date ?? dateBelow ?? signOff?.date },
    };
    const notes = dateBelow ? body.slice(first + 1) : body;
    return { heading, laidOut: layOut(withNoteInTitle(lines[index], title.version, notes)) };
  });
  const isRagged = areRagged(parts.map(({ laidOut }) => laidOut));
  const blocks = parts.flatMap(({ heading, laidOut }) => [heading, ...readNotes(laidOut, inline, isRagged)]);
  return [...readPreamble(lines.slice(0, releases[0]?.index), inline), ...blocks];
}

/** In a file such as `1.2.0.txt`, an undated line in an example, or a title that names another series, is no release. */
function areOnlyMentions(releases: readonly ReleaseLine[], lines: readonly Line[], file: string): boolean {
  const own = releaseInName(file);
  return releases.every(({ title, index }) => {
    const { text = "", indent = 0 } = lines[index] ?? {};
    if (own === undefined || title.date || (indent === 0 && text === title.version)) return false;
    const isInExample = text.startsWith("# ") || (indent > 0 && text === `${title.version}:`);
    return isInExample || lineOf(title.version) !== lineOf(own);
  });
}

export function translatePlainText(
  text: string,
  file: string,
  citations: readonly Citation[] = [],
): Translation {
  const { lines, citation } = takeFootnotes(withNotesBelowVersions(withSubstitutions(readLines(text))));
  const found = findReleaseLines(lines);
  const releases = areOnlyMentions(found, lines, file) ? [] : found;
  const last = releases.at(-1)?.index ?? Infinity;
  const end = lines.findIndex((line, index) => index > last && line.indent === 0 && COLOPHON.test(line.text));
  // Right below a title, a date and a name are the release's own.
  const bylines = new Set(releases.flatMap(({ end, title }) => (title.date ? [] : end)));
  const kept = lines.slice(0, end < 0 ? undefined : end).map((line, index) => {
    if (!isStamp(line)) return line;
    return { ...line, text: bylines.has(index) ? (findDate(tidy(line.text))?.text ?? "") : "" };
  });
  return {
    blocks: readReleases(kept, releases, [...citations, citation]),
    problems: [...reportStampAbove(lines, releases), ...reportUnreadTitles(lines, releases)],
  };
}
