import type { Stage } from "../../model/index.js";
import { once } from "../../util/memoize.js";
import type { Phrase } from "../things/lists.js";
import type { ThingType } from "../things/names.js";
import { edgesOf } from "./describing-words.js";
import {
  CUES,
  LEAVING_A_LEVEL,
  LEVELS_IN_PASSING,
  STAGE_RULES,
  type StageRule,
  type Verdict,
} from "./rules.js";
import type { Claim } from "./statement.js";
import { timingOf } from "./timing.js";

interface CompiledRule {
  rule: StageRule;
  before: RegExp;
  after: RegExp;
  isInPassing: boolean;
}

const VERDICTS = Object.keys(CUES) as Verdict[];
const ANY_CUE = new RegExp(VERDICTS.map((verdict) => CUES[verdict].source).join("|"));

const compiledRules = once(() =>
  [...STAGE_RULES, ...LEVELS_IN_PASSING].map(
    (rule): CompiledRule => ({
      rule,
      // A lookbehind at the end is matched backwards, once, where `…$` would be tried from every position.
      before: new RegExp(`(?<=${rule.before})`, "y"),
      after: new RegExp(rule.after, "y"),
      isInPassing: LEVELS_IN_PASSING.includes(rule),
    }),
  ),
);

/** What a sentence in lower case may be saying, to judge by single words. */
export function cuesIn(lower: string): Verdict[] {
  return ANY_CUE.test(lower) ? VERDICTS.filter((verdict) => CUES[verdict].test(lower)) : [];
}

export function stageOfLevel(level: string | undefined): Stage {
  return level === "alpha" || level === "beta" ? level : "ga";
}

function matchAtAny(pattern: RegExp, text: string, places: readonly number[]): RegExpExecArray | undefined {
  for (const place of places) {
    pattern.lastIndex = place;
    const match = pattern.exec(text);
    if (match) return match;
  }
  return undefined;
}

function apply(
  { rule, before, after }: CompiledRule,
  { phrase, line }: Subject,
  edges: ReturnType<typeof edgesOf>,
): Claim | undefined {
  const head = matchAtAny(before, phrase.before, edges.ends);
  const tail = head && matchAtAny(after, phrase.after, edges.starts);
  if (!head || !tail) return undefined;
  const end = tail.index + tail[0].length;
  // In "Removed `x` deprecated since 1.2" the date is the deprecation's.
  const isOtherDate = rule.says === "removed" && phrase.after.slice(0, end).endsWith("deprecated");
  const rest = head.groups?.rest ?? (isOtherDate ? "" : phrase.after.slice(end));
  const timing = timingOf(phrase.before, rest, line, rule.says === "will-go");
  if (rule.says === "level")
    return { stage: stageOfLevel(tail.groups?.level ?? head.groups?.level), ...timing };
  return { stage: rule.says === "deprecated" ? "deprecated" : "removed", ...timing };
}

interface Subject {
  phrase: Phrase;
  type: ThingType;
  cues: readonly Verdict[];
  /** The text around the sentence. */
  note: string;
  /** The line of the note's release, such as `1.24`. */
  line: string | null;
}

/** What a sentence says of a name: for each verdict, the first rule that fits. */
export function claimsOf(subject: Subject): Claim[] {
  const { phrase, type, cues, note } = subject;
  const edges = edgesOf(phrase, type);
  const claims = new Map<Verdict, Claim>();
  for (const compiled of compiledRules()) {
    const { says, types, unless } = compiled.rule;
    if (!cues.includes(says) || claims.has(says) || !types.includes(type)) continue;
    if (compiled.isInPassing && LEAVING_A_LEVEL.test(`${phrase.before} ${phrase.after}`)) continue;
    const claim = apply(compiled, subject, edges);
    if (claim && !unless?.test(note)) claims.set(says, claim);
  }
  return [...claims.values()];
}
