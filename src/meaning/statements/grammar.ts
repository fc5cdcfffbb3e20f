/*
 * The pieces of English in which notes state a stage, as sources of regular expressions. They match tidied
 * text, and each repeat is bounded.
 */

export const oneOf = (...choices: string[]): string => `(?:${choices.join("|")})`;

/** Where a clause may begin. After a preposition the name is not what the clause is about. */
export const CLAUSE = oneOf("^", "[:,(=\\]] ?", "(?:^|[ ,])(?:and|&|but|while|so|now|also|note that|-) ");

/** Any few words that only qualify a feature: "the Windows containers `X` feature". */
export const QUALIFIED =
  "(?:(?!(?:of|for|in|on|to|by|with|if|when|from|and|is|are|not|than|enabl\\w+|us\\w+) )[a-z-]+ ){0,5}";
/** A second subject of another type: "the `X` feature and `--x` flag are …" */
export const AND_ANOTHER =
  "(?: and (?:the )?[^ ]+ (?:flags?|features?|feature gates?|options?|api|metrics?|fields?|support|mode|reconciler))?";

/** "the flag of kube-proxy is …" */
export const OWNER = "(?: (?:of|for|in|on|from|to)(?: (?!which|that|will|is|are)[^ ]+){1,7}?)?";
/** "the gates that graduated in 1.24 have been …", "the flag, deprecated since 1.2, is …" */
export const ASIDE = "(?:,? (?:that|which) .{1,110}?|, [^,]{1,60},)?";
/** Something else that is said of the subject first: "`--x` has no effect and is removed". */
export const FIRST_PREDICATE =
  "(?: (?:is|are|has|have|was|were|will|may|graduated) (?!.*\\bthe latter\\b).{1,140}?(?:,| and| but)(?: it| they)?)?";

const ADVERBS =
  "(?:(?:now|also|been|being|all|both|currently|finally|officially|completely|totally|fully|partially|formally) ){0,3}";
export const IS = `${oneOf("is|are|was|were|has|have|got")} ${ADVERBS}`;

export const GONE = oneOf(
  // "`x` has removed the …" tells of what `x` lost.
  "(?!(?<=\\bha(?:s|ve) (?:now |also )?)\\w+ (?:the|its|their|support)\\b)(?:removed|dropped|deleted)(?! (?:if|when|unless|during|on|from the (?:default|list|output))\\b)",
  "no longer (?:served|available|(?:a )?supported|accepted|exists?)|not supported any ?more|gone(?=$|[,;])",
);
/** Without a date, release notes say this of their own release. */
export const STOPS = `(?:will|can) (?:no longer|not|stop) (?:be|being) (?:served|supported|available|accepted|specified)`;
export const WILL_GO = oneOf(
  `(?:will|would|(?:(?:is|are) going )?to) ${ADVERBS}be ${ADVERBS}(?:deprecated and )?(?:removed|dropped|deleted)`,
  "will stop working",
  `(?:${IS})?(?:scheduled|targeted|planned|slated|(?:marked as )?deprecated) for removal`,
);

export const LEVEL =
  "(?:an? )?(?<level>alpha|beta|ga|stable|generally available|general availability)(?![\\w/]|-(?!level))";
export const FROM_LEVEL = "(?:from (?:alpha|beta) |back )?";
export const VERB_ENDING = "(?:e|es|ed|s|ing)?";
export const PROMOTE = `${oneOf("promot|graduat|mov|bump|upgrad|advanc|chang|mark|switch|revert|sett?|releas")}${VERB_ENDING}`;
export const REMOVE = `${oneOf("remov", "delet", "dropp?")}${VERB_ENDING} `;
/** Who does it: nobody, as in "Remove …", or the authors. "Please upgrade and remove …" is advice. */
export const DOER = `${CLAUSE}(?<!\\b(?:please|you|should|must)\\b.{0,80})(?:(?:we(?:'ve)?|this(?: pr| change| release)?|kube[a-z-]*) (?:have |has |now )?)?(?:finally |fully )?`;
