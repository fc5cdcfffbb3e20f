// What a heading, the line below it or a later release says about whether a release is out.
import type { PatternRow } from "../../dialects/definition.js";
import { collapseWhitespace } from "../../markdown/plain.js";
import type { ParsedFile } from "../../model/index.js";
import { editDistance } from "../../util/suggest.js";
import { compareVersions } from "../../versions/version.js";

const PENDING_WORDS = [
  "unreleased|not(?: yet)? released|upcoming|in development|development version",
  "尚?未(?:发布|發布|發佈)|未リリース|미배포|미출시",
  "(?:un|(?:noch )?nicht )veröffentlicht|niet uitgebracht|onuitgebracht",
  "non publiée?s?|non (?:rilasciato|pubblicato)|sin (?:publicar|lanzar)|no publicado|não (?:publicado|lançado)",
  "не ?(?:выпущен|опубликован)(?:о|ное)|не ?(?:випущено|опубліковано)|niewydane|nieopublikowane|nevydan[éo]|yayı[mn]lanmadı",
].join("|");

export const SAYS_PENDING = new RegExp(PENDING_WORDS, "i");

/** The heading of notes that have no version yet. */
export const PENDING = new RegExp(
  String.raw`^(?:(?:master|main|next|head|dev|changes|version|release|(?:version )?[vxy\d.]*[xz]) ?[-/( ] ?)?[[(]?(?:${PENDING_WORDS})(?: changes| release| version| yet)?(?![\p{L}]| \p{L})` +
    String.raw`|^\S+ \(development version\)$|^\[?(?:latest changes|next(?: release| version)?|vnext|master|main|head)\]?$`,
  "iu",
);

/** These mean the same, but only directly above the newest release. Elsewhere "Development" is a section. */
export const PENDING_AT_TOP =
  /^[[(]?(?:dev(?:el(?:op(?:ment)?)?)?|tb[acd]|wip(?: \d+\.x)?|snapshot|coming soon|head|trunk|edge|nightly|git|current|pending|unversioned|unpublished|(?:work )?in progress|(?:under|in) development|future|(?:(?:changes|unreleased) (?:on|in) |current )?(?:main|master)(?: branch)?|(?:version |v)?(?:x\.[xy]\.[xz]|\?[.?]*|next)|to be released|(?:changes )?since (?:the )?last release|unpublished changes since \S+(?: \([^()]*\))?)(?: changes| release| version)?[\])]?(?: \([^\d.]*\)| - [^\d.]*)?$|\d\.x\b.{0,6}\b(?:20[\dx]{2}|xxxx)-xx-xx\W?$/i;

const MAX_TYPOS = 2;

export function isMistypedUnreleased(title: string): boolean {
  const word = /^\[?(un(?!related)\w{6,10})\]?$/i.exec(title)?.[1];
  return word !== undefined && editDistance(word.toLowerCase(), "unreleased") <= MAX_TYPOS;
}

const NOT_OUT = `${PENDING_WORDS}|tb[acd]|pending|planned|forthcoming|eventually|coming soon|(?:work )?in progress|under development|wip|releasedate|to be (?:released|announced|determined)`;
const DATE_PLACEHOLDER = String.raw`(?:[\dxy?]{4})[-/.](?:[\w?]{1,2}[-/.](?:xx|dd|\?\??)|(?:xx|\?\?)[-/.]\w\w)(?!\w)|\b20(?:\dx|xx)\b|(?:\bxx|\?\?),? (?:[a-z?]{3,9},? )?\d{4}|\?{4}|\b(?:xx-yy-zzzz|dd-mm-yyyy)\b|(?<=/ )\?\?(?!\S)|\bdd,? yyyy\b`;
/** The words must stand alone, since "1.2.0 - Pending jobs" is a title. */
const ANNOUNCED = new RegExp(
  String.raw`(?:^|[-–—/([<,:|])\s?(?:(?:currently|release date|released?|date):? )?(?:${NOT_OUT})(?: yet| release| snapshot)?\s?(?:$|[-–—/)\]>,:.|])|${DATE_PLACEHOLDER}`,
  "i",
);
/** Beside a date, these words name a channel. In its place, they mean that there is no date yet. */
const BRANCH_FOR_DATE = /^[\s([–—/-]+(?:(?:\w+-)?next|dev|development|master|main|git)[)\]]?$/i;
const ANNOUNCED_LINE = new RegExp(
  String.raw`^\W{0,3}(?:(?:release date|released(?: on)?|date|status):? |this (?:version|release) is )?(?:${NOT_OUT}|${DATE_PLACEHOLDER})(?: yet)?\W{0,3}$|^20[\dx]{2}-(?:xx|\?\?)-`,
  "i",
);

