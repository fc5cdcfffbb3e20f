import type { List, RootContent } from "mdast";
import { sourceOf } from "../../markdown/nodes.js";
import { textOf } from "../../markdown/plain.js";
import type { ParseState } from "../state.js";
import type { SectionContext } from "./context.js";

const ANNOUNCES_BREAKING =
  /(?<!\bnon-|\bno |\bnot |\bwithout )\b(?:(?:breaking|incompatible) changes?|BC breaks?)\b[^.]{0,60}:$|^breaking (?:for|if|when)\b.{0,80}:$/i;
const THANKS =
  /^(?:\w+ ){0,2}(?:thank(?:s| you)|appreciate)\b(?:.{0,80}\b(?:contribut|reviewers|members|people|everyone|following|developers)|.{0,120} (?:to|by):$| to:$)|\b(?:people|users|developers) (?:who |have )?contributed\b/i;
const PLACEHOLDER = /^\W{0,9}(?:none|n\/a)\W{0,9}$/i;
const MAX_NAME_WORDS = 4;
const NO_CHANGES = String.raw`none|nothing(?: \w+ed)?|n/a|no (?:[\w-]+ ){0,2}(?:changes|deprecations|removals|fixes|features|issues)`;
const NOTHING = new RegExp(
  String.raw`^(?:[-*+] +)?[*_(]{0,2}(?:there (?:are|were) )?(?:${NO_CHANGES})(?: (?:in |for )?this \w+| yet)?[.!*_)]{0,3}\s*$`,
  "i",
);

/** Whether a bullet or paragraph only says "None", "N/A" or the like. */
export function saysNone(markdown: string): boolean {
  return NOTHING.test(markdown);
}

/**
 * Whether a list under a thank-you names people. Notes can follow a thank-you too, so it must look like names, and
 * come after some notes or after "by:".
 */
function listsPeople(list: List, sentence: string, context: SectionContext, state: ParseState): boolean {
  const isAnnounced = sentence.endsWith(" by:");
  if (!isAnnounced && state.parsed.entries.at(-1)?.release !== context.release) return false;
  const texts = list.children.map((item) => textOf(item, state.document));
  if (texts.some((text) => /#\d/.test(text))) return false;
  const names = texts.map((text) => (text.split(" (", 1)[0] ?? "").split(" "));
  // A note's later words are in lower case. So are a few names, hence the majority vote.
  const sure = names.filter((words) => !words.slice(1).some((word) => /^\p{Ll}/u.test(word)));
  const areShort = isAnnounced || names.every(({ length }) => length <= MAX_NAME_WORDS);
  return areShort && sure.length * 2 > names.length;
}

/** The context of a list's bullets, given the sentence that may introduce them. */
export function contextOfList(
  list: List,
  above: RootContent | undefined,
  outer: SectionContext,
  state: ParseState,
): SectionContext {
  const sentence = above?.type === "paragraph" ? textOf(above, state.document) : "";
  const source = sourceOf(list, state.document);
  // "Nothing yet" fills a template. A bare "N/A" may be a forgotten note, so it stays one for `check` to report,
  // except where it would count as a breaking change.
  const mayBeFiller = state.dialect.paragraphNotes && outer.release !== null && !PLACEHOLDER.test(source);
  const isEmpty = (outer.actionRequired || mayBeFiller) && saysNone(source);
  if (isEmpty || (THANKS.test(sentence) && listsPeople(list, sentence, outer, state)))
    return { ...outer, noNotes: true };
  return ANNOUNCES_BREAKING.test(sentence) ? { ...outer, actionRequired: true, isLabelled: true } : outer;
}
