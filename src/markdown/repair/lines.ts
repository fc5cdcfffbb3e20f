import { dedentLine, indentOf } from "../excerpt.js";
import { splitTrailer } from "./fences.js";
import { UNFINISHED } from "./ragged.js";
import { emit, HEADING, isBlank, LIST_MARK, type RepairHints, type RepairState, UNDERLINE } from "./state.js";

/** Common typos within one line, and their corrections. */
const TYPO_FIXES: [RegExp, string][] = [
  [/^(#{2,6})(?=[^\s#!])/, "$1 "],
  [/^#(?=\[?v?\d+\.\d|\[?unreleased|change ?log)/i, "# "],
  [/^<h([1-4])(?: [^<>]*)?>((?:version )?\[?v?\d+\.\d[^<>]*)<\/h\1>\s*$/i, "## $2"],
  [/^([ \t]*)[•◦▪‣●·–—][ \t]+/, "$1- "],
  [/^\.( {1,2})(?=[A-Z])/, "-$1"],
  [/^ {1,4}-(?=`\w)/, "$& "],
  [/^(?:-(?=[A-Z`[【\p{sc=Han}])|\*(?=[A-Z\p{sc=Han}][^*]*$))/u, "$& "],
  [/^(\d\d?)(?:[、．] ?|\.(?=[`[【\p{sc=Han}]|[A-Z][a-z]))/u, "$1. "],
];

const CODE_INDENT = 4;
const STARTS_WITH_VERSION = /^(?:version )?\[?v?\d+\.\d/i;
const DEFINITION = /^ {0,3}\[[^\]]+\]: *<?(?:https?:|[./#])\S*(?:\s+"[^"]*")?\s*$/;
const DATE_LINE = /^([*_]{1,2})\d{4}-\d\d-\d\d\1\s*$/;
const VERSION_LINE = /^v?\d+\.\d+\.\d+\s*$/;
const TITLE_LINE = /^[A-Z][a-z]+(?: \w+){1,2}:\s*$/;
const HTML_HEADING = /^<h([2-6])>([^<>]{1,80})<\/h\1>\s*$/i;
const HTML_LINE = /^[ \t]*<[/a-z]/i;
const HTML_END = /^(?:.*-->|\s*<\/\w+>)\s*$/;

/** Markdown takes a third tilde for the start of a code block, and the note for its language. */
const STRUCK_NOTE = /^([-*] )~(~~[^~]+~~)~/;

export function fixTypos(line: string): string {
  if (line[2] === "~") return line.replace(STRUCK_NOTE, "$1$2");
  if (/^$|^[-*] |^\[/.test(line)) return line;
  return TYPO_FIXES.reduce(
    (text, [typo, fix]) => (typo.test(text) ? text.replace(typo, fix) : text),
    line,
  ).replace(HTML_HEADING, (_, depth, title) => `${"#".repeat(Number(depth))} ${title}`);
}

/** Moves a list that is indented like code back to the margin. */
export function dedentList(state: RepairState, line: string): string {
  if (isBlank(line)) return line;
  const indent = indentOf(line);
  state.shift = Math.min(state.shift, indent);
  const above = state.output.at(-1);
  const inCode = !isBlank(above) && indentOf(above ?? "") >= CODE_INDENT;
  if (!state.inList && !inCode && indent >= CODE_INDENT && /^\s+[-*+] +\S/.test(line)) state.shift = indent;
  return state.shift > 0 ? dedentLine(line, state.shift) : line;
}

function lineBelow({ input, index }: RepairState): string {
  return input[index + (isBlank(input[index + 1]) ? 2 : 1)] ?? "";
}

/**
 * Markdown takes a heading that is indented below a bullet for a part of it. That of a release or a kind is not, if its notes
 * stand at the margin. "Breaking change" may speak of that bullet.
 */
export function dedentHeading(state: RepairState, line: string, hints: RepairHints): string {
  const title = state.inList
    ? /^ {2,4}#{1,6} (?!breaking change$)(.{1,100})$/i.exec(line.trimEnd())?.[1]
    : undefined;
  if (title === undefined || !(hints.releaseVersion(title) || hints.namesKind(title))) return line;
  const below = lineBelow(state);
  return LIST_MARK.test(below) && indentOf(below) < indentOf(line) - 1 ? line.trimStart() : line;
}

/** Where a release's whole text is indented, the label above a list is no code either. */
export function dedentLabel(state: RepairState, line: string, { isLabel }: RepairHints): string {
  if (indentOf(line) < CODE_INDENT || !isBlank(state.output.at(-1)) || !isLabel(line.trim())) return line;
  const isOutside = !state.inList || indentOf(line) < state.shift;
  return isOutside && /^\s{4,}[-*+] /.test(lineBelow(state)) ? line.trim() : line;
}

/** Markdown takes a year that a sentence wrapped onto a new line for the number of an item. */
export function escapeWrappedYear({ input, index }: RepairState, line: string): string {
  return /^\s*(?:19|20)\d\d[.)]/.test(line) &&
    /[\w,]$/.test(input[index - 1] ?? "") &&
    !HEADING.test(input[index - 1] ?? "")
    ? line.replace(/(?<=^\s*\d{4})[.)](?= |$)/, "\\$&")
    : line;
}

/** Markdown takes the sign in `- >= 1.2` or `- > 1.2` for a quote, and so too where a note wraps just before `>=`. */
export function escapeComparison({ input, index, inList }: RepairState, line: string): string {
  if (!line.includes(">")) return line;
  const isWrapped = inList && /[\w`]$/.test(input[index - 1] ?? "") && /^\s*>= ?v?\d/.test(line);
  return isWrapped || /^\s*[-*+] +>(?:=| ?v?\d+\.\d)/.test(line) ? line.replace(">", "\\>") : line;
}

/** Whether a line starts a block that Markdown would take for more of the block above. */
function needsGap(state: RepairState, line: string): boolean {
  if (state.inHtml && (HEADING.test(line) || (!state.inList && LIST_MARK.test(line)))) return true;
  const above = state.input[state.index - 1] ?? "";
  if (state.inList && TITLE_LINE.test(line) && /^[-*+] /.test(above) && /^[-*+] /.test(lineBelow(state)))
    return true;
  if (DEFINITION.test(line) || DATE_LINE.test(above)) return true;
  if (VERSION_LINE.test(above) && isBlank(state.input[state.index - 2]) && /^ +[A-Z]/.test(line)) return true;
  const below = state.input[state.index + 1] ?? "";
  if (!UNDERLINE.test(below)) return false;
  // A line of hyphens may as well be a rule below a wrapped note.
  return (
    (state.inList && below.startsWith("=") && /^\w/.test(line)) ||
    STARTS_WITH_VERSION.test(line) ||
    /^\[?unreleased/i.test(line)
  );
}

/** Whether a line is the title of a section, though it may touch the text around it. */
function isTitle(state: RepairState, line: string, { isLabel, namesKind }: RepairHints): boolean {
  const [above = "", next] = [state.output.at(-1), state.input[state.index + 1]];
  const endsList = state.inList && !isBlank(above) && !UNFINISHED.test(above);
  if (isLabel(line)) return isBlank(above) || LIST_MARK.test(lineBelow(state)) || (endsList && isBlank(next));
  const isOverNotes =
    LIST_MARK.test(lineBelow(state)) ||
    UNDERLINE.test(next ?? "") ||
    (isBlank(next) && /changes\W*$|fixes\W*$/i.test(line));
  return endsList && isOverNotes && !HEADING.test(line) && namesKind(line);
}

/** Writes an ordinary line, with the blank lines that its author left out. */
export function repairLine(state: RepairState, line: string, hints: RepairHints): void {
  if (isBlank(line)) {
    state.inHtml = false;
    emit(state, line);
    return;
  }
  const isBullet = LIST_MARK.test(line);
  const afterBlank = isBlank(state.output.at(-1));
  const standsAlone = !isBullet && isTitle(state, line, hints);
  const gap = !afterBlank && (standsAlone || needsGap(state, line));
  const leavesList = HEADING.test(line) || afterBlank || gap;
  state.inList = isBullet || (state.inList && !(leavesList && indentOf(line) < 2));
  state.inHtml = HTML_LINE.test(line) || (state.inHtml && !gap);

  const [before, trailer] = isBullet ? [line, ""] : splitTrailer(line);
  if (trailer && HTML_END.test(before)) emit(state, before, "", " ".repeat(indentOf(line)) + trailer);
  else if (standsAlone && !UNDERLINE.test(state.input[state.index + 1] ?? "")) emit(state, "", line, "");
  else if (gap) emit(state, "", line);
  else emit(state, line);
}