const WITHDRAWN = "(?:yanked|withdrawn|retracted)";
/** Nobody can install such a release either. */
const NEVER_OUT = "(?:never (?:actually )?(?:released|published)|not released (?=due|because))";
const YANKED = new RegExp(
  String.raw`\b${WITHDRAWN}\b(?! (?:crates|gems|packages|modules?|versions|releases|dependenc)|(?<=replaces \w+) v?\d)|[([](?:pulled|revoked|recalled|skipped|removed from (?:PyPI|npm|RubyGems))[)\]]|\[deleted\]|\[removed\]$|(?:[([]|[:-] )${NEVER_OUT}|(?:[([]|[-–—] |\bbroken,? )(?:do not use(?: this (?:version|release))?|broken|unpublished)!?(?:[)\]]|$)|\d do not use!?$|\((?:bad|broken) release(?:, do(?: not|n['’]t) use)?!?\)`,
  "i",
);
/** These open a line, and so can be about nothing but its release. */
const OPENS_WITH_YANKED = new RegExp(
  String.raw`^release cancell?ed\.?$|^\W{0,3}(?:(?:NB|note): )?(?:this (?:release|version) (?:is|was) )?(?:${WITHDRAWN}(?: release(?=\W{0,3}$| (?:due|because|as it) ))?|${NEVER_OUT})(?:\W{0,3}$|[.:,)\]]| (?:due|because|as it|from|for(?! \w+ing\b)(?= [\w ]{1,40}\W{0,2}$))\b| (?:on )?\d{4}-\d\d-\d\d\W{0,2}$)`,
  "i",
);
const TAKEN_DOWN = `(?:${WITHDRAWN}|unpublished)`;
const THIS_RELEASE = "this (?:release|version|tag)";
const SAYS_YANKED = new RegExp(
  String.raw`^.{0,10}\b${THIS_RELEASE} (?:was|is|has been) ${TAKEN_DOWN}|^broken release[.!]?$`,
  "i",
);

/** A bullet that is no change, and only withdraws its release. */
export const ONLY_YANKED: PatternRow = {
  pattern: new RegExp(
    String.raw`^\W{0,3}(?:${THIS_RELEASE} (?:was|is|has been) )?${WITHDRAWN}(?: (?:on )?\d{4}-\d\d-\d\d)?\W{0,3}$|^${THIS_RELEASE} (?:was|has been) (?:removed|deleted|pulled)\W{0,3}$|^(?:(?:version|release) )?skipped\.?$|^(?:not|never) published(?: \((?:rolled back|moved to)[^()]{0,60}\))?\.?$|^[[(]${WITHDRAWN} (?:for|due|because) [^\])]{1,60}[\])]$|^(?:broken|bad) release\W{1,3}(?:please )?use v?\d\S*(?: instead\.?)?$|^${THIS_RELEASE} is (?:\w+ly )?broken[,.;] (?:please )?(?:use|(?:upgrade|update)(?: \w+ly)? to) v?\d\S*(?: instead\.?)?$`,
    "i",
  ),
  examples: [
    "Yanked",
    "skipped",
    "**yanked 2024-05-02**",
    "[Yanked for a crack]",
    "This release was withdrawn.",
    "THIS VERSION HAS BEEN REMOVED",
    "Not published (moved to 2.0.0)",
    "Broken release - use 1.2.1.",
    "This version is sadly broken, please upgrade to 1.2.1",
  ],
};

