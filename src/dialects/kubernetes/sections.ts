// Kubernetes' section titles. No other project means anything else by them, so they are known in every dialect.
import type { SectionRow } from "../definition.js";

export const KUBERNETES_SECTIONS: SectionRow[] = [
  { pattern: /^changes by kind$/, meaning: { generated: true }, examples: ["Changes by Kind"] },
  {
    pattern: /^urgent upgrade notes|^action required|\bbefore upgrading$/,
    meaning: { role: "action-required", actionRequired: true },
    examples: ["Urgent Upgrade Notes", "Action Required", "Before Upgrading"],
  },
  {
    pattern: /^important security information$/,
    meaning: { kind: "security", role: "security" },
    examples: ["Important Security Information"],
  },
  {
    pattern: /\b(?:major|release) themes\b|^\S+ what's new$|^introduction to /,
    meaning: { role: "themes", narrative: true },
    examples: ["Major Themes", "1.14 What’s New", "Introduction to 1.8.0"],
  },
  {
    pattern: /^additional notable feature/,
    meaning: { kind: "feature" },
    examples: ["Additional Notable Feature Updates"],
  },
  { pattern: /^(?:other )?api changes$/, meaning: { kind: "api-change" }, examples: ["Other API Changes"] },
  {
    pattern: /^previous releases included/,
    meaning: { noNotes: true },
    examples: ["Previous Releases Included in v1.5.0"],
  },
  {
    pattern: /^(?:other notable changes|\(no really .*)$/,
    meaning: {},
    examples: ["Other notable changes", "(No, really, you MUST read this before you upgrade)"],
  },
];

/** krel's titles for its kind labels, in the form of `NAMES` in parse/sections/names.ts. */
export const KUBERNETES_KIND_NAMES: Record<string, string> = {
  bug: "bug or regression",
  "api-change": "api change",
  "failing-test": "failing test",
  other: "other (cleanup or flake), other (bug cleanup or flake)",
};

/** What krel writes under a heading of dependencies that has no rows. */
export const NO_DEPENDENCY_CHANGES = "_Nothing has changed._";

/** krel prints this below "Urgent Upgrade Notes", whatever they are. */
export const URGENT_REMINDER = /^[*_(]{0,3}No, really, you MUST read this before you upgrade[*_)]{0,3}$/im;
