// Finds in any text the identifiers that notes put in code spans, such as `app.del()`.
import { append, groupBy, unique } from "../../../util/collections.js";
import type { StoredStatement } from "../../answer-format.js";

interface Identifier {
  name: string;
  /** What stands before its last word: `app` in `app.del()`. */
  owner: string | undefined;
  /** All that stands before its last word, if that is more than an owner: `example.net.` in `example.net.retries`. */
  prefix: string | undefined;
  /** Its parameters, if the notes speak of only this way to call it. */
  parameters: string[] | undefined;
  /** Its last word is unlikely to mean anything else. */
  isDistinct: boolean;
  sentences: string[];
}

/** By their last word. */
export type Identifiers = ReadonlyMap<string, readonly Identifier[]>;

const WORD = /[\w$]+(?:-[\w$]+)*/g;
const DISTINCT = /[a-z\d][A-Z]|[a-zA-Z\d][_-][a-zA-Z\d]/;
const MIN_DISTINCT_MEMBER = 8;
const ABOUT_ONE_FORM = /\b(?:signatures?|overloads?|arguments?|parameters?|forms?|calling|passing)\b/i;
const WITHOUT_ARGUMENTS = /\b(?:no|without) (?:an? |any )?(?:arguments?|parameters?)\b/i;
/** A parameter of such a name is no string, list or object. */
const NOT_A_LITERAL = /^(?:status|code|count|port|size|fn|cb|callback)$/i;
const LITERAL = /^["'`[{]/;
/** How much of a line is read around a word. */
const REACH = 300;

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
  for (const { name, type, stage, sentence } of statements) {
    if (type !== "code" || name === null) continue;
    const [path = ""] = name.split("(");
    const [word, owner, outer] = (path.match(WORD) ?? []).filter((one) => one !== "prototype").reverse();
    if (word === undefined) continue;
    const isDistinct = DISTINCT.test(word) || (owner !== undefined && word.length >= MIN_DISTINCT_MEMBER);
    // A common word that a note merely mentions would match everywhere.
    if ((stage === "mentioned" || !withCommonWords) && owner === undefined && path === name && !isDistinct)
      continue;
    let identifier = byName.get(name);
    if (!identifier) {
      const prefix = outer === undefined ? undefined : path.slice(0, path.lastIndexOf(word));
      identifier = { name, owner, prefix, parameters: undefined, isDistinct, sentences: [] };
      byName.set(name, identifier);
      append(byWord, word, identifier);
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

function mayHaveParameters(after: string, parameters: readonly string[]): boolean {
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

function isUsed({ name, owner, prefix, isDistinct }: Identifier, before: string, after: string): boolean {
  if (owner === undefined) {
    if (isDistinct) return true;
    // A common word counts where it is called, set or quoted.
    if (name.endsWith(")")) return after.startsWith("(");
    return (
      /^(?:\(|["']?\s?[:=](?!=))/.test(after) ||
      /\.$/.test(before) ||
      (/["'`]$/.test(before) && /^["'`]/.test(after))
    );
  }
  const written = /([\w$-]{0,60})[)\]]?(?:\??\.|::|->|#|\/)$/.exec(before.slice(-70))?.[1];
  if (written === undefined) return false;
  if (prefix !== undefined && !isDistinct) return before.endsWith(prefix);
  // `Class#method` is called on a variable of any name.
  return isDistinct || name.includes("#") || written.toLowerCase() === owner.toLowerCase();
}

export interface UsedIdentifier {
  name: string;
  /** It is a call that may have the form, out of several, that the notes speak of. */
  isOneForm: boolean;
}

/** The identifiers that one line uses. */
export function identifiersIn(text: string, identifiers: Identifiers): UsedIdentifier[] {
  const found: UsedIdentifier[] = [];
  if (identifiers.size === 0) return found;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    for (const identifier of identifiers.get(match[0]) ?? []) {
      const before = text.slice(Math.max(0, match.index - REACH), match.index);
      const after = text.slice(WORD.lastIndex, WORD.lastIndex + REACH);
      const { name, parameters } = identifier;
      if (isUsed(identifier, before, after) && (!parameters || mayHaveParameters(after, parameters)))
        found.push({ name, isOneForm: parameters !== undefined });
    }
  }
  return found;
}

/**
 * The identifiers that a key of a YAML or JSON file stands for. In an object of a known kind, the notes must name that
 * kind, since many kinds have fields of the same name.
 */
export function identifiersOfKey(
  key: string,
  parentKey: string | undefined,
  kind: string | undefined,
  identifiers: Identifiers,
): string[] {
  const namesKind = (sentence: string): boolean => new RegExp(`\\b${kind}(?:s|Spec)?\\b`).test(sentence);
  const meant = (identifiers.get(key) ?? []).filter(({ name, owner, isDistinct, sentences }) => {
    // In `Config.retries` the owner is a type, which no file writes.
    const isInPlace = owner === undefined || owner === parentKey || (isDistinct && /^[A-Z]/.test(owner));
    return (
      isInPlace && !name.endsWith(")") && (kind === undefined || (isDistinct && sentences.some(namesKind)))
    );
  });
  return meant.map(({ name }) => name);
}
