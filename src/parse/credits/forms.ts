// The ways in which notes give credit. The patterns see the masked text, in which each citation is a placeholder.
// In the examples, the note itself is always "Seal it".
import type { PatternRow } from "../../dialects/definition.js";
import { AUTHOR, COMMIT, REF } from "./citations.js";
import { AUTHORS, CHANGES, CONTRIBUTED, GOVERNING_WORD, ISSUE_WORD, list, PULL_WORD } from "./words.js";

/** A credit without brackets. It is taken out of the text only where it ends a line. */
export interface PhraseRow extends PatternRow {
  /** After these words the phrase is part of the sentence, which would be a stump without it. */
  notAfter?: RegExp;
  /** Notes that must keep the phrase. */
  kept?: string[];
}

const FORGE = "(?:GitHub|GH)";
const CITATION = `(?:${REF}|${AUTHOR}|${COMMIT})`;
const WORD = `(?:${ISSUE_WORD}|${PULL_WORD}|gh|github|by|in|via|and|thanks(?: to)?|thx|h/t|from(?= ${AUTHOR})|contributed|commit)`;
const GLUE = String.raw`(?:[\s,;:&/|+!，、-]|\b${WORD}\b)`;
const CITATIONS = `${GLUE}{0,9}${CITATION}(?:${GLUE}{0,9}${CITATION}){0,99}${GLUE}{0,3}`;
const WHERE = String.raw`\s(?:in|via)\s(?:${PULL_WORD}\s)?${CHANGES}`;

const after = (words: string): RegExp => new RegExp(String.raw`\b(?<![a-z]\.)(?:${words}):?\s{1,3}$`, "i");
const NEEDS_OBJECT = `${GOVERNING_WORD}|reported|suggested|requested|please (?:check ?out|read)|feature request`;

/** Credits in brackets. They count anywhere, and are taken out of the text where they end a line. */
export const GROUPS: PatternRow[] = [
  {
    pattern: new RegExp(String.raw`[(（]\[?${CITATIONS}(?:\(${CHANGES}\))?\]?[)）]|\(\(${CITATIONS}\)\)?`),
    examples: [
      "Seal it (#1)",
      "Seal it (closes #2, PR #1 by @ada)",
      "Seal it (gh pr #1)",
      "Seal it (#1, (#2))",
      "Seal it ((PR: #1))",
    ],
  },
  {
    pattern: new RegExp(String.raw`\[${CITATIONS}(?:\]|$)`),
    examples: ["Seal it [#1]", "Seal it [#1", "Seal it [#1, #2]"],
  },
];

/** After these words, a number in brackets is the sentence's object: "as in [#1]" is often a link with no definition. */
export const BEFORE_BRACKETED_OBJECT =
  /(?<!-|\w\.|[Ll]og |[Ss]ign |[Oo]pt |[Bb]uilt |(?:is|are) passed )\b(?:in|of|by|from|[Ss]ee|via|[Rr]evert(?:s|ed)?|fix for|to solve):?\s{1,3}$/;

/** Without the number after them, these would be a stump: "Add", "Fixes fans &". */
const UNFINISHED = String.raw`^(?:[\w-]+: (?=add))?(?:Add|Update|Remove|Merge|Integrate|Apply|Applie|Handle|Support|Work(?:e?[sd])? ?around)(?:e?[sd])? $|\b[Ff]ix(?:e[sd])? \w+ & $`;

export const BEFORE_LINK_OBJECT = new RegExp(
  String.raw`${BEFORE_BRACKETED_OBJECT.source}|\b(?:along|go|together|discussions?) with \[?$|\b(?:GitHub|by) user\s$|${UNFINISHED}|\bincluding $|\b(?:[Rr]elate[sd]|[Ss]imilar|[Dd]ue|up) to(?: \S+ and)? $`,
);

const NAME = String.raw`\p{L}[\p{L}\d.'’-]{0,30}(?: \p{Lu}[\p{L}.'’-]{0,30}){0,3}`;
const SIGNER = `(?:${REF}|${AUTHOR}|${NAME})`;

/** Credits among names, at the end of a line. They stay in the text, since an entry has no field for a name. */
export const SIGNATURE: PatternRow = {
  pattern: new RegExp(String.raw`[([]${SIGNER}(?:(?:, ?|,?\s(?:and|[&/])\s|,\n)${SIGNER}){1,9}[)\]]`, "gu"),
  examples: ["Seal it, unlike #2 (Ann Lee, #1)", "Seal it, unlike #2 [#1, ann]"],
};

const SENTENCE_START = String.raw`(?<=[.!?)]\s{1,3}|\n\n|[,;-] )`;

/** A sentence of a word or two is not whole without the number that ends it. */
const SENTENCE_FRAGMENT = String.raw`[a-z)]\. {1,2}[a-z]+(?: [a-z]+)?:? $|${AUTHOR} - [a-z]+:? $`;

