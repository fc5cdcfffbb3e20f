/** The section titles that a tool or convention uses, for the kinds that a file has not needed yet. */
export interface Convention {
  /** Matches a title that shows that a file follows this convention. */
  pattern: RegExp;
  /** By kind, in the convention's order. */
  titles: ReadonlyMap<string, string>;
  /** The title for all other kinds, where the convention allows no more titles. */
  fallback?: string;
  /** The title for notes that require action, whatever their kind. */
  actionRequired?: string;
}

const titles = (byKind: Record<string, string>): Map<string, string> => new Map(Object.entries(byKind));

export const KEEP_A_CHANGELOG: Convention = {
  pattern: /^(?:Added|Changed|Fixed)$/i,
  titles: titles({
    feature: "Added",
    change: "Changed",
    deprecation: "Deprecated",
    removal: "Removed",
    bug: "Fixed",
    security: "Security",
  }),
};

export const GENERAL: Convention = {
  pattern: /^/,
  titles: titles({
    feature: "Features",
    "api-change": "API Changes",
    change: "Changed",
    deprecation: "Deprecations",
    removal: "Removals",
    bug: "Bug Fixes",
    security: "Security",
    performance: "Performance",
    design: "Design",
    documentation: "Documentation",
    dependency: "Dependencies",
    "failing-test": "Failing Tests",
    "known-issue": "Known Issues",
    other: "Miscellaneous",
  }),
};

const KREL: Convention = {
  pattern: /^(?:Changes by Kind|Bug or Regression)$/i,
  titles: titles({
    deprecation: "Deprecation",
    removal: "Removal",
    "api-change": "API Change",
    feature: "Feature",
    design: "Design",
    documentation: "Documentation",
    "failing-test": "Failing Test",
    bug: "Bug or Regression",
    other: "Other (Cleanup or Flake)",
    uncategorized: "Uncategorized",
  }),
};

const CHANGESETS: Convention = {
  pattern: /^(?:Major|Minor|Patch) Changes$/,
  titles: titles({ feature: "Minor Changes", bug: "Patch Changes" }),
  fallback: "Patch Changes",
  actionRequired: "Major Changes",
};

export const CONVENTIONS: readonly Convention[] = [KREL, CHANGESETS, KEEP_A_CHANGELOG];
