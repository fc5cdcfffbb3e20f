import { DEPRECATION_RULES } from "./deprecation-rules.js";
import { type KindRule, rule } from "./kind-grammar.js";
import { REMOVAL_RULES } from "./removal-rules.js";
import { RENAME_RULES } from "./rename-rules.js";
import { SUPPORT_RULES } from "./support-rules.js";

/** The note opens with one of these verbs, in any tense. */
const opens = (stems: string): string => `^(?:${stems})(?:e|e?s|e?d|ing)?\\b`;
const VERSION = "v?\\d+(?:\\.\\d+|\\d{5})";

/** These are tried on every sentence, and count whatever the note is filed under. */
// biome-ignore format: each rule reads as its kind and example, and then its patterns.
export const WEIGHTY_RULES: readonly KindRule[] = [
  rule("security", "Fixes a security issue in the parser.",
    "\\bsecurity (?:fix|issue|vulnerabilit|flaw|hole|bug|patch|update|advisor)", "\\bvulnerabilit(?:y|ies)\\b",
    "\\b(?:xss|csrf|ssrf|redos|prototype pollution|(?:path|directory) traversal(?! (?:time|speed|perf))|request smuggling|remote code execution)\\b",
    "\\b(?:sql|command|code|header) injection\\b"),
  rule("security", "Prevent an open redirect.",
    "\\b(?:denial[ -]of[ -]service|dos attacks?|timing attacks?|open redirects?|privilege escalation|auth(?:entication|orization)? bypass|xxe|zip[ -]slip|rce|cross[ -]site scripting|information disclosure|security problem)\\b",
    "\\barbitrary (?:code execution|file (?:write|read|overwrite))\\b", "\\b(?:shell|crlf|argument|template) injection\\b", "\\(security\\)"),
  rule("security", "Update clay for security reasons.",
    "\\bfor security reasons\\b", "\\bsecurity (?:release|hardening)\\b", "(?:^|[\\])] )security: ", "\\b(?:command|sql|code) injections\\b",
    "(?<!not |longer |n't |not be )\\bvulnerable to\\b"),
  ...REMOVAL_RULES,
  ...RENAME_RULES,
  ...SUPPORT_RULES,
  ...DEPRECATION_RULES,
];

