import type { Stage } from "../../model/index.js";
import type { TopicType } from "../topic-names.js";
import {
  AND_ANOTHER,
  ASIDE,
  CLAUSE,
  DESCRIBED,
  DOER,
  FROM_LEVEL,
  IS,
  LEVEL,
  NOUNS,
  OWNER,
  oneOf,
  PROMOTE,
  QUALIFIED,
  VERB_ENDING,
} from "./grammar.js";
import type { Phrase } from "./phrases.js";

/** One way to state a stage: what must stand just before the name, and just after it. */
interface Rule {
  /** Where it is absent, the words themselves name the level. */
  stage?: Stage;
  cue: RegExp;
  types: readonly TopicType[];
  before: RegExp;
  after: RegExp;
}

const ANY: readonly TopicType[] = ["gate", "flag", "api", "metric"];
/** An API version has its level in its name. */
const LEVELLED: readonly TopicType[] = ["gate", "flag", "metric"];

/** A rule is tried only on a sentence that has one of its words. */
const CUES = {
  removed: /remov|drop|delet|no longer/,
  deprecated: /deprecat/,
  level: /alpha|beta|\bga\b|stable|general/,
};

function rule(stage: keyof typeof CUES, types: readonly TopicType[], before: string, after: string): Rule {
  return {
    ...(stage !== "level" && { stage }),
    cue: CUES[stage],
    types,
    before: new RegExp(`${before}$`),
    after: new RegExp(`^${after}`),
  };
}

/** "the old `X`", or with any words before a noun that says what it is: "the insecure address flags `--x`". */
const SUBJECT = `${CLAUSE}${oneOf(DESCRIBED, `the ${QUALIFIED}(?:flags?|metrics?) `)}`;
const FEATURE_SUBJECT = `${CLAUSE}${oneOf(`${DESCRIBED}(?:(?:support|gate) for |of )?${DESCRIBED}`, `the ${QUALIFIED}`)}`;
const FEATURE = `${NOUNS}(?: support| admission plugin)?`;
/** The name ends the verb's object: "Remove `X` from kubelet", but not "Remove `X` validation". */
const OBJECT_END = `${NOUNS}(?:$|[,:]| (?:and|that|which|as|since|because|in|for|of|on|now|after)\\b)`;
const GONE = oneOf(
  "removed|dropped|deleted",
  "no longer (?:served|available|supported|exists?)(?! by default)",
);
const REMOVE = `${oneOf("remov", "delet", "dropp?")}${VERB_ENDING} `;

/** "The following flags are deprecated:" */
const leadIn = (state: string): string =>
  `\\b(?:gates|flags|metrics|options|versions|features)\\b(?:(?!will|may)[^:]){0,110}? ${IS}${state}[^:]{0,120}: ?`;

/** The first that fits counts, so a removal that recalls a graduation is a removal. */
const RULES: readonly Rule[] = [
  // "The `X` gate, which was beta, has been removed"
  rule(
    "removed",
    ANY,
    SUBJECT,
    `${NOUNS}${AND_ANOTHER}${OWNER}${ASIDE} ${IS}(?:deprecated and (?:${IS})?)?${GONE}`,
  ),
  rule("removed", ANY, SUBJECT, `${NOUNS}(?:${ASIDE} now)? removed\\b`),
  // "Removed the deprecated `--x` flag"
  rule("removed", ANY, `${DOER}${REMOVE}(?:support for )?${DESCRIBED}`, OBJECT_END),
  rule(
    "removed",
    ["flag", "metric"],
    `${DOER}${REMOVE}${DESCRIBED}`,
    `${NOUNS} from (?!.*(?:invocations|manifests?\\b))`,
  ),
  rule("removed", ANY, leadIn(GONE), ""),
  rule("removed", ["gate"], SUBJECT, `${NOUNS}.{0,100} can no longer be specified`),
  // "`X` is now beta", "`X` has graduated to GA"
  rule(
    "level",
    LEVELLED,
    FEATURE_SUBJECT,
    `${FEATURE} (?:${IS}|made )(?:in |at |considered |(?:available|enabled by default) (?:as|in) )?${LEVEL}`,
  ),
  rule(
    "level",
    LEVELLED,
    FEATURE_SUBJECT,
    `${FEATURE} (?:${IS})?(?:now )?${oneOf(PROMOTE, "go")}${VERB_ENDING} ${FROM_LEVEL}(?:to |as |into )?${LEVEL}`,
  ),
  rule(
    "level",
    LEVELLED,
    FEATURE_SUBJECT,
    `${NOUNS} ${IS}[a-z ]{1,30} and (?:${IS})?${PROMOTE}ed (?:to|as) ${LEVEL}`,
  ),
  // "Promote `X` to beta"
  rule(
    "level",
    LEVELLED,
    `${DOER}${PROMOTE}${VERB_ENDING} ${QUALIFIED}`,
    `${FEATURE} ${FROM_LEVEL}(?:to|as|into) ${LEVEL}`,
  ),
  rule("level", LEVELLED, leadIn(`(?:${PROMOTE}ed to )?${LEVEL}`), ""),
  // "Feature gates `X` to beta and `Y` to GA"
  rule(
    "level",
    ["gate"],
    `(?:^feature gates? | to (?:beta|ga)(?: \\([^()]*\\))?,? and )`,
    `${NOUNS} to ${LEVEL}`,
  ),
  // "The `--x` flag is deprecated", "Deprecate `--x`"
  rule(
    "deprecated",
    ANY,
    SUBJECT,
    `${NOUNS}${AND_ANOTHER}${OWNER}${ASIDE} ${IS}(?:marked (?:as )?)?deprecated`,
  ),
  rule("deprecated", ANY, `${DOER}deprecat(?:e|es|ing) ${DESCRIBED}`, `${OBJECT_END}|^${NOUNS} from`),
  rule(
    "deprecated",
    ANY,
    `(?:^|: )deprecated ${DESCRIBED}`,
    `(?!.* (?:is|are|has|have|will)\\b.*(?:remov|delet))${OBJECT_END}`,
  ),
  rule("deprecated", ANY, `${DOER}mark${VERB_ENDING} ${DESCRIBED}`, `${NOUNS} (?:as )?deprecated`),
  rule("deprecated", ANY, leadIn("deprecated"), ""),
];

