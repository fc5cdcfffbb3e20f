import { type Sentence, tidy } from "../sentences.js";
import { isGivenAsReason, isTakenBack } from "./denials.js";
import { flaggedIn, isFlaggedTitle } from "./flags.js";

interface Rule {
  pattern: RegExp;
  example: string;
}

/** How much of a sentence is read. */
const MAX_LENGTH = 600;
const BEFORE_UPGRADE = "(?:before|prior to) (?:you |the |an? )?(?:upgrad|updating to)";
const MUST = "(?:must|needs? to|(?:has|have) to|(?:is|are|be) required to)";

/** Ways to say that a release breaks something. */
export const BREAK_RULES: readonly Rule[] = [
  {
    pattern:
      /\b(?<!\b(?:test|line|word|page|into)-)bre?aking[ -](?:(?:api |behaviou?r(?:al)? |minor |major )?changes?|release)\b/,
    example: "This release has several breaking changes.",
  },
  {
    pattern: /^[^a-z]{0,12}(?:\w+: )?\W?breaking(?:[:!)\]]| -|$)|[([]breaking[)\]]/,
    example: "> ⚠️ **Breaking:** Node 18 is needed.",
  },
  {
    pattern:
      /\b(?:backwards?|source|binary)(?:-level)?[ -]incompatib|\bincompatible (?:(?:a[pb]i )?changes?|with (?:the )?previous)\b|(?:\b(?:not|no longer) |n't |\bno[nt]-)(?:an? )?(?:\w+ly[ -])?backwards?[ -]compatible|\bbreak(?:s|ing)? (?:(?:some|the|api|abi|binary|source|backwards?|v?\d\S*)[ -]){0,3}compatibility|\bcompatibility (?:with [\w. ]{1,30} )?is broken|\b(?:bc|a[pb]i|(?:major|minor) compatibility)[ -]breaks?\b(?! when| if| on)/,
    example: "The new format is not backwards compatible.",
  },
  {
    pattern:
      /\b(?:is|be) (?:a |\w+ly |a[pb]i )?breaking\b(?! error)|\bchanges (?:\w+ )?(?:are|(?<=some changes )were) (?:\w+ly )?breaking\b|\bis a change breaking\b|^break \S+'s a[pb]i\b|\bthis (?:\w+ )?(?:will|may|might|could) break\b(?! right on\b)|\b(?:will|may|might|could) break (?:your|existing|some(?! (?:tests|snapshots))|code)\b|^breaks (?:most|all|some) (?:of )?(?:the )?existing\b|\bbreak(?:s|ing) (?:the )?a[pb]i\b(?! features)/,
    example: "This may break your plugins.",
  },
  {
    pattern:
      /(?<=^\W{0,3}|\b(?:that|but|because) |\()this(?: change|, however,)?(?: still| \w+ly)? (?:breaks|(?:can|will|may|might|could)(?: \w+ly)? break)\b(?! right on\b| out\b)/,
    example: "This change breaks scripts that name the door.",
  },
  {
    pattern:
      /\b(?:your|existing|application|some) (?:code|apps?|applications?|projects?|scripts)\b(?: that [^,;]{1,80}?)? (?:will|may|might|could) break\b|\b(?:(?:will|may|might|could|can) break|breaks) (?:existing|current|third-party|plugins|old (?:code|executables)|(?:the )?(?:\S+ )?spi)\b|^(?:may|might) break \w/,
    example: "Existing code might break because of this.",
  },
  {
    pattern:
      /(?:^|\b(?:this (?:change|release|version)|the a[pb]i) is )(?:not |in)compatible with (?:[^\s,]+ ){0,3}(?:older|earlier|previous|created by)\b|\b(?:is|are) incompatible with this (?:release|version)|\bis a semver[ -]major\b|\bchange[sd] [^,]{1,60} incompatibly\b/,
    example: "This change is not compatible with older clients.",
  },
  {
    pattern: /^\[(?![a-z ]*\bno[nt]? )(?:[a-z]+ ){0,3}breaking(?: [a-z]+){0,3}\]/,
    example: "[api breaking refactor] Rework the stores",
  },
  {
    pattern:
      /\bthis (?:\w+ )?(?:may|might|could|will) cause (?:backwards?[ -])?(?:compatibility (?:issues|problems)|breakage)\b/,
    example: "This change may cause backward compatibility issues.",
  },
  {
    pattern: /(?:^|: )this (?:\w+ )?(?:will|may|might|could) cause [^,;]{1,80} to (?:break|stop working)$/,
    example: "This fix will cause short keys to break.",
  },
  {
    pattern:
      /(?:^[^a-z]{0,6}|: )(?:major |minor |small )?api change(?:[:!\])]+| -)(?! (?:add|new)\w* |.*\(backwards?[ -]compatible)|\bthis is an api change\b/,
    example: "API CHANGE: The door takes a key.",
  },
  {
    pattern:
      /^[^a-z]{0,6}(?:a[pb]i breakage|break the a[pb]i|breaking feature|(?:might|may) break things|potential incompatibility)\b|\bbreaks (?:bc|backwards? compatability)\b|\bbreaking (?:public|internal) api changes?\b|\bcompatibility-breaking\b/,
    example: "This version breaks BC for anyone who uses the door directly.",
  },
  {
    pattern:
      /\bthis (?:change|release|version) (?:is an (?:a[pb]i )?incompatibility|accidentally introduced a backwards?[ -]incompatible)|\bthis is an incompatible (?:\w+ ){1,3}change\b|(?:^|: |note that )(?:th(?:is|e) \w+|v?\d\S*) is not (?:a[pb]i|binary|source)[ -]compatible with (?:the )?(?:prior|previous|earlier|older|v?\d)/,
    example: "This release is not ABI compatible with prior releases.",
  },
  {
    pattern:
      /\b(?:may|might|could|can) (?:potentially |possibly |in (?:rare|some) cases )break (?:your|existing|some|code)\b|\b(?:may|might|could) cause (?:existing|your|some) (?:code|apps|applications|scripts) to break\b/,
    example: "This may in rare cases break code.",
  },
  {
    pattern: /^[^a-z]{0,6}(?:backwards?[ -]compatibility|bc) (?:warning|notice|change)\b(?:$|:| for )/,
    example: "Backwards compatibility warning: the door opens left.",
  },
  {
    pattern:
      /(?:^|[,;:] |\band )(?:bump|increment)(?:ed)? (?:the )?(?:library )?so(?:name|version)\b(?! minor| automatically)|^[^a-z]{0,6}so(?:name|version) (?:was |has been )?bump/,
    example: "Bump SONAME to libkiln6",
  },
  { pattern: /(?:^|: )abi change:/, example: "Lib: ABI CHANGE: add a flag to open_door" },
  { pattern: /\baction[ -](?:is )?(?:required|needed)\b/, example: "Action required: rotate your keys." },
];

