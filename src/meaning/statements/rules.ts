import type { ThingType } from "../things/names.js";
import {
  AND_ANOTHER,
  ASIDE,
  CLAUSE,
  DOER,
  FIRST_PREDICATE,
  FROM_LEVEL,
  GONE,
  IS,
  LEVEL,
  OWNER,
  oneOf,
  PROMOTE,
  QUALIFIED,
  REMOVE,
  STOPS,
  VERB_ENDING,
  WILL_GO,
} from "./grammar.js";

/** `level` is alpha, beta or GA, whichever the words name. */
export type Verdict = "removed" | "will-go" | "deprecated" | "level";

/** One way to state a stage: what must stand before the name and after it, apart from describing words. */
export interface StageRule {
  says: Verdict;
  types: readonly ThingType[];
  /** A group named `rest` holds the words after the verb, where the verb stands before the name. */
  before: string;
  after: string;
  /** The rule does not apply to a note that has these words. */
  unless?: RegExp;
  /** The first thing that it names reaches the stage. */
  example: string;
}

const API: readonly ThingType[] = ["api"];
const NOT_API: readonly ThingType[] = [
  "gate",
  "flag",
  "metric",
  "label",
  "volume",
  "registry",
  "choice",
  "code",
];
const ANY = [...API, ...NOT_API];
/** An API version has its level in its name. */
const LEVELLED: readonly ThingType[] = ["gate", "flag", "metric"];

/** "the old `X`", or with any words before a noun that says what it is: "the insecure address flags `--x`". */
const SUBJECT = `${CLAUSE}(?:(?:support for )?the ${QUALIFIED}(?:flags?|metrics?|annotations?|labels?) |the (?:label|taint) [a-z -]{1,40} )?`;
const UP_TO_VERB = `${AND_ANOTHER}${OWNER}${ASIDE}${FIRST_PREDICATE} `;
const API_SUBJECT = oneOf("^", ": ", "(?<!§), (?:also |and )?", "(?:gate|feature) and ");
const API_UP_TO_VERB = `${ASIDE}${FIRST_PREDICATE} `;
const FEATURE_SUBJECT = `${CLAUSE}(?:(?:the )?(?:feature gate|feature) (?:for|of) |the ${QUALIFIED})?`;
/** The name ends the verb's object: "Remove `X` from kubelet", but not "Remove `X` validation". */
const OBJECT_END =
  "(?=$|[,:]| \\((?:deprecated|use)\\b| (?:and|that|which|as|since|because|in|for|of|on|now|after|used|entirely|completely|to (?:simplify|keep|reduce|avoid)|[-—]|[a-z]+ (?:metric|method|function)s?(?=$|,))(?!\\w))";
/** What goes from one system stays on the others. */
const ON_ONE_PLATFORM = " (?:in|on|for) (?:windows|linux)$";
const IS_GONE = oneOf(`${IS}(?:deprecated and (?:${IS})?)?${GONE}`, STOPS, "no longer exists?");
const IS_DEPRECATED = `${IS}(?:marked (?:as )?|going )?deprecated`;
/** What is taken out of these is still there to use. */
const ONLY_A_PLACE =
  "(?:(?:readme|documentation|test suite|default list|setup\\.py)\\b|(?:docs|tests|examples|(?<!--.*)logs|output)(?=$|[,;]| \\())";
const STAYS_FOR_NOW =
  /deprecat|\bstill\b|alias|(?<=(?:^|[;,.] |but )the )old name is kept|will\s+be\s+removed|\b(?:keeps?\s+working|continues?\s+to\s+work)/i;

/** "The following flags are deprecated:", and then the name at the head of an item. */
const THINGS =
  "(?:gates|flags|metrics|options|methods|functions|classes|versions|features|apis|annotations|labels|following)";
const ITEM = `(?<rest>[^:]{0,120}): ?`;
const listOf = (predicate: string): string => `\\b${THINGS}\\b(?:(?!may)[^:]){0,110}? ${predicate}${ITEM}`;
/** Under a heading, only an item that is no more than a name takes its stage from the heading. */
const BARE_ITEM = `(?=$|[,:]| [-→]| use\\b| in favou?r)`;

const rule = (
  says: Verdict,
  types: readonly ThingType[],
  example: string,
  before: string,
  after: string,
  unless?: RegExp,
): StageRule => ({ says, types, example, before, after, ...(unless && { unless }) });

