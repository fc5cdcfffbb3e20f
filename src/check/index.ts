import type { Diagnostic } from "../model/index.js";
import { compareText } from "../util/collections.js";
import { ChangeloreError } from "../util/errors.js";
import { suggestion } from "../util/suggest.js";
import type { Rule, Subject } from "./rule.js";
import { duplicateNote } from "./rules/duplicate-note.js";
import { fixedAndAffected } from "./rules/fixed-and-affected.js";
import { leftoverTemplate } from "./rules/leftover-template.js";
import { placeholderNote } from "./rules/placeholder-note.js";
import { unknownKind } from "./rules/unknown-kind.js";
import { versionOrder } from "./rules/version-order.js";

const RULES: readonly Rule[] = [
  duplicateNote,
  fixedAndAffected,
  leftoverTemplate,
  placeholderNote,
  unknownKind,
  versionOrder,
];

/** The rules that reading and linking report under, whose findings the catalog holds already. */
const CATALOG_RULES = [
  "ambiguous-date",
  "bad-date",
  "base-cycle",
  "broken-trailer",
  "deep-nesting",
  "doubtful-release",
  "duplicate-version",
  "empty-note",
  "invalid-fragment",
  "invalid-krel",
  "label-url-mismatch",
  "merge-conflict",
  "missing-base",
  "nothing-found",
  "released-fragment",
  "repeated-advisory",
  "repeated-release",
  "stray-text",
  "unclosed-comment",
  "unclosed-fence",
  "unknown-main-package",
  "unknown-sig",
  "unpublished-note",
  "unreadable-range",
  "unused-map",
  "unversioned-release",
];

export const RULE_NAMES: readonly string[] = [...CATALOG_RULES, ...RULES.map(({ name }) => name)];

/** A mistyped name would leave its rule as it was, with nothing to show why. */
function refuseUnknownRules(names: Iterable<string>): void {
  for (const name of names) {
    if (RULE_NAMES.includes(name)) continue;
    const hint = suggestion(name, RULE_NAMES) || ` Expected one of: ${RULE_NAMES.toSorted().join(", ")}.`;
    throw new ChangeloreError(`The config's rules name the unknown rule "${name}".${hint}`);
  }
}

export function byPlace(a: Diagnostic, b: Diagnostic): number {
  return compareText(a.source.file, b.source.file) || a.source.line - b.source.line;
}

/** All that is wrong with a catalog, by file and line, and graded as the config says. */
export function check(subject: Subject): Diagnostic[] {
  const grades = new Map(Object.entries(subject.config.rules ?? {}));
  refuseUnknownRules(grades.keys());
  const found = RULES.flatMap(({ name, severity, find }) =>
    find(subject).map((fault): Diagnostic => ({ severity, rule: name, ...fault })),
  );
  return [...subject.catalog.diagnostics, ...found]
    .flatMap((diagnostic) => {
      const severity = grades.get(diagnostic.rule) ?? diagnostic.severity;
      return severity === "off" ? [] : { ...diagnostic, severity };
    })
    .sort(byPlace);
}
