import type { Advisory, Note } from "../../model/index.js";
import type { ProseResult } from "../../query/search/format.js";
import { findMatches } from "../../query/search/highlight.js";
import type { Counts, SearchAnswer } from "../../query/search/index.js";
import { DEFAULT_LIMIT, type SearchOptions } from "../../query/search/rows.js";
import type { Suggestion } from "../../query/search/suggest.js";
import { excerptOf } from "../../view/excerpt.js";
import { count } from "../../view/labels.js";
import { oneLine, withScope } from "./note-text.js";
import { paint, plain, wrap } from "./terminal.js";

const INDENT = "  ";
const MAX_ADVISORIES = 3;
const MAX_LISTED = 6;
const MAX_EXCERPT_LENGTH = 400;
/** Prose gets this much room even beside a full page of notes. */
const MIN_PROSE = 3;

/** A search's answer for a terminal: advisories, notes with their count, prose, and then partial matches. */
export function searchText(
  answer: SearchAnswer,
  { offset = 0, limit = DEFAULT_LIMIT }: SearchOptions,
): string {
  const { advisories, results, related, terms } = answer;
  const others = advisories.slice(MAX_ADVISORIES).map(({ id }) => id);
  const room = limit - results.length;
  const prose = offset > 0 || limit === 0 ? [] : answer.prose.slice(0, Math.max(MIN_PROSE, room));
  const moreProse = answer.prose.length - prose.length;
  const under = (heading: string, blocks: string[]): string[] =>
    blocks.length > 0 ? [paint("underline", heading), ...blocks] : [];
  return [
    ...advisories.slice(0, MAX_ADVISORIES).map((advisory) => advisoryText(advisory, terms)),
    ...(others.length > 0 ? [wrap(`Other advisories that match: ${oneLine(listed(others))}`)] : []),
    ...results.map((note) => noteText(note, terms)),
    summary(answer, offset),
    ...under(
      `In the text of releases${moreProse > 0 ? ` (${prose.length} of ${answer.prose.length}; --json has all)` : ""}:`,
      prose.map((one) => proseText(one, terms)),
    ),
    ...under(
      "Related notes, with some of the words:",
      related.slice(0, room).map((note) => noteText(note, terms)),
    ),
  ].join("\n\n");
}

export function suggestionsText(suggestions: Suggestion[]): string {
  const lines = suggestions.map(
    ({ query, total }) => `${INDENT}${oneLine(query)}  (${count(total, "note")})`,
  );
  return ["These queries find notes:", ...lines].join("\n");
}

/** Messages about corrected typos and filters that match nothing. */
export function searchHints({ corrections, unknown }: SearchAnswer): string[] {
  return [
    ...corrections.map(({ typed, to }) => `No note has "${typed}". Searched for: ${listed(to)}.`),
    ...unknown.map((filter) => `No note in these inputs has ${filter}.`),
  ].map(oneLine);
}

function advisoryText({ id, title, fixedIn }: Advisory, terms: string[]): string {
  const fixed = fixedIn.length > 0 ? `  fixed in ${oneLine(fixedIn.join(", "))}` : "";
  const heading = `${paint(["red", "bold"], oneLine(id))}  advisory${fixed}`;
  return `${heading}\n${wrap(excerpt(title, terms), { indent: INDENT })}`;
}

function proseText({ release, section, text, source }: ProseResult, terms: string[]): string {
  return [
    `${paint("bold", oneLine(release))}  ${excerpt(section.join(" › "), terms)}`.trimEnd(),
    wrap(excerpt(text, terms), { indent: INDENT }),
    paint("dim", INDENT + oneLine(`${source.file}:${source.line}`)),
  ].join("\n");
}

function noteText(note: Note, terms: string[]): string {
  const shownFirst = note.releases.toSorted(
    (a, b) => Number(b === note.release) - Number(a === note.release),
  );
  const heading = [
    paint("bold", oneLine(listed(shownFirst))),
    paint("cyan", oneLine(note.kinds.join(", "))),
  ].filter((part) => plain(part) !== "");
  if (note.actionRequired) heading.push(paint(["red", "bold"], "action required"));
  const credits = [
    note.prs.map(({ number }) => `#${number}`).join(" "),
    note.authors.map(({ login }) => `@${login}`).join(" "),
    note.sigs.map((sig) => `sig:${sig}`).join(" "),
    `${note.source.file}:${note.source.line}`,
  ];
  return [
    heading.join("  "),
    wrap(excerpt(withScope(note), terms), { indent: INDENT }),
    paint("dim", wrap(credits.filter(Boolean).map(oneLine).join("  "), { indent: INDENT })),
  ].join("\n");
}

/** The text with its matches marked; of a long one, the part around the first match. */
function excerpt(whole: string, terms: string[]): string {
  const text = excerptOf(oneLine(whole), terms, MAX_EXCERPT_LENGTH);
  let marked = "";
  let done = 0;
  for (const [start, end] of findMatches(text, terms)) {
    marked += text.slice(done, start) + paint(["bold", "yellow"], text.slice(start, end));
    done = end;
  }
  return marked + text.slice(done);
}

function summary({ total, results, related, facets }: SearchAnswer, offset: number): string {
  if (total === 0) return related.length > 0 ? "No note matches every word." : "No note matches.";
  const notes = count(total, "note");
  if (results.length === total) return `${notes}.`;
  const shown = results.length > 0 ? `; these are ${offset + 1} to ${offset + results.length}` : "";
  const ways = Object.entries(facets).flatMap(([field, counts]) => facetLine(field, counts));
  return [`${notes}${shown}. See more with --limit${ways.length > 0 ? ", or narrow by" : "."}`, ...ways].join(
    "\n",
  );
}

function facetLine(field: string, counts: Counts): string[] {
  const values = Object.entries(counts).sort((a, b) => b[1] - a[1]);
  if (values.length < 2) return [];
  const list = oneLine(listed(values.map(([value, count]) => `${value} (${count})`)));
  const first = `${INDENT}${field}:`.padEnd(`${INDENT}package: `.length);
  return [wrap(list, { first, indent: " ".repeat(first.length) })];
}

function listed(items: string[]): string {
  const more = items.length - MAX_LISTED;
  return more > 1 ? `${items.slice(0, MAX_LISTED).join(", ")} and ${more} more` : items.join(", ");
}
