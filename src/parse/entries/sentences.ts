// How a paragraph that tells of a change is told from one that introduces, explains or thanks.
import type { PatternRow } from "../../dialects/definition.js";

const VERBS =
  "(?:fix|patch)(?:e[sd])?|(?:add|revert|bump|correct|prevent|allow|support|implement|export)(?:s|ed)?|(?:remov|updat|upgrad|deprecat|renam|improv|introduc|requir|enabl|disabl|restor|replac|resolv|expos|chang|migrat)e[sd]?|drop(?:s|ped)?|switch(?:e[sd])?|stop(?:s|ped)?|publish(?:e[sd])?|avoid|optimi[sz]e[sd]?|refactor(?:ed)?|moved|rewrote";
const THIS_RELEASE = String.raw`^(?:this|the) (?:\w+ ){0,2}(?:release|version|update|change)(?: of \S+)?(?: also)?`;
const SEVERAL = String.raw`(?:a (?:few|number|couple|lot|bunch)|several|some|many|various|numerous|two|three|the following)\b`;

/** Such a paragraph is never a note. */
export const NO_CHANGE: PatternRow[] = [
  {
    pattern:
      /^\W{0,4}(?:(?:many|special|big|huge|also|a (?:big|special|huge)) )?thank|^\W{0,4}(?:credits?|kudos|shout)\b/i,
    examples: ["Thanks to Ann, who fixed the door (#1)"],
  },
  {
    pattern:
      /^\W{0,4}(?:see|please|read|check out|for (?:more|details|a full)|full (?:change ?log|diff|list)|change ?log|all changes|changes (?:since|from|in)|released?(?: on| in| date)?:? \w*\d)\b/i,
    examples: ["See the guide (#1)", "Changes since 1.1.0 are few"],
  },
  {
    pattern:
      /^(?:[^.]|\.\S){0,40}\b(?:no (?:(?:functional|code|user-facing) )?changes|re-?release|(?:was|been) yanked|same as|identical to|equivalent to)\b/i,
    examples: ["This is a re-release that fixes the tag.", "No functional changes, only a fixed tag."],
  },
  {
    pattern: /^(?:currently|still) (?:unsupported|not supported|missing)\b/i,
    examples: ["Currently unsupported:\n\n- `coal`"],
  },
  { pattern: /^\([^()]*\)\.?$/, examples: ["(All fixes are listed above)"] },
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
      `${THIS_RELEASE} (?:drops|removes|requires|needs|raises|deprecates|renames|switches|changes|breaks) (?!${SEVERAL})`,
      "i",
    ),
    examples: ["This release drops Node 18.", "This version of kiln needs Go 1.23."],
  },
  {
    pattern:
      /^(?:the )?minimum (?:supported |required )?[\w. ]{1,30}\b(?:is now|changes|was (?:raised|bumped)|has been)/i,
    examples: ["The minimum supported Java version changes from 6 to 7."],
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
      /^(?:[^.]|\.(?=\S)){0,160}\b(?:(?:is|are|can) now|now \w+s|no longer|(?:has been|have been|was|were) (?:added|removed|renamed|moved|fixed|changed|deprecated|replaced|dropped|updated|upgraded|bumped|raised|refactored|rewritten))\b/i,
    examples: ["The door is now sealed.", "Coal firing has been removed.", "The licence has been upgraded."],
  },
];

/** The first paragraph of a release with no list is its note if it has such a word. */
export const CHANGE_WORD: PatternRow = {
  pattern: new RegExp(
    String.raw`^(?:use|make|rebuild) |\b(?!changes\b|support\b|patch\b)(?:${VERBS}|bug ?fix(?:es)?|mends?|makes|fixing|adding)\b`,
    "i",
  ),
  examples: ["This is a patch release that fixes a stuck door."],
};

/** After the first paragraph of a section, such a one goes on about the change above it. */
export const EXPLAINS: PatternRow = {
  pattern:
    /^(?:this (?!release|version)|these|that|it|they|if|to|for|you|however|note|previously|as|in (?:other|most|short)|e\.g|otherwise|so|but|here)\b/i,
  examples: ["This keeps the heat in.", "If you fire with coal, switch to gas."],
};

/** The end of a sentence above a list of conditions, examples or steps, which are no changes. */
export const LEADS_TO_DETAILS: PatternRow = {
  pattern:
    /\b(?:when|if|where|unless|(?:these|following) (?:steps|conditions)|(?:two|three) ways|either|whether|limited to):$|\bin order to(?::|\.{3})$/i,
  examples: ["The door can jam when:", "To upgrade, follow these steps:", "It waits, in order to..."],
};

/** The title of a section that helps with a release's changes, and is not one itself. */
export const GUIDANCE: PatternRow = {
  pattern:
    /^\W{0,4}(?:upgrading|upgrade (?:guide|notes?|instructions|steps|path)|migrati(?:on|ng)\b(?! to \w+ \w+ \w)|how (?:to|do)|if you|see |why|what|install|getting|get (?:started|involved|it)|about|introduction|(?:quick )?summary|examples?|usage|before|after|background|motivation|rationale|notes?\b|feedback|next steps|further|more info|learn more|links|download|verif|docker images?|assets|yanked|special|thank|support (?:us|the project)|important|announce|full |release |older |previous |prior |history|v?\d+\.\d)/i,
  examples: ["Migration Tips", "Upgrading to 2.x", "How to install", "Quick summary"],
};