/** The ways in which a release's first lines withdraw it. The examples stand under the heading of 1.2.0. */
export const YANKED_LINES: PatternRow[] = [
  {
    pattern: OPENS_WITH_YANKED,
    examples: [
      "Yanked due to a crack.",
      "Yanked release",
      "Yanked as it broke semver",
      "Release canceled.",
      "NB: yanked from RubyGems.org.",
      "[Yanked for a crack]",
      "**yanked 2024-05-02**",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`(?:^.{0,20}\b(?:${THIS_RELEASE}|the (?:release|version))|^this|(?:^\D{1,200}\.|\. note:) ${THIS_RELEASE}) (?:was|is|has(?: since)? been) (?:\w+ |in fact )?"?(?:${WITHDRAWN}|${NEVER_OUT}|unpublished|(?:pulled|deleted) (?:due|because)|(?:pulled|deleted|removed) from (?:npm|PyPI|crates|RubyGems|Packagist))`,
      "i",
    ),
    examples: [
      "This release was yanked.",
      "This was **yanked** on rubygems.org.",
      "The 1.2.0 release has been yanked.",
      "It brings the old kiln's patches. Note: this version has been removed from PyPI.",
      "This version was in fact never released.",
      "**Warning** The tag v1.2.0 has been retracted.",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`(?:^|\. )do not use:? ${THIS_RELEASE}(?! (?:if|with|on|in|for|unless)\b)`,
      "i",
    ),
    examples: [
      "DO NOT USE THIS RELEASE. It was pushed too soon.",
      "**DO NOT USE: THIS VERSION LEAKS GAS**",
      "It has a crack. Do not use 1.2.0.",
    ],
  },
  {
    pattern: /^(?:.{0,40}\b(?:release|version|duplicate)\b.{0,40}\. |\w+ release - )?do not use\W{0,3}$/i,
    examples: ["Accidental release - do not use."],
  },
  {
    pattern: new RegExp(
      String.raw`^(?:${THIS_RELEASE} )?(?:contains|has) (?:\w+ ){0,3}(?:bugs?|regression)(?:[,;.]| -) (?:please )?do not use(?: it| ${THIS_RELEASE})?\W{0,3}$|^(?:(?:invalid|accidental|broken|bad) release\b.{0,120}|${THIS_RELEASE} (?:is|was) (?:\w+ )?broken and) should not be used\b`,
      "i",
    ),
    examples: [
      "This version contains a critical bug, do not use",
      "**CONTAINS BUGS, DO NOT USE THIS VERSION**",
      "This release was accidentally broken and should not be used!",
      "Invalid release, pushed too soon. Should not be used.",
    ],
  },
  {
    pattern:
      /^(?:note: )?this (?:build|release|version) (?:is|was) broken\b[^.]{0,80}\. (?:please )?do not use(?: it)?[.!]/i,
    examples: ["NOTE: **This build was broken when it was published. Please do not use.** (#2)"],
  },
  {
    pattern:
      /^\W{0,4}DO NOT USE ?[:!] .{0,80}\b(?:wrongly|accidentally|badly) (?:[Pp]ublished|[Rr]eleased)\W{0,2}$/,
    examples: ["⚠️ DO NOT USE : the fans have been wrongly published."],
  },
  {
    pattern: /^not to be used[.!]|^ignore(?: this(?: \w+)?)?[;,.] (?:please )?use v?\d\S* instead\b/i,
    examples: ["Not to be used. It came out too soon.", "Ignore; use 1.2.1 instead."],
  },
  {
    pattern: new RegExp(
      String.raw`^${THIS_RELEASE} is broken(?:[.!]|, (?:please )?(?:do not use$|use\b)|$)|^unpublished$|^released .{6,20}\. yanked$`,
      "i",
    ),
    examples: [
      "This tag is broken, use 1.2.1.",
      "**THIS VERSION IS BROKEN, DO NOT USE**",
      "UNPUBLISHED",
      "Released 2024/05/01. **YANKED**",
    ],
  },
];

/** A version with no other project's name before it. */
const NAMED_RELEASE =
  /(?<=^|: |^warning |\buse )(?:the )?(?:version |release |tag )?v?(\d[\w.-]*\w)(?: release\b)?/gi;

export interface Status {
  yanked: boolean;
  announced: boolean;
}

/** Reads what follows the version in a heading: `(TBC)`, `- 2024-XX-XX`, `[YANKED]`. */
export function statusInHeading(rest: string): Status {
  return { yanked: YANKED.test(rest), announced: ANNOUNCED.test(rest) || BRANCH_FOR_DATE.test(rest) };
}

/** Reads the first paragraph of a release: "Unreleased", "This release was yanked because …". */
export function statusInLine(text: string, version: string): Status {
  const withoutVersion = text.replace(NAMED_RELEASE, (all, named) =>
    named === version ? "this release" : all,
  );
  return {
    yanked: YANKED_LINES.some(({ pattern }) => pattern.test(withoutVersion)),
    announced: ANNOUNCED_LINE.test(text),
  };
}

