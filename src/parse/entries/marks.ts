// The marks that give a note its kind, scope or need for action. In the examples, the note itself is always "Seal it".
import type { ParseState } from "../state.js";

/** What the prefixes at the start of a note say. */
export interface NotePrefix {
  /** A kind from a tag such as `[BUGFIX]`. It overrides the section's kind. */
  tagged?: string;
  /** A kind from a commit prefix such as `fix:`. The section's kind overrides it. */
  prefixed?: string;
  scope?: string;
  actionRequired?: boolean;
}

type Groups = Record<string, string | undefined>;

interface MarkRow {
  pattern: RegExp;
  /** If given, the mark must be one whole inline node of one of these types, such as `**Breaking**`. */
  styles?: string[];
  /** Undefined if the match is not a mark after all. `isCode` is whether it is formatted as code. */
  read(groups: Groups, state: ParseState, isCode: boolean): NotePrefix | undefined;
  /** Each note, and what it is read as: its kind, `(scope)`, and `!` if it requires action. */
  examples: Record<string, string>;
}

const EMOJI = String.raw`(?:(?:\p{Extended_Pictographic}\uFE0F?|:[a-z_]+:) {0,2})?`;
const INCOMPATIBLE = "(?:backwards?[ _-])?incompatib(?:le|ility)(?: (?:API )?changes?)?";
const WARNING = `(?:action[ _-]required|breaking(?:[ -](?:API )?changes?)?|semver-major|BC[ -]break(?:s|ing)?(?: changes?)?|${INCOMPATIBLE})`;
/** Before these words, a mark is the subject of its sentence, and stays in the text. */
const GOES_ON = "(?<=breaking change )(?:on|in|to|for|of) ";
const SCOPE = String.raw`\((?<scope>[^()\n]{1,40})\)`;
/** This label stays in the text, since it warns the reader. */
export const BEHAVIOR_CHANGE = /^\[?behaviou?r(?:al)? change(?:[:\]]|$)/i;
const EMPHASIS = ["strong", "emphasis"];

function commitPrefix({ type = "", scope, bang }: Groups, state: ParseState): NotePrefix | undefined {
  const prefixed = state.dialect.commitPrefixes ? state.vocabulary.kindOf(type) : undefined;
  if (!prefixed) return undefined;
  return { prefixed, ...(scope && { scope }), ...(bang && { actionRequired: true }) };
}

const USUAL_TAGS = ["BUGFIX", "FEATURE", "ENHANCEMENT", "IMPROVEMENT", "SECURITY", "CHANGE"];

function isOneLetterOff(word: string, usual: string): boolean {
  return (
    word.length === usual.length && [...word].filter((letter, index) => letter !== usual[index]).length === 1
  );
}

function readTag({ tag: written = "" }: Groups, state: ParseState): NotePrefix | undefined {
  // Ember adds the channel that a fix is for.
  const tag = written.replace(/(?<=[A-Z]) (?:beta|release|stable|lts|canary)$/, "");
  if (BEHAVIOR_CHANGE.test(tag)) return undefined;
  if (tag !== tag.toUpperCase()) return commitPrefix({ type: tag }, state);
  const [first = ""] = tag.split("/");
  const tagged = state.vocabulary.kindOf(USUAL_TAGS.find((usual) => isOneLetterOff(first, usual)) ?? first);
  return tagged ? { tagged } : undefined;
}

