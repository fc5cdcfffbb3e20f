// How a sentence shows that the list below it holds details, and no changes.
import type { PatternRow } from "../../dialects/definition.js";

/** The end of a sentence above a list of conditions, examples or steps, which are no changes. */
export const LEADS_TO_DETAILS: PatternRow = {
  pattern:
    /\b(?:when|if|where|unless|(?:these|following) (?:steps|conditions)|(?:dictionary|object|table|map) with the following (?:keys|fields)|(?:two|three) ways|either|whether|limited to|except(?: for)?|(?:possible|alternative) [\w ]{1,30} include):$|\border of [^.:]{0,20}\b(?:argument|parameter)s\b[^:]{0,60}:$|\bin order to(?::|\.{3})$|(?:^|\. )(?:(?:migration|upgrade) (?:steps|procedure|instructions|path|note)|(?:how )?to (?:upgrade|migrate)\b[^.]{0,60}):$/i,
  examples: [
    "The door can jam when:",
    "To upgrade, follow these steps:",
    "It waits, in order to...",
    "This is the order of the arguments:",
    "Migration steps:",
    "It is a dictionary with the following keys:",
    "Upgrade note:",
    "All fuels work, except for:",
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