/** Reads a release's first bullet. Among others, it may as well be a note that speaks of yanked versions. */
export function isYankedByBullet(text: string, isOnly: boolean): boolean {
  return (
    ONLY_YANKED.pattern.test(text) || (isOnly && (OPENS_WITH_YANKED.test(text) || SAYS_YANKED.test(text)))
  );
}

const VERSIONS = String.raw`(v?\d+\.\d[\w.-]{0,30}(?:(?:,? and |, )v?\d+\.\d[\w.-]{0,30}){0,4})`;
/** The ways in which a later release withdraws an earlier one. The examples stand in 1.2.1. */
export const YANKED_LATER: PatternRow[] = [
  {
    pattern: new RegExp(
      String.raw`(?:^|[(:] ?|\. |\b(?:the|version|release of|from) )${VERSIONS}(?: release)?(?:, which)? (?:is|was|were|ha(?:s|ve) been) (?:now )?${TAKEN_DOWN}`,
      "i",
    ),
    examples: [
      "1.2.0 was yanked",
      "Bugfix release (v1.2.0 is retracted)",
      "A re-release of 1.2.0, which was yanked.",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`(?:^|\. (?=yanked \S+$)|\b(?:we|I)(?:['’]ve| have| had)?(?: also)? | and have |^replaces )(?:yanked|retracted) (?:version |the (?=\S+ release))?${VERSIONS}`,
      "i",
    ),
    examples: [
      "Yanked 1.2.0 and rebuilt the gem",
      "We've yanked 1.2.0.",
      "I had yanked 1.2.0.",
      "I am sorry and have yanked the 1.2.0 release.",
      "Seal it. Yanked 1.2.0.",
    ],
  },
  {
    pattern: new RegExp(`^(?:yank|retract) (?:version |release )?${VERSIONS}`, "i"),
    examples: ["Retract v1.2.0 due to a wrong tag"],
  },
  {
    pattern: new RegExp(
      String.raw`(?:^|\band )yanked (?:the |all )?affected (?:versions|releases):? \(?${VERSIONS}`,
      "i",
    ),
    examples: ["Sealed it and yanked affected versions (1.2.0, 1.1.9)"],
  },
  {
    pattern: new RegExp(
      String.raw`(?:(?:^|\. )(?:the |version )?(?=\S{1,40} (?:release )?(?:was|had|included|contained|broke)\b)|(?<= )(?=\S{1,40} (?:but|and) that (?:version|release) ))${VERSIONS}\b[^.]{1,120} and (?:was|has (?:now |since )?been) ${TAKEN_DOWN}`,
      "i",
    ),
    examples: [
      "The 1.2.0 release included too much and has been yanked.",
      "This differs from 1.2.0, but that version was out for a day and has now been yanked.",
    ],
  },
];
/** A note on a dependency gives that one's versions. */
const SPEAKS_OF_OWN_YANK = new RegExp(
  `^(?!\\W*(?:bump|updat|upgrad|pin|requir)).*?(?:yank|retract|${TAKEN_DOWN})`,
  "is",
);
/** How many releases back a withdrawal reaches. An older number is as likely to be a dependency's. */
const MAX_BACK = 4;

/** Marks the releases that a note or a paragraph of one soon after says were withdrawn. */
export function markYankedLater({ releases, entries }: ParsedFile): void {
  const texts = [
    ...entries.map(({ release, text }) => ({ release: release ?? -1, text })),
    ...releases.flatMap(({ prose }, release) => prose.map(({ markdown }) => ({ release, text: markdown }))),
  ];
  for (const { release, text } of texts.filter(({ text }) => SPEAKS_OF_OWN_YANK.test(text))) {
    const own = releases[release];
    const words = collapseWhitespace(text.replace(/[`*>]/g, ""));
    const named = YANKED_LATER.flatMap(
      ({ pattern }) => pattern.exec(words)?.[1]?.match(/\d[\w.-]*\w/g) ?? [],
    );
    for (const other of releases.slice(Math.max(0, release - MAX_BACK), release + MAX_BACK + 1)) {
      if (
        own &&
        other.package === own.package &&
        named.includes(other.version) &&
        compareVersions(other.version, own.version) < 0
      )
        other.yanked = true;
    }
  }
}
