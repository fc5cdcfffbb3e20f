import { type Sentence, tidy } from "../sentences.js";

interface Rule {
  pattern: RegExp;
  example: string;
}

/** How much of a sentence is read. */
const MAX_LENGTH = 600;
const BEFORE_UPGRADE = "(?:before|prior to) (?:you |the |an? )?(?:upgrad|updating to)";
const MUST = "(?:must|needs? to|(?:has|have) to|(?:is|are|be) required to)";

/** Ways to say that a release breaks something. */
export const BREAK_RULES: readonly Rule[] = [
  {
    pattern: /\bbreaking[ -](?:api |behaviou?r(?:al)? )?changes?\b/,
    example: "This release has several breaking changes.",
  },
  {
    pattern: /^[^a-z]{0,12}(?:\w+: )?\W?breaking(?:[:!)\]]| -|$)|[([]breaking[)\]]/,
    example: "> ⚠️ **Breaking:** Node 18 is needed.",
  },
  {
    pattern:
      /\b(?:backwards?|source|binary)(?:-level)?[ -]incompatib|\bincompatible (?:(?:a[pb]i )?changes?|with (?:the )?previous)\b|\b(?:not|n't|no longer) backwards?[ -]compatible|\bbreaks? (?:(?:some|the|api|abi|binary|source|backwards?|v?\d\S*)[ -]){0,3}compatibility|\bcompatibility (?:with [\w. ]{1,30} )?is broken|\bbc breaks?\b/,
    example: "The new format is not backwards compatible.",
  },
  {
    pattern:
      /\b(?:is|be) (?:a )?breaking\b|\bthis (?:\w+ )?(?:will|may|might|could) break\b(?! (?:right|out|at|into)\b)|\b(?:will|may|might|could) break (?:your|existing)\b|\bbreak(?:s|ing) (?:the )?a[pb]i\b(?! features)/,
    example: "This may break your plugins.",
  },
  { pattern: /\baction[ -](?:is )?(?:required|needed)\b/, example: "Action required: rotate your keys." },
];

/** Ways to tell the reader to do something for the upgrade. */
export const ACTION_RULES: readonly Rule[] = [
  {
    pattern: new RegExp(
      `\\b(?:${MUST}|should|please|ensure|make sure|migrate|update|delete|remove|convert|back up)\\b.*\\b${BEFORE_UPGRADE}`,
    ),
    example: "Follow the guide to migrate prior to upgrading.",
  },
  {
    pattern: new RegExp(
      `(?:^|: )(?:${BEFORE_UPGRADE}|(?:after|when|on) upgrad).*\\b(?:${MUST}|should|please|ensure|make sure)\\b`,
    ),
    example: "Before upgrading a cluster, all claims must be deleted.",
  },
  {
    pattern: new RegExp(`\\b${MUST} .*\\b(?:after|when) upgrading`),
    example: "You have to log in again after upgrading.",
  },
  {
    pattern: new RegExp(
      `\\b(?:you|users?|operators?|admin(?:istrator)?s?|callers|consumers)(?: will|'ll)? (?:now |also )?${MUST} (?:now |manually )?(?:update|migrate|switch|change|remove|rename|replace|recreate|regenerate|upgrade|move)\\b`,
    ),
    example: "Users will need to update their config files.",
  },
  {
    pattern: /\b(?:must|needs? to) (?:now )?be (?:manually )?(?:migrated|updated to|recreated|regenerated)\b/,
    example: "All plugins must be updated to the new protocol.",
  },
];

const HINT = /break|compatib|action|upgrad|updating to|must|needs? to|ha(?:ve|s) to|required to/;
/** Just before the words of a rule, or among them, these take them back or put them in another release. */
const DENIED_BEFORE =
  /(?:\b(?:no|not|non|without|never|nothing|avoid\w*|prevent\w*|would|revert\w*|address\w*|(?<!\b(?:this|the) )fix\w*|accidental\w*|unintend\w*|unintentional\w*|detect\w*|future|upcoming|upstream|zero|subject to|there may be)|n't)[ -](?:[^ ,:]+ ){0,4}$|\b(?:as|because|since) (?:\S+ )?v?\d\S* ha[sd] $|\b(?:when|whether) (?:\w+ )?$|\bwas introduced\b.*, with [a-z ]+$/;
const DENIED_AFTER =
  /^\W{0,3}(?:none|no\b(?! longer)|n\/a)|^ (?:[\w']+ ){0,3}in (?:a|the) (?:future|next)\b|^ (?:change )?to (?:add|remove|change|do|fix) (?:that|this|it)\b|^ in (?!v?\d|version|release|the\b)\S+ v?\d|^ (?:coming in|may be made|fix|promise|policy|detect\w+|docs?|labels?)\b/;

/**
 * Anywhere before it in its clause, these words make a break another project's, an earlier one that is mended, a mere
 * topic, or one that is not expected.
 */
const NOT_ITS_OWN =
  /(?:^(?:\w+: )?(?:(?:adapt|adjust|updat|compat|work ?around|handl)\w* (?:[^ ,:]+ )?(?:to|for|with)|fix(?:e[sd])? (?:an? )?(?:bug|issue|regression|build)s?|revert\w*|fix\w* [^,:;]* \S+ v?\d\S*(?= $)|removed?(?: an?| the)?(?= $))|\b(?:notes? (?:about|on)|(?:chance|risk|likelihood) of|(?:not|n't) (?:expect|plan|intend|anticipate)|(?:un|less )likely to|next (?:major )?(?:release|version))) [^,:;]*$/;
/** "Update to clay 4, which is a breaking change" claims the break all the same. */
const CLAIMS = /\b(?:this (?!library|crate|package|project)|(?:which|but) )(?:\w+ ){0,4}$|[([]$/;

function fits(rules: readonly Rule[], { text, lower }: Sentence): boolean {
  if (!HINT.test(lower)) return false;
  const tidied = tidy(text.slice(0, MAX_LENGTH)).replace(/\.$|\b_+|_+\b/g, "");
  return rules.some(({ pattern }) => {
    const match = pattern.exec(tidied);
    if (!match) return false;
    const before = tidied.slice(Math.max(0, match.index - 80), match.index);
    const after = tidied.slice(match.index + match[0].length);
    if (NOT_ITS_OWN.test(before) && !CLAIMS.test(before)) return false;
    return !DENIED_BEFORE.test(before) && !/\bno longer $/.test(before) && !DENIED_AFTER.test(after);
  });
}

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

/** Whether a text announces a break, or tells its reader to do something for the upgrade. */
export function asksForAction({ sentences }: { sentences: readonly Sentence[] }): boolean {
  return sentences.some((sentence) => fits(ALL_RULES, sentence));
}
