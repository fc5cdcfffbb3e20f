// A number that stays in its sentence is the note's own pull request only where it stands as a credit would. Anywhere
// else it is a mention, since no pull request is better than a wrong one.

import { AUTHOR, type NoteCitation, REF } from "./citations.js";
import { surroundings } from "./surroundings.js";
import { CLAUSE_START, CONTRIBUTED, GOVERNING_WORD, PULL_WORD } from "./words.js";

/** `before` and `after` see the masked text on either side of the number, or of the list of numbers that it is in. */
interface PlaceRow {
  before?: RegExp;
  after?: RegExp;
  /** `worded`: the link's label is words of the sentence. `certain`: a link or the word "PR" rules out an issue. */
  only?: "worded" | "certain";
  isOwn: boolean;
  examples: string[];
}

const before = (words: string): RegExp => new RegExp(`${words}$`, "i");
const after = (words: string): RegExp => new RegExp(String.raw`^\]?${words}`);
/** Up to so many more words of the same clause. */
const words = (most: number): string => String.raw`(?:[^\s,;()]{1,40}(?<![.:])\s){0,${most}}`;

const BLAME = String.raw`(?:(?:re-?)?introduced|caused|broken?|regress(?:ion|ed)s?)\s(?:in|by|from|with|since|of)|revert(?:s|ed|ing)?|rolled back`;
const TOLD = "discuss(?:ed|ions?)|proposed|described|explained|mentioned|suggested|requested|noted|as \\w+ed";
const CLAUSE_END = String.raw`(?:[.,;:!)]|\n\n|\s?$|\s(?:[-–—([/]|by\s(?!\w+ing\b)|via\s|with help\s|[Tt]hanks|thx))`;
const PULL = "https://github.com/acme/kiln/pull/1";