// biome-ignore format: each rule reads as its verdict and example, and then its two patterns.
export const STAGE_RULES: readonly StageRule[] = [
  rule("removed", NOT_API, "The `--old` flag, which did nothing, has been removed.",
    SUBJECT, `${UP_TO_VERB}${IS_GONE}`),
  rule("removed", NOT_API, "Support for plain passwords via the `--password-file` flag has been removed.",
    `${CLAUSE}support for [a-z -]{1,40} (?:via|through) `, ` ${IS_GONE}`),
  rule("removed", NOT_API, "The old driver (and the `--driver` flag) has been removed.",
    "\\(and ", `[a-z ]{0,20}\\) ${IS_GONE}`),
  rule("removed", NOT_API, "Remove support for the Service `topologyKeys` field (alpha).",
    `${DOER}${REMOVE}support for the [a-z]+ `, `(?:${OBJECT_END}|(?= \\())`),
  rule("removed", ["label"], "The label `example.io/main` will no longer be added to nodes.",
    SUBJECT, ` (?:will no longer be|${IS}no longer) (?:added|applied) (?:to|on) `),
  rule("removed", NOT_API, "`--old` flag removed.",
    SUBJECT, `(?:${ASIDE} now)? removed\\b`),
  rule("removed", NOT_API, "Removed the deprecated `app.del()` method.",
    `${DOER}${REMOVE}`, `(?!${ON_ONE_PLATFORM})${OBJECT_END}`),
  rule("removed", NOT_API, "Remove `--old` from the agent.",
    `${DOER}${REMOVE}`, `(?= from (?!.*(?:invocations|manifests?\\b|your )|(?:the )?${ONLY_A_PLACE}))`),
  rule("removed", ["gate"], "Removed the GAed feature gates for `WarmCache` and `ColdStart`.",
    `${DOER}${REMOVE}${QUALIFIED}feature gates? for `, "$"),
  rule("removed", ["flag"], "Removed the flags `--old` for `kiln fire` and `--older` for `kiln cool`.",
    `${DOER}${REMOVE}(?:(?:the|deprecated|and|no-op|old|unused) ){0,5}flags (?:--\\S+ for [a-z -]{1,40} and )?`, "(?= for )"),
  rule("removed", NOT_API, "The agent no longer supports the `--old` flag.",
    `\\bno longer (?:supports?|accepts?|exports?|provides?) `, OBJECT_END),
  rule("removed", ["flag", "metric", "gate"], "These flags are also removed along with the shim `--a`, `--b`.",
    `\\bfollowing [^:]{0,60} ${IS}${GONE}[a-z ]{0,40}|\\bthese flags ${IS}${GONE}[a-z ]{0,40}`, "$"),
  rule("removed", ["gate", "flag", "metric", "code"], "`old_name()` has been renamed to `new_name()`.",
    SUBJECT, ` (?:${IS}renamed|renamed(?= to | ->))`, STAYS_FOR_NOW),
  rule("removed", ["gate", "flag", "metric", "code"], "Rename the `--old` flag to `--new`.",
    `${DOER}renam${VERB_ENDING} `, "(?= (?:to|into|->|=>|→) )", STAYS_FOR_NOW),
  rule("removed", ["gate", "flag", "metric", "code"], "The flag was renamed from `--old` to `--new`.",
    `\\b(?:gate|flag|metric|option|setting|method|function|class) ${IS}renamed from `, "(?= to )", STAYS_FOR_NOW),
  rule("removed", ["flag", "metric", "code"], "The following metrics are renamed:\n- `job_wait_seconds` -> `job_delay_seconds`",
    `(?:${listOf(`${IS}renamed`)}|${DOER}renam${VERB_ENDING} ${QUALIFIED}${THINGS}[^:]{0,120}: ?)`, "(?= (?:to|->|=>|→) )", STAYS_FOR_NOW),
  rule("removed", ["metric"], "Change the names of the following metrics: job_wait_seconds --> job_delay_seconds",
    "(?<!\\b(?:(?:plan\\w*|going|option) to|will|be|not|revert\\w*(?: the)?) )\\b(?:renamed?|change the names? of)\\b[^:]{0,60}:.*", "(?= (?:-+>|=>|→) )", STAYS_FOR_NOW),
  rule("removed", ["metric"], "The metric `job_wait_seconds` has been turned off.",
    SUBJECT, ` ${IS}turned off$`),
  rule("removed", ["metric"], "These metrics have been turned off: `job_wait_seconds`",
    `\\bmetrics ${IS}(?:turned off:|removed) `, ""),
  rule("removed", ["metric"], "The metric `job_wait_seconds` is replaced with `job_delay_seconds`.",
    SUBJECT, ` ${IS}replaced (?:with|by) `, STAYS_FOR_NOW),
  rule("removed", ["code"], "The `old_door` connection parameter has been removed.",
    SUBJECT, ` [a-z]+ (?:option|parameter|argument|setting|method|function|class|property|attribute)s? ${IS_GONE}`),
  rule("removed", API, "The `jobs/v1beta1` API version of Job is no longer served.",
    API_SUBJECT, `${API_UP_TO_VERB}${IS_GONE}`),
  rule("removed", API, "`jobs/v1alpha1` was replaced with `jobs/v1alpha2`.",
    API_SUBJECT, ` ${IS}replaced`, STAYS_FOR_NOW),
  rule("removed", API, "Removed the deprecated `jobs/v1beta1` API.",
    `${DOER}${REMOVE}(?!in )`, OBJECT_END),
  rule("removed", API, "Job resources are no longer served from `jobs/v1beta1`.",
    `(?:${STOPS}|no longer served) (?:from|under|in|by) (?:the )?|no longer serves `, ""),
  rule("removed", ANY, "The following APIs are no longer served:\n- All resources under `jobs/v1beta1`",
    listOf(IS_GONE), ""),
  rule("removed", ANY, "Removed the following metrics:\n- job_wait_seconds, replaced by job_delay_seconds",
    `(?:${DOER}${REMOVE}|no longer (?:serves|supports) )${QUALIFIED}${THINGS}${ITEM}`, ""),
  rule("removed", ANY, "### Removed\n- `app.del()`",
    `^(?:remov(?:e|ed|als?))(?: \\w+)?: `, BARE_ITEM),

  rule("will-go", NOT_API, "The `--old` flag has no effect and will be removed in v1.7.",
    SUBJECT, `${UP_TO_VERB}${WILL_GO}`),
  rule("will-go", NOT_API, "Deprecate `--old`, which will be removed in v1.7.",
    `${DOER}deprecat${VERB_ENDING} `, `(?:,? which|,? and|, it) ${WILL_GO}`),
  rule("will-go", API, "`jobs/v1beta1` is deprecated in 1.5, targeted for removal in 1.7.",
    API_SUBJECT, `${API_UP_TO_VERB}${WILL_GO}`),
  rule("will-go", ANY, "The following flags have no effect and will be removed in v1.7:\n- `--old`",
    listOf(WILL_GO), ""),

  rule("deprecated", NOT_API, "**`agent --debug` flag has been deprecated.**",
    SUBJECT, `${UP_TO_VERB}${IS_DEPRECATED}`),
  rule("deprecated", ["flag"], "It replaces the `--old` flag, which has been deprecated.",
    "", ",? which (?:is|has been) (?:now )?deprecated$"),
  rule("deprecated", ["metric"], "Deprecate the original metrics: job_wait_seconds becomes job_delay_seconds",
    "\\bdeprecate[sd]? [^:]{0,60}: ?", " becomes "),
  rule("deprecated", API, "Job types in the `jobs/v1beta1` API version are deprecated.",
    API_SUBJECT, `${API_UP_TO_VERB}${IS_DEPRECATED}`),
  rule("deprecated", ANY, "Deprecate the `example.io/owner` annotation.",
    `${DOER}deprecat(?:e|es|ing) `, `(?:${OBJECT_END}|(?= from))`),
  rule("deprecated", ANY, "Deprecated the `gitRepo` volume type.",
    `(?:^|: |\\bwe(?:'ve| have)? )deprecated `, `(?!.* (?:is|are|has|have|will)\\b.*(?:remov|delet))${OBJECT_END}`),
  rule("deprecated", ANY, "Mark `--old` as deprecated.",
    `${DOER}mark${VERB_ENDING} `, ` (?:as )?deprecated`),
  rule("deprecated", ANY, "The following flags are deprecated:\n- `--old`",
    listOf(IS_DEPRECATED), ""),
  rule("deprecated", ANY, "Deprecate the following flags: `--old` and `--older`.",
    `${DOER}deprecat(?:e|es|ed) the following${ITEM}`, ""),
  rule("deprecated", ANY, "### Deprecations\n- `app.del()`",
    `^deprecat(?:e|ed|ions?)(?: \\w+)?: `, BARE_ITEM),
  rule("deprecated", ["registry"], "Moved the image registry from old.gcr.io to registry.example.io.",
    "\\b(?:instead of|(?:mov|migrat|switch|chang)\\w+ [a-z ]{0,40}from|(?:old|legacy)(?: registry)?) \\(?", ""),

  rule("level", LEVELLED, "The `WarmCache` feature is now beta.",
    FEATURE_SUBJECT,
    `${OWNER} (?:${IS}|made )(?:in |at |considered |(?:available|enabled by default) (?:as|in) )?${LEVEL}`),
  rule("level", LEVELLED, "The `WarmCache` feature has graduated to beta.",
    FEATURE_SUBJECT,
    `(?:${OWNER} ${IS}| )(?:now )?(?:${PROMOTE}|go(?:es)?) ${FROM_LEVEL}(?:to |as |into )?${LEVEL}`),
  rule("level", LEVELLED, "The `WarmCache` feature is on by default and promoted to beta.",
    FEATURE_SUBJECT, ` ${IS}[a-z ]{1,30} and (?:${IS})?${PROMOTE} (?:to|as) ${LEVEL}`),
  rule("level", LEVELLED, "Promote the `WarmCache` feature to beta.",
    `${DOER}${PROMOTE} ${QUALIFIED}`, ` ${FROM_LEVEL}(?:to|as|into) ${LEVEL}`),
  rule("level", LEVELLED, "The following feature gates are promoted to beta:\n- `WarmCache`",
    listOf(`${IS}(?:${PROMOTE} to )?${LEVEL}`), ""),
  rule("level", ["gate"], "Feature gates `WarmCache` to beta and `ColdStart` to GA.",
    "(?:^feature gates? | to (?:beta|ga)(?: \\([^()]*\\))?,? and )", ` to ${LEVEL}`),
];

