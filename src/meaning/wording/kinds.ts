import { MAX_INFERRED_KINDS } from "../../model/kinds.js";
import { unique } from "../../util/collections.js";
import { once } from "../../util/memoize.js";
import { type Sentence, tidy } from "../sentences.js";
import type { Statement } from "../statements/statement.js";
import type { Reading } from "../things/reading.js";
import { advisoryRoles } from "./advisories.js";
import { HARMLESS, maskNames } from "./kind-grammar.js";
import { OPENING_RULES, WEIGHTY_RULES } from "./kind-rules.js";

/** How much of a sentence is read. */
const MAX_LENGTH = 400;
/** How many sentences are searched for words that take a rule back. */
const MAX_CONTEXT = 20;
const WEIGHTY_KINDS = ["security", "removal", "deprecation"];
/** Under these kinds, what a note removes is seldom internal. */
const FILED_WITH_REMOVALS = ["deprecation", "api-change", "change"];
const REMOVES_NAME =
  /(?:^|: )(?:remov|dropp?)(?:e|e?s|e?d)? (?:the )?(?:`[^`]+`|[a-z]+[._][a-z]\w+)(?: \w+)?\.?(?:$| \(| in favou?r)/i;
/** A quick test that saves trying each rule. Every rule's sentences must pass it. */
const WEIGHTY_HINT =
  /remov|drop|renam|abandon|(?:end of|no more) support|retire|sunset|discontinue|unexport|rid of|gone|private|now internal|replaced|\beol |no longer|stop|msrv|minim|min ?sdk|\bmin |replace |namespace|package name|(?:module|import) path|group ?id|api: ma|only support|our support|the name of|incompatible with|option `|not ship|metric label|package to|was moved|as internal|is required|is the (?:last|final)|be the (?:last|final)|required version|require[sd]?\b.{0,20}\d|now required|delet|deprecat|support(?:ing|.{0,70} (?:any|has ended))|(?:end|discontinue)\w* (?:official )?support|now unsupported|ends support|on (?:earlier|older)|(?:option|argument|parameter|flag|property|setting)(?: name)? from|made internal|security|vulnerab|xss|srf|redos|pollution|smuggling|traversal|injection|execution|denial|attack|open redirect|escalation|bypass|xxe|slip|\brce|scripting|disclosure|arbitrary|obsolete|(?:migrate|switch) to|go away|will end|(?:last|final) (?:\w+ )?(?:release|version)/;
/** "kubeadm: ", "[cli] " or an emoji before the first verb. */
const SCOPE =
  /^[^\p{L}\d[-]+|^\[(?!alpha|beta|stable)[^\]]{1,30}\]:? ?|^(?!fix|bug|feat|deps|doc|perf|chore|deprecat|add|remov|new )[^ :]{1,80}(?: [^ :]{1,30}){0,2}: /u;
const FILLER = /^(?:this (?:pr|change|patch|commit|release) |we (?:have |now )?|also |- )/;
/** A sentence that tells of a fault, or of a condition, removes and deprecates nothing. */
const ABOUT_A_FAULT =
  /^(?:[^ ]+: )?(?:fix(?!.*(?:\band|\bbut|:) (?:officially )?drop(?:ped)? support for )|resolv|if\b|when\b|revert|un-?deprecat)/;
const ALSO_FIXES =
  /\b(?:fix(?:e[sd]|ing)?|bug(?: ?fix(?:es)?)?|regression|crash\w*|panics?|race|leak\w*|correctly|properly|incorrect\w*|to (?:avoid|prevent))\b/;

function openingOf({ sentences }: Reading): string {
  const [first = "", second = ""] = sentences.slice(0, 2).map(({ text }) => text.slice(0, MAX_LENGTH));
  const text = tidy(first.endsWith(":") ? `${first} ${second}` : first).replace(/\.$/, "");
  return text.replace(SCOPE, "").replace(SCOPE, "").replace(FILLER, "");
}

/** Removals that only a project's own builds, tests and logs show. To stop testing a version may end its support. */
const CHORE =
  /^(?!.*(?:support|compatib|executable|\d\.\d)).* from (?:the |our )?(?:ci|travis|tox|test matrix|gemspec|gem specification|setup_requires|dev(?:elopment)? ?dependencies|(?:git )?repo(?:sitory)?)\b|^(?:remov|drop)\w* (?:the )?(?:(?:upper )?(?:version )?pin (?:on|to|for) |debugging (?:prints|code|output)|-w[a-z])|(?<! fields?) (?:from|in) (?:(?!access|audit)\S+ ){0,3}(?:logs|(?:log|event|error) messages)(?:$| which\b)/;

