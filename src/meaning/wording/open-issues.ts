// A release's notes may tell of what it does not do. The numbers and advisories that they cite are then not in it.
import type { Entry } from "../../model/index.js";
import { KNOWN_ISSUE } from "../../model/kinds.js";
import { tidy } from "../sentences.js";

const MAX_LENGTH = 200;
const THESE = String.raw`(?:note that )?(?:the following|these)(?: \w+){0,3}?`;
const THIS_RELEASE = "this (?:release|version)";
const LEFT_OUT = "(?:was|were|is|are) (?:left out|postponed|deferred)|did(?: not|n't) make (?:it|the cut)";

/** How a note, or the sentence above a list, opens if it tells of something that is still to be done. */
export const OPEN_RULES: readonly { pattern: RegExp; examples: string[] }[] = [
  {
    pattern:
      /^(?:known (?:issue|bug|defect|problem|limitation|regression)s?|not (?:yet )?fixed|unfixed|(?:still )?to ?do|won'?t ?fix)(?: ?:| ?- |(?<=^known \w+s)\.\s)/,
    examples: [
      "Known bug: the door jams",
      "Known defects. The door jams",
      "Not yet fixed: the door jams",
      "Still to do:",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`^${THESE} (?:(?:is|are|ha(?:s|ve)) not (?:yet )?(?:been )?(?:fixed|resolved|addressed|patched)|(?:remains?|(?:is|are) still) (?:open|unfixed|unresolved)|${LEFT_OUT}|(?:will be fixed in|(?:is|are) planned for(?= the next| a future| v?\d)) )|^(?:the following|these) known (?:issue|bug|problem)s? (?:exist|remain)|^we are aware of (?:the following|these)\b`,
    ),
    examples: [
      "The following are not fixed:",
      "These issues remain open:",
      "The following fixes did not make it:",
      "These are planned for the next release:",
      "We are aware of the following issues:",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`^${THIS_RELEASE} (?:is (?:still )?(?:vulnerable to|affected by)|still (?:crashes|fails|leaks)|does(?: not|n't) (?:yet )?(?:fix|(?:include|contain) (?:the|a|these) (?:following )?fix(?:es)?))\b`,
    ),
    examples: ["This release is still affected by:", "This version does not include the fix for the jam"],
  },
  {
    pattern: new RegExp(
      String.raw`^(?:the|a) fix for [^,;.]{1,80} (?:will (?:follow|be in|come)|${LEFT_OUT})\b|^(?:postpone|defer)\w* the fix\b|^the [^,;.]{1,80} is not (?:yet fixed|fixed yet)\b`,
    ),
    examples: [
      "The fix for the jam will be in 1.2.0",
      "Postpone the fix for the jam",
      "The jam is not fixed yet",
    ],
  },
];

/** Such a title may also name a component, or stand over steps to take, so its notes stay what they are. */
const OPEN_TITLE =
  /^(?:limitations|to ?do|roadmap|coming soon|next steps|future (?:plans|work)|planned(?: features| changes| for v?\d\S*)?|postponed|deferred|not (?:included|(?:included )?in this release)):?$/i;

export function opensAsOpenIssue(text: string): boolean {
  const opening = tidy(text.slice(0, MAX_LENGTH));
  return OPEN_RULES.some(({ pattern }) => pattern.test(opening));
}

/** Whether a note may tell of something that its release has not done. */
export function isOpenIssue({ kind, text, section }: Pick<Entry, "kind" | "text" | "section">): boolean {
  return kind === KNOWN_ISSUE || section.some((title) => OPEN_TITLE.test(title)) || opensAsOpenIssue(text);
}

/** Under "Closed issues", a note's words are those of the user who complained. */
export function isTitleOfReport({ section }: Entry): boolean {
  return /^closed issues:?$/i.test(section.at(-1) ?? "");
}
