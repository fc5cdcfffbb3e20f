/*
 * The pieces of English in which notes state a stage, as sources of regular expressions. They match the
 * tidied text of a `Phrase`, and each repeat is bounded.
 */

export const oneOf = (...choices: string[]): string => `(?:${choices.join("|")})`;

/** What a name is: "the `X` feature gate", "the kubelet flag `--x`". */
const NOUN = oneOf(
  "feature[ -]?gates?|features?|gates?|flags?|options?|arguments?|parameters?|switch",
  "metrics?|counters?|gauges?|histograms?|name",
  "apis?|versions?|groups?|config|configuration|types",
);
const ADJECTIVE = oneOf(
  "the|a|an|all|both|new|old|original|existing|following|legacy|obsolete|unused|withdrawn|experimental",
  "previously|already|long|deprecated|alpha|beta|ga|ga'?e?d|stable|graduated|insecure|no-op",
  "cli|command[ -]line|kube[a-z-]*(?:'s)?|[a-z-]*(?:server|manager|scheduler|proxy)(?:'s)?|controller",
);
const DESCRIPTOR = oneOf(NOUN, ADJECTIVE);

/** Words that only describe the name, before it and after it. */
export const DESCRIBED = `(?:${DESCRIPTOR}[,:]? ){0,7}`;
export const NOUNS = `(?:,? ?\\([^()]{0,80}\\)|\\)| ${DESCRIPTOR}\\b){0,5}`;

/** Where a clause may begin. After a preposition the name is not what the clause is about. */
export const CLAUSE = oneOf("^", "[:,(=\\]] ?", "(?:^| )(?:and|but|while|so|now|also|note that|-) ");

/** Any few words that only qualify a feature: "the Windows containers `X` feature". */
export const QUALIFIED =
  "(?:(?!(?:of|for|in|on|to|by|with|if|when|from|and|is|are|not|than|enabl\\w+|us\\w+) )[a-z-]+ ){0,5}";
/** A second subject of another type: "the `X` feature and `--x` flag are …" */
export const AND_ANOTHER = `(?: and (?:the )?[^ ]+ ${NOUN})?`;

/** "the flag of kube-proxy is …", "the version of CronJob and Job is …" */
export const OWNER = "(?: (?:of|for|in|on|from|to)(?: (?!which|that|will|is|are)[^ ]+){1,7}?)?";
/** "the gates that graduated in 1.24 have been …", "the flag, deprecated since 1.2, is …" */
export const ASIDE = "(?:,? (?:that|which) .{1,110}?|, [^,]{1,60},)?";

const ADVERBS =
  "(?:(?:now|also|been|being|all|both|currently|finally|officially|completely|fully|formally) ){0,3}";
export const IS = `${oneOf("is|are|was|were|has|have|got")} ${ADVERBS}`;

export const LEVEL =
  "(?:an? )?(?<level>alpha|beta|ga|stable|generally available|general availability)(?![\\w/-])";
export const FROM_LEVEL = "(?:from (?:alpha|beta) |back )?";
export const PROMOTE = oneOf(
  "promot",
  "graduat",
  "mov",
  "bump",
  "upgrad",
  "advanc",
  "chang",
  "mark",
  "switch",
  "revert",
  "sett?",
);
export const VERB_ENDING = "(?:e|es|ed|s|ing)?";
/** Who does it: nobody, as in "Remove …", or the authors. */
export const DOER = `${CLAUSE}(?:(?:we|this(?: pr| change| release)?|kube[a-z-]*) (?:have |has |now )?)?`;