const GUARDED_BY = oneOf("behind", "under", "with", "needs", "requires", "enables?", "enabling");

/** "the alpha feature gate `X`" tells its level, unless the sentence is about leaving that level. */
const IN_PASSING: readonly Rule[] = [
  rule(
    "level",
    ["gate"],
    "\\b(?<level>alpha|beta)(?:[ -]level)? (?:\\([^()]*\\) )?(?:feature[ -]?(?:gate|flag)?s?[,:]? ?)",
    "",
  ),
  rule("level", ["gate"], "\\b(?<level>alpha|beta) ", " feature"),
  rule("level", ["gate"], "", " \\(?(?<level>alpha|beta)\\)? feature"),
  // "This is an alpha field, behind the `X` feature gate"
  rule(
    "level",
    ["gate"],
    `\\b(?<level>alpha)\\b(?![./])(?:(?!beta).){0,120} ${GUARDED_BY} ${DESCRIBED}`,
    " feature",
  ),
  rule(
    "level",
    ["gate"],
    `\\b(?<level>alpha)\\b(?![./])(?:(?!beta).){0,120} (?:${GUARDED_BY} the )?feature gate:? `,
    "",
  ),
];
const ALL_RULES = [...RULES, ...IN_PASSING];
const LEAVING =
  /remov|deprecat|graduat|promot|renam|replac|previous|former|\b(?:was|had)\b|\bwill be (?:alpha|beta)/;

/** A date for the claim, right after it or at the head of its sentence. */
const WHEN =
  "(?:in|since|as of|from|with|starting(?: in| with| from)?) (?:the |kubernetes |k8s |release |version ){0,2}";
const DATED_AFTER = new RegExp(
  `^(?: entirely| completely| status)? \\(?(?:${WHEN}|for (?=v?\\d))(?:v?(\\d+\\.\\d+)|(a future|future|next|a later))`,
);
const DATED_BEFORE = new RegExp(`^${WHEN}(?:v?(\\d+\\.\\d+)|(a future|future|next|a later))`);

function isAboutAnotherRelease(before: string, rest: string, line: string | null): boolean {
  const [, dated, later] = DATED_AFTER.exec(rest) ?? DATED_BEFORE.exec(before) ?? [];
  return later !== undefined || (dated !== undefined && dated !== line);
}

function apply(
  { stage, types, before, after }: Rule,
  phrase: Phrase,
  line: string | null,
): Stage | undefined {
  const tail = types.includes(phrase.type) ? after.exec(phrase.after) : null;
  const head = tail && before.exec(phrase.before);
  if (!tail || !head) return undefined;
  const rest = phrase.after.slice(tail[0].replace(/ (?:in|since|as|for)$/, "").length);
  if (isAboutAnotherRelease(phrase.before, rest, line)) return undefined;
  const level = tail.groups?.level ?? head.groups?.level;
  return stage ?? (level === "alpha" || level === "beta" ? level : "ga");
}

/** The stage that a sentence states for these names, in a release of this line. */
export function stageOf(phrase: Phrase, line: string | null): Stage {
  const sentence = `${phrase.before} ${phrase.after}`;
  const cues = Object.values(CUES).filter((cue) => cue.test(sentence));
  if (cues.length === 0) return "mentioned";
  for (const candidate of LEAVING.test(sentence) ? RULES : ALL_RULES) {
    const stage = cues.includes(candidate.cue) && apply(candidate, phrase, line);
    if (stage) return stage;
  }
  return "mentioned";
}
