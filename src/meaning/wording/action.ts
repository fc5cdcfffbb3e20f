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
    pattern:
      /\b(?<!\b(?:test|line|word|page|into)-)breaking[ -](?:(?:api |behaviou?r(?:al)? |minor |major )?changes?|release)\b/,
    example: "This release has several breaking changes.",
  },
  {
    pattern: /^[^a-z]{0,12}(?:\w+: )?\W?breaking(?:[:!)\]]| -|$)|[([]breaking[)\]]/,
    example: "> ⚠️ **Breaking:** Node 18 is needed.",
  },
  {
    pattern:
      /\b(?:backwards?|source|binary)(?:-level)?[ -]incompatib|\bincompatible (?:(?:a[pb]i )?changes?|with (?:the )?previous)\b|(?:\b(?:not|no longer) |n't |\bnon-)(?:\w+ly )?backwards?[ -]compatible|\bbreak(?:s|ing)? (?:(?:some|the|api|abi|binary|source|backwards?|v?\d\S*)[ -]){0,3}compatibility|\bcompatibility (?:with [\w. ]{1,30} )?is broken|\b(?:bc|a[pb]i) breaks?\b(?! when| if| on)/,
    example: "The new format is not backwards compatible.",
  },
  {
    pattern:
      /\b(?:is|be) (?:a |\w+ly )?breaking\b|\bchanges (?:\w+ )?are (?:\w+ly )?breaking\b|\bis a change breaking\b|^break \S+'s a[pb]i\b|\bthis (?:\w+ )?(?:will|may|might|could) break\b(?! right on\b)|\b(?:will|may|might|could) break (?:your|existing|some(?! (?:tests|snapshots))|code)\b|^breaks (?:most|all|some) (?:of )?(?:the )?existing\b|\bbreak(?:s|ing) (?:the )?a[pb]i\b(?! features)/,
    example: "This may break your plugins.",
  },
  {
    pattern:
      /(?<=^\W{0,3}|\b(?:that|but|because) )this(?: change|, however,)?(?: still| \w+ly)? (?:breaks|(?:can|will|may|might|could)(?: \w+ly)? break)\b(?! right on\b| out\b)/,
    example: "This change breaks scripts that name the door.",
  },
  {
    pattern:
      /\b(?:your|existing|application|some) (?:code|apps?|applications?|projects?|scripts)\b(?: that [^,;]{1,80}?)? (?:will|may|might|could) break\b|\b(?:(?:will|may|might|could|can) break|breaks) (?:existing|current|third-party|plugins|old (?:code|executables)|(?:the )?(?:\S+ )?spi)\b|^(?:may|might) break \w/,
    example: "Existing code might break because of this.",
  },
  {
    pattern:
      /(?:^|\bthis (?:change|release|version) is )(?:not |in)compatible with (?:[^\s,]+ ){0,3}(?:older|earlier|previous|created by)\b|\b(?:is|are) incompatible with this (?:release|version)|\bis a semver[ -]major\b/,
    example: "This change is not compatible with older clients.",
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
      `\\b(?:you|users?|operators?|admin(?:istrator)?s?|callers|consumers)(?: will|'ll)? (?:now |also )?${MUST} (?:now |also |manually )?(?:update|migrate|switch|change|remove|rename|replace|recreate|regenerate|upgrade|move)\\b`,
    ),
    example: "Users will need to update their config files.",
  },
  {
    pattern: /\b(?:you|users) (?:will )?now (?:must|need to|have to)\b|^\W{0,3}upgrade notes?:/,
    example: "You now need to enable the legacy provider.",
  },
  {
    pattern: new RegExp(
      `\\b(?:you|users?|operators?|admin(?:istrator)?s?)(?: will|'ll)? (?:now |also )?${MUST} (?:now |also |manually )?(?:re-?(?:build|compile|run|install|index|start|create|generate)|adapt|adjust|clear|convert|delete|modify)\\b`,
    ),
    example: "You'll have to rebuild your index.",
  },
  {
    pattern:
      /(?:^|[:;,] )(?:please |(?:make|be) sure (?:to|you) )(?:update|adjust|migrate|regenerate) your\b|(?:^|[:;,] )(?:update|adjust) your [^,]{1,40} accordingly/,
    example: "Please update your configuration.",
  },
  {
    pattern:
      /(?:^|: )(?:please |(?:make|be) sure (?:to|you) )?(?:re-?)?run .{1,80} after (?:upgrading|updating)\b/,
    example: "Run the migrations after upgrading.",
  },
  {
    pattern:
      /\b(?:requires? (?:an? )?(?:database|schema|data|manual) migration|requires? (?:manual intervention|(?:code )?changes (?:to|in) (?:your|existing))|(?:migration|manual (?:intervention|steps?)|code changes) (?:is |are |may be |will be )?(?:required|needed)\b(?! (?:for|by|to build))|^upgrading requires)/,
    example: "A database migration is required.",
  },
  {
    pattern: /\b(?:must|needs? to) (?:now )?be (?:manually )?(?:migrated|updated to|recreated|regenerated)\b/,
    example: "All plugins must be updated to the new protocol.",
  },
];

