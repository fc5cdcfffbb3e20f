import type { Advisory, Note } from "../../model/index.js";
import { findMatches } from "../../query/search/highlight.js";
import type { Counts, SearchAnswer } from "../../query/search/index.js";
import { count } from "../../view/labels.js";
import { oneLine, withScope } from "./note-text.js";
import { paint, plain, wrap } from "./terminal.js";

const INDENT = "  ";
const MAX_ADVISORIES = 3;
const MAX_LISTED = 6;
const MAX_EXCERPT_LENGTH = 400;
/** How much of a long note is shown before its first match. */
const LEAD = 100;

/** A search's answer for a terminal: advisories, notes, then the count and the ways to narrow it. */
export function searchText(answer: SearchAnswer, offset: number): string {
  const { advisories, results, terms } = answer;
  const others = advisories.slice(MAX_ADVISORIES).map(({ id }) => id);
  return [
    ...advisories.slice(0, MAX_ADVISORIES).map((advisory) => advisoryText(advisory, terms)),
    ...(others.length > 0 ? [wrap(`Other advisories that match: ${oneLine(listed(others))}`)] : []),
    ...results.map((note) => noteText(note, terms)),
    summary(answer, offset),
  ].join("\n\n");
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

function noteText(note: Note, terms: string[]): string {
  const heading = [
    paint("bold", oneLine(listed(note.releases))),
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
  const text = shorten(oneLine(whole), terms);
  let marked = "";
  let done = 0;
  for (const [start, end] of findMatches(text, terms)) {
    marked += text.slice(done, start) + paint(["bold", "yellow"], text.slice(start, end));
    done = end;
  }
  return marked + text.slice(done);
}

function shorten(text: string, terms: string[]): string {
  if (text.length <= MAX_EXCERPT_LENGTH) return text;
  const [matchStart, matchEnd] = findMatches(text, terms)[0] ?? [0, 0];
  const start = matchEnd <= MAX_EXCERPT_LENGTH - LEAD ? 0 : cutBefore(text, Math.max(0, matchStart - LEAD));
  const end =
    start + MAX_EXCERPT_LENGTH >= text.length ? text.length : cutBefore(text, start + MAX_EXCERPT_LENGTH);
  return `${start > 0 ? "… " : ""}${text.slice(start, end).trim()}${end < text.length ? " …" : ""}`;
}

/** A place to cut at or before `index`: a space if one is near, and never the middle of a character. */
function cutBefore(text: string, index: number): number {
  const space = text.lastIndexOf(" ", index);
  if (space >= 0 && index - space < LEAD) return space;
  return /[\udc00-\udfff]/.test(text.charAt(index)) ? index - 1 : index;
}

function summary({ total, results, facets }: SearchAnswer, offset: number): string {
  if (total === 0) return "No note matches.";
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
