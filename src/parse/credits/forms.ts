// The ways in which notes give credit. The patterns see the masked text, in which each citation is a placeholder.
// In the examples, the note itself is always "Seal it".
import type { PatternRow } from "../../dialects/definition.js";
import { AUTHOR, CODE, COMMIT, REF } from "./citations.js";

/** A credit without brackets. It is taken out of the text only where it ends a line. */
export interface PhraseRow extends PatternRow {
  /** After these words the phrase is part of the sentence, which would be a stump without it. */
  notAfter?: RegExp;
  /** Notes that must keep the phrase. */
  kept?: string[];
}

/** Words after which a number is an issue. */
export const ISSUE_WORD = "(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|issues?|refs?|references|addresses)";

const PULL_WORD = "(?:(?:gh )?PRs?|MR|pulls?(?: requests?)?)";
const CITATION = `(?:${REF}|${AUTHOR}|${COMMIT})`;
const WORD = `(?:${ISSUE_WORD}|${PULL_WORD}|gh|by|in|via|and|thanks(?: to)?|contributed|commit)`;
const GLUE = String.raw`(?:[\s,;:&/!，、-]|\b${WORD}\b)`;
const AND = String.raw`(?:,?\sand\s|,? & |[,，、]?\s{0,3})`;
const list = (item: string): string => `${item}(?:${AND}${item}){0,99}`;
const CITATIONS = `${GLUE}{0,9}${CITATION}(?:${GLUE}{0,9}${CITATION}){0,99}${GLUE}{0,3}`;
const CHANGE = `(?:${REF}|${COMMIT})`;
const CHANGES = list(CHANGE);
const AUTHORS = list(AUTHOR);
const WHERE = String.raw`\s(?:in|via)\s(?:${PULL_WORD}\s)?${CHANGES}`;

const after = (words: string): RegExp => new RegExp(String.raw`\b(?:${words}):?\s{1,3}$`, "i");
const PREPOSITIONS = "in|of|by|from|see|also|to|with|for|at|on|and|or|as|the|this|since|after|via";
const NEEDS_OBJECT = `${PREPOSITIONS}|reverts?|reverted|reported|suggested|requested|please check ?out`;

/** Credits in brackets. They count anywhere, and are taken out of the text where they end a line. */
export const GROUPS: PatternRow[] = [
  {
    pattern: new RegExp(String.raw`[(（]\[?${CITATIONS}(?:\(${CHANGES}\))?\]?[)）]`),
    examples: [
      "Seal it (#1)",
      "Seal it (closes #2, PR #1 by @ada)",
      "Seal it (gh pr #1)",
      "Seal it (#1, (#2))",
    ],
  },
  { pattern: new RegExp(String.raw`\[${CITATIONS}\]`), examples: ["Seal it [#1]", "Seal it [#1, #2]"] },
];

/** `[#1]` is often a link with no definition, and then it may be a word of its sentence. */
export const BEFORE_BRACKETED_OBJECT = after(
  "(?<!-|log |sign |opt |built )(?:in|of|by|from|see|via|reverts?)",
);

const NAME = String.raw`\p{L}[\p{L}\d.'’-]{0,30}(?: \p{Lu}[\p{L}.'’-]{0,30}){0,3}`;
const SIGNER = `(?:${REF}|${AUTHOR}|${NAME})`;

/** Credits among names, at the end of a line. They stay in the text, since an entry has no field for a name. */
export const SIGNATURE: PatternRow = {
  pattern: new RegExp(String.raw`[([]${SIGNER}(?:(?:, ?|,?\s(?:and|[&/])\s|,\n)${SIGNER}){1,9}[)\]]`, "gu"),
  examples: ["Seal it, unlike #2 (Ann Lee, #1)", "Seal it, unlike #2 [#1, ann]"],
};

const CONTRIBUTED =
  "contributed|fixed|implemented|submitted|added|provided|written|authored|made|done|developed|resolved";
const SENTENCE_START = String.raw`(?<=[.!?)]\s{1,3}|\n\n|[,;-] )`;