/** The title of a section in which authors say what an upgrade takes. */
export const UPGRADE_TITLE = {
  pattern:
    /^\W{0,4}(?:(?:important )?(?:upgrad(?:e|ing)|migration|compatibility) (?:notes?|notices?|considerations|implications|instructions|steps)|(?:upgrading|migrating|migration|updating)(?: (?:from|to) v?\d.{0,30})?|how to (?:upgrade|migrate))\W{0,2}$/i,
  examples: ["Upgrade notes", "Upgrading from 2.x to 3.0", "Migration instructions:", "Updating"],
};

const HINT =
  /break|compatib|action|upgrad|updating to|must|needs? to|ha(?:ve|s) to|require|needed|your|after updating|semver/;
/** Just before the words of a rule, or among them, these take them back or put them in another release. */
const DENIED_BEFORE =
  /(?:\b(?:no|not|non|none|without|never|nothing|avoid\w*|prevent\w*|would|revert\w*|address\w*|(?<!\b(?:this|the) )fix\w*|accidental\w*|unintend\w*|unintentional\w*|detect\w*|future|upcoming|zero)|n't)[ -](?:[^ ,:]+ ){0,4}$|\bwas introduced\b.*, with [a-z ]+$/;
const DENIED_AFTER = /^\W{0,3}(?:none|no\b(?! longer)|n\/a)|^ (?:\w+ ){0,3}in (?:a|the) (?:future|next)\b/;

/**
 * Ways to speak of a break that is not the note's own. Each row sees the words right before and after those of a rule,
 * and is kept narrow, since a missed break is worse than a needless warning.
 */
export const OTHER_BREAKS: readonly { before?: RegExp; after?: RegExp; example: string }[] = [
  {
    before: /^(?:adapt|adjust|update)(?:ed)? (?:for|to) (?:\S+ v?\d\S* )?$|^fix\w* [^,]* \S+ v?\d\S* $/,
    example: "Update for clay 4 breaking changes",
  },
  {
    before: /\b(?:upstream|until v?\d\S*|(?:as|because) v?\d\S* has) $/,
    example: "Pin clay due to upstream breaking changes",
  },
  {
    before: /\b(?:due to|because of) a $/,
    after: /^ in \S+ v?\d/,
    example: "Check the fuel due to a breaking change in Clay 1.7",
  },
  {
    before: /^(?:(?:fix|revert)\w* [^,]* was (?:an? )?|removed? )$/,
    example: "Fixed a bug where the timer was backwards-incompatible",
  },
  {
    before: /\b(?:subject to|there may be|next (?:major )?(?:release|version) (?:will \w+|containing)) $/,
    example: "The next release will make incompatible changes.",
  },
  {
    before: /\b(?:in|until|with) (?:the next|a future|an upcoming) $/,
    example: "It will be removed in the next breaking release.",
  },
  { after: /^ (?:may be made|coming in)\b/, example: "Warn of breaking changes coming in 3.0" },
  {
    before:
      /\b(?:(?:chance|risk) of introducing|reducing \w+|not expect (?:\w+ ){0,2}to receive(?: api)?|when potential) (?:bc-)?$/,
    example: "This should reduce the chance of introducing breaking changes.",
  },
  {
    before: /^(?:clarif|add|updat|improv)\w+ (?:the |a )?(?:notes?|docs|section|guide) (?:on|about) $/,
    example: "Clarify the note on breaking changes",
  },
  {
    before:
      /^(?:\w+: )?(?:adapt(?:ed)? to|bring up to date with|(?:integrate|supported|compatibility with) \S+ v?\d\S*(?: api)?) $/,
    example: "Build: Adapt to breaking changes in CI",
  },
  {
    before: /^(?:\d+: )?(?:document|rephrase|note a missing|added (?:extra|one more)) (?:\S+ ){0,2}$/,
    after: /^(?!:| -)/,
    example: "Document the 3.0 BC breaks",
  },
  {
    before: /\bwas an? $/,
    after: /^ between v?\d/,
    example: "This was a breaking change between 3.0 and 3.1",
  },
  {
    before: /^exclude .* (?:since|because) there are $/,
    example: "Exclude clay 1.5, since there are breaking changes",
  },
  {
    before: /\bwe(?:['’]ll| will| may| might) (?:make|introduce) $/,
    example: "We will make breaking changes",
  },
  {
    before: /\b(?:added|introduced) in v?\d\S* $/,
    example: "Document the vent that was added in v27 breaking the ABI",
  },
  { before: /\b(?:was|were) $/, after: /^ with\b/, example: "A flag was breaking compatibility with clay" },
  { after: /^ (?:promise|policy|detection)\b/, example: "Add a note about our breaking change promise" },
];

/** A note that undoes or mends something tells of a break as its reason. `before` is only read in notes that open so. */
export const REASONS: readonly { opening: RegExp; before: RegExp; example: string }[] = [
  {
    opening:
      /^(?:this (?:\w+ )?)?(?:(?:revert|roll(?:ed)? ?back|back(?:ed)?[ -]out)\w* (?!to |back )|undo ["“])/,
    before:
      /\b(?:(?:was|introduced|due to being|entails) an?|showing this to|(?:because|as|that|since) it|as the|since this is an?) $/,
    example: "Reverted the upgrade of clay due to being a breaking change",
  },
  {
    opening: /^(?:fix(?:e[sd])?|pin(?:ned)?|revert\w*|undo|roll(?:ed)? ?back) /,
    before:
      /^(?:fix|pin|revert|undo|roll)[^,]* (?:(?:due to|caused by|because of|because they contain) (?!this |these )(?:[^\s,]+ ){0,4}|when it )$/,
    example: "Fixed a crash caused by a breaking change in clay",
  },
  {
    opening: /^roll(?:ed)? ?back /,
    before: /^roll(?:ed)? ?back $/,
    example: "Rollback backwards incompatible change",
  },
];

function isTakenBack(before: string, after: string): boolean {
  if (DENIED_BEFORE.test(before) || /\bno longer $/.test(before) || DENIED_AFTER.test(after)) return true;
  return OTHER_BREAKS.some((row) => row.before?.test(before) !== false && row.after?.test(after) !== false);
}

function fits(rules: readonly Rule[], { text, lower }: Sentence, opening = lower): boolean {
  if (!HINT.test(lower)) return false;
  const tidied = tidy(text.slice(0, MAX_LENGTH)).replace(/\.$|\b_+|_+\b/g, "");
  return rules.some((rule) => {
    const match = rule.pattern.exec(tidied);
    if (!match) return false;
    const before = tidied.slice(Math.max(0, match.index - 80), match.index);
    const whole = tidied.slice(0, match.index);
    const isReason =
      BREAK_RULES.includes(rule) &&
      REASONS.some((row) => row.opening.test(opening) && row.before.test(whole));
    if (isReason && !/^(?:is|may|might|will|could) /.test(match[0])) return false;
    return !isTakenBack(before, tidied.slice(match.index + match[0].length));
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
  return sentences.some((sentence) => fits(ALL_RULES, sentence, sentences[0]?.lower));
}

export function isUnderUpgradeTitle({ section }: { section: readonly string[] }): boolean {
  return UPGRADE_TITLE.pattern.test(section.at(-1) ?? "");
}
