// No list of rules knows every way to say that a thing goes. Where none fits, looser signs still keep a check of the
// user's files from calling that thing safe. They are too unsure for a timeline.
import type { Entry } from "../../model/index.js";
import { tidy } from "../sentences.js";
import { type Phrase, REACH, sidesOf } from "../things/lists.js";
import { HARMLESS } from "../wording/kind-grammar.js";
import { givesNewName, isGoneInRow, isOverRemoved } from "./old-and-new.js";
import type { Statement } from "./statement.js";

export type Suspicion = "removal" | "deprecation";

/** Words that have the name as their object, and words that have it as their subject. Both see tidied text. */
interface Sign {
  suspicion: Suspicion;
  before: RegExp;
  after?: RegExp;
  /** What must follow a name that is the object. */
  afterObject?: RegExp;
  /** It may as well tell of the project's own code. */
  isWeak?: true;
  /** The old name may stay for a while. */
  isRename?: true;
  examples: string[];
}

/** A few words between a name and what is said of it: "`x` key has been". */
const subjectOf = (predicate: string): RegExp =>
  new RegExp(
    String.raw`^[^ ]*(?: (?!(?:when|if|that|which|after|before|to|with|by|not|no|never)\b)[^ ]+){0,7}? (?:${predicate})`,
  );
const objectOf = (verb: string): RegExp =>
  new RegExp(String.raw`(?<!\b(?:not|never|no longer|to|now) |n't )\b(?:${verb})\b`, "g");

/** The next words are a name in code, and not a value or a behaviour. */
const OTHER_NAME = String.raw`[a-z][\w.:#]*(?:\(\)|(?<=[a-z]_\w+))(?:$|[,.;]| \()`;

/** The first that fits counts. The examples speak of `old_door()`. */
export const SIGNS: readonly Sign[] = [
  {
    suspicion: "deprecation",
    before: objectOf("deprecat(?:e|es|ing)|deprecation(?: ?warnings?)? (?:of|for|to|on)"),
    after: subjectOf(
      "(?:is|are|been|now|as|but|considered) (?:an? |now |pending )?(?:deprecat|obsolete)|an? deprecation ?warning|going away|will be (?:removed|dropped|renamed|replaced|deprecated)",
    ),
    examples: [
      "Add a deprecation warning for `old_door()`",
      "`old_door()` now emits a `DeprecationWarning`",
      "Using `old_door()` is deprecated",
      "`old_door()` will be deprecated in the future",
      "Note also that `old_door()` is still recognized but deprecated",
      "`old_door()` is now a deprecated alias for `door()`",
    ],
  },
  {
    suspicion: "removal",
    before: objectOf(
      "(?:remov(?:e|es|ed)|drop(?:s|ped)?|deleted?|retired?)(?: support for)?|removal of|rid of|stop(?:ped)? supporting|no longer (?:takes|reads|respects?|honou?rs?|has|accepts|support(?:s|ing)?|exports|provides)",
    ),
    after: subjectOf(
      "(?:removed|(?<=was )remove|dropped|deleted|gone|retired)(?=$|[^\\w ]| (?:in|from|as|and|since|because|entirely|on all|due|for|without|completely)\\b| \\W)|no longer (?:exported|public|read|works|used|has any|supported|available|accepted|exists?|provided)|not (?:supported|accepted|allowed|exported|available|used|exist|work) any ?more|now (?:ignored|private|internal|has no effect)",
    ),
    examples: [
      "Retire the `old_door()` wrapper",
      "Removed `hatch()`, as well as `old_door()`",
      "Removal of `old_door()`",
      "`old_door()`: removed",
      "`old_door()` is no longer exported",
      "The oddly named `old_door()` shim is no longer supported",
      "No longer supporting `old_door()`",
      "As part of this the `old_door()` shim was also removed",
      "`old_door()` is not supported anymore",
      "No longer respect the `old_door()` hook",
    ],
  },
  {
    suspicion: "removal",
    before: objectOf("renamed?"),
    after: subjectOf(
      "renamed|now (?:called|named)|now (?:all )?rolled into|(?:is(?: now)?|was|been) (?:replaced|superseded)|(?<!(?:are|now|be|gets?) )replaced (?:with|by) |(?:has|was|been) moved",
    ),
    isRename: true,
    examples: [
      "Renamed `hatch()` to `lid()` and `old_door()` -> `door()`",
      "`old_door()` has been replaced by `door()`",
      "`old_door()` is now called `door()`",
    ],
  },
  {
    suspicion: "removal",
    before: /\brenamed?\b[^,;]{0,60} from\b|\b(?:need to|have to|must) replace\b/g,
    afterObject: /^ (?:to|with) /,
    isRename: true,
    examples: [
      "Renamed the opener from `old_door()` to `door()`",
      "You need to replace `old_door()` with `door()`",
    ],
  },
  {
    suspicion: "removal",
    before: objectOf("replaced?|replaces|moved?"),
    after: /^ ?(?:->|→|=>) /,
    isWeak: true,
    isRename: true,
    examples: ["Replace `old_door()` with `door()`", "`old_door()` → `door()`"],
  },
  {
    suspicion: "removal",
    before: objectOf("changed?"),
    afterObject: new RegExp(`^ to ${OTHER_NAME}`),
    after: new RegExp(`^ (?:is now|becomes|became) ${OTHER_NAME}`),
    isRename: true,
    examples: ["Changed `old_door()` to `door()`", "`old_door()` is now `door()`"],
  },
  // This comes last, since the word may only describe what is removed.
  {
    suspicion: "deprecation",
    before: objectOf(String.raw`(?<=^|[:,\]] |\b(?:and|we|officially|formally|the now) )deprecated`),
    after: subjectOf("deprecated(?=$|[,;]| because| in favou?r)"),
    examples: [
      "Deprecated the Kiln method `old_door()` in favor of `door()`",
      "Officially deprecated `old_door()`",
      "`old_door()` deprecated because it jams",
    ],
  },
];