/** Prefixes that are removed from the text. They may come in any order. */
export const MARKS: MarkRow[] = [
  {
    pattern: new RegExp(
      String.raw`^${EMOJI}(?:[[(] ?(?:${WARNING}|BC) ?[\])](?::| [-–—](?= ))?|${WARNING}(?: ?[:.!](?: -(?= ))?| [-–—](?= )|(?= *(?:\n\n|$))))\s*`,
      "iu",
    ),
    read: () => ({ actionRequired: true }),
    examples: {
      "ACTION REQUIRED: Seal it": "uncategorized!",
      "⚠️ Breaking change - Seal it": "uncategorized!",
      "BC Break: Seal it": "uncategorized!",
      "[BC BREAK] Seal it": "uncategorized!",
      "[BREAKING] - Seal it": "uncategorized!",
      "[ Breaking ] Seal it": "uncategorized!",
      "*Backwards-incompatible*: Seal it": "uncategorized!",
      "__BACKWARD_INCOMPATIBILITY__: Seal it": "uncategorized!",
      "(SEMVER-MAJOR) Seal it": "uncategorized!",
    },
  },
  {
    pattern: new RegExp(String.raw`^${EMOJI}${WARNING}\s+(?!\s|${GOES_ON})`, "iu"),
    styles: [...EMPHASIS, "inlineCode"],
    read: (_, { dialect }) => (dialect.commitPrefixes ? { actionRequired: true } : undefined),
    examples: { "**Breaking** Seal it": "uncategorized!", "_breaking_ Seal it": "uncategorized!" },
  },
  {
    pattern: new RegExp(
      String.raw`^${EMOJI}[[【](?<tag>[\p{L} /-]{2,30})[\]】](?:[:：]| :(?= )| [-–](?= ))?\s*`,
      "u",
    ),
    read: readTag,
    examples: {
      "[BUGFIX] Seal it": "bug",
      "🐛 [BUGFIX] Seal it": "bug",
      "[FEAT] : Seal it": "feature",
      "[Tests] - Seal it": "other",
      "[BUGFIX beta] Seal it": "bug",
      "[FEATURF] Seal it": "feature",
      "【修复】Seal it": "bug",
    },
  },
  {
    pattern: new RegExp(
      String.raw`^${EMOJI}(?!deps?:|styles:)(?<type>[Bb]ug [Ff]ix|(?:[Nn]ew|Minor) [Ff]eature|Security [Ff]ix|New API(?!: (?:simpler|more|less|easier|faster) )|Dependency [Uu]pdate|Performance [Ii]mprovement|\p{L}{2,14})(?:(?: (?!\(http))?${SCOPE})?(?<bang>!)?(?: {0,4}: |：|(?<=\)!?):)\s*`,
      "u",
    ),
    read: (groups, state, isCode) => (isCode ? undefined : commitPrefix(groups, state)),
    examples: {
      "fix: Seal it": "bug",
      "fix (door):Seal it": "bug(door)",
      "feat(door)!: Seal it": "feature(door)!",
      "Bug fix: Seal it": "bug",
      "perf : Seal it": "performance",
    },
  },
  {
    pattern: new RegExp(
      String.raw`^(?<type>[A-Z][a-z]{1,13}(?=\()|(?:ADDED|FIXED|CHANGED|REMOVED)(?= [A-Z])|Feat|Fix|Perf|Chore|Refactor|\p{sc=Han}{2,4})(?:${SCOPE})?\s+`,
      "u",
    ),
    read: (groups, state, isCode) => (isCode ? commitPrefix(groups, state) : undefined),
    examples: {
      "`Fix(Core)` Seal it": "bug(Core)",
      "`Chore` Seal it": "other",
      "`FIXED` Seal it": "bug",
      "`修复` Seal it": "bug",
    },
  },
  {
    pattern: /^\((?<type>fix|bugfix|feat|feature|chore|perf|refactor)\):? /i,
    read: commitPrefix,
    examples: { "(fix) Seal it": "bug", "(feat): Seal it": "feature" },
  },
  {
    pattern: /^(?<type>Fix(?:ed)?|Bug ?[Ff]ix|Add(?:ed)?|New|Feature|Enhancement|Performance|Security) [-–] /,
    read: (groups, state, isCode) => (isCode ? undefined : commitPrefix(groups, state)),
    examples: { "Fix - Seal it": "bug", "Enhancement - Seal it": "feature" },
  },
  {
    pattern: /^(?<type>Feature|Fix) \/ (?:(?:Feature|Fix)(?: \/ )?)?(?<bang>(?:Minor )?BC [Bb]reak)?: /,
    read: commitPrefix,
    examples: {
      "Feature / BC break: Seal it": "feature!",
      "Feature / Fix: Seal it": "feature",
      "Fix / BC Break: Seal it": "bug!",
    },
  },
  {
    // Before a word in lower case, the tag may be the subject: "`Feature` is now exported".
    pattern:
      /^(?<type>Feature|FEATURE|Bug ?[Ff]ix|BUGFIX|Security|SECURITY|Deprecation|DEPRECATION|Enhancement|Improvement|Performance)\s+(?!is |are |now |no |has |can |and |of |in |for )/,
    styles: [...EMPHASIS, "inlineCode"],
    read: commitPrefix,
    examples: {
      "`Feature` Seal it": "feature",
      "**SECURITY** Seal it": "security",
      "*Deprecation* Seal it": "deprecation",
    },
  },
];