/** Where two rows match at one place, the first wins. */
export const PHRASES: PhraseRow[] = [
  {
    pattern: new RegExp(
      String.raw`${SENTENCE_START}(?:(?:(?:this|the|it)(?: \w+){0,2} (?:was|were|has been) )?(?:kindly )?(?:${CONTRIBUTED})|fix|patch|change|PR)\sby\s${AUTHORS}(?:${WHERE})?`,
    ),
    examples: [
      "Seal it. This fix was contributed by @ada in #1.",
      "Seal it. Fixed by @ada in Pull Request #1.",
      "Seal it, implemented by @ada in PR 1",
      "Seal it. Change by @ada in #1.",
    ],
  },
  {
    pattern: new RegExp(String.raw`\b(?:submitted |patch )?by\s${AUTHORS}(?:${WHERE}| \(see ${CHANGES}\))`),
    notAfter: after("reported|suggested|requested|originally|(?:was|were) \\w+ed"),
    examples: ["Seal it by @ada in #1", "Seal it by @app/dependabot in #1", "Seal it, by @ada in PR 1."],
    kept: ["Seal it with a hinge that was donated by @ada in #1"],
  },
  {
    pattern: new RegExp(String.raw`\b(?:submitted |patch |contributed )?by,?\s${AUTHORS}!?`),
    notAfter: after(
      `${NEEDS_OBJECT}|was|were|been|(?:was|were|as) \\w+ed|(?<=[,;] )\\w+ed|found|discovered|spotted|inspired`,
    ),
    examples: ["Seal it (#1) by @ada", "Seal it (#1); contributed by @bo and\n  @ada"],
    kept: [
      "Seal it, as reported by @ada",
      "Seal it, identified by @ada",
      "Seal it with a hinge that was contributed by @ada",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`\b(?:(?:with )?(?:many|big|huge|special) )?(?:thanks(?: to)?|thank you),?\s${AUTHORS}!?`,
    ),
    notAfter: after(`${NEEDS_OBJECT}|is|are|was|a`),
    examples: ["Seal it (#1), thanks @ada!", "Seal it (#1). Many thanks to @ada."],
    kept: ["Seal it, and this is thanks to @ada"],
  },
  {
    pattern: new RegExp(
      String.raw`\b(?:(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?) (?=issues? ))?(?:${ISSUE_WORD}|PRs?|MR|(?<=[.,;]\s|\bsee\s|\bin\s)pull request):? ${list(REF)}`,
    ),
    notAfter: after(
      `${NEEDS_OBJECT}|may|might|should|will|would|can|could|which|that|it|also|partially|partly|finally|hopefully|an?|this fixes(?: \\w+){1,2}`,
    ),
    examples: ["Seal it #1, closes #2", "Seal it #1. Closed issue #2.", "Seal it. Pull request #1"],
    kept: [
      "Seal it. This may resolve #2.",
      "Seal it. See pull request #1.",
      "Seal it, which fixes #2",
      "Seal it. This fixes Old Forge issue #2",
    ],
  },
  {
    pattern: new RegExp(list(CITATION)),
    notAfter: new RegExp(
      `${after(`${NEEDS_OBJECT}|fixing|closing|resolving|re-?opens|supersedes|than|like|per|regarding|is|was|(?:fix\\w*|for) bug|this fixes(?: \\w+){1,2}`).source}|\\bsee$`,
      "i",
    ),
    examples: ["Seal it #1", "Seal it: #1.", "Seal it - #1, @ada", "Seal it #1 9f3c2ab,"],
    kept: ["Seal it, a regression from #2", "Seal it. Sadly this reopens #2", "Seal it, fixing #2"],
  },
];

/** With one of these next, a leading number is the subject of its sentence: "#12 broke the door". */
const VERB =
  "(?:is|was|has|had|are|were|and|or|broke|caused|introduced|made|now|no|did|should|can|will|in|to|again|fixes|adds|reverts|makes|changes|removes)\\b";
const NUMBERS = String.raw`\[?${CHANGE}\]?(?:(?:,? and | & | ?/ ?|,?\s?)\[?${CHANGE}\]?){0,29}`;
const SEPARATOR = String.raw`(?: ?:\s|,? (?:--?|[–—])\s)`;
const BY = String.raw`(?:\(${AUTHORS}\)|${AUTHORS})`;
const NUMBER_WORD = "(?:[Pp]ull [Rr]equest|PR|[Ii]ssue)s? ";

