import type { List, RootContent } from "mdast";
import type { PatternRow } from "../../dialects/definition.js";
import { sourceOf } from "../../markdown/nodes.js";
import { collapseWhitespace, textOf } from "../../markdown/plain.js";
import { opensAsOpenIssue } from "../../meaning/index.js";
import { KNOWN_ISSUE } from "../../model/kinds.js";
import { saysNone } from "../entries/fillers.js";
import { TOUCHES_ON_CHANGE, withoutByline } from "../entries/sentences.js";
import type { ParseState } from "../state.js";
import { PLANNED, type SectionContext } from "./context.js";
import { FIXES_VULNERABILITIES } from "./meanings.js";

/** A sentence above a list of breaking changes. */
export const ANNOUNCES_BREAKING: PatternRow = {
  pattern:
    /(?<!\bnon[- ]|\bno |\bnot |\bwithout )(?<!\b(?:no|not|non) [\w"-]{1,20} |\bnot ")\b(?:breaking|(?:backwards?[ -])incompatible|incompatible changes?|incompatibilities|BC breaks?|semver-major|(?:may|might|could|likely to) break)\b(?:(?:[^.]|\.\S){0,80}:|(?<=^.{0,50}) changes)$|^breaks (?:[\w&]+ ){0,4}compatibility\b[^.]{0,40}:$/i,
  examples: [
    "This release has two breaking changes:",
    "Breaking for gas kilns:",
    "It includes some breaking changes. Most notably:",
    "Gas kilns - API/Breaking Changes",
    "These changes, though technically breaking, will affect few:",
    "Breaks header compatibility due to:",
    "Changes that are likely to break a firing:",
  ],
};
const ANNOUNCES_NO_BREAK = /(?<!\b(?:and|or) )\bnon[- ]?breaking changes(?: \w+){0,4}:$/i;
const ANNOUNCES_SECURITY_FIXES = new RegExp(
  String.raw`${FIXES_VULNERABILITIES}:$|^(?:\w+ ){0,3}vulnerabilities have been (?:addressed|fixed)\b[^.]{0,40}:?$`,
  "i",
);
const ANNOUNCES_REVERTS =
  /^(?:(?:the following|these) (?:\w+ )?(?:are|were|have been) (?:reverted|rolled back)|(?:this \w+ reverts|(?:we )?reverted)(?: (?:the following|these)(?: \w+)?)?)(?:,? (?:due to|because|since|as|which|that) [^.]{1,120})?:$/i;
/** The section of the steps below such a sentence. */
export const UPGRADING = "Upgrading";
const ANNOUNCES_STEPS =
  /(?:^|\bto be aware of )(?:when|before|after|while) (?:upgrading|migrating)\b(?:[^.]|\.\S){0,120}:$|\b(?:migration|upgrade) (?:checklist|steps):$|^important(?: changes| notes?)?:$/i;
/** Such a line goes on with the sentence before it. */
const IN_PARTICULAR =
  /(?<!\b(?:avoid|prevent)\w* [\w ]{1,40})\. (?=(?:most notably|notably|in particular|namely|specifically|they are|these are):$)/i;
const THANKS =
  /^(?:we(?: would|['’]d) like to )?(?:\w+ ){0,3}(?:thank(?:s| you)?|appreciate)\b(?: to ?\.{3}$|.{0,80}\b(?:contribut|reviewers|members|people|everyone|following|developers)|.{0,120} (?:to|by):$| to:$)|\b(?:people|users|developers) (?:who |have )?contributed\b|\b(?:possible|brought to you) (?:by|thanks to)\b.{0,80}:$/i;
const THANKED_FOR = /^@[\w-]+(?:(?:,| and|, and) @[\w-]+)*(?: and other(?:s| \w+))? for /;
/** A numbered list under such a title gives steps to follow. */
const HOW_TO =
  /^\W{0,4}(?:migrati(?:on|ng)|upgrading|upgrade (?:guide|instructions|steps|path)|how to|install)/i;
/** Above the first release, a list under such a word shows contributors how to write a note. */
const SAMPLE = /^(?:(?:entry|note) )?(?:template|example|format)s?:?$/i;
/** Under such a title, a list of links is for further reading. In a Terraform provider, "Resources" holds notes. */
const FURTHER_READING = /^(?:references|resources|links|see also|further reading):?$/i;
const MAX_NAME_WORDS = 4;

function listsLinks(
  { children }: List,
  { section, kind, actionRequired }: SectionContext,
  { document }: ParseState,
): boolean {
  return (
    !kind &&
    !actionRequired &&
    FURTHER_READING.test(section.at(-1) ?? "") &&
    children.every((item) => {
      const words = textOf(item, document);
      const hasLink = /https?:|\]\(/.test(sourceOf(item, document));
      return (
        hasLink &&
        !/#\d|\/pull\/\d/.test(words) &&
        !TOUCHES_ON_CHANGE.pattern.test(words.replace(/https?:\S+/g, ""))
      );
    })
  );
}

/**
 * Whether a list under a thank-you names people. Notes can follow a thank-you too, so it must look like names, and
 * come after some notes or after "by:".
 */
function listsPeople(list: List, sentence: string, context: SectionContext, state: ParseState): boolean {
  const texts = list.children.map((item) => textOf(item, state.document));
  if (texts.some((text) => /#\d/.test(text))) return false;
  if (texts.every((text) => THANKED_FOR.test(text))) return true;
  const isAnnounced = /(?: by|contributors to this release):$/.test(sentence);
  if (!isAnnounced && state.parsed.entries.at(-1)?.release !== context.release) return false;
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
  const sentence =
    above?.type === "paragraph" ? withoutByline(collapseWhitespace(textOf(above, state.document))) : "";
  const isEmpty = outer.actionRequired && saysNone(sourceOf(list, state.document));
  const areSteps =
    list.ordered &&
    state.dialect.paragraphNotes &&
    !outer.actionRequired &&
    HOW_TO.test(outer.section.at(-1) ?? "");
  const isSample = outer.release === null && SAMPLE.test(sentence);
  const arePeople = THANKS.test(sentence) && listsPeople(list, sentence, outer, state);
  if (isEmpty || areSteps || isSample || arePeople || listsLinks(list, outer, state))
    return { ...outer, noNotes: true };
  if (sentence.endsWith(":") && opensAsOpenIssue(sentence))
    return {
      ...outer,
      kind: KNOWN_ISSUE,
      vague: false,
      section: /\bplanned for\b/i.test(sentence) ? [...outer.section, PLANNED] : outer.section,
    };
  if (ANNOUNCES_REVERTS.test(sentence)) return { ...outer, section: [...outer.section, "Reverted"] };
  if (state.dialect.colonHeadings && ANNOUNCES_NO_BREAK.test(sentence))
    return { ...outer, actionRequired: false };
  if (
    state.dialect.colonHeadings &&
    !outer.kind &&
    ANNOUNCES_SECURITY_FIXES.test(sentence) &&
    !ANNOUNCES_BREAKING.pattern.test(sentence)
  )
    return { ...outer, kind: "security" };
  if (ANNOUNCES_BREAKING.pattern.test(sentence.replace(IN_PARTICULAR, ", ")))
    return { ...outer, actionRequired: true, isLabelled: true };
  const areUpgradeSteps =
    state.dialect.colonHeadings && !outer.actionRequired && ANNOUNCES_STEPS.test(sentence);
  return areUpgradeSteps ? { ...outer, section: [...outer.section, UPGRADING] } : outer;
}
