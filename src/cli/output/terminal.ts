import { stripVTControlCharacters, styleText } from "node:util";
import { withoutControls } from "../../util/controls.js";
import { escapeControls } from "../../util/json.js";

type TextStyle = Parameters<typeof styleText>[0];
type Stream = NodeJS.WriteStream;

interface WrapOptions {
  indent?: string;
  /** What opens the first line in place of the indent, such as a bullet. */
  first?: string;
  width?: number;
}

const PIPED_WIDTH = 100;
const MAX_WIDTH = 120;
const MIN_WIDTH = 20;

const DOUBLE_WIDTH =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/u;
/** A line may break at a space, and after any character of a script that has none. */
const WORD = /[\u3000-\u9fff\uff01-\uff60]\s*|[^\s\u3000-\u9fff\uff01-\uff60]+\s*/g;
/** GitHub obeys `::name::` at the start of a line, and it and Azure `##[name]` or `##vso[name]` anywhere. */
const LEADING_COMMAND = /^([\p{Zs}\t]*)::(?=[\w-]+(?: .*)?::)/gmu;

/** Text from a changelog, made unable to move the cursor, set colours or retitle the window. */
export function plain(text: string): string {
  return withoutControls(stripVTControlCharacters(text));
}

/** Text from a changelog, made unable to give orders to a CI runner that reads the log. */
export function withoutCommands(text: string): string {
  return text.replace(LEADING_COMMAND, "$1: :").replace(/##(?=(?:vso)?\[)/gi, "## ");
}

/** Colours text, but only for a terminal; `NO_COLOR` and `FORCE_COLOR` overrule that. */
export function paint(style: TextStyle, text: string, stream: Stream = process.stdout): string {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted = FORCE_COLOR
    ? !/^(?:0|false)$/.test(FORCE_COLOR)
    : !NO_COLOR && stream.isTTY && TERM !== "dumb";
  return isWanted ? styleText(style, text, { validateStream: false }) : text;
}

/** Fills lines to the terminal's width. Line breaks stay, colours take no room, and no address is cut. */
export function wrap(text: string, options: WrapOptions = {}): string {
  const { indent = "", width = lineWidth() } = options;
  const { first = indent } = options;
  const room = Math.max(MIN_WIDTH, width - widthOf(indent));
  const lines = text.split("\n").flatMap((line) => fill(line, room));
  return lines.map((line, index) => `${index === 0 ? first : indent}${line}`.trimEnd()).join("\n");
}

function fill(text: string, room: number): string[] {
  const lines: string[] = [];
  let line = text.slice(0, text.length - text.trimStart().length);
  let used = line.length;
  for (const word of text.match(WORD) ?? []) {
    if (line.trim() !== "" && used + widthOf(word.trimEnd()) > room) {
      lines.push(line);
      [line, used] = ["", 0];
    }
    line += word;
    used += widthOf(word);
  }
  return [...lines, line];
}

function lineWidth(): number {
  return Math.min(process.stdout.columns || PIPED_WIDTH, MAX_WIDTH);
}

function widthOf(text: string): number {
  let width = 0;
  for (const character of stripVTControlCharacters(text)) width += DOUBLE_WIDTH.test(character) ? 2 : 1;
  return width;
}

/** A result: it goes to stdout. */
export function print(text: string | Uint8Array): void {
  process.stdout.write(typeof text !== "string" || text.endsWith("\n") ? text : `${text}\n`);
}

/** A result that is meant to be read, as opposed to data. */
export function printText(text: string): void {
  print(withoutCommands(text));
}

/** JSON that is safe on a terminal too. */
export function toJson(value: unknown, indent = 2): string {
  return `${escapeControls(JSON.stringify(value, null, indent))}\n`;
}

export function printJson(value: unknown): void {
  print(toJson(value));
}

/** Progress, warnings and summaries: they go to stderr. */
export function inform(text: string): void {
  process.stderr.write(`${withoutCommands(text)}\n`);
}

export function printError(message: string): void {
  inform(`${paint(["red", "bold"], "error:", process.stderr)} ${plain(message)}`);
}
