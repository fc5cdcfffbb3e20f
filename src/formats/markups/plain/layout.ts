// Reads the lines below a release's title by their indentation, bullets and underlines.
import { UNFINISHED, wouldHaveFit } from "../../../markdown/repair/ragged.js";
import { isName } from "../../../parse/sections/labels.js";
import { kindNamed, normalizeTitle } from "../../../parse/sections/names.js";
import { type Item, MAX_DEPTH } from "../blocks.js";
import { isBlank, isRule, type Line, skipBlank } from "../lines.js";

/** A block whose text is still in lines, as it was written. */
export type LaidOut =
  | { type: "title"; line: number; depth: number; text: string }
  | { type: "text"; lines: Line[] }
  | (Omit<Item, "children"> & { children: LaidOut[] });

interface OpenItem {
  indent: number;
  bullet: string;
  children: LaidOut[];
}

interface Layout {
  lines: readonly Line[];
  blocks: LaidOut[];
  /** The list items that the next line may belong to, outermost first. */
  open: OpenItem[];
  /** The lines of the paragraph that is still open. */
  text: Line[] | undefined;
  /** The indentation of the last title that ended in a colon. */
  labelIndent?: number;
}

const SECTION_DEPTH = 3;
const LABEL_DEPTH = 4;

const BULLET =
  /^(?:([-+o.•◦·]|\*{1,4}|\*\)|--|=>)(?:\s+|$)|([-*+])(?!(?<=-)[B-HJ-Z] (?:now|is|option|flag|can|no longer)\b)(?=\p{Lu}[^*]*$)|\(?(\d{1,3})[.)]\s+)/u;
