import { dedentLine, indentOf } from "../excerpt.js";
import { splitTrailer } from "./fences.js";
import { emit, HEADING, isBlank, LIST_MARK, type Mender } from "./mender.js";

/** Common typos within one line, and their corrections. */
const RESPELLINGS: [RegExp, string][] = [
  [/^(#{2,6})(?=[^\s#!])/, "$1 "],
  [/^#(?=\[?v?\d+\.\d|\[?unreleased|change ?log)/i, "# "],
  [/^<h([1-4])(?: [^<>]*)?>((?:version )?\[?v?\d+\.\d[^<>]*)<\/h\1>\s*$/i, "## $2"],
  [/^([ \t]*)[•◦▪‣●·–—][ \t]+/, "$1- "],
  [/^(?:-(?=[A-Z`[【\p{sc=Han}])|\*(?=[A-Z\p{sc=Han}][^*]*$))/u, "$& "],
  [/^(\d\d?)(?:[、．] ?|\.(?=[`[【\p{sc=Han}]|[A-Z][a-z]))/u, "$1. "],
];

const CODE_INDENT = 4;
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
const STARTS_WITH_VERSION = /^(?:version )?\[?v?\d+\.\d/i;
const DEFINITION = /^\[[^\]]+\]: *<?(?:https?:|[./#])\S*\s*$/;
const HTML_LINE = /^[ \t]*<[/a-z]/i;
const HTML_END = /^(?:.*-->|\s*<\/\w+>)\s*$/;

export function respell(line: string): string {
  return RESPELLINGS.reduce(
    (text, [slip, meant]) => (slip.test(text) ? text.replace(slip, meant) : text),
    line,
  );
}

/** Moves a list that is indented like code back to the margin. */
export function unshift(mender: Mender, line: string): string {
  if (isBlank(line)) return line;
  const indent = indentOf(line);
  if (indent < mender.shift) mender.shift = 0;
  const above = mender.output.at(-1);
  const inCode = !isBlank(above) && indentOf(above ?? "") >= CODE_INDENT;
  if (!mender.inList && !inCode && indent >= CODE_INDENT && /^\s+[-*+] +\S/.test(line)) mender.shift = indent;
  return mender.shift > 0 ? dedentLine(line, mender.shift) : line;
}

function isAboveList({ input, index }: Mender): boolean {
  return LIST_MARK.test(input[index + (isBlank(input[index + 1]) ? 2 : 1)] ?? "");
}

/** Whether a line starts a block that Markdown would take for more of the block above. */
function needsGap(mender: Mender, line: string): boolean {
  if (mender.inHtml && (HEADING.test(line) || (!mender.inList && LIST_MARK.test(line)))) return true;
  if (DEFINITION.test(line)) return true;
  const isUnderlined = UNDERLINE.test(mender.input[mender.index + 1] ?? "");
  return isUnderlined && (STARTS_WITH_VERSION.test(line) || /^\[?unreleased/i.test(line));
}

/** Writes an ordinary line, with the blank lines that its author left out. */
export function mendLine(mender: Mender, line: string, isLabel: (line: string) => boolean): void {
  if (isBlank(line)) {
    mender.inHtml = false;
    emit(mender, line);
    return;
  }
  const isBullet = LIST_MARK.test(line);
  const afterBlank = isBlank(mender.output.at(-1));
  const standsAlone = !isBullet && isLabel(line) && (afterBlank || isAboveList(mender));
  const gap = !afterBlank && (standsAlone || needsGap(mender, line));
  const leavesList = HEADING.test(line) || afterBlank || gap;
  mender.inList = isBullet || (mender.inList && !(leavesList && indentOf(line) < 2));
  mender.inHtml = HTML_LINE.test(line) || (mender.inHtml && !gap);

  const [before, trailer] = isBullet ? [line, ""] : splitTrailer(line);
  if (trailer && HTML_END.test(before)) emit(mender, before, "", " ".repeat(indentOf(line)) + trailer);
  else if (standsAlone && !UNDERLINE.test(mender.input[mender.index + 1] ?? "")) emit(mender, "", line, "");
  else if (gap) emit(mender, "", line);
  else emit(mender, line);
}
