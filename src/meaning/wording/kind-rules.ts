/** A way of wording a note that tells its kind. Patterns match tidied text. */
export interface KindRule {
  kind: string;
  pattern: RegExp;
  example: string;
  /** It does not count in a note that is filed under one of these. */
  notUnder?: readonly string[];
  /** Nor in a note with these words in any sentence. */
  unless?: RegExp;
}

const rule = (kind: string, example: string, ...sources: string[]): KindRule => ({
  kind,
  example,
  pattern: new RegExp(sources.join("|")),
});

/** The note opens with one of these verbs, in any tense. */
const opens = (stems: string): string => `^(?:${stems})(?:e|e?s|e?d|ing)?\\b`;
const VERSION = "v?\\d+(?:\\.\\d+|\\d{5})";

/** What a note may remove without breaking anybody. */
export const HARMLESS =
  /(?<!::|\w(?<!console)\.)\b(?:logs?|logging|log lines?|warnings?|messages?|errors?|spurious|unused|unnecessary|unneeded|redundant|duplicated?|extra|stale|dead|useless|incorrect|invalid|wrong|outdated|leftover|unreachable|debug(?= print| output| code| stat)|vendored|badges?|typos?|tests?|comments?|checks?|restrictions?|limit(?:ation)?s?|requirements?|needs?|dependenc(?:y|ies)|workarounds?|race|leak|references?|us(?:ag)?es? of|mentions?|docs?|documentation|readme|ci|internal|private|trailing|whitespace|lines?|parenthes[ei]s|calls?|statements?|allocations?|copies|imports?|locks?|reliance|overhead)\b(?!::|\(\))/;

const PLATFORM =
  "(?:python|node(?:\\.?js)?|ruby|php|go|java|jdk|rust|rails|django|laravel|kotlin|android|macos|perl|ruby on rails|rustc|compiler|golang|pypy|jruby|scala|swift|elixir|clojure|typescript|symfony|ios|windows|ie|flask|react|angular|vue|gradle|cmake|xcode|postgres(?:ql)?|mysql|pytest(?!-))";
/** Raising one of these ends the support for the versions below it. */
const MINIMUM = `(?:\\bmsrv|\\bminim(?:um|al) (?:(?:supported|required) )*(?:version of )?${PLATFORM}|${PLATFORM} minimum version)\\b`;

/** What users may rely on. */
const PUBLIC_THING =
  "(?:flag|option|(?:sub)?command|api|plugin|provider|feature|field|endpoint|metric|mode|addon|method|function)s?";

/** Before a verb, any words but those that plan, deny or suppose it, or make it another's deed. */
const DONE_NOW = String.raw`(?<!\b(?:will|would|may|might|could|should|can|to|not|never|if|when|which|that|it|they|drag and|drag &|since|because|as|upstream|recently|revert|longer|add(?:s|ed)?|implement|fix|support)(?: \w+ly| also| soon)? |n't |\w[-/.])\b`;
/** A name in code that has no code span: `open_door`, `Door.open`, `open()`. A file is none. */
const IDENTIFIER = String.raw`(?!_|test|\S*\.(?:[a-z]{1,3}|rdoc|yaml|toml|json) )(?:[\w:.#]*[a-z](?:_|::|#|\.)[a-z][\w:.#?!]*(?:\(\))?|\w+\(\))`;