/** For a note that is filed under no kind: the first of these that its first sentence fits. */
// biome-ignore format: as above.
export const OPENING_RULES: readonly KindRule[] = [
  rule("feature", "Feature: examples can be run from the docs.", "^feat(?:ure)?(?:\\([^)]*\\))?:"),
  rule("dependency", "deps: remove `depd`", "^(?:(?:chore|build)\\()?deps\\)?:", "^(?:remov|dropp?|replac)\\w* (?:the )?(?:\\S+ dependency|dependency on)\\b"),
  rule("documentation", "Update the README.",
    opens("document|clarif(?:y|ie)|mention"), "^docs?\\b",
    "\\b(?:readme|contributing)\\b", "^fix\\w* (?:\\S+ ){0,2}(?:typos?|links?|grammar|spelling)\\b",
    "^\\w+ (?:\\S+ ){0,5}(?:documentation|docs|docstrings?|examples?|instructions|blog posts?|badges?|faq|tutorial|guide|website)(?=$|,| (?:for|about|on|to|in|and|of|from)\\b)",
    "^(?:add|updat)\\w* (?:an? |the )?(?:notes?|links?|sections?|guide|tips?|highlights) (?:about|regarding|on|to|for)\\b"),
  rule("bug", "Fixed a crash on start.",
    opens("fix|bug ?fix|hotfix|resolv|correct|repair|address|patch"), "^(?:bug|regression)\\b", "^(?:修复|修正|解决)"),
  rule("dependency", "Bump etcd to v3.5.4.",
    `${opens("bump|updat|upgrad|pin|downgrad")}.{0,100}(?:\\b|go)${VERSION}`, opens("bump"),
    `${opens("updat|upgrad")} .{0,40}\\b(?:dependenc(?:y|ies)|deps|images?|to (?:the )?latest)\\b`,
    `\\b(?:updated|upgraded|bumped) (?:to|from) (?:version )?${VERSION}`,
    "\\b(?:is|are|remains?) (?:unchanged|the same|at v\\d)", `^(?!add|fix|support)(?:\\S+ ){1,2}(?:version )?(?:to )?${VERSION}\\S*$`, "^\\S+@[~^]?\\d", "^(?:compile|build)\\w* .{0,30}(?:using|with) go"),
  rule("deprecation", "Deprecated `app.del()` and its alias.", "^deprecat(?:ed|ion)\\b(?!.* (?:is|are|has|have|now)\\b)", "^\\S+ (?:→|->|-) use \\S+"),
  rule("other", "Refactor the parser.",
    opens("refactor|clean ?up|clean|simplif(?:y|ie)|tid(?:y|ie)|reorgani[sz]"), "^(?:chore|ci|tests?)\\b",
    "^\\w+ (?:\\S+ ){0,4}(?:e2e|unit|integration) tests?\\b"),
  rule("bug", "Add a missing check for empty files.", "^add\\w* (?:\\S+ ){0,2}(?:missing|missed|(?:null|nil|bounds?) checks?|guards?|workarounds?)\\b", "^(?:re-?add\\w*|add\\w* (?:back|retry (?:of|for|to)|retries for))\\b"),
  rule("feature", "Added a `--quiet` flag.",
    opens("add|introduc|implement|support|enabl|expos|provid|promot|graduat|extend|collect|export"),
    "^allow\\w* (?:\\w+ing|custom|users?|for|.{1,60} to)\\b", "^(?:an? )?new\\b", "^(?:新增|增加|添加|支持)", "^\\[?(?:feat(?:ure)?(?! gate)|alpha|beta|stable|experimental|initial)\\b"),
  rule("performance", "Improved the performance of listing.",
    "\\b(?:speeds? ?up|sped up|faster|optimi[sz](?:e[sd]?|ations?))\\b", "^(?:perf\\b|优化)",
    "\\b(?:improv|better|increas)\\w* .{0,50}\\b(?:performance|throughput|speed|efficiency)\\b|\\bperformance improvement",
    "\\breduc\\w+ .{0,40}\\b(?:memory|cpu|allocations?|latency|overhead)\\b"),
  rule("bug", "Prevent a panic when the list is empty.",
    opens("prevent|avoid|ensur|handl|restor|stopp?|ignor|skipp?|retr(?:y|ie)|preserv|respect|honou?r|tolerat|revert|guard|escap|saniti[sz]|check|disallow|reject|validat|silenc|suppress"),
    "^(?:do not|don't|never|make sure|proper(?:ly)?|correctly|gracefully|only|always|fail)\\b"),
  rule("feature", "The agent now supports proxies.",
    "\\bnow (?:also )?(?:supports?|accepts?|allows?|exposes?|provides?|offers?|includes?|has an?|have an?|possible|available|supported|configurable|enabled)\\b",
    "\\bcan (?:now|be (?:used|configured|set|specified|enabled))\\b|\\b(?:may now|now can|you can)\\b",
    "\\b(?:promot|graduat)(?:ed?|es|ing|ion)\\b", "(?<!back |reverted )\\b(?:to|now|is|are|in|as) (?:an? )?(?:alpha|beta|ga|stable|generally available)\\b(?![./])",
    "(?<!\\b(?:when|if) [^,]{1,60})\\b(?:is|are|was|were|been) (?:now )?(?:added|introduced|implemented)\\b", "\\b(?:adds|added|add support|introduces)\\b",
    "\\b(?:an?|two|the) new\\b|\\bnew (?:flag|option|metric|field|feature|api|command)"),
  rule("bug", "The agent no longer crashes on empty input.",
    "\\b(?:fix(?:e[sd]|ing)?|bug(?:fix)?|regression|crash(?:es|ed|ing)?|panic(?:s|king)?|failure when|deadlock|race|leak(?:s|ed|ing)?|hangs?)\\b",
    "\\b(?:the (?:correct|right|proper)|correctly|properly|incorrect(?:ly)?|wrong(?:ly)?|erroneous(?:ly)?|accidentally|unexpected(?:ly)?|spurious)\\b",
    "\\b(?:broken|not working|typeerror|(?:corner|edge) cases?|inconsistent|mismatch|malformed)\\b"),
  rule("removal", "Removed the XML exporter.", opens("remov|dropp?|delet"), "(?<!\\b(?:that|which) )\\b(?:has|have) been removed\\b"),
  rule("bug", "Jobs no longer fail when the disk is slow.",
    "\\bno longer (?:\\w+ )?(?:fail|block|report|return|cause|trigger|ignore|throw|raise|error|break|attempt|tr(?:y|ie)|get|treat|reset|lose|drop|skip|overwrit|mutat|modif|follow|swallow|freez|emit|print|warn)", "\\b(?:to|and) (?:avoid|prevent|match|ensure)\\b|\\b(?:an error|error when|fails)\\b", "\\b(?:will|does|do|should) not\\b|\\b(?:won|doesn|don)'t\\b",
    "\\bnow (?:cleans|matches|handles?|waits?|retries|respects?|honou?rs?|ignores?|preserves?|works?)\\b"),
  rule("feature", "Make the timeout configurable.",
    "\\b(?:(?<!longer |not )supports?(?= )|configurable|ability to|enables|feature[ -]gate|by default|gained|opt[ -](?:in|out))\\b",
    "^make .{1,80} (?:optional|mutable|public|available|computed)\\b", "\\bnow (?:contains?|has|have|publish(?:es)?|exports?|shows?|displays?|emits?)\\b"),
  rule("bug", "Raise an error for an invalid name.",
    opens("rais|throw|forbid|treat|forc|work ?around"),
    "\\b(?:exceptions?|invalid|cannot|even (?:if|when|in))\\b"),
  rule("change", "Renamed the cache folder.", opens("renam")),
];