/** Credits that come before the note. The first row that matches wins. */
export const LEADING: PatternRow[] = [
  {
    pattern: new RegExp(`^(?:${NUMBERS} )?Thanks ${AUTHORS}! ?(?:- |(?<= )(?=[A-Z]))`),
    examples: ["#1 9f3c2ab Thanks @ada! - Seal it"],
  },
  {
    pattern: new RegExp(String.raw`^${NUMBERS}(?:,| -)? ${BY}(?:${SEPARATOR}|\s{1,2}(?=[A-Z]))`),
    examples: ["[#1], (@ada) Seal it", "#1 - @ada - Seal it"],
  },
  {
    pattern: new RegExp(`^(?:${NUMBER_WORD})?${NUMBERS}(?:, ${NUMBER_WORD}${NUMBERS})?${SEPARATOR}`),
    examples: [
      "#1: Seal it",
      "#1 and #2 -- Seal it",
      "Pull request #1, issue #2: Seal it",
      "[#1][]: Seal it",
    ],
  },
  {
    pattern: new RegExp(
      `^(?:BUG|FEATURE|PERF|SECURITY|[Bb]ug(?:fix)?|[Ff]eature|security|minor) ${NUMBERS}(?:${SEPARATOR}| (?=[A-Z[]))`,
    ),
    examples: ["BUG #1: Seal it", "feature #1 Seal it"],
  },
  {
    pattern: new RegExp(
      String.raw`^\(${CHANGES}\):? |^\[(?:[Pp]ull|PR|[Ii]ssue) ${CHANGES}\]:? |^${NUMBERS}(?:\s|,\s(?!\p{Ll}))(?!${VERB})(?=[\p{L}[${CODE}])`,
      "u",
    ),
    examples: ["(#1) Seal it", "[pull #1] Seal it", "#1 Seal it", "9f3c2ab Seal it (#1)"],
  },
  {
    pattern: new RegExp(String.raw`^(?:\(${AUTHORS}\):? |${AUTHORS}${SEPARATOR})(?=[A-Z])`),
    examples: ["(@ada, @bo) Seal it (#1)", "@ada: Seal it (#1)"],
  },
];

const MORE_AUTHORS = `(?:${AUTHOR}${AND}){0,20}$`;

/** Words before a login that credit it in mid-sentence, where the text must keep it. */
export const BEFORE_AUTHOR: PatternRow[] = [
  {
    pattern: new RegExp(
      String.raw`\b(?:thanks?|thank you|thx|h/t|props|kudos|credits?)(?: to)?,?(?: new contributors?)?\s${MORE_AUTHORS}`,
      "i",
    ),
    examples: ["Seal it. Thanks @ada, see #1", "Seal it, thanks to @ada for the patch"],
  },
  {
    pattern: new RegExp(String.raw`(?:\b(?:${CONTRIBUTED})|(?<!ed|found|idea))\sby\s${MORE_AUTHORS}`, "i"),
    examples: ["Seal it (Contributed by @ada. Nice work!)", "Seal it by @ada; it was loose"],
  },
  {
    pattern: new RegExp(String.raw`${REF}\s\($|(?:${REF}\s|\()(?:from|via)\s$`),
    examples: ["Seal it, see #1 (@ada, after an idea of Bo)", "Seal it (from @ada)"],
  },
];

/** Places in which a login is a credit with no word to say so. `before` and `after` see the text on either side. */
export const AUTHOR_PLACES = [
  {
    before: new RegExp(`(?<!${AUTHOR})(?:,| --?| [–—]) $`),
    after: /^\.?$/,
    examples: ["Seal it, @ada", "Seal it -- @ada"],
  },
  {
    before: /\($/,
    after: new RegExp(`^,? ${CHANGE}`),
    examples: ["Seal it (@ada, 9f3c2ab, GHSA-2222-3333-4444)"],
  },
];

/** Someone who is thanked for a report is not the author. */
export const FOR_A_REPORT = new RegExp(
  String.raw`^(?:${AND}${AUTHOR}){0,20},?\sfor\s(?:\w+\s){0,2}(?:report|find|suggest|discover|spott|notic|point|test|review|audit)`,
  "i",
);

/** Words before a number that show it to be of an earlier change, and not the note's own. */
export const BEFORE_EARLIER_CHANGE: PatternRow = {
  pattern:
    /\b(?:(?:introduced|caused|broken|regression|regressed)\s(?:in|by|from|with)|revert(?:s|ed|ing)?)\s(?:PR )?\[?$/i,
  examples: ["Seal it, a regression introduced in #2", "Revert #2 to seal it"],
};
