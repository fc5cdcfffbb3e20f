// Bullets that tell of no change, wherever they stand.
import type { PatternRow } from "../../dialects/definition.js";
import { AUTHOR } from "../credits/citations.js";
import { AUTHORS } from "../credits/words.js";
import { ONLY_YANKED } from "../releases/status.js";

const QUALIFIERS = String.raw`(?:(?!longer |more )[\w-]+ ){0,3}`;
const NO_CHANGES = String.raw`none(?:,? really)?|nothing(?:(?: has been| was)? \w+ed| new| here| to (?:report|note))?|n/a|no ${QUALIFIERS}(?:changes?|differences|deprecations|removals|(?:bug)?fixes|features|issues|incompatibilit(?:y|ies)|notes)|no (?:further )?information|changes (?:were|are) not (?:documented|recorded)`;
const WHERE = String.raw`(?: (?:are |were )?(?:to be )?(?:expected|made|available|known))?(?: (?:in |for )?this \w+| to the (?:public )?A[PB]I|(?: as of)? yet| so far| otherwise|, (?:just |only )?(?:the )?(?:last|first|final) (?:version|release) of the \S+ (?:series|branch)| (?:from|since) (?:v?\d\S{0,20}|(?:the )?(?:last|latest|previous)(?: release| version)?(?: below)?))?`;

/** What fills a section that has no notes. */
export const NOTHING: PatternRow = {
  pattern: new RegExp(
    String.raw`^(?:[-*+] +)?[*_(]{0,2}(?:there (?:are|were) |\S+-only release[,;] |th(?:is|e \S+) release (?:has|introduces|contains) )?(?:${NO_CHANGES})${WHERE}[.!*_)]{0,3}\s*$`,
    "i",
  ),
  examples: [
    "None.",
    "None really.",
    "Changes were not documented",
    "Kotlin-only release; no code changes.",
    "Nothing yet!",
    "Nothing as of yet",
    "*Nothing has been added for this version*",
    "No changes to the API",
    "The 1.2 release introduces no new features",
    "No incompatibilities are known.",
    "No release notes available.",
    "No breaking changes are expected",
    "No change since 1.2.0rc1.",
    "No changes since the last release.",
    "No differences since 2.0.0b3",
    "(No actual changes otherwise)",
    "no changes, last version of the 5.x series",
  ],
};

const FIELD = String.raw`(?:breaking|b/?c[ -]breaks?|deprecations?|removals|(?:security|bug) fixes|new features|(?:backwards?[ -])?incompatible)(?: changes?)?\??`;

export const EMPTY_ANSWER = "(?:none|no|n/a)";

/** A line of a form that has nothing to report. */
export const EMPTY_FIELD: PatternRow = {
  pattern: new RegExp(
    String.raw`^(?:[-*+] +)?[*_]{0,2}${FIELD}[*_]{0,2}:[*_]{0,2} ${EMPTY_ANSWER}[.!]?\s*$`,
    "i",
  ),
  examples: ["BC-breaks: None.", "**Breaking changes:** none", "Deprecations: n/a", "Breaking change?: No"],
};

/** What a template's field holds until someone writes the note. `check` reports it. */
export const PLACEHOLDER: PatternRow = {
  pattern:
    /^(?:[-*+] +)?(?:\[[a-z]{3,12}\] (?=\.{3}|…))?[*_`([]{0,2}(?:n\/?a|none|nil|tb[ad]|todo(?: \([^()]{1,60})?|(?<=\[)(?:change|feature|enhancement|bugfix)|wip|placeholder|not applicable|not yet documented|\.{1,3}|[…–—~?]|please add here|\w{1,20}[*_]{0,2}: todo \(\[?#x+\b\S{0,200}|\[?#PR ID\] .{1,40}|(?:\S{1,200}: )?(?:(?:add|put) )?your (?:\w+ ){1,2}here(?:(?<=goes here) .{0,80})?)[.!*_`)\]]{0,3}\s*$/i,
  examples: [
    "N/A",
    "`NONE`",
    "tbd.",
    "TODO (or remove this section)",
    "[BUGFIX]",
    "[BUGFIX] ...",
    "...",
    "Your contribution here.",
    "Please add here",
    "**General**: TODO (#XXX)",
    "Your fix goes here (#number)",
  ],
};

