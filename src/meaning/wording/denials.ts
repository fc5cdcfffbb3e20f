// A note may speak of a break, or of an action, that is none of its own.

/** Just before the words of a rule, or among them, these take them back or put them in another release. */
const DENIED_BEFORE =
  /(?:\b(?:no|(?<!\b(?:that|which|who) do(?:es)? )not|not(?= $)|non|none|without|never|nothing|avoid\w*|prevent\w*|would|revert\w*|address\w*|(?<!\b(?:this|the) (?:bug ?)?)fix\w*|accidental\w*|unintend\w*|unintentional\w*|detect\w*|future|upcoming|zero)|n't)[ -](?:[^ ,:]+ ){0,4}$|\bno a[pb]i\/$|\bwas introduced\b.*, with [a-z ]+$/;
const DENIED_AFTER =
  /^\W{0,3}(?:none|no\b(?! longer)|n\/a)|^ (?:\w+ ){0,3}in (?:(?:a|the) (?:future|next)|next release)\b/;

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
    before: /\b(?:upstream|unlike|until v?\d\S*|(?:as|because) v?\d\S* has) $/,
    example: "Pin clay due to upstream breaking changes",
  },
  {
    before: /\b(?:due to|because of) a $/,
    after: /^ in \S+ v?\d/,
    example: "Check the fuel due to a breaking change in Clay 1.7",
  },
  {
    before: /^(?:update|adapt)\w* to (?:support|work with) [^,]+, (?:due to|because of) a $/,
    after: /^ in (?!this\b|the\b|our\b)/,
    example: "Update to support Clay 1.9, due to a breaking change in Clay",
  },
  {
    before: /^(?:updat|adapt|adjust)\w* [^,]* for $/,
    after: /^ in (?!this\b|the\b|our\b|version\b|v?\d)\S+ v?\d/,
    example: "Updated the definitions for breaking changes in clay 0.82",
  },
  {
    before: /^fix\w* [^,]* according to (?:the )?(?!this |our )\S+ $/,
    example: "Fix the checker according to the Rails breaking changes.",
  },
  {
    before: /^remove\w* (?:\S+ ){0,4}(?:message|warning|notice|note) (?:warning )?(?:about|of) $/,
    example: "Remove the message about incompatible changes in version 4",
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
    before: /\b(?:(?:in|until|with) (?:the next|a future|an upcoming)|removed next) $/,
    example: "It will be removed in the next breaking release.",
  },
  {
    before: /\b(?:to (?:allow|prepare)|preparation|make (?:way|room)) for (?:an? |further |more )$/,
    example: "Rename the branch to prepare for a breaking release.",
  },
  {
    before: /^in (?:the next|a future) (?:major )?(?:release|version),? $/,
    example: "In the next major version you will need to update your config.",
  },
  {
    after: /^le versions? of (?!this\b|the\b|our\b)/,
    before: /\bwork with (?:newer,? )?(?:backwards?[ -])?$/,
    example: "Fix the timer to work with newer, backwards-incompatible versions of clay",
  },
  {
    before: /^handled (?:an? |the )$/,
    after: /^ caused by (?!this\b|the\b|our\b|v?\d)/,
    example: "Handled a breaking change caused by Clay 5.1",
  },
  {
    before: /(?:\bnot|n't) change [^,;]{1,60} in $/,
    after: /^le ways?\b/,
    example: "This does not change the door's API or ABI in backwards-incompatible ways",
  },
  {
    before: /\b(?:and any|there may) $/,
    after: /^ (?:to .{1,60} will require|changes? (?:whil(?:e|st)|until))\b/,
    example: "It is stable now, and any breaking changes to it will require a major version.",
  },
  {
    before: /\b(?:until we can (?:make|ship|release) an?|less likely to (?:have|need|cause)) $/,
    example: "It is at open2 until we can make a breaking change.",
  },
  {
    after:
      /^ introduced in v?\d.{0,120} (?:was|has been) reverted\b|^: (?:shelved|postponed|deferred) (?:for|to|until) /,
    example: "A breaking change introduced in v0.7.1 was reverted.",
  },
  {
    before: /^fix.*, for this,? $/,
    after: /^ to \S+ v?\d/,
    example: "Fix accents, for this you have to upgrade to clay 0.18",
  },
  {
    before: /^none of [\w ]{1,60} (?:represent|constitute)s? (?:an? )?$/,
    example: "None of these new API fields represent breaking changes.",
  },
  {
    before: /(?:^|[;,] )in future (?:releases|versions),? $/,
    example: "Deprecate coal; in future releases, you will have to bring your own.",
  },
  {
    before: /(?:^|: )amend(?:ed)? (?:the )?$/,
    after: /^(?!:)/,
    example: "Amend breaking changes and restore the door",
  },
  {
    before: /^adapt(?:ed)? (?:the )?code to \S+ v?\d\S* $/,
    example: "Adapt code to clay 1.0 breaking changes",
  },
  {
    before: /\ball (?:of )?(?:the )?$/,
    after: /^s? (?:changes )?are internal/,
    example: "All the breaking changes are internal",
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
  {
    before: /\badd(?:ed)? (?:an? )?$/,
    after: /^ (?:note$|label$|section to )/,
    example: "Add breaking change note",
  },
  {
    before: /\bnot (?:updated|upgraded|bumped)\b[^,]* (?:as|because|since) it (?:causes|has|contains) an? $/,
    example: "Clay is not updated to 0.4 as it causes a breaking change",
  },
  {
    after: /^ \(which (?:was|is) (?:accounted for|handled)\)/,
    example: "Clay had a breaking change (which was handled)",
  },
  {
    before: /\b(?:in)?compatib(?:le|ility) with (?:an? |the )?(?:backwards? )?$/,
    after: /^(?:le)?(?: api)?(?: changes?)? in (?!this\b|the\b|our\b|v?\d|version)/,
    example: "Stay compatible with a breaking change in clay",
  },
  {
    before: /^(?:mention|indicate|(?:update|fix) (?:the )?(?:status|list) of) (?:the )?$/,
    after: /^(?!:| -)/,
    example: "Mention breaking changes in the guide",
  },
  {
    before: /^update (?:the )?(?:readme|docs|changelog) with $|\bto acknowledge the $/,
    example: "Update README with backward-incompatible changes",
  },
  {
    before: /^(?:\w+: )?(?:check|test|scan)(?:s|ed)? for $/,
    example: "Check for BC breaks in each build",
  },
  {
    before: /^(?:add(?:ed)? (?:a )?workaround for|work(?:ed)? ?around) (?:an? |the )$/,
    after: /^(?:le)?(?: changes?)? in (?!this\b|the\b|our\b|v?\d|version)/,
    example: "Added a workaround for a binary incompatible change in Clay",
  },
  {
    before:
      /\bto catch $|\bthis fixes an? $|\bunlikely to change in (?:any|a) way that $|^\w+: updated? to $/,
    example: "Test weekly, to catch breaking changes in clay",
  },
  {
    before: /\bwill be (?:re-?introduced|re-?added|restored|back) in v?\d\S* (?:as|since|because) $/,
    example: "Revert the timer (it will be back in v3, as breaking changes are required)",
  },
  {
    before: /\b(?:as|because|since|looks like) their api (?:has )?changed in an? (?:backwards?[ -])?$/,
    example: "Clay: fix the look-up, as their API has changed in a backwards-incompatible way",
  },
  {
    before: /^(?:updated? to work with|adapt(?:ed)? \S+ for) (?:an? |the )?$/,
    after: /^ in (?!this\b|the\b|our\b|version\b|v?\d)\S+ v?\d/,
    example: "Updated to work with breaking changes in clay 0.17",
  },
  {
    after: /^ (?:promise|policy|detect(?:ion|or))\b/,
    example: "Add a note about our breaking change promise",
  },
];

/** A note that undoes or mends something tells of a break as its reason. `before` is only read in notes that open so. */
export const REASONS: readonly { opening: RegExp; before: RegExp; example: string }[] = [
  {
    opening:
      /^(?:this (?:\w+ )?)?(?:(?:revert|roll(?:ed)? ?back|back(?:ed)?[ -]out)\w* (?!to |back )|undo ["“])/,
    before:
      /\b(?:(?:was|introduced|due to being|entails|it (?:included|contained|had)) an?|showing this to|(?:because|as|that|since) it|as the|since (?:this is|it's) an?) $/,
    example: "Reverted the upgrade of clay due to being a breaking change",
  },
  {
    opening:
      /^(?:\[[\w ]{1,20}\] )?(?:fix(?:e[sd])?|(?:un)?pin(?:ned)?|restrict(?= \S+ to <| [\w ]{1,30} max version)|revert\w*|undo|roll(?:ed)? ?back) /,
    before:
      /^(?:\[[\w ]{1,20}\] )?(?:fix|restrict|(?:un)?pin(?: [^,]+,)?|revert|undo|roll)[^,]* (?:(?:due to|caused by|because of|because they contain) (?!this |these )(?:[^\s,]+ ){0,4}|when it )$/,
    example: "Fixed a crash caused by a breaking change in clay",
  },
  {
    opening: /^(?:resurrect|restore|re-?add|reinstate|bring back)\w* /,
    before: /\b(?:was|were) removed\b.* (?:but it|which) $/,
    example: "Restore the bellows, which were removed in 1.1 but it breaks backward compatibility.",
  },
  {
    opening: /^reverts? ["“]/,
    before: /(?:^|: )this changed? was $|["”],? (?:due to|because of) $/,
    example: 'Revert "Trim names": this change was backwards incompatible',
  },
  {
    opening:
      /^fixed (?:an? )?(?:bug|issue|regression) (?:where|in which) (?=.*, breaking compatibility with)/,
    before: /^fixed .*, $/,
    example: "Fixed a bug where the door was ignored, breaking compatibility with clay",
  },
  {
    opening: /^roll(?:s|ed)? ?back /,
    before: /^roll(?:s|ed)?(?: ?back| back \S+) $/,
    example: "Roll back unlock() breaking change",
  },
];

export function isTakenBack(before: string, after: string): boolean {
  if (DENIED_BEFORE.test(before) || /\bno longer $/.test(before) || DENIED_AFTER.test(after)) return true;
  return OTHER_BREAKS.some((row) => row.before?.test(before) !== false && row.after?.test(after) !== false);
}

export function isGivenAsReason(opening: string, before: string): boolean {
  return REASONS.some((row) => row.opening.test(opening) && row.before.test(before));
}
