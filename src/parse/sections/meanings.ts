import type { SectionMeaning } from "../../dialects/definition.js";
import { KUBERNETES_SECTIONS } from "../../dialects/kubernetes/sections.js";
import type { DependencyChange } from "../../model/index.js";

const ACTION: SectionMeaning = { role: "action-required", actionRequired: true };

/** Normalized titles that say more than a kind. Every matching row applies, and later rows override earlier ones. */
const MEANINGS: [RegExp, SectionMeaning][] = [
  [
    /^(?:\w+ ){1,2}(?:features|improvements|enhancements)$|^(?:new )?features (?:and|\/) (?!.*fixes)/,
    { kind: "feature" },
  ],
  [/^(?:\w+ )?(?!and )\w+ (?:bug)?fixes$|^(?:bug ?)?fixes (?:and|\/) /, { kind: "bug" }],
  [/^performance (?:\w+ )?(?:improvements|enhancements)$/, { kind: "performance" }],
  [/^security (?:\w+ )?(?:improvements|enhancements|fixes|notes|advisories)$/, { kind: "security" }],
  [/^(?:\w+ )?deprecat(?:ed|ions?)\b/, { kind: "deprecation" }],
  [/^remov(?:ed|als?)\b/, { kind: "removal" }],
  [/^(?:added|new) (?:metrics|commands|apis?|resources?|data sources?)\b/, { kind: "feature" }],
  [/^new (?:action|datasource|ephemeral(?: resource)?|function|guide|list resource)s?$/, { kind: "feature" }],
  [/\bknown issues\b/, { kind: "known-issue", role: "known-issues" }],
  [
    /^(?:external |detailed \w+ )?dependenc(?:y|ies)(?: changes| version information)?$/,
    { kind: "dependency", role: "dependencies" },
  ],
  [/^(?:changes|notable changes|others?|other changes|misc)$/, { vague: true }],
  [/^(?:bug ?)?fixes (?:and|\/) /, { vague: true }],
  [/^major changes$/, ACTION],
  [
    /(?<!non |no |not )\b(?:breaking|incompatib(?:le|ilit\w+))(?: \w+)?(?: changes?\b|$)|^breaking\b|^break changes?$/,
    ACTION,
  ],
  [
    /破坏性|不兼容|重大变[更化]|破壊的|호환되지|inkompatibl|cambios incompatibles|несовместим|ломающие/,
    ACTION,
  ],
  [/^warning: /, { role: "action-required" }],
  [/^(?:release )?highlights$/, { role: "themes" }],
  [/^downloads?(?: for \S+(?: \S+)?)?$/, { role: "downloads", narrative: true }],
  [/^unchanged$|^overview$|\bversion support$/, { narrative: true }],
  [/^(?:table of )?contents$/, { noNotes: true }],
  [
    /^(?:\w+ ){0,2}(?:contributors|committers(?:: \d+)?)$|^authors(?:: \d+)?$|^brought to you by$/,
    { noNotes: true },
  ],
  [
    /^(?:credits|acknowledge?ments|(?:special )?thanks|thank you|贡献者)$|^(?:\w+ )?checksums$/,
    { noNotes: true },
  ],
  [
    /^(?:what's (?:changed|new)|(?:minor|patch|latest|all) changes|uncategorized|notes?|upgrade notes|commits)$/,
    {},
  ],
  [/^(?:closed issues|(?:other )?merged(?: pull requests| prs)?|summary|details)$/, {}],
  [/\b(?:release notes|change ?log)$| (?:and|\/) (?:bug ?)?fixes$/, {}],
  ...KUBERNETES_SECTIONS.map(({ pattern, meaning }): [RegExp, SectionMeaning] => [pattern, meaning]),
];

/** Undefined for a title that no row knows, such as a component's name. */
export function meaningNamed(name: string): SectionMeaning | undefined {
  const meanings = MEANINGS.filter(([pattern]) => pattern.test(name)).map(([, meaning]) => meaning);
  return meanings.length > 0 ? Object.assign({}, ...meanings) : undefined;
}

/** The headings that divide a list of dependencies. */
export const DEPENDENCY_ACTIONS: ReadonlyMap<string, DependencyChange["action"]> = new Map([
  ["added", "added"],
  ["changed", "changed"],
  ["updated", "changed"],
  ["removed", "removed"],
]);
