// Reads the blocks of reStructuredText. It forgives what docutils only warns of, such as a missing blank line.
import { UNFINISHED } from "../../../markdown/repair/ragged.js";
import { findDate } from "../../../parse/releases/dates/forms.js";
import { type Block, MAX_DEPTH, type Translation } from "../blocks.js";
import { isBlank, isRule, joinText, type Line, marginOf, readLines, skipBlank } from "../lines.js";
import { findDefinitions } from "./definitions.js";
import { type BodyReader, codeBlock, readDirective } from "./directives.js";
import { inlineAsMarkdown } from "./inline.js";
import { takeRoles, underReleases } from "./release-list.js";

/** A place among the lines of a file, a list item or a directive. */
interface Cursor extends BodyReader {
  lines: readonly Line[];
  index: number;
  margin: number;
  /** The styles of underline in the order of their first use, which gives each its level. */
  titleStyles: string[];
}

/** Reads the block that starts at the cursor and moves past it, or returns undefined if it is of another sort. */
type BlockReader = (line: Line, cursor: Cursor) => Block[] | undefined;

const BULLET = /^(?:[-*+•‣⁃]|\(?(\d{1,3}|#)[.)])(?:\s+|$)/;
const EXPLICIT = /^(?:\.\.|__)(?:\s|$)/;
const DIRECTIVE = /^\.\. +([\w:.+-]{1,60}?) ?::(?:\s+(.*))?$/;
const FOOTNOTE = /^\.\. +(\[[^\]]{1,40}\].*)$/;
const FIELD = /^:([\w -]{1,40}):(?:\s+(.*))?$/;
const DATE_FIELD = /^(?:release[- ]?)?(?:date|released)$/i;
const MARKDOWN_TITLE = /^(#{2,4}|#(?= v?\d+\.\d)) (\w.*)$/;
const LABEL = /^\p{Lu}[\w/&]*(?: [\w/&]+){0,3}:$/u;
const ENDS_IN_CREDIT = /(?<! (?:in|by|of|to|from|with|see|and)) #\d+(?: @[\w-]+){0,5}$/;
const TABLE_BORDER = /^(?:\+[-=+]+\+|=+ [= ]*=)$/;

/** Takes lines for as long as they pass the test. */
function takeWhile(cursor: Cursor, test: (line: Line, index: number) => boolean): Line[] {
  const start = cursor.index;
  for (let line = cursor.lines[start]; line && test(line, cursor.index); )
    line = cursor.lines[++cursor.index];
  return cursor.lines.slice(start, cursor.index);
}

function takeIndented(cursor: Cursor, indent: number): Line[] {
  return takeWhile(cursor, (line) => isBlank(line) || line.indent > indent);
}

/** Whether the line is underlined. A short row of marks below a long line is more likely text. */
function isTitle({ lines, margin }: Cursor, index: number): boolean {
  const [line, below] = [lines[index], lines[index + 1]];
  if (!line || !below || isBlank(line) || isRule(line) || below.indent > margin) return false;
  if (!isRule(below)) return /^\w\w$/.test(line.text) && /^([-=~^])\1$/.test(below.text);
  return below.text.length > 3 || line.text.length <= 6;
}

function startsBlock(line: Line, index: number, cursor: Cursor): boolean {
  return BULLET.test(line.text) || EXPLICIT.test(line.text) || isTitle(cursor, index) || isRule(line);
}

const title: BlockReader = (first, cursor) => {
  const hasOverline = isRule(first) && cursor.lines[cursor.index + 2]?.text[0] === first.text[0];
  const index = cursor.index + Number(hasOverline);
  const [line, underline] = cursor.lines.slice(index, index + 2);
  if (!line || !isTitle(cursor, index)) return undefined;
  cursor.index = index + 2;
  const style = `${underline?.text[0]}${hasOverline}`;
  if (!cursor.titleStyles.includes(style)) cursor.titleStyles.push(style);
  const depth = cursor.titleStyles.indexOf(style) + 1;
  return [{ type: "heading", line: line.number, depth, text: cursor.inline(line.text) }];
};

/** A file that was Markdown for a while still has its headings. */
const markdownTitle: BlockReader = (line, cursor) => {
  const [, marks, text] = (line.indent === 0 && MARKDOWN_TITLE.exec(line.text)) || [];
  if (!marks || !text) return undefined;
  cursor.index++;
  return [{ type: "heading", line: line.number, depth: marks.length, text: cursor.inline(text) }];
};

const transition: BlockReader = (line, cursor) => {
  if (!isRule(line)) return undefined;
  cursor.index++;
  return [];
};

/** A directive, a footnote, a link target or a comment. The last two show nothing. */
const explicitMarkup: BlockReader = (line, cursor) => {
  if (!EXPLICIT.test(line.text)) return undefined;
  cursor.index++;
  // A target and an empty comment do not take in the indented block after a blank line.
  const endsHere = /^(?:\.\.$|\.\. _|__)/.test(line.text) && isBlank(cursor.lines[cursor.index]);
  const body = endsHere ? [] : takeIndented(cursor, line.indent);
  const [, name, argument = ""] = DIRECTIVE.exec(line.text) ?? [];
  if (name) return readDirective({ name, argument, line: line.number, body }, cursor);
  const footnote = FOOTNOTE.exec(line.text)?.[1];
  return footnote ? cursor.blocks(withFirstLine(line, footnote, body)) : [];
};

/** The body of an item or field, with its first line moved to the indentation of the others. */
function withFirstLine(line: Line, text: string, rest: readonly Line[], column = Infinity): Line[] {
  const indent = Math.min(column, marginOf(rest));
  return [{ ...line, text, indent: Number.isFinite(indent) ? indent : 0 }, ...rest];
}

/** A line that is not indented is no rest of the item above it if it labels the next list, or follows that item's credit. */
function leavesItem({ text }: Line, index: number, { lines }: Cursor): boolean {
  if (UNFINISHED.test(lines[index - 1]?.text ?? "")) return false;
  if (LABEL.test(text) && BULLET.test(lines[index + 1]?.text ?? "")) return true;
  return /^(?:\p{Lu}\p{Ll}+ |\w+: )/u.test(text) && ENDS_IN_CREDIT.test(lines[index - 1]?.text ?? "");
}

const listItem: BlockReader = (line, cursor) => {
  const [bullet, number] = BULLET.exec(line.text) ?? [];
  if (bullet === undefined) return undefined;
  cursor.index++;
  const isUnindentedRest = (next: Line, index: number): boolean =>
    !isBlank(cursor.lines[index - 1]) &&
    !startsBlock(next, index, cursor) &&
    !leavesItem(next, index, cursor);
  const column = line.indent + bullet.length;
  const rest = takeWhile(
    cursor,
    (next, index) => isBlank(next) || next.indent > line.indent || isUnindentedRest(next, index),
  ).map((next) => (next.indent > line.indent ? next : { ...next, indent: column }));
  const children = cursor.blocks(withFirstLine(line, line.text.slice(bullet.length), rest, column));
  return [{ type: "item", line: line.number, children, number: number ? Number(number) || 1 : undefined }];
};

/** `:Date: 2024-05-01` gives the date alone, so that it dates the release above. */
const field: BlockReader = (line, cursor) => {
  const [, name, value = ""] = FIELD.exec(line.text) ?? [];
  if (name === undefined) return undefined;
  cursor.index++;
  const text = (DATE_FIELD.test(name) && findDate(value)?.text) || `${name}: ${value}`;
  const rest = takeIndented(cursor, line.indent);
  return /^(?:orphan|tocdepth|nosearch)$/.test(name) ? [] : cursor.blocks(withFirstLine(line, text, rest));
};

/** Tables and interactive examples keep their layout. */
const preformatted: BlockReader = (line, cursor) =>
  TABLE_BORDER.test(line.text) || line.text.startsWith(">>> ")
    ? codeBlock(takeWhile(cursor, (next) => !isBlank(next)))
    : undefined;

/** Lists are often indented for no reason, so an indented block is read like any other. */
const indented: BlockReader = (line, cursor) =>
  line.indent > cursor.margin ? cursor.blocks(takeIndented(cursor, cursor.margin)) : undefined;

function isBelowTitle({ lines }: Cursor, index: number): boolean {
  const above = lines.slice(Math.max(0, index - 3), index).findLast((line) => !isBlank(line));
  return above !== undefined && isRule(above);
}

/** After a paragraph that ends in `::`, the indented block is code, unless it is the list of a section's notes. */
function paragraph(first: Line, cursor: Cursor): Block[] {
  const start = cursor.index;
  const lines = takeWhile(cursor, (line, index) => {
    if (index === start) return true;
    const isCode = line.indent > first.indent && cursor.lines[index - 1]?.text.endsWith("::");
    const isWrappedNumber =
      /^[\d(]/.test(line.text) && !/^\(?1[.)]/.test(line.text) && !isTitle(cursor, index);
    const isWrappedDash =
      /^- [^(]*\)/.test(line.text) && /\([^()]*$/.test(cursor.lines[index - 1]?.text ?? "");
    return (
      !isBlank(line) && !isCode && (isWrappedNumber || isWrappedDash || !startsBlock(line, index, cursor))
    );
  });
  const written = joinText(lines).replace(/^\|(?: +|$)/gm, "");
  const text = cursor.inline(written.replace(/(?:^|\s)::$/, "").replace(/::$/, ":"));
  const blocks: Block[] = text ? [{ type: "paragraph", line: first.number, text }] : [];
  if (!written.endsWith("::")) return blocks;
  const body = takeIndented(cursor, first.indent);
  const isList = written === "::" && /^[-*] +\S+ \S/.test(body.find((line) => !isBlank(line))?.text ?? "");
  return isList && isBelowTitle(cursor, start) ? cursor.blocks(body) : [...blocks, ...codeBlock(body)];
}

/** The first of these that accepts a line reads the block. What none accepts is a paragraph. */
const READERS = [indented, title, markdownTitle, transition, explicitMarkup, listItem, field, preformatted];

export function translateRst(text: string): Translation {
  const { lines: all, roles } = takeRoles(readLines(text));
  const definitions = findDefinitions(all);
  const problems: Translation["problems"] = [];
  const titleStyles: string[] = [];
  const inline = (part: string): string => inlineAsMarkdown(part, definitions);

  function readBlocks(lines: readonly Line[], depth: number): Block[] {
    if (depth > 2 * MAX_DEPTH) return codeBlock(lines);
    const blocks = (inner: readonly Line[]): Block[] => readBlocks(inner, depth + 1);
    const cursor = {
      lines,
      index: skipBlank(lines, 0),
      margin: marginOf(lines),
      titleStyles,
      problems,
      inline,
      blocks,
    };
    const found: Block[][] = [];
    for (let line = lines[cursor.index]; line; line = lines[cursor.index]) {
      let read: Block[] | undefined;
      for (const reader of READERS) read ??= reader(line, cursor);
      found.push(read ?? paragraph(line, cursor));
      cursor.index = skipBlank(lines, cursor.index);
    }
    return found.flat();
  }

  return { blocks: underReleases(readBlocks(all, 0), roles), problems };
}