/** A short subject that opens its sentence, and so stands in no condition. */
const NAMED = `(?:^|: )(?!nothing |none of )(?:(?!(?:when|if|that|after|once|until|while|where|bug|crash)\\b|${HARMLESS.source})\\S+ ){1,5}`;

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
  rule("removal", "Dropped support for Node 16.",
    "(?:^|: |\\b(?:we|(?<!drag )and|have|has) )(?:remov|dropp?|delet)(?:e|e?s|e?d|ing)? (?:official |the )?support\\b",
    "(?:^|: )dropp?(?:s|ed)? (?:python|node(?:\\.?js)?|ruby|php|go|java|rails|django|ie) ?v?\\d",
    "(?<!to )\\bsupport\\b.{0,90}(?<!that|which) (?:is|was|has|have) (?:now |been |also |completely |totally ){0,3}(?:removed|dropped)",
    "\\b(?:is|are) (?:no longer (?:supported|served)|not supported any ?more)\\b", "\\bno longer (?:supports?|serves)\\b"),
  rule("removal", "This release drops support for Go 1.16.",
    `${DONE_NOW}(?:drop(?:s|ped)?|remove[sd]?) (?:(?:\\w+ and |official |the )?support (?:for|of|to)|compatibility with)\\b`,
    `${DONE_NOW}drop(?:s|ped)? (?:(?:old|older|eol|unsupported) )?(?:${PLATFORM}[ -]?[<=v ]{0,3}\\d|py\\d|\\d+\\.\\d+[\\w.]*(?=$|[,)]| and | support))(?!.* (?:from|in|on) (?:the )?(?:ci|travis|tox|test|build))`,
    `${DONE_NOW}(?:drop(?:s|ped|(?<=, drop)ping)?|remove[sd]?) (?:(?!(?:for|of|from|in|to|the|${HARMLESS.source}) )\\S+ ){1,5}(?:support|compatibility)(?=$|[.,;)]| (?:and|as|since|due|because)\\b| \\()`),
  rule("removal", "Stop supporting Ruby 2.5.",
    "(?:^|: |\\bwe )(?:stop(?:s|ped)? supporting|(?:end|discontinue)(?:s|e?d)? (?:official )?support)\\b",
    "n't (?:be )?support(?:ed)?\\b[^,;]{0,40} any ?more\\b", "\\bsupport for .{1,60} has ended\\b", "\\b(?:is|are) now unsupported\\b",
    "\\bno longer (?:builds?|built|published|shipped) for\\b"),
  rule("removal", "This release ends support for Ruby 2.2.",
    `${DONE_NOW}(?:ends|ended|discontinues) (?:official )?support for\\b`,
    `${DONE_NOW}(?:rais|bump|increas)\\w* (?:the |our )?minimum required \\S+ version to\\b`,
    `, and ${PLATFORM} ?>= ?\\d\\S* is now required\\b`, `(?:^|: )${MINIMUM} version required: v?\\d`),
  rule("removal", "Any consumers building on earlier Go versions may experience errors.",
    `\\b(?:consumers|users) (?:building |running )?on (?:earlier|older) ${PLATFORM} versions (?:may|will) (?:experience|see|get) errors\\b`),
  rule("removal", "Retire the XML exporter.",
    `(?:^|: |\\bwe )(?:retire[sd]?|sunset(?= the| support)|discontinue[sd]?|unexport(?:s|ed)?|removal of(?!.* (?:is|now|no longer) )) (?!(?:\\S+ ){0,3}${HARMLESS.source})`,
    `(?:^|: )g[eo]t rid of (?:the )?(?:deprecated|legacy|\\S+\\(\\)\\.?$|(?:(?!of |in |for )\\S+ ){1,3}${PUBLIC_THING}\\.?$)`,
    `${NAMED}(?:is|are|has been|have been|was|were) (?:now )?(?:gone|retired|discontinued|no longer (?:exported|public|maintained|provided|available))(?=$|[.,;]| (?:in|as|and|since|for)\\b)`,
    `${NAMED}(?:is|are) now (?:private|internal)\\b`, " support (?:removed|dropped)\\b",
    "\\b(?:stop(?:ped)? (?:publish|shipp|provid)ing|we no longer (?:provide|publish|ship)) (?:\\S+ ){0,3}(?:builds|binaries|wheels|images|packages)\\b"),
  { notUnder: ["documentation"], ...rule("removal", "The minimum supported Rust version is now 1.73.",
    `(?:^|: )(?:rais|bump|increas|updat|upgrad|sett?)\\w* (?:the |our )?${MINIMUM}.{0,40} to (?:\\S+ )?\\W{0,3}v?\\d`,
    `${MINIMUM}(?!.*\\b(?:down from|lowered|lower than)).{0,40}\\b(?:is now|(?:raised|bumped|increased|updated|moved|changed) (?:from \\S+ )?to) (?:\\S+ )?\\W{0,3}v?\\d`,
    `(?:^|: |\\bnow )requires? (?:at least )?${PLATFORM} ?(?:>= ?)?v?\\d`,
    `^${PLATFORM} ?(?:>= ?)?v?\\d\\S*(?: (?:or|and) \\w+)? is now (?:required|the minimum)`,
    `(?:^|: |\\b(?:now|we|this (?:release|version)|gemspec to) )requires? (?:now |at least |a minimum of )?${PLATFORM}[ -]?(?:version )?(?:(?:>|&gt;)=? ?)?v?\\d`,
    `${DONE_NOW}(?:rais|bump|increas|push)\\w* (?:the |our )?(?:${MINIMUM}|(?:minim(?:um|al) |required ){1,2}(?:supported )?(?:${PLATFORM} )?(?:version|requirement)(?: of ${PLATFORM})? (?:from|to)\\b)`,
    `(?:^|: |; )(?:the |new )?${MINIMUM}(?: version)?(?: is| set to|:)? (?:${PLATFORM} )?v?\\d(?!.* is now supported)`) },
  { notUnder: ["other", "performance", "documentation"], unless: /\b(?:deprecat|still|alias|kept|readme|docs?\b|tests?\b|internal)/,
    ...rule("removal", "Renamed open_door to unlock_door",
    `${DONE_NOW}renam(?:e[sd]?) (?:the )?(?:${PUBLIC_THING} |class )?${IDENTIFIER}(?: ${PUBLIC_THING}| class)? (?:to|into|->|=>|→) `,
    `(?:^|: )(?:the )?${IDENTIFIER}(?: ${PUBLIC_THING}| class)? (?:(?:is|was|has been) )?renamed `) },
  { notUnder: ["other", "performance", "bug", "documentation"], ...rule("removal", "`open()` has been replaced by `unlock()`.",
    "(?:^|: )\\S+\\(\\) (?:has been|was|is) replaced (?:by|with) \\S+\\(\\)\\.?$",
    "(?:^|: )ma[kd]e (?:\\S+[(:#._]\\S+|\\S+ (?:method|function|class|module|constructor)) private\\.?$",
    `(?:^|: )(?:(?:dropp?|remove?)(?:s|e?d)? eol ${PLATFORM} ?v?\\d|eol ${PLATFORM} ?v?\\d\\S*$)`) },
  { notUnder: ["other", "performance", "bug", "documentation", "dependency"], ...rule("removal", "The coal chute was removed.",
    `(?!this (?:release|version))${NAMED}(?<!which )(?:was|were|has been|have been) (?:\\w+ly |now |also )?(?:removed|dropped)\\b(?! (?:when|if|by|during|after|before|on|as a dependency|(?:in|since) v?\\d)\\b| from (?:the |compatibility )?(?:ci\\b|pypi|npm|rubygems|doc|test|repo|readme|output))`,
    `${NAMED}(?:is|are) (?:now )?(?:removed|dropped),? in favou?r\\b`,
    `(?:^|: )(?:(?!when|if|that|fix)\\S+ ){0,3}no longer (?:exports|provides|accepts?|supporting)\\b`,
    "(?:^|: )support for [^,;]{1,50} (?:removed|dropped)(?:$|[.,;])") },
  { notUnder: ["documentation"], unless: /\b(?:to build|in ci\b|docs$|for (?:development|testing|the docs|ci)|lower)/, ...rule("removal", "Ruby 2.7+ is required.",
    `(?:^|: )${PLATFORM} ?(?:>= ?v?\\d\\S*|v?\\d\\S*(?:\\+| or (?:later|newer|higher|above))) is required\\.?$`,
    `(?:^|: )${PLATFORM} required version is now v?\\d`,
    `${DONE_NOW}(?:rais|bump|increas|upp|updat)\\w* (?:the |our )?(?:min ?sdk(?: ?version)? (?:from|to) |minimum (?:\\S+ ){1,4}(?:to|for) ${PLATFORM} ?v?)\\d`,
    "(?:^|: )(?:the )?minimum (?:supported |required )?(?:\\S+ )?(?:client|provider|server|agent|protocol|tls|kernel) version is now ",
    "(?:^|: )(?:updat|rais|bump|increas)\\w* (?:the )?min(?:imum)? (?:required |supported )?(?:version of (?:the )?)?(?:\\S+ )?(?:provider|terraform|tls)\\b",
    `(?:^|: )upped (?:the )?${MINIMUM}`, "(?:^|: )(?:use|switch to|move to) .{0,30}\\bmsrv \\d") },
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
  { notUnder: ["other", "performance", "documentation"], ...rule("removal", "API: Make DoorView internal.",
    "^api: ma[kd]e \\S+ (?:internal|private)\\b", `${NAMED}(?:is|are) now marked as (?:private|internal)\\b`,
    "(?:^|: )this (?:release|version) removes the \\S+ (?:feature|option|flag|method|function)\\b") },
  rule("removal", "Removed Kiln::Door.open",
    "(?:^|: )remov(?:e|es|ed) (?:the )?(?:\\w+::[\\w{]|[\\w.#]+\\(\\)(?! (?:calls?|from|in|usages?|polyfill)\\b)|--\\w\\S*$|(?:everything|all \\w+) that (?:was|were) deprecated)"),
  rule("removal", "Removed the deprecated in-tree cloud provider.",
    "(?:^|: |\\b(?:we|and) )(?:remov|dropp?|delet)(?:e|e?s|e?d|ing)? (?:the |all |a |some )?(?:[\\w-]+ ){0,2}(?:deprecated|legacy|obsolete|in-tree)\\b(?! warning)",
    "\\bdeprecated\\b.{0,120} (?:is|are|was|were|has|have) (?:now |been |being |also |completely |officially ){0,3}(?:removed|dropped)\\b",
    `\\b${PUBLIC_THING}\\)?(?: (?!that|which)\\S+)? (?:is|are|was|were|has|have) (?:now |also |been |completely ){0,3}removed\\b(?! (?:from the|if|when))`,
    `(?:^|: )remov(?:e|es|ed) (?:(?!(?:${HARMLESS.source}|(?:of|for|from|in|on|to)\\b))\\S+ ){0,5}${PUBLIC_THING}(?=\\.?$|[,:]| for | and )`),
  rule("deprecation", "The userspace mode is now deprecated.",
    "(?<!\\b(?:that|which|it|they)) (?:is|are|has|have) (?:now |been |being |also |officially |considered |marked (?:as )?){0,3}deprecated\\b",
    "(?:^|: |\\b(?:we|and) )deprecat(?:e|es|ing)\\b", "(?:^|: )deprecated (?:the|support|use)\\b",
    "\\bmark(?:s|ed)? .{1,80} as deprecated", "\\b(?:add|emit|print|show)\\w* (?:an? )?deprecation (?:warning|notice)",
    "\\bwill be (?:removed|dropped) (?:in|with) (?:an? |the )?(?:future|next|later|upcoming|subsequent|kubernetes|version|release|v?\\d)"),
  rule("deprecation", "Soft-deprecate the userspace mode.",
    "(?:^|: |, |\\b(?:we|and) )(?:soft|hard|officially|formally|fully|begin|start(?:ed)?)[ -]deprecat(?:e[sd]?|ing|ion)\\b",
    "^(?:\\[deprecation\\]|deprecation of\\b)", ", deprecat(?:e|ing) ", "\\badd\\w* [^,]{1,60} and deprecated\\b",
    "^(?!(?:remov|drop|delet|replac|avoid|un|not|no\\b))\\S+(?: \\w+)? deprecated(?:$|[,;]| in favou?r of\\b| \\()", "\\b(?:has become|the now|are now|is now) deprecated\\b",
    "\\badd\\w* (?:an? )?deprecations? (?:for|to|of)\\b",
    "(?<!\\b(?:not|longer|never|to) |n't )\\b(?:(?:issues?|raises?|logs?|throws?|triggers?) an?|emits?(?: an?)?) deprecation ?warning\\b",
    "\\bmark(?:s|ed)? .{1,80} as obsolete\\b", "\\b(?:is|are) now obsolete\\b"),
  { notUnder: ["removal", "bug"], ...rule("deprecation", "The new timer deprecates the hourglass.",
    `${DONE_NOW}(?<!\\bun)deprecates?\\b(?![(_.:])`, "\\b(?:will be|about to be|considered|(?<!longer |be |not )marke?d? as) deprecated\\b",
    "(?:^|: )deprecated:? (?!.*\\b(?:is|are|was|were|has|have|now|no longer|will|can|remov\\w+|dropped)\\b)", ", (?:and )?deprecated \\S+$") },
  rule("deprecation", "This is the last release to support Python 3.7.",
    "\\b(?:this (?:is|will be) the|^) ?(?:last|final) (?:\\w+ )?(?:release|version) (?:(?:to|that(?: will)?|which(?: will)?) supports?|supporting|with \\S+(?: \\S+)? support)\\b",
    "\\bthis (?:release|version) (?:is|will be) the (?:last|final) (?:(?:one|release|version) )?(?:(?:to|that(?: will)?) supports?|supporting)\\b",
    "\\bwill go away (?:in|with|soon)\\b", "\\bsupport for .{1,60} will (?:end|be dropped|be removed)\\b", "\\b(?:planned|scheduled|going) to be (?:removed|dropped)\\b",
    "\\b(?:may|might) be (?:removed|dropped) in (?:an? |the )?(?:future|next|later)\\b"),
  { unless: /\bremoved\b/, ...rule("deprecation", "Users of the hourglass should migrate to the timer.",
    "(?<!\\b(?:when|whether|how|why|if) )\\b(?:users|you|callers)\\b[^,;]{0,60} (?:should|are (?:\\w+ )?(?:encouraged|advised|urged) to) (?:migrate|switch) to (?!v?\\d|this (?:release|version))") },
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
  rule("bug", "Add a missing check for empty files.", "^add\\w* (?:\\S+ ){0,2}(?:missing|missed|(?:null|nil|bounds?) checks?|guards?|workarounds?)\\b"),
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
    "\\b(?:is|are|was|were|been) (?:now )?(?:added|introduced|implemented)\\b", "\\b(?:adds|added|add support|introduces)\\b",
    "\\b(?:an?|two|the) new\\b|\\bnew (?:flag|option|metric|field|feature|api|command)"),
  rule("bug", "The agent no longer crashes on empty input.",
    "\\b(?:fix(?:e[sd]|ing)?|bug(?:fix)?|regression|crash(?:es|ed|ing)?|panic(?:s|king)?|failure when|deadlock|race|leak(?:s|ed|ing)?|hangs?)\\b",
    "\\b(?:the (?:correct|right|proper)|correctly|properly|incorrect(?:ly)?|wrong(?:ly)?|erroneous(?:ly)?|accidentally|unexpected(?:ly)?|spurious)\\b",
    "\\b(?:broken|not working|typeerror|(?:corner|edge) cases?|inconsistent|mismatch|malformed)\\b"),
  rule("removal", "Removed the XML exporter.", opens("remov|dropp?|delet"), "\\b(?:has|have) been removed\\b"),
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
