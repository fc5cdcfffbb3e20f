import { ChangeloreError } from "./errors.js";
import { splitLines } from "./lines.js";

/** For an unexpected token V8 gives no position, but quotes this many characters on each side, if there are enough. */
const QUOTED = 10;
const PADDING = " ".repeat(4 * QUOTED);

function faultIn(text: string): string {
  try {
    JSON.parse(text);
    return "";
  } catch (error) {
    return (error as SyntaxError).message;
  }
}

/** Where the fault that the message tells of stands. A text that ends too early has it at its end. */
function positionOf(message: string, text: string): number {
  const stated = /at position (\d+)/.exec(message)?.[1];
  if (stated) return Number(stated);
  const padded = PADDING + text + PADDING;
  const quoted = /\.\.\."(.*)"\.\.\. is not valid JSON$/s.exec(faultIn(padded))?.[1];
  return quoted ? padded.indexOf(quoted) + QUOTED - PADDING.length : text.trimEnd().length;
}

/** `JSON.parse`, with a message that names the file and the line. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const line = splitLines(text.slice(0, positionOf(message, text))).length;
    const reason = message
      .replace(/(?: in JSON)? at position.*| is not valid JSON$/s, "")
      .replace(/\s+/g, " ");
    throw new ChangeloreError(`${name}:${line}: not valid JSON (${reason}).`);
  }
}