/** After such a word, a name is only the place of a change, or what to use in future. */
const LEADS_AWAY =
  /\b(?:us(?:e|es|ing|age)|favou?r|see|from|in|inside|of|on|for|when|if|by|that|which|because|since|so|before|after|via|now|add\w*|new|default|chang\w+|switch|migrate|calls?)\b/;
/** These lead to a replacement. */
const LEADS_TO = /\b(?:to|with|into)\b|->|→|=>|~>/;
/** With these words after it, a name is an owner, a replacement, or nothing that users call. */
const NOT_THE_THING =
  /^'s\b|^ (?:instead|should be used|replaces|dependency|requirement|crate|branch|directory|calls?)\b/;
const CLAUSE_BREAK =
  /[:;(] ?|, (?:and|but|so|thus|hence) |\b(?:note(?: also)?|be aware) that |^as (?:part of this|a result),? /;
const AS_OLD_WAY = /\binstead of (?:the )?$|^(?:using|calling|passing|support for) (?:the (?:[a-z]+ )?)?$/;
const GIVES_WAY = /(?:^|: )use \S+ instead of (?:the )?$/;
/** A note on a fault or a condition removes nothing. */
const ABOUT_A_FAULT = /^(?:\S+: )?(?:fix|resolv|if\b|when\b|revert|restor|un-?deprecat)/i;
const OLD_NAME_STAYS =
  /\b(?:is|are|now|but) deprecated|\bstill\b|\b(?:kept|remains)\b|(?<!\bno )\balias|will be removed/i;
const REFERS_BACK =
  /[.\n] ?(?:It|They|Both|Th(?:is|ese)(?: \w+)?) (?:ha(?:s|ve) been|was|were|is|are) (?:now )?removed\b/;
/** Where a weak sign is believed. */
const FOR_USERS = ["removal", "deprecation", "change", "api-change"];

export type Note = Pick<Entry, "kind" | "inferredKinds" | "actionRequired" | "text" | "section">;

function leadsAway(words: string, { after }: Phrase): boolean {
  // The list may go on: "`a` to `b`, and `c` to `d`".
  const own = /^ ?(?:to|into|with|->|→|=>|~>) /.test(after) ? words.split(/, | and /).at(-1) : words;
  return LEADS_AWAY.test(words) || LEADS_TO.test(own ?? "");
}

function fits({ before: verb, afterObject, after: predicate }: Sign, sides: Phrase): boolean {
  const { before, after } = sides;
  const last = [...before.matchAll(verb)].at(-1);
  const isObject =
    last &&
    afterObject?.test(after) !== false &&
    !leadsAway(before.slice(last.index + last[0].length), sides);
  // The last noun says what goes: "`x` size limit" is a limit, and "`x` error handler" is `x`.
  const noun =
    /^(?: (?!(?:to|and|as|in|on|of|from|for|with|when|if|which|that)\b)(\w+)){0,2}/.exec(after)?.[1] ?? "";
  if (isObject && !HARMLESS.test(noun)) return true;
  const clause = before.split(CLAUSE_BREAK).at(-1) ?? "";
  return (AS_OLD_WAY.test(clause) || !leadsAway(clause, sides)) && predicate?.test(after) === true;
}

/** What the heading of a note, or the line above its list, says of the names in it. */
function suspicionOfNote(
  { kind, inferredKinds, text, section }: Note,
  isItem: boolean,
): Suspicion | undefined {
  if (kind === "removal" || kind === "deprecation") return kind;
  if (REFERS_BACK.test(text) || /^\W*renam/i.test(section.at(-1) ?? "")) return "removal";
  if (!isItem) return undefined;
  const [opening = ""] = text.toLowerCase().split("\n", 1);
  if (
    /\b(?:remov|dropp?|delet|renam)\w*\b/.test(opening) &&
    (opening.endsWith(":") || inferredKinds.includes("removal"))
  )
    return "removal";
  return /deprecat/.test(opening) && opening.endsWith(":") ? "deprecation" : undefined;
}

/** Under "Removed" a deprecation is the past, and under "Deprecations and removals" a bare name may be either. */
function isPastDeprecation(sentence: string, { kind, section }: Note): boolean {
  if (kind === "removal") return /\b(?:was|were|since)\b/.test(sentence);
  return !/deprecat/i.test(sentence) && /remov/i.test(section.at(-1) ?? "");
}

/** What the title or the head of a table says of the names in its first column. */
function suspicionOfTable({ section, text }: Note): Suspicion | undefined {
  const above = `${section.at(-1)} ${text.slice(0, text.search(/\| ?:?-/)).slice(-REACH)}`;
  return /remov|renam/i.test(above) ? "removal" : /deprecat/i.test(above) ? "deprecation" : undefined;
}

/** The tidied text on each side of a name. */
function sidesOfName(sentence: string, name: string): Phrase | undefined {
  const inCode = sentence.indexOf(`\`${name}\``);
  const first = inCode < 0 ? sentence.indexOf(name) : inCode + 1;
  // In "door_total -> door", the second name is also the start of the first.
  const index = sentence[first + name.length] === "_" ? sentence.lastIndexOf(name) : first;
  if (index < 0) return undefined;
  const { before, after } = sidesOf(sentence, { index, end: index + name.length });
  // A list goes on after "`a` (use `b`)", and its later brackets hold replacements too.
  const outer = /\(`?$/.test(before) ? before : before.replace(/ \(use [^()]{1,60}\)/g, "");
  // In "Added `remove()` and `x`", the first is no verb.
  return { before: tidy(outer.replace(/\w+\(\)/g, "x()")), after: tidy(after) };
}

/** Whether a note may remove or deprecate a thing, beyond what the rules found in one statement. */
export function suspicionOf({ name, stage, sentence, line }: Statement, note: Note): Suspicion | undefined {
  if (stage !== "mentioned")
    return stage === "deprecated" && isPastDeprecation(sentence, note) ? "removal" : undefined;
  const sides = name === null ? undefined : sidesOfName(sentence, name);
  if (name === null || !sides || ABOUT_A_FAULT.test(sentence)) return undefined;
  if (givesNewName(sentence, name, note)) return OLD_NAME_STAYS.test(note.text) ? "deprecation" : "removal";
  if (NOT_THE_THING.test(sides.after)) return undefined;
  const { before } = sides;
  if (/\| ?\| $/.test(before))
    return suspicionOfTable(note) ?? (isGoneInRow(name, sides, note) ? "removal" : undefined);
  if (before.endsWith("| ")) return undefined;
  if (before === "" && isOverRemoved(name, note)) return "removal";

  if (note.actionRequired && GIVES_WAY.test(before)) return "removal";
  const isForUsers = note.actionRequired || FOR_USERS.includes(note.kind);
  const signs = SIGNS.filter(
    ({ suspicion, isWeak }) =>
      (isForUsers || !isWeak) && (note.kind !== "removal" || suspicion === "removal"),
  );
  const sign = signs.find((one) => fits(one, sides));
  if (sign?.isRename && note.kind !== "removal" && OLD_NAME_STAYS.test(note.text)) return "deprecation";
  if (sign) return sign.suspicion;
  const isItem = line > 0 && before === "" && note.kind !== "bug";
  const isOpening = note.text.startsWith(sentence.replaceAll("`", "").slice(0, 20));
  const isSubject = (isItem || isOpening) && (AS_OLD_WAY.test(before) || !leadsAway(before, sides));
  return isSubject ? suspicionOfNote(note, isItem) : undefined;
}
