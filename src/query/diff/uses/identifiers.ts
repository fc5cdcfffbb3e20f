// Finds in any text the identifiers that notes put in code spans, such as `app.del()`.
import { append, groupBy, unique } from "../../../util/collections.js";
import type { StoredStatement } from "../../answer-format.js";
import {
  isCalledCommand,
  isShortFlag,
  isSubcommand,
  lettersIn,
  mayBeArgument,
  runsSubcommand,
  SHORT_FLAG,
  shortFormIn,
} from "./arguments.js";
import type { FileWords } from "./file-words.js";

interface Identifier {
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
/** The keys of these kinds are Kubernetes' own, whatever program they run. */
const WORKLOAD = /^(?:Pod|Deployment|(?:Stateful|Daemon|Replica)Set|(?:Cron)?Job|Service|Ingress)$/;
/** How much of a line is read around a word. */
const REACH = 300;

const SHORT_FORM: Omit<Identifier, "name"> = {
  owner: undefined,
  prefix: undefined,
  parameters: undefined,
  isShort: true,
  isDistinct: false,
  sentences: [],
};

/** `$TOKEN` in a shell is `TOKEN` elsewhere. */
const withoutSigil = (word: string): string => (/^\$[A-Z][A-Z\d_]+$/.test(word) ? word.slice(1) : word);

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

/** A word in the user's file, and what stands around it. */
interface Place {
  word: string;
  before: string;
  after: string;
  /** Its line brings names in from a module. */
  isImport: boolean;
}

const IS_SET = /^["']?\s{0,40}[:=](?![=:])/;
/** What stands before a type, and what after one. */
const AS_TYPE = {
  before: /(?:[:&] ?|\b(?:impl|extends|implements|new) )$/,
  after: /^(?:<\w| [a-z]\w* ?[=;,)])/,
};
/** The notes call an object of options so, and a user writes only its keys. */
const OPTIONS = /^(?:options?|opts|config|settings|params)$/i;

/** A common word counts where it is called, set, quoted, imported or otherwise used as a name. */
function isNameInCode({ name }: Identifier, { before, after, isImport }: Place): boolean {
  if (isImport || after.startsWith("(")) return true;
  if (name.endsWith(")")) return false;
  // Go's programs spell a long flag with one dash, and take it with two as well.
  if (name.startsWith("-") && /(?:^|[^\w-])--?$/.test(before)) return true;
  if (/^[A-Z][a-z]/.test(name) && (AS_TYPE.before.test(before) || AS_TYPE.after.test(after))) return true;
  return (
    IS_SET.test(after) ||
    /[.<@]$/.test(before) ||
    /^(?:\.\w|::)/.test(after) ||
    (/["'`]$/.test(before) && /^["'`]/.test(after)) ||
    (/[{,] ?$/.test(before) && /^ ?\}/.test(after))
  );
}

/** `maybe` where the file knows the owner, but the word may belong to something else. */
function useOf(identifier: Identifier, place: Place, file: FileWords): "yes" | "maybe" | "no" {
  const { name, owner, prefix, isDistinct, sentences } = identifier;
  const { word, before, after, isImport } = place;
  if (identifier.isShort) return isShortFlag(before, after) ? "maybe" : "no";
  if (isSubcommand(name)) {
    if (!runsSubcommand(name, before, after)) return "no";
    return isCalledCommand(sentences) ? "yes" : "maybe";
  }
  if (owner === undefined) {
    if (isDistinct || isNameInCode(identifier, place)) return "yes";
    return mayBeArgument(sentences, before, after) ? "maybe" : "no";
  }
  const written = /([\w$-]{0,60})[)\]]?\s{0,40}(?:\??\.|::|->|#|\/|\\)$/.exec(before.slice(-110))?.[1];
  if (written !== undefined) {
    const isOwner = [owner, `$${owner}`].some((one) => one.toLowerCase() === written.toLowerCase());
    // `Class#method` is called on a variable of any name.
    if (isDistinct || (prefix === undefined ? isOwner || name.includes("#") : before.endsWith(prefix)))
      return "yes";
    // A module may be imported under another name, and a type's instance has any.
    const mayBeOwner =
      file.importsBoth(owner, written) ||
      (isOwner && file.imports(owner)) ||
      (/^[A-Z]/.test(owner) && (file.has(owner) || written.endsWith(owner))) ||
      // `kiln(clay).fire()`
      (/\)\s*\.$/.test(before) && before.match(/[\w$]+(?=\()/g)?.includes(owner) === true);
    return mayBeOwner ? "maybe" : "no";
  }
  if (isImport && file.importsBoth(owner, word)) return "yes";
  const isKey = IS_SET.test(after) && !name.endsWith(")");
  if (isKey && (OPTIONS.test(owner) || (/^[A-Z]/.test(owner) && before.includes(owner)))) return "maybe";
  // A config file has the owner as the title of a section.
  return isDistinct && (IS_SET.test(after) ? file.has(owner) : file.imports(owner)) ? "maybe" : "no";
}

export interface UsedIdentifier {
  name: string;
  /** It may be something else of that name, or another form of the call than the notes speak of. */
  isUnsure: boolean;
}

/** What stands before a place in the line at `index`, with the lines that a backslash or a chain of calls joins to it. */
function textBefore(lines: readonly string[], index: number, column: number): string {
  let before = lines[index]?.slice(Math.max(0, column - REACH), column) ?? "";
  if (/^\s*\.$/.test(before)) return `${lines[index - 1]?.slice(-REACH).trimEnd()}.`;
  for (let above = index - 1; before.length < REACH; above--) {
    const line = lines[above]?.slice(-REACH).trimEnd();
    if (!line?.endsWith("\\")) break;
    before = `${line.slice(0, -1).trim()} ${before.trimStart()}`;
  }
  return before;
}

/** The identifiers that a word may stand for, given the character before it. */
function identifiersOfWord(
  word: string,
  lead: string | undefined,
  identifiers: Identifiers,
): readonly Identifier[] {
  const whole = identifiers.get(withoutSigil(word)) ?? [];
  if (lead !== "-") return whole;
  const letters = lettersIn(word).flatMap((letter) => identifiers.get(letter) ?? []);
  return unique([...whole, ...letters.filter(({ isShort }) => isShort)]);
}

/** The identifiers that the line at `index` uses. */
export function identifiersIn(
  lines: readonly string[],
  index: number,
  identifiers: Identifiers,
  file: FileWords,
): UsedIdentifier[] {
  const found: UsedIdentifier[] = [];
  const text = lines[index] ?? "";
  if (identifiers.size === 0) return found;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const end = WORD.lastIndex;
    for (const identifier of identifiersOfWord(match[0], text[match.index - 1], identifiers)) {
      const before = textBefore(lines, index, match.index);
      const after = text.slice(end, end + REACH);
      const { name, parameters } = identifier;
      const use = useOf(identifier, { word: match[0], before, after, isImport: file.isImport(index) }, file);
      if (use !== "no" && (!parameters || mayHaveParameters(after, parameters)))
        found.push({ name, isUnsure: use === "maybe" || parameters !== undefined });
    }
  }
  return found;
}

/**
 * The identifiers that a key of a YAML or JSON file stands for. In an object of a known kind, Kubernetes' notes must name
 * that kind, since many kinds have fields of the same name.
 */
export function identifiersOfKey(
  key: string,
  parentKey: string | undefined,
  kind: string | undefined,
  { identifiers, isKubernetes }: { identifiers: Identifiers; isKubernetes: boolean },
): string[] {
  const namesKind = (sentence: string): boolean => new RegExp(`\\b${kind}(?:s|Spec)?\\b`).test(sentence);
  const isOwnKey = !WORKLOAD.test(kind ?? "") && parentKey !== undefined && parentKey !== "metadata";
  const meant = (identifiers.get(key) ?? []).filter(({ name, owner, isShort, isDistinct, sentences }) => {
    if (isShort || isSubcommand(name)) return false;
    // In `Config.retries` the owner is a type, which no file writes.
    const isInPlace = owner === undefined || owner === parentKey || (isDistinct && /^[A-Z]/.test(owner));
    return (
      isInPlace &&
      !name.endsWith(")") &&
      (kind === undefined ||
        (isKubernetes ? isDistinct && sentences.some(namesKind) : isDistinct || isOwnKey))
    );
  });
  return meant.map(({ name }) => name);
}