/** The patterns see the masked text. */
export const NOT_CHANGES: PatternRow[] = [
  ONLY_YANKED,
  {
    pattern: new RegExp(`^(?:New contributor: )?${AUTHOR}$`),
    examples: ["[@ada](https://github.com/ada)", "New contributor: @ada"],
  },
  {
    pattern:
      /^(?:Contributors:|(?:(?:Special|Many) t|T)hanks(?: to)?) (?:(?:[@\p{Lu}]\S{0,40}|and) ){0,50}[@\p{Lu}]\S{0,40}$/u,
    examples: ["Contributors: Ann Lee, Bo Chan", "Special thanks to Ann and Bo."],
  },
  { pattern: /^\S+ made their first contribution\b/, examples: ["@ada made their first contribution in #1"] },
  {
    pattern: new RegExp(
      `^(?:(?:huge|big|many|special) )?thanks(?: to|,)? (?:${AUTHOR}(?:,? and |, )?){1,50}(?: for (?:all (?:of )?)?(?:the|their|your|his|her) (?:hard |great )?(?:contributions?|help|work)(?: (?:\\w+ ){1,2}this release)?)?[.!]?$`,
      "i",
    ),
    examples: [
      "Thanks to @ada and @bo for their contributions",
      "Thanks to @ada for their work on this release.",
      "Thanks, @ada!",
      "HUGE thanks to @ada for all the work done on this release!",
    ],
  },
  {
    pattern:
      /^Thanks to (?:\S+ ){1,3}for (?:the(?:ir)? (?:updates?|contributions?|patch|fix|PR|report)\W{0,3}$|(?:the |his |her |their )?help (?:on|with) [^.]{1,60}\.?$)/,
    examples: [
      "Thanks to Ann Lee for the updates!",
      "Thanks to Ann and bo for their contributions.",
      "Thanks to Ann Lee for help on the door",
    ],
  },
  {
    pattern:
      /^(?:\w+ )?thanks to (?:\S+ ){1,3}for (?:all|most)(?: of)? (?:the|these) (?:changes|fixes|work)\b[\w ]{0,30}\W{0,3}$/i,
    examples: ["Many thanks to Ann Lee for all the changes below!"],
  },
  {
    pattern:
      /^no (?:\w+ )?changes[,;.] (?:just|only|purely) (?:an? )?(?:version (?:bump|increment)|bump\w* the version|re-?(?:release|publish)\w*)(?: to (?:push|publish|trigger) [a-z .\n]{1,50})?\.?$/i,
    examples: ["No changes, only a version bump to publish it again."],
  },
  {
    pattern: new RegExp(
      String.raw`^(?:(?:huge|big|many|special) )?thanks(?: to|,)? ${AUTHORS} for (?:(?:spott|report|catch|fix|find|rais|point|debugg)ing |the \w+ (?:on|with) )?(?:this|these|it|that)(?: \w+){0,2}[.!]?$`,
      "i",
    ),
    examples: ["Thanks @ada for spotting this!", "Huge thanks to @ada for this important fix!"],
  },
  {
    pattern:
      /^(?:nothing changed|no changes)[!;.,] (?:something went wrong with (?:the )?(?:tag|publish|releas)|published to correct)(?!.*\b(?:but|except|also)\b)/is,
    examples: [
      "Nothing changed! Something went wrong with tagging.",
      "No changes; published to correct a tag",
    ],
  },
  {
    pattern:
      /^no changes(?: here)?[,;.] (?:just |only )?(?:promot|upgrad|mov)ing (?:(?:the )?(?:alpha|beta|rc) )?to (?:beta|rc|stable)\.?$/i,
    examples: ["No changes, just promoting to beta", "No changes here. Upgrading alpha to beta."],
  },
  {
    pattern:
      /^no (?:functional|concrete|actual) changes?(?: \((?!but|except|only|just|apart)[^()]{1,80}\)|[,;] (?:the )?(?:previous|last) release\b[\w ]{1,60})\.?$/i,
    examples: [
      "No concrete changes (the docs failed to build).",
      "No functional change, previous release was incomplete",
    ],
  },
  {
    pattern: /^(?:Happy (?:Easter|New Year|Holidays|Halloween)|Merry Christmas)\W{0,4}$/i,
    examples: ["Happy New Year!"],
  },
  {
    pattern:
      /^(?:(?:functionally )?(?:the )?same as|identical to) v?\d\S{1,30}$|^no change ?log (?:until|before|prior to) [\w. ]{1,30}\W{0,4}$/i,
    examples: ["Functionally the same as 1.2.0-RC1", "No changelog until this point :("],
  },
  { pattern: /^v?\d+\.[\d.]+ \(\d{4}-\d\d-\d\d\)$/, examples: ["0.9.0 (2013-09-26)"] },
  {
    pattern: /^Total (?:issues resolved|pull requests resolved|contributors): \d+$/,
    examples: ["Total issues resolved: **2**"],
  },
  {
    pattern:
      /^(?:a )?(?:\w+ )?thank(?:s| you),?(?: to)? (?:[a-z]+ ){0,3}(?:contributors|everyone|(?<=all (?:the )?)people|sponsors?)\b/i,
    examples: [
      "Thanks to our kind contributors: @ada, @bo",
      "Thank you, everyone!",
      "A big thank you to our new sponsor",
    ],
  },
  {
    pattern:
      /^(?:(?:full change ?log|history of changes|diff):? )?(?:see )?https?:\S+\/compare\/\S+$|^\{[\w ]{1,40}\}\[https?:\S+\/compare\/\S+$/i,
    examples: [
      "History of changes: see https://github.com/acme/kiln/compare/v1.1.0...v1.2.0",
      "{All changes}[https://github.com/acme/kiln/compare/v1.1.0...v1.2.0].",
    ],
  },
  {
    pattern:
      /^(?:\.{3}|…)? ?and (?:(?:much|many|lots) )?more\W{0,3}$|^please report\b.{0,80}$|^see \S*changelog\.old$|^see (?:the )?(?:git|commit) (?:logs?|history) for (?:\w+ )?changes(?: \w+){0,4}\.?$|^see (?:below|above) for more \w+\.?$/i,
    examples: [
      "See below for more details",
      "See doc/CHANGELOG.old",
      "See git logs for changes before this point.",
      "... and much more!",
      "Please report any cracks",
    ],
  },
];

export const DATE_AND_LINK: PatternRow = {
  pattern: /^\d{4}-\d\d-\d\d \W{0,3}(?:commits|diff|compare|(?:full )?change ?log)\W?$/i,
  examples: ["2024-05-01 - [commits](https://kiln.example/log)"],
};

/** A bullet that is only a version, linked to the file that has its notes. The pattern sees its Markdown. */
export const LINKS_CHANGELOG =
  /^[-*+] +\[v?\d[^\]]{0,40}\]\([^()#]{0,200}\b(?:change-?log|changes|history)[^()#/]{0,60}\)\s*$/i;

/** A bullet that only sends its reader elsewhere. The patterns see the text of a bullet that has a link. */
export const POINTERS: PatternRow[] = [
  DATE_AND_LINK,
  {
    pattern:
      /^(?:full )?(?:list of (?:all )?commits[\w ]{0,30}|change ?log|diff|commits|commit log|milestone|release notes|documentation|(?:go|java|api )?docs|quick ?start|what['’]s new in \S+|downloads?)(?:: \S+|\.)?$/i,
    examples: [
      "[Milestone](https://kiln.example/3)",
      "[Quickstart](https://kiln.example/start).",
      "[List of all commits since last release](https://kiln.example/log)",
      "Full Changelog: [1.1...1.2](https://kiln.example/log)",
    ],
  },
  {
    pattern: /^(?:the )?change ?log (?:for|of) .{1,60} (?:can be\sfound|is) here\.?$/i,
    examples: ["The change log of 1.x is [here](https://kiln.example/old)."],
  },
  { pattern: /^https?:\S+\/(?:releases|tags|commits)\/?$/, examples: ["https://kiln.example/releases"] },
  {
    pattern:
      /^(?:please )?(?:see|check out|refer to|(?:check|read)(?= the \w+ (?:guide|notes|post|docs))) (?:[^.#\n]|\.\S){4,200}\.?$/i,
    examples: [
      "See [the guide](https://kiln.example/guide) for details.",
      "Check the [Migration Guide](https://kiln.example/guide)",
    ],
  },
];

/** Whether a bullet or paragraph only says "None", "N/A" or the like. */
export function saysNone(markdown: string): boolean {
  return [NOTHING, EMPTY_FIELD, PLACEHOLDER].some(({ pattern }) => pattern.test(markdown));
}

/** Under a title such as "Backward compatibility", a note may only say that nothing breaks. */
export const ONLY_REASSURES =
  /^\W{0,4}(?:no breaking changes|(?:(?:this \w+|it) is )?(?:fully )?backwards?[ -]compatible(?: with \S+)?|(?:all )?existing (?!.*\b(?:not|no|never|cannot|must|needs?|only|but|except|after|to continue)\b)[\w ]{1,40} (?:continues? to|still) works?(?: unchanged)?)\W{0,3}$/i;
