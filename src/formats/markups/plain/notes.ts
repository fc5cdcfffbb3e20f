// Decides which texts of a release are notes, where they have no bullets.
import type { Block } from "../blocks.js";
import { joinText, type Line, marginOf, verbatim } from "../lines.js";
import type { InlineConverter } from "./inline.js";
import { type LaidOut, layOut } from "./layout.js";

/** A paragraph that is indented this much more than the one above is an example. */
const CODE_INDENT = 2;
/** People wrap their text somewhere between these columns. */
const [MIN_WRAP, MAX_WRAP] = [60, 100];
/** `cli  : read from a pipe`. */
const TAGGED = /^[\w./+-]{1,20}(?: \w{1,12})? *:(?!\/\/|:)/;
/** `Ann Lee (3)`, above one commit on each line. */
const SHORTLOG_AUTHOR = / \(\d+\)$/;
const NO_CHANGE = /^(?:no (?:\w+ )?changes?\b[^.\n]*(?:\.\d[^.\n]*)*|none|n\/a)\.?$/i;

/** Whether the second line starts a note of its own, and is not just where the first was wrapped. */
function startsNote(first: Line, above: Line, line: Line, width: number): boolean {
  if (line.indent > first.indent) return false;
  if (above.indent > line.indent || (TAGGED.test(first.text) && TAGGED.test(line.text))) return true;
  const end = above.indent + above.text.length;
  const wouldHaveFit = end + 1 + (line.text.split(" ", 1)[0]?.length ?? 0) < Math.min(width, MIN_WRAP);
  return /^\p{Lu}/u.test(line.text) && !/[,:]$/.test(above.text) && (wouldHaveFit || end > MAX_WRAP);
}

function splitIntoNotes(lines: readonly Line[], isLinePerNote: boolean): Line[][] {
  const width = lines.reduce((most, { indent, text }) => Math.max(most, indent + text.length), MIN_WRAP);
  const notes: Line[][] = [];
  for (const line of lines) {
    const note = notes.at(-1) ?? [];
    const [first, above] = [note[0], note.at(-1)];
    if (first && above && !isLinePerNote && !startsNote(first, above, line, width)) note.push(line);
    else notes.push([line]);
  }
  return notes;
}

/**
 * In a section with no bullets, each paragraph becomes one. A deeper paragraph belongs to the note above. The text
 * above a release's first section is its introduction.
 */
function withBullets(section: readonly LaidOut[], isIntroduction: boolean): LaidOut[] {
  const [title] = section;
  if (isIntroduction || section.some(({ type }) => type === "item")) return [...section];
  const isShortlog = title?.type === "title" && SHORTLOG_AUTHOR.test(title.text);
  const blocks: LaidOut[] = [];
  let margin = Infinity;
  for (const block of section) {
    const last = blocks.at(-1);
    if (block.type !== "text" || NO_CHANGE.test(joinText(block.lines))) blocks.push(block);
    else if (last?.type === "item" && marginOf(block.lines) > margin) last.children.push(block);
    else {
      margin = marginOf(block.lines);
      for (const lines of splitIntoNotes(block.lines, isShortlog))
        blocks.push({ type: "item", line: lines[0]?.number ?? 1, children: [{ type: "text", lines }] });
    }
  }
  return blocks;
}

function toBlocks(laidOut: readonly LaidOut[], inline: InlineConverter, isInItem: boolean): Block[] {
  const [first] = laidOut;
  const margin = isInItem && first?.type === "text" ? (first.lines[0]?.indent ?? 0) : Infinity;
  return laidOut.map((block): Block => {
    if (block.type === "item") return { ...block, children: toBlocks(block.children, inline, true) };
    if (block.type === "title")
      return { ...block, type: "heading", text: inline(block.text.replace(/^(Changes since) version /i, "$1 ")) };
    const line = block.lines[0]?.number ?? 1;
    return marginOf(block.lines) >= margin + CODE_INDENT
      ? { type: "code", line: line - 1, text: verbatim(block.lines) }
      : { type: "paragraph", line, text: inline(joinText(block.lines)) };
  });
}

/** The blocks of one release's lines. */
export function readNotes(lines: readonly Line[], inline: InlineConverter): Block[] {
  const sections: LaidOut[][] = [[]];
  for (const block of layOut(lines)) {
    if (block.type === "title") sections.push([]);
    sections.at(-1)?.push(block);
  }
  const blocks = sections.flatMap((section, index) => withBullets(section, index === 0 && sections.length > 1));
  return toBlocks(blocks, inline, false);
}

/** The text above the first release, which holds no notes. */
export function readPreamble(lines: readonly Line[], inline: InlineConverter): Block[] {
  return toBlocks(layOut(lines), inline, false);
}