/** Straight after a word, these may be the last of the sentence, and not the first of a credit: "Small fixes #2". */
export const MAY_END_SENTENCE =
  /^(?:fix(?:e[sd])?|closed|resolved|issues?|refs?|references|addresses|issues:) (?!issue)/;

/** A clause that does nothing but lead to a credit, and is taken out with it. */
export const LEADING_CLAUSE: PatternRow = {
  pattern: new RegExp(
    String.raw`(?<=[.!;,)] |\n\n|${REF} (?=thanks))(?:(?:${ISSUE_WORD}|${PULL_WORD}|${FORGE}|solves|see|commit|thanks(?: to)?|thx|by):? ){1,2}$`,
    "i",
  ),
  examples: [
    "Seal it (#1). Thanks (@ada)",
    "Seal it #1 thanks (@ada)",
    "Seal it (#1). Fixes (#2).",
    "Seal it (#1). Solves (#2).",
    "Seal it. Closes PR #1",
    "Seal it, see (#1)",
    "Seal it. GH #1",
    "Seal it (#1), commit (9f3c2ab).",
  ],
};

/** Where two rows match at one place, the first wins. */
export const PHRASES: PhraseRow[] = [
  {
    pattern: new RegExp(
      String.raw`\b(?:Related (?:issues and pull requests|commits) on GitHub|PRs and issues):\s${CITATIONS}(?<![\s,])`,
    ),
    examples: [
      "Seal it.\n\n  *PRs and issues:* #2, PR #1",
      `Seal it.\n\n  *Related issues and pull requests on GitHub:*\n  [#1](https://github.com/acme/kiln/pull/1).`,
    ],
  },
  {
    pattern: new RegExp(
      String.raw`${SENTENCE_START}(?:(?:(?:this|the|it)(?: \w+){0,2} (?:was|were|has been) )?(?:kindly |(?:reported|found) and )?(?:${CONTRIBUTED})|fix|patch|changed?|PR)\sby\s${AUTHORS}(?:${WHERE})?`,
    ),
    examples: [
      "Seal it. This fix was contributed by @ada in #1.",
      "Seal it. Fixed by @ada in Pull Request #1.",
      "Seal it, implemented by @ada in PR 1",
      "Seal it. Change by @ada in #1.",
      "Seal it. Changed by @ada in #1.",
      "Seal it. Reported and fixed by @ada (#1)",
    ],
  },
  {
    pattern: new RegExp(String.raw`\b(?:submitted |patch )?by\s${AUTHORS}(?:${WHERE}| \(see ${CHANGES}\))`),
    notAfter: after("reported|suggested|requested|originally|(?:was|were) \\w+ed"),
    examples: ["Seal it by @ada in #1", "Seal it by @app/dependabot in #1", "Seal it, by @ada in PR 1."],
    kept: ["Seal it with a hinge that was donated by @ada in #1"],
  },
  {
    pattern: new RegExp(String.raw`(?<=\s)through ${REF}\sby\s${AUTHORS}`),
    notAfter: after("(?:pass|fall|forward)\\w*(?: \\w+){0,3}"),
    examples: ["Seal it through #1 by @ada"],
  },
  {
    pattern: new RegExp(`(?<=[.!] )${AUTHORS}${WHERE}`),
    examples: ["Seal it. @ada in #1"],
  },
  {
    pattern: new RegExp(String.raw`\b(?:submitted |patch |contributed )?by,?\s${AUTHORS}!?`),
    notAfter: after(
      `${NEEDS_OBJECT}|was|were|been|(?:was|were|as|and) \\w+ed|(?<=[,;] |\\. {1,2}(?:\\w+ ){1,2})\\w+ed|found|discovered|spotted|inspired|pointed out|done|made|provided|written|proposed|an?|(?:original|initial|based on)(?: \\w+)?|suggestion|idea|contributions?|(?<=${REF} )PRs?|(?<=${REF} |\\n\\n)issues?`,
    ),
    examples: ["Seal it (#1) by @ada", "Seal it (#1); contributed by @bo and\n  @ada"],
    kept: [
      "Seal it, as reported by @ada",
      "Seal it, identified by @ada",
      "Seal it, reported by @bo and fixed by @ada",
      "Seal it. Feature added by @ada",
      "Seal it. Important change implemented by @ada!",
      "Seal it, based on work previously done by @ada.",
      "Seal it. #2 issue by @bo.",
      "Seal it. It was pointed out by @ada.",
      "Seal it. Thanks for contributions by @ada",
      "Seal it. Idea and initial work by @ada",
      "Seal it, based on a patch by @ada",
      "Seal it, based on works by @ada",
      "Seal it with a hinge that was contributed by @ada",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`\b(?:(?<=[,:] )again )?(?:(?:with )?(?:many|big|huge|special) )?(?:thanks(?: again)?(?: to)?|thank you|thx),?\s${AUTHORS}(?: ?!)?`,
    ),
    notAfter: after(`${NEEDS_OBJECT}|is|are|was|a`),
    examples: [
      "Seal it (#1), thanks @ada!",
      "Seal it (#1), again thanks to @ada.",
      "Seal it (#1): again huge thanks to @ada",
      "Seal it (#1). Thanks @ada !",
      "Seal it (#1). Many thanks to @ada.",
    ],
    kept: ["Seal it, and this is thanks to @ada"],
  },
  {
    pattern: new RegExp(
      String.raw`\b(?<!\w[-/]|\w\.(?=close\b|resolve\b))(?:(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?) (?=(?:${FORGE} )?issues? ))?(?:${FORGE} (?=issue|PR|pull))?(?:${ISSUE_WORD}|PRs?|MR|(?<=[.,;:-]\s|\b(?:see|in|${FORGE})\s)pull request)(?::|(?<=[,.;] \w+) -)? ${list(REF)}(?:(?:(?<=PR ${REF}), PR ${REF}){0,20},? and PR ${REF})?`,
    ),
    notAfter: after(
      `${NEEDS_OBJECT}|[a-z]+ &|may|might|should|will|would|can|could|never|not|which|that|it|also|thus|thereby|therefore|so|partially|partly|finally|hopefully|an?|in one|a single|each|every|\\w+['’]s|for \\w+ing|this fixes(?: \\w+){1,2}`,
    ),
    examples: [
      "Seal it #1, closes #2",
      "Seal it #1, fixes - #2",
      "Seal it #1. Closed issue #2.",
      "Seal it. Pull request #1",
      "Seal it - Pull Request #1",
      "Seal it. GitHub PR #1",
      "Seal it. PR #1 and PR #3",
      "Seal it #1. GitHub issue: #2",
    ],
    kept: [
      "Seal it. This may resolve #2.",
      "Seal it. See pull request #1.",
      "Seal it, which fixes #2",
      "Seal doors that never close #2",
      "Seal it and thus fixes issue #2.",
      "Bug fixes: #2, #3",
      "Door tweaks & fixes #2",
      "All PRs: #2, #3",
      "Seal it. Both fixes are in one PR: #2",
      "Seal it. See the fan's issue #2",
      "Seal it. This fixes Old Forge issue #2",
    ],
  },
  {
    pattern: new RegExp(list(CITATION)),
    notAfter: new RegExp(
      `${after(`${NEEDS_OBJECT}|by \\w+ing|to use|for doing|to improve|fixing(?: both)?|closing|resolving|address(?:ed|ing)|(?:plus|and|in|see|at|from|of) commit|(?:in one|a single) PR|(?:in|on) GitHub|(?:GitHub|by) user|in pull|bugs?|tickets?|(?<=/)issues?|GHI|CID|coverity|oss-fuzz|patch(?:es)?|(?:${GOVERNING_WORD}|GitHub|fixed) pull[ -]request|GitHub pull requests|this fixes(?: \\w+){1,2}`).source}|\\b(?:see|PR|github)$|\\b(?:following|see) [a-z ]{1,40}:\\s$|${UNFINISHED}|${SENTENCE_FRAGMENT}`,
      "i",
    ),
    examples: ["Seal it #1", "Seal it: #1.", "Seal it - #1, @ada", "Seal it #1 + #3", "Seal it #1 9f3c2ab,"],
    kept: [
      "Seal it, a regression from #2",
      "Seal it. Sadly this reopens #2",
      "Seal it, as reported by GitHub user @ada",
      "Seal it, fixing #2",
      "Seal it, fixing both #2 & #3",
      "Seal it, addressing #2",
      "Seal it, previously #2",
      "Seal it to address #2",
      "Seal it, should address #2",
      "Seal it to mitigate #2",
      "Work with the makers to improve #2",
      "Seal it, as reported in GitHub #2",
      "Seal cracks, e.g. #2",
      "Seal it. Solves feature request #2",
      "Seal it. For more on this please read #2",
      "Fixed sourceforge bug #2",
      "Seal a crack caused by combining #2 and #3",
      "Seal it. More here: #2",
      "Seal it. See #2 / #3",
      "Coal is removed pending #2.",
      "Seal it. Please see this issue for details: #2",
      "Eliminates @Experimental",
      "Change the door to use @locked",
      "Annotations: @Inject, @Injectable",
      "Seal it. The following issues are addressed: #2, #3.",
      "Seal it with pull request #1.",
      "Seal it, as asked in ticket #2",
      "Seal it, closing GHI #2.",
      "Seal it, as asked in bug/issue #2.",
      "Seal it. Fixes fans & #2.",
      "Seal a crack that Coverity found, CID #2",
      "Add a test that verifies #2",
      "Work around acme/clay#2",
      "Merge #2",
      "Credits: add @ada",
      "Revert the seal to hotfix #2",
    ],
  },
];
