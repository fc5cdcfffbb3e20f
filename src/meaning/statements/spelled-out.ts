import { tidy } from "../sentences.js";
import { REACH } from "../things/lists.js";
import type { ReadSentence } from "../things/reading.js";
import type { Vocabulary } from "../things/vocabulary.js";
import { stageOfLevel } from "./claims.js";
import { FROM_LEVEL, IS, LEVEL, PROMOTE } from "./grammar.js";
import { type Claim, type Statement, toStatement } from "./statement.js";
import { timingOf } from "./timing.js";

const START = "(?:^|: |\\] )";
const WORDS = "(?<words>(?:(?! (?:will|if|when|which|that|not|has|have|is|are)\\b)[^:]){3,130}?)";
const WORDS_TO_END = "(?<words>[^,:(]{3,90}?)(?=$|[.,:(;]| (?:that|which|has|is|using|with|by|to)\\b)";

/** Ways to give the level of a feature that is described in words, and not named by its gate. */
export const SPELLED_OUT_RULES: readonly { pattern: RegExp; example: string }[] = [
  {
    example: "Promoted the warm cache to beta.",
    source: `${START}(?:we |this pr )?${PROMOTE} ${WORDS} ${FROM_LEVEL}(?:to|as) ${LEVEL}`,
  },
  {
    example: "Warm caches have graduated to beta.",
    source: `${START}${WORDS} (?:${IS})?(?:now )?(?:${PROMOTE} ${FROM_LEVEL}to|reache[sd]|goes(?: to)?|graduates?) ${LEVEL}`,
  },
  {
    example: "Warm caches are now in beta.",
    source: `${START}${WORDS} ${IS}(?:considered |(?:added |available |introduced )?(?:in|as) )?${LEVEL}(?! feature for)`,
  },
  {
    example: "Added beta support for warm caches.",
    source: `${START}(?:(?:add|introduc)\\w* )?(?=(?:an? )?(?:alpha|beta))${LEVEL}(?:[ -]level)? (?:support|feature)(?: for|:) ${WORDS_TO_END}`,
  },
  {
    example: "[beta] Add the warm cache.",
    source: `^\\[${LEVEL}\\] (?:add\\w* )?${WORDS_TO_END}`,
  },
].map(({ source, example }) => ({ pattern: new RegExp(source, "i"), example }));

/** A claim about something smaller than the feature, or beside it. */
const OTHER_SUBJECT =
  /\b(?:metrics?|flags?|tests?|annotations?|labels?|commands?|kubectl|but|previously)\b|--|_/i;

interface Described {
  words: string;
  claim: Claim;
  sentence: ReadSentence;
}

function describedIn(sentence: ReadSentence, line: string | null): Described | undefined {
  const text = sentence.text.slice(0, REACH).replace(/["`]/g, "");
  for (const { pattern } of SPELLED_OUT_RULES) {
    const match = pattern.exec(text);
    const { words, level } = match?.groups ?? {};
    if (!match || !words || OTHER_SUBJECT.test(words)) continue;
    const timing = timingOf(tidy(text), tidy(text.slice(match.index + match[0].length)), line, false);
    return { words, claim: { stage: stageOfLevel(level?.toLowerCase()), ...timing }, sentence };
  }
  return undefined;
}

/** "Warm caches and cold starts" may be two gates, and "pods and jobs that wait" one. */
function gatesOf(words: string, vocabulary: Vocabulary): string[] {
  const bare = words.replace(/\([^()]*\)/g, "");
  const parts = bare.split(/,? and |, /).flatMap((part) => vocabulary.gatesSpelledBy(part));
  return parts.length > 0 ? parts : vocabulary.gatesSpelledBy(bare);
}

/**
 * The levels of gates that a text gives in words. Words that spell no gate are taken for `onlyGate`, if the text
 * gives just one level: "Topology is GA. The `NodeInfo` feature gate is deprecated."
 */
export function spelledOutStatements(
  sentences: readonly ReadSentence[],
  vocabulary: Vocabulary,
  line: string | null,
  onlyGate: string | undefined,
): Statement[] {
  const described = sentences.flatMap((sentence) => describedIn(sentence, line) ?? []);
  const hasOneLevel = new Set(described.map(({ claim }) => claim.stage)).size === 1;
  return described.flatMap(({ words, claim, sentence }) => {
    const spelled = gatesOf(words, vocabulary);
    const names = spelled.length === 0 && onlyGate && hasOneLevel ? [onlyGate] : spelled;
    return names.map((name) => toStatement({ type: "gate", name }, claim, sentence));
  });
}
