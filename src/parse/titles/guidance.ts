import type { PatternRow } from "../../dialects/definition.js";

/** The title of a section that helps with a release's changes, and is not one itself. */
export const GUIDANCE: PatternRow = {
  pattern:
    /^\W{0,4}(?:upgrading|upgrade (?:guide|notes?|instructions|steps|path)|migrati(?:on|ng)\b(?! to \w+ \w+ \w)|how (?:to|do)|if you|see |why|what|install|getting|get (?:started|involved|it)|about|introduction|overview|(?:quick )?summary|examples?|usage|(?:using|available) (?!.*\b(?:now|no longer)\b)|before|after|background|motivation|rationale|notes?\b|feedback|next steps|further|more info|learn more|links|download|verif|docker images?|assets|yanked|special|thank|support (?:us|the project)|important|(?:friendly )?reminder|(?:new )?maintainers|announce|full |release |older |earlier |previous |prior |history|v?\d+\.\d)/i,
  examples: [
    "Migration Tips",
    "Upgrading to 2.x",
    "How to install",
    "Using kiln as a module",
    "Quick summary",
  ],
};
