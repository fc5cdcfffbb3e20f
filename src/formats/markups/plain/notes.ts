// Decides which texts of a release are notes, where they have no bullets.
import {
  ADDRESS,
  hasLineForEachNote,
  runsOn,
  UNFINISHED,
  wouldHaveFit,
} from "../../../markdown/repair/ragged.js";
import { dateAlone } from "../../../parse/releases/dates/forms.js";
import type { Block } from "../blocks.js";
import { joinText, type Line, marginOf, verbatim } from "../lines.js";
import type { InlineConverter } from "./inline.js";
import { type LaidOut, layOut } from "./layout.js";

/**
 * What sets a section's notes apart if they have no bullets. `commits` is git's shortlog, which never wraps a line, and
 * `ragged` a file that seldom does.
 */
type NoteStyle = "paragraphs" | "lines" | "ragged" | "commits" | "unsure";

const CAPITAL = /^\p{Lu}/u;
/** A paragraph that is indented this much more than the one above is an example. */
const CODE_INDENT = 2;
/** A longer line was not wrapped. */
const MAX_WRAP = 100;
/** `cli  : read from a pipe`, or `[1234] read from a pipe`. */
const TAGGED =
  /^[\w./+-]{1,20}(?:(?: &)? \w{1,12})? *:(?!\/\/|:)|^(?:\[(?:\d+|[A-Z]{3,12})\]|[#!]\d+:?|\d{5,7}) /;
/** `Ann Lee (3)`, above one commit on each line. */
const SHORTLOG_AUTHOR = / \(\d+\)$/;
const NOT_CHANGES = /^(?:(?:special |many )?thanks|contributors|credits|acknowledg|references)/i;
const NO_CHANGE = /^(?:no (?:\w+ )?changes?\b[^.\n]*(?:\.\d[^.\n]*)*|none|n\/a)\.?$/i;

const ANNOUNCEMENT =
  /^[^.]{0,80}\bpleased to announce\b|^(?:for (?:more|complete) (?:information|details)|historical list|download page)\b/i;

/** Whether a line starts a note of its own, and is not just where the line above was wrapped. */
function startsNote(first: Line, above: Line, line: Line, style: NoteStyle): boolean {
  if (style === "commits") return true;
  if (line.indent > first.indent) return false;
  if (TAGGED.test(line.text) && (TAGGED.test(first.text) || line.text.includes(" : "))) return true;
  if (style === "ragged")
    return !runsOn(above.text, line.text) && !(above === first && ADDRESS.test(first.text));
  if (above.indent > line.indent) return style !== "paragraphs" && !above.text.endsWith(",");
  if (style === "lines" && above.text.endsWith(".")) return true;
  if (style === "paragraphs" || !CAPITAL.test(line.text) || UNFINISHED.test(above.text)) return false;
  const written = " ".repeat(above.indent) + above.text;
  return style === "lines" || wouldHaveFit(written, line.text) || written.length > MAX_WRAP;
}

function styleOf(section: readonly LaidOut[], isRagged: boolean): NoteStyle {
  const [title] = section;
  if (title?.type === "title" && SHORTLOG_AUTHOR.test(title.text)) return "commits";
  if (isRagged) return "ragged";
  const [only, second] = section.filter((block) => block.type === "text");
  if (!only || second) return "paragraphs";
  const margin = marginOf(only.lines);
  const starts = only.lines.filter(({ indent }) => indent === margin);
  const hasHangingLines = starts.length < only.lines.length;
  return hasHangingLines || (starts.length > 2 && starts.every(({ text }) => CAPITAL.test(text)))
    ? "lines"
    : "unsure";
}

function splitIntoNotes(lines: readonly Line[], style: NoteStyle): Line[][] {
  const notes: Line[][] = [];
  for (const line of lines) {
    const note = notes.at(-1) ?? [];
    const [first, above] = [note[0], note.at(-1)];
    if (first && above && !startsNote(first, above, line, style)) note.push(line);
    else notes.push([line]);
  }
  return notes;
}

function saysNoChange(text: string): boolean {
  return NO_CHANGE.test(text) || ANNOUNCEMENT.test(text) || dateAlone(text) !== undefined;
}

function isAddress(block: LaidOut): boolean {
  return block.type === "text" && ADDRESS.test(joinText(block.lines));
}

function endsInColon(block: LaidOut | undefined): boolean {
  return block?.type === "text" && block.lines.at(-1)?.text.endsWith(":") === true;
}

/** Makes each paragraph a note. A deeper paragraph, an address, or a list that it introduces, belongs to that note. */
function paragraphsAsNotes(section: readonly LaidOut[], isRagged: boolean): LaidOut[] {
  const style = styleOf(section, isRagged);
  const blocks: LaidOut[] = [];
  let note: LaidOut[] = [];
  let margin = Infinity;
  for (const block of section) {
    if (block.type === "item" ? endsInColon(note[0]) : note.length > 0 && isAddress(block)) note.push(block);
    else if (block.type !== "text" || saysNoChange(joinText(block.lines))) {
      blocks.push(block);
      margin = Infinity;
    } else if (marginOf(block.lines) > margin) note.push(block);
    else {
      margin = marginOf(block.lines);
      // Set apart from notes that have a line each, a "NOTE:" is wrapped text.
      const isRemark =
        /^note: /i.test(block.lines[0]?.text ?? "") &&
        style !== "commits" &&
        section.filter(({ type }) => type === "text").length > 1;
      for (const lines of splitIntoNotes(block.lines, isRemark ? "paragraphs" : style)) {
        note = [{ type: "text", lines }];
        blocks.push({ type: "item", line: lines[0]?.number ?? 1, children: note });
      }
    }
  }
  return blocks;
}

/** A paragraph between two bullets explains the first, even if it is not indented. */
function withExplanations(section: readonly LaidOut[]): LaidOut[] {
  const lastItem = section.findLastIndex(({ type }) => type === "item");
  const blocks: LaidOut[] = [];
  for (const [index, block] of section.entries()) {
    const above = blocks.at(-1);
    const isProse = block.type === "text" && /[.\n]/.test(joinText(block.lines));
    const introducesList = endsInColon(block) && section[index + 1]?.type === "item";
    if (above?.type === "item" && isProse && !introducesList && index < lastItem) above.children.push(block);
    else blocks.push(block);
  }
  return blocks;
}

/** Paragraphs are notes in a section that has no bullets, that has a title and starts with several paragraphs, or where one opens with its number. */
function withBullets(section: readonly LaidOut[], isRagged: boolean): LaidOut[] {
  const [first, second, third] = section;
  if (first?.type === "title" && NOT_CHANGES.test(first.text)) return [...section];
  const opensWithNotes =
    (first?.type === "title" && second?.type === "text" && third?.type === "text") ||
    section.some((block) => block.type === "text" && /^#\d+: /.test(block.lines[0]?.text ?? ""));
  const hasBullets = section.some(({ type }) => type === "item");
  return hasBullets && !opensWithNotes ? withExplanations(section) : paragraphsAsNotes(section, isRagged);
}

function toBlocks(laidOut: readonly LaidOut[], inline: InlineConverter, isInItem: boolean): Block[] {
  const [first] = laidOut;
  const margin = isInItem && first?.type === "text" ? (first.lines[0]?.indent ?? 0) : Infinity;
  return laidOut.map((block): Block => {
    if (block.type === "item") return { ...block, children: toBlocks(block.children, inline, true) };
    if (block.type === "title")
      return {
        ...block,
        type: "heading",
        text: inline(block.text.replace(/^(Changes since) version /i, "$1 ")),
      };
    const line = block.lines[0]?.number ?? 1;
    return marginOf(block.lines) >= margin + CODE_INDENT
      ? { type: "code", line: line - 1, text: verbatim(block.lines) }
      : { type: "paragraph", line, text: inline(joinText(block.lines)) };
  });
}

/** Whether the releases of a file have a line for each note, where they have no bullets. */
export function areRagged(releases: readonly (readonly LaidOut[])[]): boolean {
  const paragraphs = releases
    .filter((blocks) => !blocks.some(({ type }) => type === "item"))
    .flatMap((blocks) => blocks.flatMap((block) => (block.type === "text" ? [block.lines] : [])))
    .filter((lines) => lines.every(({ indent }) => indent === lines[0]?.indent));
  return hasLineForEachNote(
    paragraphs.map((lines) => lines.map(({ indent, text }) => " ".repeat(indent) + text)),
  );
}

/** The blocks of one release. */
export function readNotes(laidOut: readonly LaidOut[], inline: InlineConverter, isRagged: boolean): Block[] {
  const sections: LaidOut[][] = [[]];
  for (const block of laidOut) {
    if (block.type === "title") sections.push([]);
    sections.at(-1)?.push(block);
  }
  // The text above a release's first section is its introduction.
  const blocks = sections.flatMap((section, index) =>
    index === 0 && sections.length > 1 ? withExplanations(section) : withBullets(section, isRagged),
  );
  return toBlocks(blocks, inline, false);
}

/** The text above the first release, which holds no notes. */
export function readPreamble(lines: readonly Line[], inline: InlineConverter): Block[] {
  return toBlocks(layOut(lines), inline, false);
}
