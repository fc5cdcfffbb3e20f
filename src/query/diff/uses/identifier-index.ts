// Files the identifiers of the notes, such as `app.del()`, under the word by which a user's text has them.
import { append, groupBy, unique } from "../../../util/collections.js";
import type { StoredStatement } from "../../answer-format.js";
import { SHORT_FLAG, shortFormIn } from "./arguments.js";

export interface Identifier {
  name: string;
  /** What stands before its last word: `app` in `app.del()`. */
  owner: string | undefined;
  /** All that stands before its last word, if that is more than an owner: `example.net.` in `example.net.retries`. */
  prefix: string | undefined;
  /** Its parameters, if the notes speak of only this way to call it. */
  parameters: string[] | undefined;
  /** It is found by a flag of one letter: its own name, or the short form of a long flag. */
  isShort: boolean;
  /** Its last word is unlikely to mean anything else. */
  isDistinct: boolean;
  /** For `safe*`, how the words that it stands for begin. */
  stem?: string;
  sentences: string[];
}

/** By their last word. */
export type Identifiers = ReadonlyMap<string, readonly Identifier[]>;

/** The key of the identifiers that end in a star. */
export const WILDCARDS = "*";
/** In C, a star after a type makes a pointer. */
const WILDCARD = /(?<!\b(?:char|void|FILE|byte|bool|float|double|long|struct)|_t)(?<=\w{4})\*$/;

export const WORD = /[\w$]+(?:-[\w$]+)*/g;
const DISTINCT = /[a-z\d][A-Z]|[A-Z]{3}[a-z]{3}|[a-zA-Z\d][_-][a-zA-Z\d]/;
const MIN_DISTINCT_MEMBER = 8;
const ABOUT_ONE_FORM = /\b(?:signatures?|overloads?|arguments?|parameters?|forms?|calling|passing)\b/i;
const WITHOUT_ARGUMENTS = /\b(?:no|without) (?:an? |any )?(?:arguments?|parameters?)\b/i;
/** A parameter of such a name is no string, list or object. */
const NOT_A_LITERAL = /^(?:status|code|count|port|size|fn|cb|callback)$/i;
const LITERAL = /^["'`[{]/;

const SHORT_FORM: Omit<Identifier, "name"> = {
  owner: undefined,
  prefix: undefined,
  parameters: undefined,
  isShort: true,
  isDistinct: false,
  sentences: [],
};

/** `$TOKEN` in a shell is `TOKEN` elsewhere. */
export const withoutSigil = (word: string): string =>
  /^\$[A-Z][A-Z\d_]+$/.test(word) ? word.slice(1) : word;

/** The arguments of the call that opens a text. Undefined if it is no call, or goes on past the text. */
function argumentsOf(text: string): string[] | undefined {
  if (!text.startsWith("(")) return undefined;
  const found = [""];
  let depth = 0;
  for (const token of text.match(/"[^"]*"|'[^']*'|`[^`]*`|[^"'`()[\]{},]+|./g) ?? []) {
    if (/^[)\]}]$/.test(token) && --depth === 0) return found.map((one) => one.trim()).filter(Boolean);
    if (token === "," && depth === 1) found.push("");
    else if (depth > 0) found[found.length - 1] += token;
    if (/^[([{]$/.test(token)) depth++;
  }
  return undefined;
}

/** `withCommonWords` takes in names such as `hidden`, which mean the project's thing only in code that uses it. */
export function indexIdentifiers(
  statements: readonly StoredStatement[],
  withCommonWords: boolean,
): Identifiers {
  const calls = unique(
    statements.flatMap(({ name }) => (name?.endsWith(")") && !name.endsWith("()") ? name : [])),
  );
  const formsOf = groupBy(calls, (name) => name.split("(")[0]);
  const byName = new Map<string, Identifier>();
  const byWord = new Map<string, Identifier[]>();
  for (const { name, type, stage, filedAs, sentence } of statements) {
    if (name === null) continue;
    const isOnlyMentioned = stage === "mentioned" && !filedAs;
    const letter = type === "flag" && withCommonWords && !isOnlyMentioned && shortFormIn(sentence, name);
    if (letter) append(byWord, letter, { ...SHORT_FORM, name });
    if (type !== "code") continue;
    const [path = ""] = name.split("(");
    const [word, owner, outer] = (path.match(WORD) ?? []).filter((one) => one !== "prototype").reverse();
    if (word === undefined) continue;
    const isDistinct = DISTINCT.test(word) || (owner !== undefined && word.length >= MIN_DISTINCT_MEMBER);
    // A common word that a note merely mentions would match everywhere.
    if ((isOnlyMentioned || !withCommonWords) && owner === undefined && path === name && !isDistinct)
      continue;
    let identifier = byName.get(name);
    if (!identifier) {
      const prefix = outer === undefined ? undefined : path.slice(0, path.lastIndexOf(word));
      const isShort = SHORT_FLAG.test(name);
      identifier = { name, owner, prefix, parameters: undefined, isShort, isDistinct, sentences: [] };
      byName.set(name, identifier);
      append(byWord, withoutSigil(word), identifier);
    }
    if (!isOnlyMentioned && !identifier.stem && WILDCARD.test(path)) {
      identifier.stem = word;
      append(byWord, WILDCARDS, identifier);
    }
    identifier.sentences.push(sentence);
    const parameters = argumentsOf(name.slice(path.length)) ?? [];
    const hasOtherForms =
      (formsOf.get(path)?.length ?? 0) > 1 ||
      ABOUT_ONE_FORM.test(sentence) ||
      sentence.split(`${word}(`).length > 2;
    if (parameters.length > 0 && (hasOtherForms || parameters.some((one) => LITERAL.test(one))))
      identifier.parameters = parameters;
    else if (name.endsWith("()") && WITHOUT_ARGUMENTS.test(sentence)) identifier.parameters = [];
  }
  return byWord;
}

export function mayHaveParameters(after: string, parameters: readonly string[]): boolean {
  const given = argumentsOf(after);
  // A call that goes on in the next line can be judged only by its first argument.
  const [known, isWhole] = given ? [given, true] : [[after.slice(1).trim()].filter(Boolean), false];
  const fits = (argument: string, index: number): boolean => {
    const parameter = parameters[index] ?? "";
    if (/^["']/.test(parameter)) return argument.slice(1).startsWith(parameter.slice(1, -1));
    return !(NOT_A_LITERAL.test(parameter) && LITERAL.test(argument));
  };
  return (!isWhole || known.length === parameters.length) && known.every(fits);
}