/** Ways to tell the reader to do something for the upgrade. */
export const ACTION_RULES: readonly Rule[] = [
  {
    pattern: new RegExp(
      `\\b(?:${MUST}|should|please|ensure|make sure|migrate|update|delete|remove|convert|back up)\\b.*\\b${BEFORE_UPGRADE}`,
    ),
    example: "Follow the guide to migrate prior to upgrading.",
  },
  {
    pattern: new RegExp(
      `(?:^|: )(?:${BEFORE_UPGRADE}|(?:after|when|on) upgrad).*\\b(?:${MUST}|should|please|ensure|make sure)\\b`,
    ),
    example: "Before upgrading a cluster, all claims must be deleted.",
  },
  {
    pattern: new RegExp(`\\b${MUST} .*\\b(?:after|when) (?:upgrading|updating to this)`),
    example: "You have to log in again after upgrading.",
  },
  {
    pattern: new RegExp(
      `\\b(?:you|users?|operators?|admin(?:istrator)?s?|callers|consumers)(?: will|'ll| may| might)? (?:now |also )?${MUST} (?:now |also |manually )?(?:update|migrate|switch|change|remove|rename|replace|upgrade|move|adapt|adjust|review|clear|convert|delete|modify|re-?(?:build|compile|run|install|index|start|create|generate))\\b(?! to this (?:release|version)$|(?<=upgrade) (?:as soon|immediately))`,
    ),
    example: "Users will need to update their config files.",
  },
  {
    pattern:
      /\b(?:you|users) (?:will )?now (?:must|need to|have to)\b|(?<!\bfor )\bnow,? (?:you|users) (?:must|need to|have to)\b|\b(?:you|users) (?:must|(?:need|have) to) now\b|^\W{0,3}upgrade not(?:es?|ice):/,
    example: "You now need to enable the legacy provider.",
  },
  {
    pattern:
      /\b(?:you|users?) should now (?:use|be using|call|set|pass|wrap|return|import|specify|configure|rescue|catch)\b/,
    example: "You should now wrap it in a router.",
  },
  {
    pattern: new RegExp(
      `\\byou ${MUST} .{1,120} to (?:keep|restore|retain|get) the (?:old|previous|former) behaviou?r|\\bif you (?:want|need|rely on) the (?:old|previous|former) behaviou?r.{0,60} you ${MUST}\\b`,
    ),
    example: "You must pass true to keep the previous behavior.",
  },
  {
    pattern:
      /(?<!\bto (?:use|enable|opt|get|try)\b.{0,80})\b(?:you|users)(?: will|'ll) (?:now |also )?(?:need|have) to\b/,
    example: "You will need to add the index by hand.",
  },
  {
    pattern: new RegExp(
      `^(?:as of this (?:release|version), )?(?:you|users|operators|administrators|callers|consumers) ${MUST} (?!.*\\b(?:to (?:use|enable|opt|get|try|take)|if|in order|(?:for|to) this|opt[ -]in|enable)\\b)`,
    ),
    example: "Users must set KILN_HOME.",
  },
  {
    pattern:
      /(?<!\b(?:contributors|pull requests|prs|commits) )\bmust now\b|^it is now (?:mandatory|required) (?:for|to|that)\b|\b(?:option|argument|parameter|field|flag|setting|property|attribute|variable)s? (?:\S+ )?(?:is|are) (?:now (?:required|mandatory)|no longer optional)\b/,
    example: "The name option is now mandatory.",
  },
  {
    pattern: /(?:^|: )(?:(?:an? |the )[a-z]+|[a-z-]*[_-][a-z_-]+) (?:is|are) now (?:required|mandatory)$/,
    example: "`KILN_HOME` is now required.",
  },
  {
    pattern:
      /^(?:all )?(?:existing|old) (?:\S+ ){1,3}(?:(?:must|needs? to) be \w+ed|will (?:no longer (?:work|load)|stop working)|(?:are|will be) invalidated(?! when| if))\b|\b(?:clients|agents|nodes) (?:must|need to) be upgraded\b/,
    example: "Existing tokens will no longer work.",
  },
  {
    pattern:
      /\bdowngrad(?:e|es|ing)\b.{0,40} (?:is|are|will be) (?:not possible|impossible)|\bwill not be able to downgrade\b|^(?:this (?:(?:release|upgrade|update|change) )?)?requires an? (?:full )?(?:(?:restart|rebuild)(?: of|$)|reindex)\b/,
    example: "Downgrading is not possible after this release.",
  },
  {
    pattern:
      /(?:^|[:;,] )(?:please |you should |(?:make|be) sure (?:to|you) )(?:update|adjust|migrate|regenerate) your\b|(?:^|[:;,] )(?:update|adjust) your [^,]{1,40} accordingly/,
    example: "Please update your configuration.",
  },
  {
    pattern:
      /(?:^|: )(?:please |(?:make|be) sure (?:to|you) )?(?:re-?)?run .{1,80} after (?:upgrading|updating)\b/,
    example: "Run the migrations after upgrading.",
  },
  {
    pattern:
      /\b(?:requires? (?:an? )?(?:database|schema|data|manual) migration|requires? (?:manual intervention|(?:code )?changes (?:to|in) (?:your|existing))|(?:migration|manual (?:intervention|steps?)|code changes) (?:is |are |may be |will be )?(?:required|needed)\b(?! (?:for|by|to build))|^upgrading requires)/,
    example: "A database migration is required.",
  },
  {
    pattern:
      /(?:^|: )to (?:upgrade|migrate)(?: from [^,]{1,30})?, (?:please )?(?:change|replace|rename|remove|add|set|switch)\b|\byou now manually (?:have|need) to\b|(?:^|[,;:] )(?:please )?(?:do not|don't) (?:update|upgrade) (?:if|unless) you\b/,
    example: "To upgrade, change the import.",
  },
  {
    pattern: new RegExp(
      `(?:^|: )to (?:upgrade|migrate|update) to this (?:release|version),? (?:you|users)(?: will| may| might)? ${MUST}\\b`,
    ),
    example: "To migrate to this release you might need to enable the timer.",
  },
  {
    pattern: /^(?!fix)(?:[^\s,;]+ ){1,5}must be [^,;]{1,60} now(?=$|[,;])/,
    example: "All imports must be at the top of your file now.",
  },
  {
    pattern: /(?:^\W{0,3}|: |[([])(?:behaviou?r(?:al)? change|changed behaviou?r)(?:[:)\]]| [-–—])/,
    example: "Behavior change: the door opens left.",
  },
  {
    pattern:
      /\bthis changes (?:the )?(?:prior|previous|existing|default) behaviou?r\b|(?:^|: )(?:callbacks|handlers|hooks|plugins|subclasses) are now expected to\b|(?:^|(?<!fix): )the signatures? of \S+(?: and [\w ]{1,30})? (?:(?:was|were|ha(?:s|ve)(?: been)?) )?changed\b/,
    example: "Callbacks are now expected to return a door.",
  },
  {
    pattern:
      /(?<!\b(?:when|if) (?:the )?)\b(?:dashboards|alerts|configurations?|configs|scripts|queries|existing [^,;]{1,40}?)\b[^,;]{0,80} must be (?:manually )?(?:updated|changed|adjusted|rewritten)\b/,
    example: "Dashboards that match the old label must be updated.",
  },
  {
    pattern:
      /(?<!^fix.*)\b(?:now (?:fails?|refuses?)|will now (?:fail|refuse)) to (?:start|boot)\b|\b(?:config|setting|option|flag|parameter) now (?:takes|expects|requires) an? \w+ instead of\b/,
    example: "The kiln now fails to start if its secret is short.",
  },
  {
    pattern:
      /^(?:all |existing )?(?:applications|programs|plugins|extensions) (?:will )?(?:must|need to|have to) be (?:converted|ported|adapted|recompiled|rebuilt)\b(?!.*\bto (?:use|benefit|take|get|enable)\b)/,
    example: "Applications need to be converted to the new API.",
  },
  {
    pattern:
      /(?:^|[,;] (?:so )?)(?:any |all )?(?:users|clients|packages|callers|plugins|applications)\b(?! (?:who|that) (?:want|wish)| wanting| wishing)[^,;]{0,80} will (?:need|have) to (?:update|change|use the new|switch|migrate|rename|remove|be (?:updated|changed|recompiled|rebuilt))\b|^all (?:clients|users|callers) must (?:update|change|switch|migrate|rename|remove)\b|\byou must port\b/,
    example: "Users who name the door will need to use the new name.",
  },
  {
    pattern: new RegExp(
      `^(?:users upgrading|upgrading users)\\b.{0,80}\\b(?:${MUST}|should(?! (?:not|no|see)\\b))\\b|^run .{1,80} when upgrading from\\b`,
    ),
    example: "Upgrading users should run the migration.",
  },
  {
    pattern:
      /\b(?:you|users|administrators) should (?:re-?(?:index|build|compile|run|start|generate)|run|clear|update|rotate|delete|reinstall)\b.{0,120} after (?:upgrading|updating)(?: to this \w+)?$/,
    example: "Users should rebuild their indexes after updating.",
  },
  {
    pattern:
      /\b(?:must|needs? to) (?:now )?be (?:manually )?(?:migrated|updated to|upgraded to|recreated|regenerated|reissued)\b/,
    example: "All plugins must be updated to the new protocol.",
  },
];

/** The title of a section in which authors say what an upgrade takes. */
export const UPGRADE_TITLE = {
  pattern:
    /^\W{0,4}(?:(?:important )?(?:upgrad(?:e|ing)|migration|compatibility) (?:notes?|notices?|considerations|implications|instructions|steps|checklist)(?: (?:from|for) v?\d.{0,30}|(?: [-–—]|:) .{1,80})?|(?:v?\d.{0,24} )?(?:upgrade|migration) guide|(?:instructions for )?(?:upgrading|migrating|migration|updating)(?: (?:from|to) v?\d.{0,30})?|(?:how to|what do I need to do to) (?:upgrade|migrate))\W{0,2}$/i,
  examples: [
    "Upgrade notes",
    "Upgrade considerations - changes affecting all projects",
    "Upgrading from 2.x to 3.0",
    "Migration instructions:",
    "Updating",
    "What do I need to do to migrate?",
    "Upgrade considerations from v3 to v4",
    "1.x -> 2.0 Migration guide",
  ],
};

/** A major release may list no break, and leave them all to such a guide. */
export const GUIDE =
  /\b(?:migration|upgrade|upgrading) (?:guide|instructions)\b|(?<=\bsee the \W?(?:\S+ )?)(?:migration|upgrade) notes\b|\bsee \[?(?:UPGRADING|UPGRADE|MIGRATING|MIGRATION)(?:_\w+)?(?:\.md|\]| for\b)|\bmigrating to \S+ guide\b/i;
const SENDS_READER =
  /\b(?:see|read|follow|refer to|consult|check(?: out)?) (?:the |our )?\W?(?:\S+ )?\W?(?:upgrad|migrat)|\bthe (?:migration|upgrade) guide (?:\w+ ){0,3}(?:has|lists|explains|describes)\b/i;

/** Whether a note sends its reader to the guide. "Fix a typo in the migration guide" does not. */
export function pointsToGuide({ text }: { text: string }): boolean {
  return GUIDE.test(text) && SENDS_READER.test(text) && !/^(?:fix|doc)/i.test(text);
}

/** A guide may go on to show what is new or fixed. */
const NEWS_TITLE = /^(?:what['’]s new|(?:new )?features|added|(?:bug ?)?fixes|fixed)\W{0,2}$/i;

const HINT =
  /bre?ak|a[pb]i change|soname|soversion|bc (?:not|warn|change)|stop working|compatib|action|upgrad|updating to|must|should now|needs? to|ha(?:ve|s) to|require|needed|your|after updating|semver|downgrad|mandatory|optional|to migrate|not update|n't update|this changes|(?:r|al) change|changed behav|now expect|to start|to boot|now takes|signature|existing|^old /;

function fits(rules: readonly Rule[], { text, lower }: Sentence, opening = lower): boolean {
  if (!HINT.test(lower)) return false;
  const tidied = tidy(text.slice(0, MAX_LENGTH)).replace(/\.$|\b_+|_+\b/g, "");
  return rules.some((rule) => {
    const match = rule.pattern.exec(tidied);
    if (!match) return false;
    const before = tidied.slice(Math.max(0, match.index - 80), match.index);
    const isReason = BREAK_RULES.includes(rule) && isGivenAsReason(opening, tidied.slice(0, match.index));
    if (isReason && !/^(?:is|may|might|will|could) /.test(match[0])) return false;
    return !isTakenBack(before, tidied.slice(match.index + match[0].length));
  });
}

const ALL_RULES = [...BREAK_RULES, ...ACTION_RULES];

/** The first sentence of some prose that announces a break. "No breaking changes" does not. */
export function breakAnnouncedIn<T extends Sentence>({
  sentences,
}: {
  sentences: readonly T[];
}): T | undefined {
  return sentences.find(
    // A heading "Breaking changes" may have only "None" under it.
    (sentence, index) =>
      fits(BREAK_RULES, sentence) && !/^(?:none|n\/a)\W*$/i.test(sentences[index + 1]?.text ?? ""),
  );
}

/** Whether a text announces a break, tells its reader to do something for the upgrade, or is flagged as a warning. */
export function asksForAction({ sentences }: { sentences: readonly Sentence[] }, filed?: string): boolean {
  // A bug fix may be named after the message that it ends.
  const quotesMessage =
    filed === "bug" && sentences[0]?.text.startsWith("Warning: ") && sentences.length === 1;
  return (
    sentences.some((sentence) => fits(ALL_RULES, sentence, sentences[0]?.lower)) ||
    (!quotesMessage && flaggedIn({ sentences }) !== undefined)
  );
}

export function isUnderUpgradeTitle({ section }: { section: readonly string[] }): boolean {
  const last = section.at(-1) ?? "";
  if (NEWS_TITLE.test(last)) return false;
  return section.some((title) => UPGRADE_TITLE.pattern.test(title)) || isFlaggedTitle(last);
}
