// Whether a word in a user's file means an identifier of the notes, by how the usual languages write one.
import { LITERAL_NAME } from "../../../meaning/things/bare-names.js";
import { recommends } from "../../../meaning/wording/replacements.js";
import { isCalledCommand, isShortFlag, isSubcommand, mayBeArgument, runsSubcommand } from "./arguments.js";
import type { FileWords } from "./file-words.js";
import type { Identifier } from "./identifier-index.js";

/** A word in the user's file, and what stands around it. */
interface Place {
  word: string;
  before: string;
  after: string;
  /** The line that opens its block. */
  around(): string;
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

type Use = "yes" | "maybe" | "no";

/** The word before a member's dot, colons or slash. */
const RECEIVER = /([\w$-]{0,60})[)\]]?\s{0,40}(?:\??\.|::|->|#|\/|\\)$/;
/** They stand in nearly all code, and mean a note's thing only where they are set. */
const OWN_OBJECT = /^(?:self|this|cls)$/;
/** The methods of these are the language's own. */
const BUILT_IN = /^(?:JSON|Object|Math|Reflect|os)$/;
/** What stands before the name of a method where it is defined. */
const DEFINES = /\b(?:def|fun|fn|function|(?:public|protected) [\w<>[\]]+) (?:self\.)?$/;
/** A name of three words or more is one thing's, wherever it stands. */
const LONG_NAME = /^[a-z\d]+(?:_[a-z\d]+){2}/i;

/** Whether a sentence on the identifier recommends just what is written: the same word under another owner. */
function isReplacement({ name, parameters, sentences }: Identifier, { word, before }: Place): boolean {
  const written = /(?:[\w$]{1,60}(?:\.|::|\\)){1,6}$/.exec(before)?.[0];
  if (written === undefined || parameters || name.includes(written + word)) return false;
  return sentences.some((sentence) => recommends(sentence, written + word));
}

/** A member that is written after some receiver. */
function useAsMember(
  identifier: Identifier,
  owner: string,
  written: string,
  before: string,
  file: FileWords,
): Use {
  const { name, prefix, isDistinct } = identifier;
  const isOwner = [owner, `$${owner}`].some((one) => one.toLowerCase() === written.toLowerCase());
  // `Class#method` is called on a variable of any name.
  if (isDistinct || (prefix === undefined ? isOwner || name.includes("#") : before.endsWith(prefix)))
    return "yes";
  // A module may be imported under another name, and a type's instance has any.
  const mayBeOwner =
    name.includes("#") ||
    file.importsBoth(owner, written) ||
    (isOwner && file.imports(owner)) ||
    (/^[A-Z]/.test(owner) && (file.has(owner) || written.endsWith(owner))) ||
    // `kiln(clay).fire()`
    (/\)\s*\.$/.test(before) && before.match(/[\w$]+(?=\()/g)?.includes(owner) === true);
  return mayBeOwner ? "maybe" : "no";
}

/** A member that stands without a receiver: imported, overridden, or set as a key. */
function useAlone({ name, isDistinct }: Identifier, owner: string, place: Place, file: FileWords): Use {
  const { word, before, after, isImport } = place;
  if (isImport && file.importsBoth(owner, word)) return "yes";
  const isType = /^[A-Z]/.test(owner);
  if (isType && (LONG_NAME.test(word) || (DEFINES.test(before) && (isDistinct || file.hasEnding(owner)))))
    return "maybe";
  if (IS_SET.test(after) && !name.endsWith(")")) {
    const holder = /([\w$]+)["']?\s{0,9}[:=(]?\s{0,9}\{[^{}]*$/.exec(`${place.around()} ${before}`)?.[1];
    if (OPTIONS.test(owner) || holder === owner || (isType && before.includes(owner))) return "maybe";
  }
  // A config file has the owner as the title of a section.
  return isDistinct && (IS_SET.test(after) ? file.has(owner) : file.imports(owner)) ? "maybe" : "no";
}

/** `maybe` where the file knows the owner, but the word may belong to something else. */
export function useOf(identifier: Identifier, place: Place, file: FileWords): Use {
  const { name, owner, stem, isDistinct, sentences } = identifier;
  const { word, before, after, isImport } = place;
  if (identifier.isShort) return isShortFlag(before, after) ? "maybe" : "no";
  if (isSubcommand(name)) {
    if (!runsSubcommand(name, before, after)) return "no";
    return isCalledCommand(sentences) ? "yes" : "maybe";
  }
  if (LITERAL_NAME.test(name)) {
    const [lead = "", trail = ""] = name.split(word);
    const isIndex = /[\w)]\[$/.test(before) && !before.endsWith("_[");
    return before.endsWith(lead) && after.startsWith(trail) && !isIndex ? "yes" : "no";
  }
  const written = RECEIVER.exec(before.slice(-110))?.[1];
  if (stem !== undefined && word !== stem) {
    const isName = written !== undefined || isImport || stem.includes("_") || after.startsWith("(");
    return isName && !sentences.some((sentence) => recommends(sentence, word)) ? "maybe" : "no";
  }
  if (OWN_OBJECT.test(name) && !IS_SET.test(after)) return "no";
  // In Ruby, `save!` and `save` are two methods.
  if (/#\w+!$/.test(name) && written !== undefined && !after.startsWith("!")) return "no";
  if (isReplacement(identifier, place)) return "no";
  if (owner !== undefined)
    return written === undefined
      ? useAlone(identifier, owner, place, file)
      : useAsMember(identifier, owner, written, before, file);
  if (isDistinct) return "yes";
  if (written && BUILT_IN.test(written) && !sentences.some((one) => one.includes(written))) return "no";
  if (isNameInCode(identifier, place)) return "yes";
  return mayBeArgument(sentences, before, after) ? "maybe" : "no";
}
