import type { PatternRow, SectionMeaning, SectionRow } from "../../dialects/definition.js";
import { KUBERNETES_SECTIONS } from "../../dialects/kubernetes/sections.js";
import type { DependencyChange } from "../../model/index.js";

/** Some set this as a title, and others as the sentence above a list. */
export const FIXES_VULNERABILITIES = String.raw`^this (?:\w+ )?release (?:addresses|fixes|patches) (?:\w+ ){0,3}vulnerabilit(?:y|ies)`;

const ACTION: SectionMeaning = { role: "action-required", actionRequired: true };

const row = (pattern: RegExp, meaning: SectionMeaning, ...examples: string[]): SectionRow => ({
  pattern,
  meaning,
  examples,
});

/** Normalized titles that say more than a kind. Every matching row applies, and later rows override earlier ones. */
export const MEANINGS: SectionRow[] = [
  row(
    /^(?:\w+ ){1,2}(?:features|improvements|enhancements)$|^(?:new )?features (?:and|\/) (?!.*fixes)/,
    { kind: "feature" },
    "Minor improvements",
    "Features and tweaks",
  ),
  row(/^(?:\w+ )?(?!and )\w+ (?:bug)?fixes$/, { kind: "bug" }, "Minor fixes", "3 bugfixes"),
  row(/^(?:bug ?)?fixes (?:and|\/) /, { kind: "bug", vague: true }, "Bug fixes and improvements"),
  row(
    /^(?:\w+ )?performance (?:\w+ )?(?:improvements|enhancements)$/,
    { kind: "performance" },
    "JSON performance improvements",
  ),
  row(
    /^security (?:\w+ )?(?:improvements|enhancements|fixes|notes|advisories|fixed|addressed|resolved)$/,
    { kind: "security" },
    "Security advisories",
    "Security issues fixed:",
  ),
  row(
    /^(?:test(?:ing|s)?|build|ci|internal|tooling|infrastructure) (?:improvements|enhancements)$/,
    { kind: "other" },
    "Test improvements",
  ),
  row(/^(?:\w+ )?deprecat(?:ed|ions?)\b/, { kind: "deprecation" }, "Deprecated APIs", "New deprecations"),
  row(
    /^remov(?:ed|als?)\b|^expired deprecations$|^removes? (?:deprecated\b|(?:\S+ )?deprecations$)|^deprecat(?:ed|ions?) (?:(?!and |or |for |to )\w+ ){0,2}remov(?:ed|als?)$/,
    { kind: "removal" },
    "Removed features",
    "Expired deprecations",
    "Remove v0.13 deprecations",
    "Deprecated API elements removed:",
  ),
  row(
    /^(?:added|new) (?:metrics|commands|apis?|resources?|data sources?)\b/,
    { kind: "feature" },
    "New APIs",
  ),
  row(
    /^new (?:action|datasource|ephemeral(?: resource)?|function|guide|list resource)s?$/,
    { kind: "feature" },
    "New Functions",
  ),
  row(
    new RegExp(`${FIXES_VULNERABILITIES}$`),
    { kind: "security" },
    "This release addresses the following vulnerability",
  ),
  row(/\bknown issues\b/, { kind: "known-issue", role: "known-issues" }, "Other known issues"),
  row(
    /^(?:external |detailed \w+ )?dependenc(?:y|ies)(?: changes| version information)?$/,
    { kind: "dependency", role: "dependencies" },
    "External Dependencies",
  ),
  row(
    /^(?:changes|notable changes|others?|other (?:changes|improvements)|misc)$/,
    { vague: true },
    "Changes",
    "Misc",
  ),
  row(/^significant changes$/, { kind: "change", vague: true }, "Significant changes"),
  row(/^major changes(?: \([^()]*\))?$/, ACTION, "Major Changes", "Major Changes (kiln-cli)"),
  row(
    /(?<!non |no |not )\b(?:breaking|incompat[ia]b(?:le|ilit\w+))(?: \w+)?(?: changes?\b|$)|^(?:potentially |possibly )?breaking\b|^backwards? compatibility(?: (?:notice|warning|note)s?)?(?: \(this release\))?$|^break changes?$|(?<!no )\b(?:bc|a[pb]i|compatibility) break(?:age)?s?$|^backwards? incompatibilities\b/,
    ACTION,
    "⚠ BREAKING CHANGES",
    "Backwards incompatible changes",
    "Noteworthy BC Breaks",
    "ABI breakage",
    "Backwards incompatabilities",
    "Backwards incompatibilities -- MUST READ!",
    "Backwards-compatibility notice:",
    "Backwards Compatibility",
    "Backward compatibility notes (this release)",
    "Potentially Breaking / Behavior Changes",
  ),
  row(
    /\((?:(?:potentially|possibly|most are) )?(?:breaking|bc breaks?|(?:backwards? )?incompatible)(?: changes?)?\)$|^bc break |^(?!no |fix)(?:\w+ ){0,2}breakages?$|^(?:bc|breaks|not backwards? compatible(?: changes)?)$/,
    ACTION,
    "Changed (breaking)",
    "Removed (BC breaks)",
    "Major Breakage",
    "Not backwards compatible",
    "BC Break, Improvement",
  ),
  row(
    /^(?:\w+ )?changes (?:that|which) (?:may |might |could )?(?:break\b(?! no)|affect (?:the )?(?:\w+ )?compatibility)|^non backwards? compatible(?: \w+)? changes$|^incompatible (?:\w+ ){2,3}changes$|^incompat[ai]bile(?: changes)?$|^break(?:s|age) (?:from|since) v?\d/,
    ACTION,
    "Changes that break compatibility",
    "Changes that affect the binary compatibility",
    "Non-backwards-compatible changes",
    "Incompatible C-level API changes",
    "Breaks from 1.1.0",
  ),
  row(
    /^(?:possible (?:\w+ )?compatibility (?:issues|problems)|(?:backwards? )?compatibility concerns|semver major(?: changes| commits)?|changes (?:requiring|that require) (?:\w+ )?action|(?:upgrade )?required (?:upgrade )?(?:actions|steps))$/,
    ACTION,
    "Possible API compatibility issues",
    "Backward compatibility concerns",
    "Semver-Major Commits",
    "Changes requiring action",
    "Required actions",
  ),
  row(
    /破坏性|不兼容|重大变[更化]|破壊的|호환되지|inkompatibl|cambios incompatibles|несовместим|ломающие/,
    ACTION,
    "破坏性变更",
    "Inkompatible Änderungen",
  ),
  row(
    /^(?:non ?breaking|backwards? compatible)(?: \w+)?(?: changes)?$/,
    { actionRequired: false, role: "other" },
    "Non-breaking changes",
    "Backwards compatible changes",
  ),
  row(/^warning: /, { role: "action-required" }, "WARNING: etcd backup strongly recommended"),
  row(/^(?:release )?highlights$/, { role: "themes" }, "Highlights"),
  row(/^downloads?(?: for \S+(?: \S+)?)?$/, { role: "downloads", narrative: true }, "Downloads for v1.2.0"),
  row(/^docker images$|^where to go next\??$/, { narrative: true }, "Docker images", "Where to go next?"),
  row(/^unchanged$|^overview$|\bversion support$/, { narrative: true }, "Overview", "Version Support"),
  row(
    /^(?:minimum )?(?:supported|tested) (?:\w+ )?versions$|\btested (?:up to|with|on|against)$/,
    { narrative: true },
    "Minimum supported versions",
    "Tested with",
  ),
  row(
    /^(?:useful links|release artifacts|commit statistics)$/,
    { narrative: true },
    "Useful links",
    "Commit Statistics",
  ),
  row(
    /^(?:future (?:plans|work)|in the future|what's next|todo \([^()]*\))$/,
    { narrative: true },
    "In the future",
    "Future plans",
  ),
  row(/^(?:table of )?contents$/, { noNotes: true }, "Table of Contents"),
  row(
    /^(?:[\w'/]+ ){0,4}(?:contributors|committers)(?:: \d+| added| (?:to|in|for|of) (?:this|the) \w+)?$|^authors(?:: \d+)?$|^brought to you by$|^people who /,
    { noNotes: true },
    "New Contributors",
    "Major Code/Doc Contributors",
    "Contributors to this release",
    "Thanks to all our contributors!",
    "Committers: 4",
  ),
  row(
    /^(?:credits|acknowledge?ments|(?:special )?thanks(?: to)?|thank you|(?:our )?sponsors|贡献者)$|^(?:\w+ )?checksums$/,
    { noNotes: true },
    "Special thanks",
    "SHA256 Checksums",
  ),
  row(
    /^(?:\w+ ){0,2}thank(?:s| you) .* by$/,
    { noNotes: true },
    "A special thank you for the work put into this release by:",
  ),
  row(
    /^(?:what's (?:changed|new)|(?:minor|patch|latest|all|unstable) changes|uncategorized|notes?|upgrade notes|commits)$/,
    {},
    "What's Changed",
    "Patch Changes",
  ),
  row(
    /^(?:closed issues|(?:other )?merged(?: pull requests| prs)?|prs|pull requests|summary|details)$/,
    {},
    "Merged pull requests:",
  ),
  row(/\b(?:release notes|change ?log)$| (?:and|\/) (?:bug ?)?fixes$/, {}, "Changelog", "Changes and fixes"),
  ...KUBERNETES_SECTIONS,
];

/** Undefined for a title that no row knows, such as a component's name. */
export function meaningNamed(name: string): SectionMeaning | undefined {
  const meanings = MEANINGS.filter(({ pattern }) => pattern.test(name)).map(({ meaning }) => meaning);
  return meanings.length > 0 ? Object.assign({}, ...meanings) : undefined;
}

const CATEGORY =
  "features?|apis?|functionality|items|and|or|in|from|for|since|metrics|commands|resources?|data|options|changes|stuff";

/** A title that tells of one change, though its first words would also name a section. */
export const STATEMENT: PatternRow = {
  pattern: new RegExp(
    String.raw`^(?:(?:removed?|deprecated?):? (?!(?:${CATEGORY})\b|[&/(])|(?:remove|drop) deprecated |breaking(?: change)?(?::| -) |\[ ?(?:\w+[ _])?breaking(?:[ -]change)? ?\]:? )\S`,
    "i",
  ),
  examples: [
    "Removed unused functions:",
    "Removed: the bellows",
    "Deprecated the following options:",
    "BREAKING: new config",
    "[breaking-change] Renamed features",
    "[ BREAKING ] Store it as one atom",
    "[POSSIBLY BREAKING]: new config:",
  ],
};

/** The headings that divide a list of dependencies. */
export const DEPENDENCY_ACTIONS: ReadonlyMap<string, DependencyChange["action"]> = new Map([
  ["added", "added"],
  ["changed", "changed"],
  ["updated", "changed"],
  ["removed", "removed"],
]);