const GUARDED_BY = oneOf("behind|under|with|needs|requires|enables?|enabling");

/** "the alpha feature gate `X`" tells its level, unless the sentence is about leaving that level. */
// biome-ignore format: as above.
export const LEVELS_IN_PASSING: readonly StageRule[] = [
  rule("level", ["gate"], "Added the beta feature gate `WarmCache`.",
    "\\b(?<level>alpha|beta)(?:[ -]level)? (?:\\([^()]*\\) )?(?:feature[ -]?(?:gate|flag)?s?[,:]? ?)", ""),
  rule("level", ["gate"], "Turn on the beta `WarmCache` feature.",
    "\\b(?<level>alpha|beta) ", " feature"),
  rule("level", ["gate"], "Turn on the `WarmCache` beta feature.",
    "", " \\(?(?<level>alpha|beta)\\)? feature"),
  rule("level", ["gate"], "This is an alpha field, behind the `WarmCache` feature gate.",
    `\\b(?<level>alpha)\\b(?![./])(?:(?!beta).){0,120} ${GUARDED_BY} `, " feature"),
  rule("level", ["gate"], "This is an alpha field that needs the feature gate `WarmCache`.",
    `\\b(?<level>alpha)\\b(?![./])(?:(?!beta).){0,120} (?:${GUARDED_BY} the )?feature gate:? `, ""),
];

export const LEAVING_A_LEVEL =
  /remov|deprecat|graduat|promot|renam|replac|previous|former|\b(?:was|had)\b|\bwill be (?:alpha|beta)/;

/** A rule is tried only on a sentence that has one of its words. */
export const CUES: Record<Verdict, RegExp> = {
  removed:
    /remov|drop|delet|gone|no longer|any ?more|renam|the names? of|replaced|turned off|not be se|stop being/,
  "will-go": /be .{0,30}(?:removed|dropped|deleted)|for removal/,
  deprecated: /deprecat|registry/,
  level: /(?<!\d)(?:alpha|beta)|\bga\b|stable|general/,
};
