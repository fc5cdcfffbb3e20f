// These checks parse nothing, so a refusal comes at once.
import type { Limits } from "../model/index.js";
import { limitError } from "../util/limits.js";

interface Markdown {
  name: string;
  text: string;
  limits: Limits;
}

const OPENING = /^[-*+>\d.) \t]+/;
/** The marks that open a quote or a list item. */
const CONTAINER_MARK = />|[-*+.)][ \t]/g;
/** A row of dashes or stars, and nothing else. */
const RULE = /^(?:[- \t]+|[* \t]+)$/;
const COLUMNS_IN_A_LEVEL = 2;

/** A bullet, a list's number or a heading's hashes, after any indent or quote marks. */
const ITEM = /[ \t>]*(?:[-*+]|\d{1,9}[.)]|#{1,6})(?=\s|$)/y;
/** What can give the parser's tree another node: a line end, markup, or an address that is not a link's. */
const MARK = /\r\n?|[\n`*_~[<>|@]|www\.|(?<!\()https?:/g;

/** Refuses Markdown that would take the parser too much time or memory, alone or together. */
export function checkMarkdown(files: Iterable<Markdown>): void {
  let totalItems = 0;
  for (const file of files) {
    const { name, limits } = file;
    checkMarks(file);
    totalItems += checkLines(file);
    if (totalItems <= limits.totalItems) continue;
    const max = formatCount(limits.totalItems);
    throw limitError(
      `With ${name} the inputs pass the limit of ${max} list items and headings in all`,
      "totalItems",
    );
  }
}

function checkMarks({ name, text, limits: { fileMarks } }: Markdown): void {
  if (text.length <= fileMarks) return;
  const mark = new RegExp(MARK);
  for (let marks = 1; mark.test(text); marks++) {
    if (marks <= fileMarks) continue;
    throw limitError(
      `${name} has more than the limit of ${formatCount(fileMarks)} lines and Markdown marks for one file`,
      "fileMarks",
    );
  }
}

/** Returns the number of list items and headings. */
function checkLines({ name, text: written, limits: { lineLength, nesting, fileItems } }: Markdown): number {
  const text = written.includes("\r") ? written.replace(/\r\n?/g, "\n") : written;
  let items = 0;
  // No list of lines is made, since a text may have millions.
  for (let start = 0, line = 1; start < text.length; line++) {
    const lineFeed = text.indexOf("\n", start);
    const end = lineFeed < 0 ? text.length : lineFeed;
    if (end - start > lineLength) {
      const problem = `this line is longer than the limit of ${formatCount(lineLength)} characters`;
      throw limitError(`${name}:${line}: ${problem}`, "lineLength");
    }
    if (end - start > nesting && isDeeper(text.slice(start, end), nesting)) {
      const problem = `this line is nested deeper than the limit of ${nesting} levels`;
      throw limitError(`${name}:${line}: ${problem}`, "nesting");
    }
    items += itemsAt(text, start);
    if (items > fileItems) {
      const problem = `has more than the limit of ${formatCount(fileItems)} list items and headings for one file`;
      throw limitError(`${name} ${problem}`, "fileItems");
    }
    start = end + 1;
  }
  return items;
}

function itemsAt(text: string, lineStart: number): number {
  let items = 0;
  ITEM.lastIndex = lineStart;
  while (ITEM.test(text)) items++;
  return items;
}

function isDeeper(line: string, max: number): boolean {
  // A level takes at least one character.
  const opening = OPENING.exec(line)?.[0] ?? "";
  if (opening.length <= max) return false;
  const marks = opening.match(CONTAINER_MARK)?.length ?? 0;
  const indent = opening.length - opening.trimStart().length;
  return marks > 0 && !RULE.test(line) && marks + Math.floor(indent / COLUMNS_IN_A_LEVEL) > max;
}

function formatCount(count: number): string {
  return count.toLocaleString("en");
}
