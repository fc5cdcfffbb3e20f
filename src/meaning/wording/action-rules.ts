import type { Rule } from "./break-rules.js";

const BEFORE_UPGRADE = "(?:before|prior to) (?:you |the |an? )?(?:upgrad|updating to)";
const MUST = "(?:must|needs? to|(?:has|have) to|(?:is|are|be) required to)";
const AS_BEFORE = "(?:the )?(?:old|previous|former|original|prior) behaviou?r";
const OLD_BEHAVIOR = `to (?:keep|restore|retain|preserve|maintain|get(?: back)?|(?:revert|return|go back) to) ${AS_BEFORE}(?: back)?`;
const ORDER = "(?:pass|set|use|wrap|specify|add|call|change|configure|enable|disable|include) ";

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
    pattern: new RegExp(
      `\\b(?:${MUST}|should be (?:removed|changed|updated)) (?:.*\\b)?(?:after|when) (?:upgrading|updating to this)`,
    ),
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
      /\b(?:you|users) (?:will )?now (?:must|need to|have to)\b|(?<!\bfor )\bnow,? (?:you|users) (?:must|need to|have to)\b|\b(?:you|users) (?:must|(?:need|have) to) now\b|^\W{0,3}upgrade not(?:es?|ice)(?::|$)/,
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
      /\b(?:you|users)(?<!\bto (?:use|enable|opt|get|try)\b.{0,85})(?: will|'ll) (?:now |also )?(?:need|have) to\b/,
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
      /\b(?:requires? (?:an? )?(?:database|schema|data|manual) migration|requires? (?:(?:some )?manual intervention|(?:code )?changes (?:to|in) (?:your|existing))|(?:migration|manual (?:intervention|steps?)|code changes) (?:is |are |may be |will be )?(?:required|needed)\b(?! (?:for|by|to build))|^upgrading requires)/,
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
    pattern: new RegExp(
      `^if you(?: are|'re) (?:upgrading|migrating) from .{1,200}\\byou (?:${MUST}|should(?! (?:not|no|see|notice|be fine)\\b))\\b|^(?:migrating|upgrading) from [^,]{1,60} (?:and|or) (?:earlier|older)$`,
    ),
    example: "If you are upgrading from an older kiln and fired with coal you should clean it.",
  },
  {
    pattern:
      /^if you (?:have .{1,80} (?:configured|enabled|set)|(?:were|have been) using|(?:rely|relied) on)\b.{0,200}\byou (?:must|(?:need|have) to) /,
    example: "If you have a timer configured, you must set KILN_TIMER=true.",
  },
  {
    pattern:
      /^\W?make sure to .{1,200} (?:otherwise (?:.{1,80} will fail to (?:start|boot|load|connect)|(?:the (?:upgrade|migration)|your .{1,60}) will (?:fail|break))|if you (?:are using|were using|rely on) )/,
    example: "Make sure to start the fan first, otherwise the kiln will fail to start.",
  },
  {
    pattern:
      /^when upgrading(?: (?:from|to) [^,]{0,80})?, (?:always|first) |\brecommended to (?!upgrade|update to|review|read).{1,80} (?:after|before) upgrading\b/,
    example: "It is strongly recommended to run `kiln renumber` after upgrading.",
  },
  {
    pattern:
      /\byou should (?:run .{1,80} to migrate your|update (?:it|that|them|your \w+) accordingly)\b|^if affected, please\b|\b(?:please )?make sure to review .{1,60}, and update your\b/,
    example: "If you have a custom query you should update that accordingly.",
  },
  {
    pattern:
      /\b(?:previously[ -]stored|existing) .{1,120} must be (?:renamed|migrated)\b|\binstead of .{1,80}, you must use\b/,
    example: "Rules previously stored in the old format must be renamed.",
  },
  {
    pattern:
      /^(?:users|projects|apps|code) (?:relying|depending|that rel(?:y|ies)) on .{1,300} (?:may|might|will) need to (?:adjust|update|change|migrate)\b|\byou should double[ -]check .{1,200} and update\b/,
    example: "Users relying on the old order may need to adjust their code.",
  },
  {
    pattern:
      /(?:^|: )this (?:release|version) (?:bumps|upgrades) the (?:\S+ ){0,2}(?:file|storage|database) format\b/,
    example: "NOTE: This version upgrades the file format.",
  },
  {
    pattern:
      /(?<!\bnot? .*)(?:^|[,;(] ?|\bplease )(?:see|read|review|refer to|check) (?:the upgrade notes|(?:the )?upgrading\.md)\b/,
    example: "The kiln now expects a header. Please see the upgrade notes.",
  },
  {
    pattern: /^(?!fix)(?:[^\s,;]+ ){1,5}must be [^,;]{1,60}(?<!\b(?:until|by|for)) now(?=$|[,;])/,
    example: "All imports must be at the top of your file now.",
  },
  {
    pattern:
      /(?:^\W{0,3}|: |[([])(?:slight |minor |small )?(?:behaviou?r(?:al)? changes?|changed behaviou?r)(?:[:)\]]| [-–—])/,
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
      /(?:(?<!can )\bnow |^this (?:change |release |version )?(?:will |may )?)requires? (?:users?|you|callers) to \b(?!opt[ -]in|enable)|\b(?:is|are) now (?:an? )?(?:required|mandatory) (?:option|argument|parameter|field|flag|setting|property|attribute)s?\b|\b(?:you|users|callers) can no longer (?:pass|supply|specify)\b/,
    example: "This requires users to rename their doors.",
  },
  {
    pattern: new RegExp(
      `(?:^|[;(] ?)(?:${OLD_BEHAVIOR}|if you (?:want|need|rely on|prefer) ${AS_BEFORE}),? (?:you (?:can|should|may) |please |explicitly |either )?${ORDER}|(?:^|[;,(] ?)(?:you can |please )?(?!add an? |set the default )${ORDER}.{1,120} ${OLD_BEHAVIOR}`,
    ),
    example: "To get the old behavior back, pass a timeout.",
  },
  {
    pattern:
      /\bmust be \w+ed before updating the\b|(?:^|[,;:] )(?:please )?(?:do not|don't|(?:you|users?) should not) upgrade to \b|\bif you have .{1,120}, please .{0,60}\bupdate your\b|^if you (?:have )?enabled .{1,200}, (?:ensure|make sure)\b/,
    example: "Nodes must be drained before updating the agent.",
  },
  {
    pattern:
      /^(?:users|callers|consumers) of .{1,80} (?:now must|must (?:update|change|migrate))\b|^users who rel(?:y|ied) on .{1,120} (?:should|must|need to) (?:set|update|change|switch|migrate|use|pass)\b|\b(?:deployers|operators|administrators)(?<!\bto (?:use|enable|opt|get|try)\b.{0,95}) must install\b|(?:^|, )(?:\S+ ){1,3}driver must be installed\b|\bmust specify .{1,160}, instead of the previous\b/,
    example: "Users who rely on nested folders should set the path.",
  },
  {
    pattern: new RegExp(
      `^(?:set|pass) \\S+ to continue \\w+ing\\b|\\b(?:you|users|they) can (?:force|restore|get back|(?:revert|return) to) ${AS_BEFORE}|\\bsetting .{1,120} will (?:revert this|restore the (?:old|previous)) behaviou?r|^if this affects you, you can\\b|${AS_BEFORE} can be (?:restored|obtained|achieved) (?:by|with|using)\\b`,
    ),
    example: "Users can force the previous behavior by setting KILN_COAL.",
  },
  {
    pattern:
      /\b(?:plugins|callers|clients|subclasses|implementations|adapters|backends|applications|apps) now (?:need|have) to\b|^(?:any )?(?:clients|callers|users|code|applications) (?:expecting|relying|depending|using|that|which|who)\b(?! (?:want|wish))[^;]{1,160} (?:will (?:need|have) to|must (?:change|update|migrate))\b|\bversions older than .{1,120} need to be upgraded\b/,
    example: "Plugins now need to implement `close`.",
  },
  {
    pattern:
      /\b(?:must|needs? to) (?:now )?be (?:manually )?(?:migrated|updated to|upgraded to|recreated|regenerated|reissued)\b/,
    example: "All plugins must be updated to the new protocol.",
  },
];