const TICKETS = /^(#\d+(?: #\d+){0,20}) {2,9}(?=\S)/;
/** `[Bug Fixes]` in CPAN's files, `[ Ann Lee ]` in Debian's. */
const GROUP = /^\[[ *]{0,9}(\p{L}[^[\]]{1,60}?)[ *]{0,9}\]:?$/u;
/** `--- Bug fixes ---`. */
const FRAMED = /^[=*#-]{2,40} ?(\p{L}[^=*#]{1,60}?) ?[=*#-]{2,40}$/u;
/** RDoc's and AsciiDoc's `=== Bug fixes`. */
const MARKED = /^(?:={2,6}|=(?!.*\d\.\d)) (\p{L}.*)$/u;
/** `a.`, and `aa.` after `z.`. */
const LETTERED = /^([a-z])\1{0,3}\.\s+/;
const INTRODUCTION = /^This release (?:includes|contains|has) the following (?=[\w ]+:$)/;
const SENTENCE_WORD =
  /\b(?:is|are|was|were|has|have|will|includes|following|follows|now|e\.g|example)\b|[.;] /i;
const SORT_OF_CHANGE = /^(?:\w+ changes|(?:bug[ /]?)?fixes|(?:new )?features|enhancements|improvements)$/i;
const MAX_TITLE_LENGTH = 80;
const MAX_TITLE_WORDS = 6;

function isShort(text: string): boolean {
  return text.split(/\s+/).length <= MAX_TITLE_WORDS && !SENTENCE_WORD.test(text) && !/[.,]$/.test(text);
}

/** GNU's `** Bug fixes` is a title if indented text or deeper bullets follow. Otherwise it is a note. */
function outlineTitle(line: Line, index: number, { lines }: Layout): string | undefined {
  const title = line.indent === 0 ? /^\*\*? (.*)/.exec(line.text)?.[1] : undefined;
  const next = lines[skipBlank(lines, index + 1)];
  if (title === undefined || !next || !isShort(title) || !line.text.startsWith("**")) return undefined;
  if (/^\p{Lu}\p{Ll}+ed \S+ \S+ \S/u.test(title)) return undefined;
  const hasContent =
    next.text.startsWith("***") || (next.indent > 0 && (isBlank(lines[index + 1]) || BULLET.test(next.text)));
  return hasContent || title.endsWith(":") ? title : undefined;
}

/** `1. New features`, above notes that have letters for bullets. */
function numberedTitle(line: Line, index: number, { lines }: Layout): string | undefined {
  const title = line.indent === 0 ? /^\d\.\s+(.*)/.exec(line.text)?.[1] : undefined;
  const next = title === undefined ? undefined : lines[skipBlank(lines, index + 1)];
  return next?.indent === 0 && next.text.startsWith("a. ") ? title : undefined;
}

/** Whether a line at the margin of a list starts a sentence that is not part of the bullet right above it. */
function leavesItem(line: Line, { open: [outer], text }: Layout): boolean {
  const above = text?.at(-1);
  if (!outer || !above || line.indent > outer.indent || !/^\p{Lu}\p{Ll}/u.test(line.text)) return false;
  return !UNFINISHED.test(above.text) && wouldHaveFit(" ".repeat(above.indent) + above.text, line.text);
}

/** A short line such as `Bug fixes:` above its notes. After one with a colon, a longer line with a colon is one too. */
function labelTitle(line: Line, index: number, layout: Layout): string | undefined {
  const { lines, open, text, labelIndent } = layout;
  const next = lines[skipBlank(lines, index + 1)];
  const title = line.text.replace(INTRODUCTION, "");
  // `- Security:` above notes that are indented less than it is.
  if (next && next.indent < line.indent && !BULLET.test(next.text) && !isBlank(lines[index + 1]))
    return /^[-*] (\p{Lu}[\p{L} ,]+:)$/u.exec(title)?.[1];
  // `* NEW FEATURES:` above notes at its own level.
  if (
    next?.indent === line.indent &&
    next.text[0] === line.text[0] &&
    line.indent <= (open[0]?.indent ?? Infinity)
  ) {
    const capitals = /^[-*] ([A-Z][A-Z ]+:)$/.exec(title)?.[1];
    if (capitals) return capitals;
  }
  if (!next || !/^\p{Lu}/u.test(line.text)) return undefined;
  const [outer] = open;
  const isOverList = BULLET.test(next.text) || TICKETS.test(next.text);
  const opensBlock = isOverList || (next.indent > line.indent && leavesItem(line, layout));
  const isWrapped = text !== undefined && (outer ? !opensBlock : line.indent >= (text[0]?.indent ?? 0));
  if (isWrapped || line.indent > (outer?.indent ?? Infinity)) return undefined;
  if (!title.endsWith(":")) {
    const isOverText = next.indent > line.indent + 1 || SORT_OF_CHANGE.test(title);
    const standsAlone = isOverText && isBlank(lines[index + 1]) && isName(title);
    const isApart = !text || (leavesItem(line, layout) && SORT_OF_CHANGE.test(title));
    return isApart && (isOverList || standsAlone) && isShort(title) && !/[!\d]/.test(title)
      ? title
      : undefined;
  }
  const isKind = !text && kindNamed(normalizeTitle(title)) !== undefined;
  const isAlone = isKind || isOverList || next.indent > line.indent || isBlank(lines[index + 1]);
  return isAlone && (isShort(title) || line.indent === labelIndent) ? title : undefined;
}

function titleAt(line: Line, index: number, layout: Layout): LaidOut | undefined {
  if (line.text.length > MAX_TITLE_LENGTH) return undefined;
  const title = (text: string, depth: number): LaidOut => ({
    type: "title",
    line: line.number,
    depth,
    text: text.replace(/:$/, ""),
  });
  const [outer] = layout.open;
  const isOutsideList = !outer || line.indent <= outer.indent;
  const below = layout.lines[index + 1];
  const isUnderlined = isRule(below) && !layout.text && isOutsideList && !BULLET.test(line.text);
  const isApart = !layout.text && isBlank(below) && /^\[ [\p{L}. -]+ \]$/u.test(line.text);
  const isGroup = isApart || (layout.text && !outer ? line.indent !== layout.text[0]?.indent : isOutsideList);
  const section =
    (isUnderlined ? line.text : undefined) ??
    outlineTitle(line, index, layout) ??
    numberedTitle(line, index, layout) ??
    (line.indent === 0 && !FRAMED.test(line.text) ? MARKED.exec(line.text)?.[1] : undefined) ??
    (isGroup && !/^\[(?:bug |RT|GH|CVE)[^F]*\d/i.test(line.text)
      ? (GROUP.exec(line.text) ?? FRAMED.exec(line.text))?.[1]
      : undefined);
  // An introduction holds no notes, so it must end at the next label.
  if (section !== undefined)
    return title(section, /^introduction\b/i.test(section) ? LABEL_DEPTH : SECTION_DEPTH);
  const label = labelTitle(line, index, layout);
  if (label === undefined) return undefined;
  layout.labelIndent = line.indent;
  return title(label, LABEL_DEPTH);
}

/** Closes the items that a line at this indentation is not inside, and returns the blocks that it joins. */
function parentAt(indent: number, { open, blocks }: Layout): LaidOut[] {
  while ((open.at(-1)?.indent ?? -Infinity) >= indent || open.length >= MAX_DEPTH) open.pop();
  return open.at(-1)?.children ?? blocks;
}

function addText(line: Line, parent: LaidOut[], layout: Layout): void {
  layout.text = [line];
  parent.push({ type: "text", lines: layout.text });
}

/** `line` is what follows the bullet. */
function openItem(line: Line, place: Omit<OpenItem, "children">, layout: Layout, number?: number): void {
  const children: LaidOut[] = [];
  parentAt(place.indent, layout).push({ type: "item", line: line.number, children, number });
  layout.open.push({ ...place, children });
  layout.text = undefined;
  if (line.text) addText(line, children, layout);
}

/** Before a word in lower case, a star is a bullet only right below another in its column. */
function gluedStar({ text, indent }: Line, { open, text: above }: Layout): string[] {
  const isInColumn =
    (!above || (above.length === 1 && !UNFINISHED.test(above[0]?.text ?? ""))) &&
    open.some((item) => item.bullet === "*" && item.indent === indent);
  return isInColumn && /^\*\p{Ll}[^* ]* [^*]*$/u.test(text) ? ["*", "*"] : [];
}

function addItem(line: Line, below: Line | undefined, layout: Layout): boolean {
  const lettered = line.indent === 0 && !layout.text ? LETTERED.exec(line.text)?.[0] : undefined;
  const [mark, spaced, glued, number] = lettered
    ? [lettered, "a."]
    : (BULLET.exec(line.text) ?? gluedStar(line, layout));
  if (mark === undefined) return false;
  const bullet = spaced ?? glued ?? "1.";
  const isKnown = layout.open.some((item) => item.bullet === bullet);
  // These may as well start a wrapped line of a sentence.
  const isDoubtful = number ? number !== "1" : glued !== undefined || bullet === "--" || bullet === "=>";
  const startsList =
    bullet === "--" &&
    layout.text !== undefined &&
    line.indent > 0 &&
    below?.indent === line.indent &&
    below.text.startsWith("-- ");
  if (isDoubtful && layout.text && !isKnown && !startsList) return false;

  const last = layout.open.at(-1);
  // In an outline, more stars mean a deeper item. Elsewhere, one stray space does not.
  const stars = line.indent === 0 && /^\*\*+$/.test(bullet) ? bullet.length : 0;
  const isSibling = last?.bullet === bullet && line.indent === last.indent + 1;
  const indent = stars > 0 ? stars - 5 : isSibling ? last.indent : line.indent;
  const rest = { ...line, text: line.text.slice(mark.length), indent: line.indent + mark.length };
  openItem(rest, { indent, bullet }, layout, number ? Number(number) : undefined);
  return true;
}

/** In Expat's layout, ticket numbers stand in place of a bullet. A note without any starts in the same column. */
function addTicketItem(line: Line, layout: Layout): boolean {
  const [mark = "", tickets] = TICKETS.exec(line.text) ?? [];
  const column = line.indent + mark.length;
  const [outer] = layout.open;
  if (!tickets && !(outer?.bullet === "#" && outer.indent + 1 === column)) return false;
  const text = tickets ? `${tickets}: ${line.text.slice(mark.length)}` : line.text;
  layout.open = [];
  openItem({ ...line, indent: column, text }, { indent: column - 1, bullet: "#" }, layout);
  return true;
}

export function layOut(lines: readonly Line[]): LaidOut[] {
  const layout: Layout = { lines, blocks: [], open: [], text: undefined };
  for (const [index, line] of lines.entries()) {
    if (isBlank(line) || isRule(line)) {
      layout.text = undefined;
      continue;
    }
    const title = titleAt(line, index, layout);
    if (title) {
      layout.blocks.push(title);
      layout.open = [];
      layout.text = undefined;
    } else if (addTicketItem(line, layout) || addItem(line, lines[index + 1], layout)) continue;
    else if (layout.text) layout.text.push(line);
    else addText(line, parentAt(line.indent, layout), layout);
  }
  return layout.blocks;
}
