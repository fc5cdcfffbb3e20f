import { compareText, unique } from "../util/collections.js";
import type { ResolvedConfig } from "./index.js";

/** The kind of an entry whose source does not say. */
export const UNCATEGORIZED = "uncategorized";

/** How many kinds a note can get from its wording. */
export const MAX_INFERRED_KINDS = 2;

/** The kind of an entry that tells of a fault in its release, and of no change. */
export const KNOWN_ISSUE = "known-issue";

/** The built-in kinds with their labels, in the order that a reader should meet them. */
export const KIND_LABELS: ReadonlyMap<string, string> = new Map([
  ["security", "Security"],
  [KNOWN_ISSUE, "Known issue"],
  ["removal", "Removal"],
  ["deprecation", "Deprecation"],
  ["api-change", "API change"],
  ["feature", "Feature"],
  ["change", "Change"],
  ["performance", "Performance"],
  ["bug", "Bug fix"],
  ["design", "Design"],
  ["documentation", "Documentation"],
  ["dependency", "Dependency"],
  ["failing-test", "Failing test"],
  ["other", "Other"],
  [UNCATEGORIZED, "Uncategorized"],
]);

const KINDS = [...KIND_LABELS.keys()];

/** The built-in kinds, and those that a config adds. */
export function kindsOf({ kinds, sections }: Pick<ResolvedConfig, "kinds" | "sections">): string[] {
  return unique([...KINDS, ...Object.keys(kinds), ...Object.values(sections)]);
}

/** Reading order. A project's own kinds stand before `other`, by name. */
export function compareKinds(a: string, b: string): number {
  const rank = (kind: string): number =>
    KIND_LABELS.has(kind) ? KINDS.indexOf(kind) : KINDS.indexOf("other") - 0.5;
  return rank(a) - rank(b) || compareText(a, b);
}
