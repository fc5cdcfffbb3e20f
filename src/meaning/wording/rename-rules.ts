// The ways in which a sentence renames, moves or replaces something, so that its old name is gone.
import {
  DONE_NOW,
  IDENTIFIER,
  type KindRule,
  NAMED,
  NAMES,
  PLATFORM,
  PUBLIC_THING,
  rule,
} from "./kind-grammar.js";

/** The verb at the start of a clause, and the words before the noun that says what it renames. */
const RENAMES = String.raw`(?:^|[:;,] |\b(?:we|has) )renam(?:e[sd]?|ing) (?:(?!(?:to|of|in|for|from|and) )\S+ ){0,5}`;

// biome-ignore format: each rule reads as its kind and example, and then its patterns.
export const RENAME_RULES: readonly KindRule[] = [
  { notUnder: ["other", "performance", "documentation"], unless: /\b(?:deprecat|still|alias|kept|readme|docs?\b|tests?\b|internal)/,
    ...rule("removal", "Renamed open_door to unlock_door",
    `${DONE_NOW}renam(?:e[sd]?) (?:the )?(?:${PUBLIC_THING} |class )?${IDENTIFIER}(?: ${PUBLIC_THING}| class)? (?:to|into|->|=>|→) `,
    `(?:^|: )(?:the )?${IDENTIFIER}(?: ${PUBLIC_THING}| class)? (?:(?:is|was|has been) )?renamed `) },
  { notUnder: ["other", "performance", "bug", "documentation"], ...rule("removal", "`open()` has been replaced by `unlock()`.",
    "(?:^|: )\\S+\\(\\) (?:has been|was|is) replaced (?:by|with) \\S+\\(\\)\\.?$",
    "(?:^|: )ma[kd]e (?:\\S+[(:#._]\\S+|\\S+ (?:method|function|class|module|constructor)) private\\.?$",
    `(?:^|: )(?:(?:dropp?|remove?)(?:s|e?d)? eol ${PLATFORM} ?v?\\d|eol ${PLATFORM} ?v?\\d\\S*$)`) },
  { notUnder: ["other", "performance", "documentation"], unless: /\b(?:deprecat|still|alias|kept|readme|docs?\b|tests?\b|internal|private)/,
    ...rule("removal", "The `fuel` callback parameter was renamed to `gas`.",
    "(?:^|: )(?:the )?\\S+ (?:\\w+ )?(?:parameter|argument|option|method|function|setting|property|attribute)s? (?:is|was|were|ha(?:s|ve) been) renamed (?:in)?to ",
    `${DONE_NOW}(?:chang|renam|mov)(?:e[sd]?) (?:the )?(?:\\w+ ){0,2}(?:namespace|package name|module path|import path|group ?id) (?:from \\S+ )?to \\S*[\\\\:./@]\\w`,
    "(?:^|: )replace[sd]? (?:the )?(?:\\S+ namespace|(?:--)?[a-z]\\w*[_.-]\\S+ (?:config|setting|flag|option)) with ") },
  { notUnder: ["other", "performance", "documentation"], unless: /\b(?:deprecat|still|alias|kept|internal|private|tests?\b)/,
    ...rule("removal", "Rename the `glaze` CLI option from `--old` to `--new`.",
    `${DONE_NOW}(?:renam|chang)(?:e[sd]?) (?:the )?(?:\\S+ ){1,2}(?:option|argument|parameter|flag|property|setting)(?: name)? from (?:--\\w\\S*|${IDENTIFIER}|\\S+(?= to ${IDENTIFIER})) to `,
    "(?:^|: )\\S+ (?:\\w+ )?(?:parameter|argument|option|method|function|setting|property|attribute) renamed to ",
    `${NAMED}(?:has|have) been made (?:private|internal)\\b`, " (?:obsolete|redundant) and (?:has|have) been removed\\b",
    "(?:^|: )the \\S+ (?:member|field|method|attribute|property) of (?:\\S+ ){1,3}(?:has been|was) (?:removed|dropped)\\b") },
  { isMasked: true, notUnder: ["other", "performance", "documentation"],
    unless: /\b(?:deprecat|still|alias|kept|remains?\b|(?:for|backwards?)[ -]compat|readme|docs?\b|test|spec|example|internal|private|branch|repo|files?\b|director|folder|revert|local\b|typo)/,
    ...rule("removal", "Renamed the OldDoor and OldLid classes to Door and Lid.",
    `${DONE_NOW}renam(?:e[sd]?) (?:\\w+ ){0,3}${NAMES}(?: (?!in )\\w+){0,2} (?:to|into|as|->|=>|→) `,
    `(?:^|: )(?:\\S+ ){0,3}${NAMES}(?: (?!that|which|when|if)\\w+){0,5}(?: |(?<=§)(?=ha))(?:(?:is|are|was|were|ha(?:s|ve) been) (?:now )?)?(?<!\\b(?:be|being|not|gets?) )renamed (?:to|into|as|->)`) },
  { notUnder: ["documentation"], unless: /\b(?:deprecat|still|alias|kept|also accepted|old (?:names?|value)(?!s? was)|compat|tests?\b|internal|private|typo|readme|docs?\b|example)/,
    ...rule("removal", "Renamed the feature gate for warm caches to WarmCache.",
    `${RENAMES}(?:flags?|options?|apis?|endpoints?|metrics?|gate|package|gem|crate|(?:commands?|labels?)(?= (?:\\S+ )?to ))(?=\\.?$|[ ,])(?! (?:files?|director|folder))`,
    `${RENAMES}(?:project|library|module|plugins?|fields?|methods?|functions?|class(?:es)?) (?!files?\\b|.*\\bif\\b)(?:.{0,80} )?to (?!be |avoid |have |reflect |make |better |follow |a |an |the )`,
    "\\bmetric \\S+ and rename it to ", "\\bmetric label names? .{1,60} (?:has|have) been (?:updated|changed) from\\b",
    "(?:^|: )moved \\S+\\.\\w{2,3}/\\S+ package to \\S+\\.\\w{2,3}/", "\\bthe go api for .{1,80} was moved to ") },
  { isMasked: true, notUnder: ["other", "performance", "bug", "documentation", "dependency"], unless: /\b(?:deprecat|still|alias|kept|internal|tests?\b|dependenc|crate)/,
    ...rule("removal", "`Door::side` was replaced with `Door::sides`.",
    `(?:^|: )(?:the )?${NAMES}(?: \\w+)? (?:was|were|ha(?:s|ve) been) replaced (?:by|with) (?:the )?§`, `(?:^|: )${NAMES} (?:is |are )?now private\\b`,
    "(?:^|: )(?:change|switch)(?:e?d)? (?:the )?(?:\\w+ )?option § to §", "(?:^|: )made (?:\\w+ ){1,2}(?:methods|functions|classes) private\\b") },
];
