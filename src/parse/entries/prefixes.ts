import { type SectionContext, sectionKind } from "../sections/context.js";
import type { ParseState } from "../state.js";
import { BEHAVIOR_CHANGE, MARKS, type NotePrefix } from "./marks.js";

/** git-cliff's `*(scope)*`. */
const EMPHASISED_SCOPE = /^\(([^()\n]{1,40})\)\s+/;
/** Prefixes that give a scope or a kind, but stay in the text. */
const NAMED_SCOPE = /^([\w@.*/-]{2,60}): /;
const BRACKETED_SCOPE = /^\[(?=[^\]]{0,39}[a-z])([\w@./:-]{2,40})\] /;
/** Without this word, a revert would read as the change that it undoes. */
const REVERT = /^\[?revert(?:\((?<scope>[^()\n]{1,40})\))?!? ?[:\]]/i;
const FIRST_WORD = /^[A-Z][a-z]+ed(?= )/;
const DEPENDENCY = /^(?:deps?:|updated dependencies\b)/i;
const NO_SCOPE =
  /^(?:note|warning|important|alpha|beta|experimental|(?:cve|ghsa|rustsec|pysec|go(?=-\d{4}-))-.*|https?|revert|todo)$/i;
/** The tag in `BUG #12: `, which is taken out of the text as a credit. */
const TAG_OF_NUMBER = /^(?!issue)[a-z]{3,12}(?= #\d)/i;
const MAX_MARKS = 4;

/** What reading a note's start depends on, besides its words. */
export interface PrefixContext {
  /** The type of the inline node at an offset. */
  styleAt(offset: number): string | undefined;
  context: SectionContext;
  state: ParseState;
}

/** Most notes start with two plain words, and so have no prefix. */
const PLAIN_START =
  /^(?!action|breaking|bc |backward|incompatible|bug |new |minor feature|security fix|behavio|dependency |performance |updated dependencies)[a-z-]+ [\w"']/i;

/** Whether the words of a mark are one inline node of one of these types, and what follows them is not. */
function isSetOff(words: string, styles: readonly string[], styleAt: PrefixContext["styleAt"]): boolean {
  const { length } = words.trimEnd();
  const style = styleAt(length - 1) ?? "";
  return styles.includes(style) && styleAt(length) !== style;
}

function readMark(
  text: string,
  styleAt: PrefixContext["styleAt"],
  state: ParseState,
): [NotePrefix, number] | undefined {
  if (REVERT.test(text)) return undefined;
  const style = styleAt(0);
  const [emphasised, scope] = (style === "emphasis" && EMPHASISED_SCOPE.exec(text)) || [];
  if (emphasised && scope) return [{ scope }, emphasised.length];
  for (const { pattern, styles, read } of MARKS) {
    const match = pattern.exec(text);
    if (match && styles && !isSetOff(match[0], styles, styleAt)) continue;
    // In "Fixed `:` in names", the colon is no part of a prefix.
    if (match && style !== "inlineCode" && styleAt(match[0].lastIndexOf(":")) === "inlineCode") continue;
    const prefix = match && read(match.groups ?? {}, state, style === "inlineCode");
    // `**perf:**` is how conventional-changelog sets a scope.
    const isScope = style === "strong" && prefix?.prefixed && !prefix.actionRequired && /^[a-z]/.test(text);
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
  if (BEHAVIOR_CHANGE.test(words)) return { prefixed: "change" };
  const revert = REVERT.exec(words)?.groups;
  if (revert) return { prefixed: "other", ...(revert.scope && { scope: revert.scope }) };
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
  const styleAfterMarks = (offset: number): string | undefined => styleAt(end + offset);
  for (let count = 0; count < MAX_MARKS; count++) {
    const [mark, length = 0] = readMark(text.slice(end), styleAfterMarks, state) ?? [];
    // A prefix that contradicts the known kind is part of the text: `[BUGFIX] perf: …` is a fix in perf.
    const known = prefix.tagged ?? prefix.prefixed ?? sectionKind(context);
    if (!mark || (mark.prefixed && known && mark.prefixed !== known)) break;
    prefix = { ...mark, ...prefix };
    end += length;
  }
  const tag = state.dialect.commitPrefixes ? TAG_OF_NUMBER.exec(text.slice(0, from))?.[0] : undefined;
  const prefixed = tag && state.vocabulary.kindOf(tag);
  return {
    ...readOpening(text.slice(end), styleAfterMarks, state),
    ...(prefixed && { prefixed }),
    ...prefix,
    end,
  };
}
