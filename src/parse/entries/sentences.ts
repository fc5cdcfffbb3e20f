// How a paragraph that tells of a change is told from one that introduces, explains or thanks.
import type { PatternRow } from "../../dialects/definition.js";

const VERBS =
  "(?:fix|patch)(?:e[sd])?|(?:add|revert|bump|correct|prevent|allow|support|implement|export)(?:s|ed)?|(?:remov|updat|upgrad|deprecat|renam|improv|introduc|requir|enabl|disabl|restor|replac|resolv|expos|chang|migrat)e[sd]?|drop(?:s|ped)?|switch(?:e[sd])?|stop(?:s|ped)?|publish(?:e[sd])?|avoid|optimi[sz]e[sd]?|refactor(?:ed)?|moved|rewrote|downgraded|increased|reduced|clarified|documented";
const THIS_RELEASE = String.raw`^(?:(?:this|the) (?:\w+ ){0,2}(?:releases?|version|update|change|patch)(?: of \S+)?|(?:\w+ )?v?\d+\.\d\S*)(?: also)?`;
const SEVERAL = String.raw`(?:a (?:few|number|couple|lot|bunch)|several|some|many|various|numerous|two|three|the following)\b`;

/** The rest of a sentence. A full stop inside a word, as in 1.2, does not end it. */
const WITHIN = String.raw`(?:[^.!?]|[.!?](?=\S))`;

