// Tells whether a text announces a break or asks its reader to act.
import { type Sentence, tidy } from "../sentences.js";
import { ACTION_RULES } from "./action-rules.js";
import { BREAK_RULES, type Rule } from "./break-rules.js";
import { isGivenAsReason, isTakenBack } from "./denials.js";
import { FLAG_WORDS, flaggedIn } from "./flags.js";

/** How much of a sentence is read. */
const MAX_LENGTH = 600;

/** Every rule holds one of these, and few sentences do. */
const HINT =
  /bre?ak|a[pb]i (?:has )?(?:been )?change|changed api|soname|soversion|bc (?:not|warn|change)|stop working|compatib|action|upgrad|intervention|兼容|破坏性|bumps the|migrating from|make sure|you should|if affected|updating to|must|should now|needs? to|ha(?:ve|s) to|incompat|require|needed|your|after updating|semver|downgrad|mandatory|optional|to migrate|not update|n't update|this changes|(?:r|al) change|changed behav|now expect|to start|to boot|now takes|signature|existing|^old |major (?:version|release)|(?:old|previous|former|original|prior|this) behavio|can no longer|will fail|with strict|strictly|rel(?:y|ied) on|you (?:have )?enabled|to continue|affects you|changes to (?:the )?a[pb]i/;
const IN_ANY_LINE = new RegExp(`${HINT.source.replace("^", "")}|${FLAG_WORDS}`, "i");

/** A quick look at a whole text, which saves splitting most prose into sentences. */
export function mayAskForAction(markdown: string): boolean {
  return IN_ANY_LINE.test(markdown.replace(/\s+/g, " "));
}

function fits(rules: readonly Rule[], { text, lower }: Sentence, opening = lower): boolean {
  if (!HINT.test(lower)) return false;
  const tidied = tidy(text.slice(0, MAX_LENGTH)).replace(/\.$|\b_+|_+\b/g, "");
  return rules.some((rule) => {
    const match = rule.pattern.exec(tidied);
    if (!match) return false;
    const before = tidied.slice(Math.max(0, match.index - 80), match.index);
    const isReason = BREAK_RULES.includes(rule) && isGivenAsReason(opening, tidied.slice(0, match.index));
    if (isReason && !/^(?:is|may|might|will|could) /.test(match[0])) return false;
    return !isTakenBack(before, tidied.slice(match.index + match[0].length));
  });
}

const SHOUTED_ORDER = /(?<!["“`])\b[Yy]ou [*_]{0,2}MUST\b/;
const ALL_RULES = [...BREAK_RULES, ...ACTION_RULES];

/** The first sentence of some prose that announces a break. "No breaking changes" does not. */
export function breakAnnouncedIn<T extends Sentence>({
  sentences,
}: {
  sentences: readonly T[];
}): T | undefined {
  return sentences.find(
    // A heading "Breaking changes" may have only "None" under it.
    (sentence, index) =>
      fits(BREAK_RULES, sentence) && !/^(?:none|n\/a)\W*$/i.test(sentences[index + 1]?.text ?? ""),
  );
}

/** Whether a text announces a break, tells its reader to do something for the upgrade, or is flagged as a warning. */
export function asksForAction({ sentences }: { sentences: readonly Sentence[] }, filed?: string): boolean {
  // The docs describe the breaks of other releases.
  const rules =
    filed === "documentation" &&
    !sentences.some(({ lower }) => /\bthis (?:is a breaking|(?:release|version) is)/.test(lower))
      ? ACTION_RULES
      : ALL_RULES;
  // A bug fix may be named after the message that it ends.
  const quotesMessage =
    filed === "bug" && sentences[0]?.text.startsWith("Warning: ") && sentences.length === 1;
  return (
    sentences.some(
      (sentence) => SHOUTED_ORDER.test(sentence.text) || fits(rules, sentence, sentences[0]?.lower),
    ) ||
    (!quotesMessage && flaggedIn({ sentences }) !== undefined)
  );
}
