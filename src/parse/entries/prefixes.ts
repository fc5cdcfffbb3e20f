import { type SectionContext, sectionKind } from "../sections/context.js";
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

interface PrefixRule {
  pattern: RegExp;
  /** Undefined if the match is not a prefix after all. `code` is whether it is formatted as code. */
  read(groups: Record<string, string | undefined>, state: ParseState, code: boolean): NotePrefix | undefined;
}

const EMOJI = String.raw`(?:(?:\p{Extended_Pictographic}\uFE0F?|:[a-z_]+:) {0,2})?`;
const WARNING = "(?:action[ _-]required|breaking(?:[ -]changes?)?|semver-major)";
const SCOPE = String.raw`\((?<scope>[^()\n]{1,40})\)`;

function commitPrefix(
  { type = "", scope, bang }: Record<string, string | undefined>,
  state: ParseState,
): NotePrefix | undefined {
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

/** Prefixes that are removed from the text. They may come in any order. */
const MARKS: PrefixRule[] = [
  {
    pattern: new RegExp(
      String.raw`^${EMOJI}(?:[[(]${WARNING}[\])]:?|${WARNING}(?: ?[:.!]| [-–—](?= )|(?= *(?:\n\n|$))))\s*`,
      "iu",
    ),
    read: () => ({ actionRequired: true }),
  },
  {
    pattern: /^[[【](?<tag>[\p{L} /-]{2,30})[\]】][:：]?\s*/u,
    read({ tag = "" }, state): NotePrefix | undefined {
      if (tag !== tag.toUpperCase()) return commitPrefix({ type: tag }, state);
      const [first = ""] = tag.split("/");
      const tagged = state.vocabulary.kindOf(
        USUAL_TAGS.find((usual) => isOneLetterOff(first, usual)) ?? first,
      );
      return tagged ? { tagged } : undefined;
    },
  },
  {
    pattern: new RegExp(
      String.raw`^${EMOJI}(?!deps?:)(?<type>Bug [Ff]ix|New [Ff]eature|\p{L}{2,14})(?:${SCOPE})?(?<bang>!)?(?:: |：)\s*`,
      "u",
    ),
    read: (groups, state, code) => (code ? undefined : commitPrefix(groups, state)),
  },
  {
    // Set as code: `Fix(Core)`, `Chore`, `修复`.
    pattern: new RegExp(
      String.raw`^(?<type>[A-Z][a-z]{1,13}(?=\()|Feat|Fix|Perf|Chore|Refactor|\p{sc=Han}{2,4})(?:${SCOPE})?\s+`,
      "u",
    ),
    read: (groups, state, code) => (code ? commitPrefix(groups, state) : undefined),
  },
];

/** git-cliff's `*(scope)*`. */
const EMPHASISED_SCOPE = /^\(([^()\n]{1,40})\)\s+/;
/** Prefixes that give a scope or a kind, but stay in the text. */
const NAMED_SCOPE = /^([\w@.*/-]{2,60}): /;
const BRACKETED_SCOPE = /^\[(?=[^\]]{0,39}[a-z])([\w@./:-]{2,40})\] /;
const FIRST_WORD = /^[A-Z][a-z]+ed(?= )/;
const DEPENDENCY = /^(?:deps?:|updated dependencies\b)/i;
const NO_SCOPE =
  /^(?:note|warning|important|alpha|beta|experimental|(?:cve|ghsa|rustsec|pysec|go(?=-\d{4}-))-.*|https?|revert|todo)$/i;
const MAX_MARKS = 4;

/** What reading a note's start depends on, besides its words. */
export interface PrefixContext {
  /** The type of the inline node at an offset. */
  styleAt(offset: number): string | undefined;
  context: SectionContext;
  state: ParseState;
}

/** Most notes start with two plain words, and so have no prefix. */
const PLAIN_START = /^(?!action|breaking|bug |new feature|updated dependencies)[a-z-]+ [\w"']/i;

function readMark(
  text: string,
  style: string | undefined,
  state: ParseState,
): [NotePrefix, number] | undefined {
  const [emphasised, scope] = (style === "emphasis" && EMPHASISED_SCOPE.exec(text)) || [];
  if (emphasised && scope) return [{ scope }, emphasised.length];
  for (const { pattern, read } of MARKS) {
    const match = pattern.exec(text);
    const prefix = match && read(match.groups ?? {}, state, style === "inlineCode");
    // `**perf:**` is how conventional-changelog sets a scope.
    const isScope = style === "strong" && prefix?.prefixed && /^[a-z]/.test(text);
    if (match && prefix && !isScope) return [prefix, match[0].length];
  }
  return undefined;
}

/** What a note's own first words say: `deps:`, `fan:`, `[fan]`, or a `**Fixed**` that is set off as a tag. */
function readOpening(words: string, styleAt: PrefixContext["styleAt"], state: ParseState): NotePrefix {
  if (DEPENDENCY.test(words)) return { prefixed: "dependency" };
  const named = NAMED_SCOPE.exec(words)?.[1];
  if (!state.dialect.commitPrefixes)
    return named && !NO_SCOPE.test(named) && !state.vocabulary.kindOf(named) ? { scope: named } : {};
  const scope = named ?? BRACKETED_SCOPE.exec(words)?.[1];
  if (scope) return NO_SCOPE.test(scope) ? {} : { scope };
  const word = styleAt(0) === "strong" ? FIRST_WORD.exec(words)?.[0] : undefined;
  const prefixed = word && styleAt(word.length) !== "strong" ? state.vocabulary.kindOf(word) : undefined;
  return prefixed ? { prefixed } : {};
}

/** Reads the prefixes that start at `from`. `end` is the offset at which the note's own words begin. */
export function readPrefix(
  text: string,
  from: number,
  { styleAt, context, state }: PrefixContext,
): NotePrefix & { end: number } {
  if (PLAIN_START.test(text) && from === 0 && styleAt(0) === "text") return { end: 0 };
  let prefix: NotePrefix = {};
  let end = from;
  for (let count = 0; count < MAX_MARKS; count++) {
    const [mark, length = 0] = readMark(text.slice(end), styleAt(end), state) ?? [];
    // A prefix that contradicts the known kind is part of the text: `[BUGFIX] perf: …` is a fix in perf.
    const known = prefix.tagged ?? prefix.prefixed ?? sectionKind(context);
    if (!mark || (mark.prefixed && known && mark.prefixed !== known)) break;
    prefix = { ...mark, ...prefix };
    end += length;
  }
  return { ...readOpening(text.slice(end), (offset) => styleAt(end + offset), state), ...prefix, end };
}

const ACTION_REQUIRED = /\baction(?<!\b(?:no|not|see|any|without)\s(?:\w+\s){0,2}action)[\s_-]required\b/i;
const BREAKING =
  /(?<!NON.|NOT? )\bBREAKING\b|[[(](?:[\w-]{1,20}, ?){0,3}[Bb]reaking(?: [Cc]hange)?(?:, ?(?!non)[\w-]{1,20}){0,3}[\])]|\n\W{0,4}Breaking [Cc]hanges?:/;
const INCOMPATIBLE = /[[(]backwards?[ -]incompatible(?: change)?[\])]/i;

/** Whether a note says, anywhere in its text, that its reader must act. */
export function saysActionRequired(text: string): boolean {
  if (!/required|breaking|incompatible/i.test(text)) return false;
  return [ACTION_REQUIRED, BREAKING, INCOMPATIBLE].some((sign) => sign.test(text));
}
