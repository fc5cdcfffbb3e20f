// The parts of a command line that have no shape of their own: `-x`, `kiln init`, the `xml` of `--format xml`. Each test sees
// the text before and after one word.
import { COMMAND_END, programBefore, programName } from "./programs.js";

export const SHORT_FLAG = /^-[a-zA-Z]$/;
/** Nearly every script passes these some letter or word. */
const SHELL_TOOL =
  /^(?:set|test|read|cd|ls|rm|cp|mv|ln|mkdir|chmod|chown|touch|grep|awk|tar|find|return|head|tail|cut|sort|tr|wc|command|trap|ps|kill)$/;
const WORD_END = /^(?:$|[\s"'`=),;|\]])/;

/** The command that a word stands in, up to that word. */
const commandIn = (before: string): string => before.split(COMMAND_END).at(-1) ?? "";

function isInShellTool(before: string): boolean {
  // `find -exec` and `command` run another program.
  const command = commandIn(before).replace(/^.* -exec |^\s*command (?!-)/, "");
  return /^\s*(?:(?:el)?if |while )?\[/.test(command) || SHELL_TOOL.test(programBefore(command) ?? "");
}

/** The letter that a sentence gives beside a long flag: `-x, --extra` or `--extra (-x)`. */
export function shortFormIn(sentence: string, flag: string): string | undefined {
  const [before = "", after = ""] = sentence.replaceAll("`", "").split(flag, 2);
  return (/(?<![\w-])-([a-z])(?:, | ?[/|] ?| \()$/i.exec(before) ??
    /^(?: ?[/|] ?| \()-([a-z])(?![\w-])/i.exec(after))?.[1];
}

/** The flags of one letter that a word after a dash may hold: `j` in `-j4`, and each letter of `-xvf`. `-env` is a word. */
export function lettersIn(word: string): string[] {
  return [...(/^(?:[a-z]{1,2}|[^\W\daeiou]{3})(?=\d*$)/i.exec(word)?.[0] ?? "")];
}

export function isShortFlag(before: string, after: string): boolean {
  return (
    /(?:[\w"'.}][ \t]+|["']|^\s*(?:- )?)-$/.test(before) && WORD_END.test(after) && !isInShellTool(before)
  );
}

/** Of the names in code, only a command has a space outside brackets. */
export function isSubcommand(name: string): boolean {
  return /^[^(]* /.test(name);
}

/** Whether the words after a program's name are those of a command, with options and their values between them. */
function hasOnly(command: readonly string[], words: readonly string[]): boolean {
  let found = 1;
  for (let index = 1; index < words.length; index++) {
    if (words[index] === command[found]) found++;
    else if (![words[index], words[index - 1]].some((word) => /^--?\w/.test(word ?? ""))) return false;
  }
  return found === command.length;
}

/** Whether the words before the last of `kiln shelf add` come right before it, but for options and their values. */
export function runsSubcommand(name: string, before: string, after: string): boolean {
  if (!/[\s"':]$/.test(before) || !WORD_END.test(after)) return false;
  const wanted = name.split(/[ :]/).slice(0, -1);
  const words = commandIn(before)
    .split(/[\s"'`,[(:]+/)
    .filter(Boolean);
  return words.some((word, start) => programName(word) === wanted[0] && hasOnly(wanted, words.slice(start)));
}

/** Whether the notes call a name a command. If not, they may speak of one of its flags, or of a script that ran it. */
export function isCalledCommand(sentences: readonly string[]): boolean {
  return sentences.some((sentence) => /\b(?:sub-?)?commands?\b/i.test(sentence));
}

/** Whether a common word is the value of a flag, or is passed to a program and is a command in the notes' `sentences`. */
export function mayBeArgument(sentences: readonly string[], before: string, after: string): boolean {
  if (!WORD_END.test(after)) return false;
  if (/--[\w-]+[= ]$/.test(before)) return true;
  return (
    /\w $/.test(before) &&
    isCalledCommand(sentences) &&
    programBefore(commandIn(before)) !== undefined &&
    !isInShellTool(before)
  );
}