/** Words that only draw attention to the sentence that they open. */
export const OPENER: PatternRow = {
  pattern:
    /^[^\p{L}\d(]{0,6}(?:(?:(?:please )?note(?: that|:)|(?:important|warning|attention|nb)[:.!]|also,?|additionally,|finally,|(?:in|as of|starting with) this (?:release|version),?) )?/iu,
  examples: ["Note that ", "⚠️ IMPORTANT: ", "Also, ", "In this release "],
};

/** Such a paragraph is never a note. */
export const NO_CHANGE: PatternRow[] = [
  {
    pattern:
      /^\W{0,4}(?:(?:many|special|big|huge|also|a (?:big|special|huge)) )?thank(?!s to [^,]{1,60}, .{0,60}\b(?:now|no longer)\b)|^\W{0,4}(?:credits?|kudos|shout|sorry|apologies|contributed by|contributors?(?=:))\b/i,
    examples: [
      "Thanks to Ann, who fixed the door (#1)",
      "**Contributors**: @ada, @bo",
      "Contributed by Ann Lee.",
    ],
  },
  {
    pattern:
      /^\W{0,4}(?:see|please|read|check out|for (?:more|details|a full)|full (?:change ?log|diff|list)|change ?log|all changes|changes (?:since|from|in)|released?(?: on| in| date)?:? \w*\d)\b/i,
    examples: ["See the guide (#1)", "Changes since 1.1.0 are few"],
  },
  {
    pattern:
      /^(?:[^.]|\.\S){0,40}\b(?:no (?:(?:functional|code|user-facing|notable|breaking) )?changes?|re-?release|(?:was|been) yanked|same as|duplicate of|identical to|equivalent to)\b/i,
    examples: ["This is a re-release that fixes the tag.", "No functional changes, only a fixed tag."],
  },
  {
    pattern: /^[^.]{0,80}\b(?:pleased|happy|proud|excited) to announce (?:the )?(?:release|availability)\b/i,
    examples: ["The Kiln team is pleased to announce the release of Kiln 1.2."],
  },
  {
    pattern:
      /\b(?:before|prior to|started) (?:the|this) change ?log\b|\bchange ?log (?:was )?(?:not )?kept\b/i,
    examples: ["This was the last version before the changelog was added."],
  },
  {
    pattern: /^(?:currently|still) (?:unsupported|not supported|missing)\b/i,
    examples: ["Currently unsupported:\n\n- `coal`"],
  },
  { pattern: /^\((?:[^()]|\([^()]*\))*\)\.?$/, examples: ["(All fixes are listed above)"] },
  {
    pattern:
      /^this (?:release|version) (?:(?:is|was) (?:deprecated|broken|renamed)|(?:should|must) ?n[o'’]t be used)\b/i,
    examples: ["This release is deprecated", "This version shouldn't be used."],
  },
];

/** Such a paragraph is a note wherever it stands. */
export const STATES_CHANGE: PatternRow[] = [
  {
    pattern: new RegExp(
      String.raw`^(?:${VERBS}) (?!${SEVERAL}|(?:to|from|in|of|for|by|and|with|is|are|was|were|your?|notes?|guide|stuff)\b)\S`,
      "i",
    ),
    examples: ["Fixed a door that stuck in the cold.", "Require Go 1.22", "Introduces the 2026 style."],
  },
  {
    pattern: new RegExp(
      `${THIS_RELEASE} (?:drops|removes|requires|needs|raises|deprecates|renames|switches|changes|breaks|introduces(?! (?:\\w+ ){0,2}(?:features|changes|improvements))) (?!${SEVERAL})`,
      "i",
    ),
    examples: ["This release drops Node 18.", "This version of kiln needs Go 1.23."],
  },
  {
    pattern:
      /^(?:the )?(?:minimum (?:supported |required )?[\w.() ]{1,40}|MSRV )\b(?:(?:is|are) now|change[sd]|(?:was |is )?(?:raised|bumped|increased)|has been)/i,
    examples: [
      "The minimum supported Java version changes from 6 to 7.",
      "MSRV was increased to 1.80.",
      "MSRV changed to 1.71",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`^(?!as |since |if |because )${WITHIN}{0,60}\b(?:now requires|(?:drops|removes) support|no longer support(?:s|ed)|support (?:for ${WITHIN}{1,50} )?(?:is|was|has been) (?:now )?(?:dropped|removed|deprecated|added|introduced))\b`,
      "i",
    ),
    examples: [
      "Kiln now requires Go 1.25.",
      "Version 2.0 drops support for coal.",
      "Support for Java 8 was dropped.",
    ],
  },
  {
    pattern: /^(?:(?:POTENTIALLY|POSSIBLY) BREAKING|MAJOR CHANGE)\b.* \S/,
    examples: ["POTENTIALLY BREAKING The door needs gas.", "MAJOR CHANGE - The door needs gas."],
  },
];

/** Such a paragraph is a note where it explains no list. Above a list, it sums the list up. */
export const MAY_STATE_CHANGE: PatternRow[] = [
  {
    pattern:
      /^(?:[^.]|\.(?=\S)){0,160}\b(?:(?:is|are|can|will|may) now|now (?:\w+s|have|use|support|accept|return|raise|contain|require|work)|must [^.]{1,60} now|no longer|(?:is|are) (?:gone|a new(?! (?:\w+ )?(?:release|version)))|the (?:deprecation|removal|addition) of|(?:(?:has|have) (?:also )?been|was|were|we(?:['’]ve| have)?)(?: also| \w+ly)? (?:added|removed|renamed|moved|fixed|changed|deprecated|replaced|dropped|updated|upgraded|bumped|raised|refactored|rewritten|reworked|switched|swapped|improved|introduced|promoted|migrated|made))\b/i,
    examples: [
      "The door is now sealed.",
      "Coal firing has been removed.",
      "The licence has been upgraded.",
      "The timer has been completely rewritten.",
      "We switched to kelvin.",
      "The coal chute is gone.",
      "All shelves must be dry now, as the standard asks.",
      "Thanks to Ann, the door can now be locked.",
    ],
  },
  {
    pattern:
      /^(?!(?:Releas|Bas|Test|Report|Inspir|Publish|Tagg|Start|Relat|Sponsor|Detail|Yank|Skipp|Ne|Us|Dedicat|Sign|Affect|Recommend|Plann)ed )(?:[A-Z][a-z]+ed|Made|Got|Set|Introducing) (?!by |on |in |to |from |at |for )\S/,
    examples: ["Cleaned up the shelves.", "Got rid of the bellows."],
  },
];

const DOES_SOMETHING = new RegExp(`${THIS_RELEASE} (?:${VERBS}|moves|makes|increases|raises|reduces) `, "i");
/** A sentence with such words only says that there are changes. */
const VAGUE = new RegExp(
  String.raw`\b(?:${SEVERAL}|(?:changes|fixes|improvements|features|issues|bugs|following|below|stable|available|releases)\b)|:$`,
  "i",
);

/** The first paragraph of a release with no list is its note if it has such a word. */
export const CHANGE_WORD: PatternRow = {
  pattern: new RegExp(
    String.raw`^(?:uses?|make|rebuild|don't|do not(?! use)|new(?! release| version)|better|faster|[a-z]{3,}(?<!dur|follow|regard|accord)ing the) |\b(?!changes\b|patch\b)(?:${VERBS}|bug ?fix(?:es)?|mends?|makes|rework\w*|rewrite|redesign\w*|overhaul\w*|not (?:\w+ )?backwards? compatible|ensures|fixing|adding|now|optimi[sz]ations?|compatibility|option(?:al)?)\b`,
    "i",
  ),
  examples: [
    "This is a patch release that fixes a stuck door.",
    "Windows support",
    "The 1.2 release is a complete reworking of the door.",
    "This version is not fully backwards compatible!",
    "Closing the door after a firing",
    "New method to open the door",
  ],
};

/** Without a word of change, that paragraph is no note if it speaks of the release itself, or sends its reader elsewhere. */
export const ABOUT_RELEASE: PatternRow = {
  pattern:
    /releas|\b(?:versions?|change ?log|changes|history|tag(?:ged)?|publish\w*|upload\w*|alpha|beta|milestone|initial|first|identical|unchanged|nothing|see|details|ignore this|skipped|thanks?|community|contribut\w+|same|like)\b|\d{4}|https?:|[\da-f]{20}|!$|^\S*(?: \S+){0,2}$|^\S+ \S+(?:, \S+ \S+)+$/i,
  examples: [
    "Release done for the sake of the index.",
    "Like 1.1.1, but with its label.",
    "Happy birthday, kiln!",
  ],
};

/** A heading and its text are no note if neither has such a word. */
export const TOUCHES_ON_CHANGE: PatternRow = {
  pattern: new RegExp(
    String.raw`\b(?:${VERBS}|new|initial|breaking|now|no (?:longer|more)|any ?more|instead|previously|used to|faster|slower|better|\w+ed)\b`,
    "i",
  ),
  examples: ["The hottest now comes first."],
};

/** After the first paragraph of a section, such a one goes on about the change above it. */
export const EXPLAINS: PatternRow = {
  pattern:
    /^(?:this (?!release|version|crate|library|package|project|gem)|these|that|it|they|if|to|for|you|however|note|previously|as|in (?:other|most|short)|e\.g|otherwise|so|but|here)\b/i,
  examples: ["This keeps the heat in.", "If you fire with coal, switch to gas."],
};

/** The end of a sentence above a list of conditions, examples or steps, which are no changes. */
export const LEADS_TO_DETAILS: PatternRow = {
  pattern:
    /\b(?:when|if|where|unless|(?:these|following) (?:steps|conditions)|(?:two|three) ways|either|whether|limited to|(?:possible|alternative) [\w ]{1,30} include):$|\bin order to(?::|\.{3})$|(?:^|\. )(?:(?:migration|upgrade) (?:steps|procedure|instructions|path)|(?:how )?to (?:upgrade|migrate)\b[^.]{0,60}):$/i,
  examples: [
    "The door can jam when:",
    "To upgrade, follow these steps:",
    "It waits, in order to...",
    "Migration steps:",
    "Possible fuels include:",
  ],
};

/** The last sentence above a list that explains, unless the sentence or a bullet speaks of a change. */
export const MAY_LEAD_TO_DETAILS: PatternRow[] = [
  {
    pattern:
      /^(?:motivations?|rationale|reasons?|benefits|caveats|limitations|workarounds?|usage|as always|references|links|see also|further reading):$/i,
    examples: ["Motivation:", "See also:"],
  },
  {
    pattern: /\b(?:is|are|can|will|must|should|you|works|means|takes|supports|accepts|see)\b.*:$/i,
    examples: ["A shelf is in one of these states:", "You have a choice:"],
  },
];

/** The title of a section that helps with a release's changes, and is not one itself. */
export const GUIDANCE: PatternRow = {
  pattern:
    /^\W{0,4}(?:upgrading|upgrade (?:guide|notes?|instructions|steps|path)|migrati(?:on|ng)\b(?! to \w+ \w+ \w)|how (?:to|do)|if you|see |why|what|install|getting|get (?:started|involved|it)|about|introduction|(?:quick )?summary|examples?|usage|using |available |before|after|background|motivation|rationale|notes?\b|feedback|next steps|further|more info|learn more|links|download|verif|docker images?|assets|yanked|special|thank|support (?:us|the project)|important|(?:friendly )?reminder|(?:new )?maintainers|announce|full |release |older |earlier |previous |prior |history|v?\d+\.\d)/i,
  examples: [
    "Migration Tips",
    "Upgrading to 2.x",
    "How to install",
    "Using kiln as a module",
    "Quick summary",
  ],
};

export function says(rows: readonly PatternRow[], words: string): boolean {
  return rows.some(({ pattern }) => pattern.test(words));
}

export function sentencesOf(words: string): string[] {
  return words.split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs)\.) /);
}

/** A line that leads in may name its author after the colon. */
export function withoutByline(words: string): string {
  return words.replace(/(?<=:) \(@[\w-]+\)$/, "");
}

export function withoutOpener(words: string): string {
  return words.replace(OPENER.pattern, "");
}

/** Whether a sentence tells of one particular change. */
export function namesChange(sentence: string): boolean {
  const words = withoutOpener(sentence);
  if (VAGUE.test(words) || EXPLAINS.pattern.test(words) || says(NO_CHANGE, words)) return false;
  return says(MAY_STATE_CHANGE, words) || says(STATES_CHANGE, words) || DOES_SOMETHING.test(words);
}