/** The first row that fits decides. A number that fits none is a mention. */
export const PLACES: PlaceRow[] = [
  {
    before: before(
      String.raw`\b(?:(?:${BLAME})(?: \w+ing)?|(?:${TOLD}|as|like|way back|(?:first|previously) (?:addressed|fixed)) (?:in|at|on))\s`,
    ),
    isOwn: false,
    examples: [
      "Seal it, a regression introduced in #1",
      "Revert #1 to seal it",
      "Seal it, the same crack as in #1",
      "Seal a crack caused by merging #1",
      "Seal it, as agreed in PR #1",
      "Seal a crack first addressed in #1",
      "Seal it, which we forgot way back in #1.",
    ],
  },
  {
    before: /\b(?:revert|undo)\w*:? ["“][^"”]*$/i,
    after: /["”]/,
    isOwn: false,
    examples: ['Revert "Seal it (#1)"'],
  },
  {
    before: before(
      String.raw`\b(?:(?:(?:is|are) (?:being )?tracked|being worked on|will (?:follow|come|be \w+ed)) (?:in|at|by)|(?:is planned|not (?:yet fixed|fixed yet)|still (?:crashes|fails|leaks)|until (?:\S+ ){1,3}is (?:fixed|merged|resolved)),? \(?see)\s`,
    ),
    isOwn: false,
    examples: [
      "Seal it. The leak is tracked in #1.",
      "Seal it. A fix for the leak will follow in #1.",
      "Seal it. The lid still leaks, see #1.",
    ],
  },
  {
    before: before(
      String.raw`\bfor (?:the|their|your) (?:questions?|suggestions?|ideas?|feedback) (?:in|on|at)\s`,
    ),
    isOwn: false,
    examples: ["Seal it. Thanks to Ann for the questions on #1!"],
  },
  {
    only: "certain",
    before: /\b[Ss]ee (?!Git|GH|MR|PR|Pull|Also)\p{Lu}\w+ $/u,
    isOwn: false,
    examples: ["Seal it. See Clay PR #1 for details"],
  },
  { only: "worded", isOwn: true, examples: [`Seal [the door](${PULL}) at last`] },
  {
    after: after(
      String.raw`\s(?:was|were|had|has|is|did|does|broke|caused|introduced|expose[sd]|for (?:\w+ )?(?:discussion|background|history))\b`,
    ),
    isOwn: false,
    examples: ["#1 broke the door, so seal it", "Seal it, as #1 did", "Seal it. See #1 for the discussion."],
  },
  {
    before: before(
      String.raw`(?:\b(?:see:?|via|refer to)|${CLAUSE_START}(?:merge[ds]?(?: of| from)?)|^(?:add|chang)ing|\b(?:fix(?:es)?|closes|resolves) ${REF}(?:, [^,.]{1,60},)? with)\s`,
    ),
    isOwn: true,
    examples: [
      "Seal it, see #1",
      "Seal it. Fixes #2 with #1",
      "Fix #2, a crack in the door, with #1",
      "Adding #1 a seal for the door",
      "Seal it via PR #1 and test it",
      "Seal it. Merge of #1 at last.",
      "Seal it. Merged from pull request #1.",
    ],
  },
  {
    before: before(
      String.raw`(?:\b(?:thanks|contributed|(?:credits?|kudos) to)\s${words(8)}(?:\([^()]{1,40}\) )?|\b(?:by|contributions? from) ${AUTHOR} |${CLAUSE_START}(?:${CONTRIBUTED}|landed) (?:by ${words(4)})?)(?:in|on|with|for(?: the)?)\s`,
    ),
    isOwn: true,
    examples: [
      "Seal it. Done in #1 at last.",
      "Seal it. Credit to @ada (Ann) for PR #1.",
      "Seal it, a contribution from @ada in #1 at last",
      "Seal it. Contributed by Ann Lee in #1 with care.",
    ],
  },
  {
    before: before(
      String.raw`\b(?:(?:${BLAME}|(?:based|build(?:s|ing)) on|inspired by|see|such as)\s${words(4)}(?:in|from|by)|(?:changes?|bugs?|code|work|behaviou?r)(?: \w+ed| made)? in|(?<=\w )(?:added|removed|changed|made|started) in)\s`,
    ),
    isOwn: false,
    examples: ["Seal it, see the thread in #1", "Seal the door added in PR #1", "Seal a bug in #1"],
  },
  {
    only: "certain",
    before: before(
      String.raw`(?:\b(?:in|and|or|through|reporting|version of|(?:${CONTRIBUTED}) (?:as|with))|(?:(?<!ed|en)|fixed|implemented|provided|contributed|resolved) by|${REF} with)\s`,
    ),
    isOwn: true,
    examples: [`Seal the door in ${PULL} for good`, "Seal the door, as provided by PR #1"],
  },
  {
    only: "certain",
    before: /(?:\.\s{1,2}From|,\sfrom)\s$/,
    isOwn: true,
    examples: ["Seal it. From PR #1 by Ann Lee", "Seal it, from PR #1"],
  },
  {
    only: "certain",
    before: before(String.raw`(?<!compatib\w{2,5} |conflicts? )\bwith\s`),
    after: after(String.raw`\.?\s?$`),
    isOwn: true,
    examples: ["Seal the door with pull request #1."],
  },
  {
    before: before(String.raw`\bin\s`),
    after: after(CLAUSE_END),
    isOwn: true,
    examples: ["Seal the door in #1"],
  },
  {
    only: "certain",
    before: before(String.raw`\b(?:that|which|where) ${words(5)}(?:from|on|to|at|for)\s`),
    after: after("$"),
    isOwn: true,
    examples: [`Seal the door that heat escapes from [#1](${PULL})`],
  },
  {
    before: before(String.raw`(?<![\wÀ-ɏ/-])(?:${GOVERNING_WORD}):?\s`),
    isOwn: false,
    examples: ["Seal the door from #1 and #2", "Seal it. See also #1.", "Seal it, a follow-up to PR #1"],
  },
  { only: "certain", isOwn: true, examples: [`Add a seal [#1](${PULL}) to keep warm`] },
  { before: before(CLAUSE_START), isOwn: true, examples: ["Seal it (#1, needs clay)", "#1 adds a seal"] },
  {
    after: after(String.raw`(?:${CLAUSE_END}|\s[A-Z])`),
    isOwn: true,
    examples: ["Seal it #1 by Ann Lee", "Seal it (ann #1 with help from bo)", "Seal it #1. It was loose."],
  },
];

const LIST_GLUE = String.raw`\]?(?: \(${AUTHOR}\))?(?:,?\s(?:and|&)\s|[,/]?\s?)\[?`;
const EARLIER_NUMBERS = new RegExp(String.raw`(?:\b${PULL_WORD}:?\s?)?\[?(?:${REF}${LIST_GLUE}){0,20}$`, "i");
const NAMES_PULL = new RegExp(`^${PULL_WORD}`, "i");
const LATER_NUMBERS = new RegExp(`^(?:${LIST_GLUE}${REF}){0,20}`);

/** Whether a number outside every trailer stands where a note's own pull request would. */
export function standsAsCredit(citation: NoteCitation, masked: string): boolean {
  const around = surroundings(citation, masked);
  const left = around.before.replace(EARLIER_NUMBERS, "");
  const right = around.after.replace(LATER_NUMBERS, "");
  const is = {
    worded: citation.type === "worded",
    certain: citation.url !== undefined || NAMES_PULL.test(around.before.slice(left.length) + citation.label),
  };
  const fits = (row: PlaceRow): boolean =>
    (!row.only || is[row.only]) && row.before?.test(left) !== false && row.after?.test(right) !== false;
  return PLACES.find(fits)?.isOwn === true;
}

const BLAMES = before(String.raw`\b(?:(?:${BLAME})\s${words(6)}|added in v?\d\S* )[([][^()]{0,80}`);

/** "Reverted the seal (#1) because it leaked". */
const UNDONE = {
  before: /^(?:\[\w+\] )?(?:\S+: )?revert(?![^()]* to )[^()]*\($/i,
  after: /^\),? (?:because|since|which|due to|causing|that|as it) /,
};

const BLAMES_DIRECTLY = before(String.raw`\b(?:${BLAME})(?<= in| by| from)\s\(`);

/**
 * In "Mend a leak introduced in 1.2 (#3) that … (#4)", the first brackets tell of the change that is blamed. In a note
 * with no other credit, they do so only right after the blame.
 */
export function isBlamed(citation: NoteCitation, masked: string, hasOtherCredit: boolean): boolean {
  const around = surroundings(citation, masked);
  if (UNDONE.before.test(around.before) && UNDONE.after.test(around.after)) return true;
  return (hasOtherCredit ? BLAMES : BLAMES_DIRECTLY).test(around.before);
}

const TO_COME =
  /^\) (?:(?:is|are) (?:\w+ly |still )?(?:coming|planned|pending|to come|not (?:yet )?fixed)|will (?:follow|come|be (?:fixed|addressed|released) (?:in|later|soon))|remains? (?:open|unfixed))\b/;

/** "A fix for the lid (#2) is coming soon." */
export function isStillToCome(citation: NoteCitation, masked: string): boolean {
  return TO_COME.test(surroundings(citation, masked).after);
}