/** What is removed: the words up to a preposition, such as "a spurious log line". */
function removesSomethingHarmless(text: string): boolean {
  const object =
    /(?:remov|drop|delet)\w* (.{0,60}?)(?: (?:for|from|in|on|that|which|when|and|to|as)\b|[,(]|$)/.exec(text);
  const words = object?.[1] ?? text;
  if (CHORE.test(text)) return true;
  return HARMLESS.test(words) && !/(?<!test|ci|docs?|debug|logging) support$/.test(words);
}

function fromOpening(opening: string): string | undefined {
  return OPENING_RULES.find(
    ({ kind, pattern }) =>
      pattern.test(opening) && (kind !== "removal" || !removesSomethingHarmless(opening)),
  )?.kind;
}

/** Some file every change of behaviour as a feature. There, a removal counts if it is of a name in code. */
function mayRemove(filed: string, { sentences: [first] }: Reading): boolean {
  if (filed !== "feature") return FILED_WITH_REMOVALS.includes(filed);
  return REMOVES_NAME.test(first?.text.slice(0, MAX_LENGTH) ?? "");
}

/** Beside a weighty kind, a guess from a stray word would be noise. The first verb, or a promotion, is not. */
const PLAIN_OPENING = /^(?:add|introduc|enabl|fix|updat|upgrad|bump|\[)|promot|graduat|\bga\b|\bminimum\b/;

function kindOfStatement({ stage, when, type, sentence }: Statement): string | undefined {
  if (when === "recalled" || (stage !== "removed" && stage !== "deprecated") || type === "registry")
    return undefined;
  if (stage === "deprecated" || when === "announced") return "deprecation";
  // Any word may stand in a code span, so that alone does not show that users could rely on it.
  const isInternal =
    type === "code" && /\b(?:unused|internal|private|tests?|dependency|deps)\b/i.test(sentence);
  return isInternal ? undefined : "removal";
}

/** Of `security`, `removal` and `deprecation`, those that the words of one sentence of a text show. */
export function kindsInWords({ text, lower }: Sentence, { sentences }: Reading, filed = ""): string[] {
  if (!WEIGHTY_HINT.test(lower)) return [];
  const tidied = tidy(text.slice(0, MAX_LENGTH));
  const masked = once(() => tidy(maskNames(text.slice(0, MAX_LENGTH))));
  return WEIGHTY_RULES.filter(
    ({ kind, pattern, notUnder, unless, isMasked }) =>
      !notUnder?.includes(filed) &&
      (kind === "security" || !ABOUT_A_FAULT.test(tidied)) &&
      pattern.test(isMasked ? masked() : tidied) &&
      !(unless && sentences.slice(0, MAX_CONTEXT).some((each) => unless.test(each.lower))),
  ).map(({ kind }) => kind);
}

/** Those of the three that any sentence, statement or advisory shows. */
function weightyKinds(reading: Reading, statements: readonly Statement[], filed: string): string[] {
  const found = [
    ...statements.map(kindOfStatement),
    ...reading.sentences.flatMap((sentence) => kindsInWords(sentence, reading, filed)),
  ];
  if (advisoryRoles(reading).some(({ role }) => role !== "mentions")) found.push("security");
  return WEIGHTY_KINDS.filter((kind) => found.includes(kind));
}

/**
 * What a note's wording says of its kind beyond `filed`, likeliest first. A note that is filed under a kind
 * gains only `security`, `removal` or `deprecation`.
 */
export function inferKinds(reading: Reading, statements: readonly Statement[], filed: string): string[] {
  // A known issue tells of no change.
  if (filed === "known-issue") return [];
  const weighty = weightyKinds(reading, statements, filed);
  if (filed !== "uncategorized") {
    const removal =
      mayRemove(filed, reading) && fromOpening(openingOf(reading)) === "removal" ? ["removal"] : [];
    return WEIGHTY_KINDS.filter((kind) => kind !== filed && [...weighty, ...removal].includes(kind)).slice(
      0,
      MAX_INFERRED_KINDS,
    );
  }
  const text = openingOf(reading);
  const opening = weighty.length === 0 || PLAIN_OPENING.test(text) ? fromOpening(text) : undefined;
  // "Update the library to v2. This fixes a crash."
  const fix = reading.sentences.some(({ lower }) => ALSO_FIXES.test(lower)) ? ["bug"] : [];
  if (opening === undefined) return [...weighty, ...fix].slice(0, MAX_INFERRED_KINDS);
  // "Promoted `X` to GA. The gate will be removed in 1.7" is a feature first.
  const leads =
    opening === "feature" &&
    weighty[0] === "deprecation" &&
    !/deprecat/i.test(reading.sentences[0]?.text ?? "");
  const kinds = leads ? [opening, ...weighty] : [...weighty, opening];
  return unique([...kinds, ...fix]).slice(0, MAX_INFERRED_KINDS);
}
