import type { Diagnostic } from "../model/index.js";
import { diagnostic, RULES } from "../model/rules.js";
import { compareText } from "../util/collections.js";
import { ChangeloreError } from "../util/errors.js";
import { suggestion } from "../util/suggest.js";
import type { CheckInput, Rule } from "./rule.js";
import { duplicateNote } from "./rules/duplicate-note.js";
import { fixedAndAffected } from "./rules/fixed-and-affected.js";
import { leftoverTemplate } from "./rules/leftover-template.js";
import { placeholderNote } from "./rules/placeholder-note.js";
import { unknownKind } from "./rules/unknown-kind.js";
import { versionOrder } from "./rules/version-order.js";

const CHECKS: readonly Rule[] = [
  duplicateNote,
  fixedAndAffected,
  leftoverTemplate,
  placeholderNote,
  unknownKind,
  versionOrder,
];

const RULE_NAMES = Object.keys(RULES);

/** A mistyped name would leave its rule as it was, with nothing to show why. */
function refuseUnknownRules(names: Iterable<string>): void {
  for (const name of names) {
    if (RULE_NAMES.includes(name)) continue;
    const hint = suggestion(name, RULE_NAMES) || ` Expected one of: ${RULE_NAMES.toSorted().join(", ")}.`;
    throw new ChangeloreError(`The config's rules name the unknown rule "${name}".${hint}`);
  }
}

export function bySource(a: Diagnostic, b: Diagnostic): number {
  return compareText(a.source.file, b.source.file) || a.source.line - b.source.line;
}

/** All that is wrong with a catalog, by file and line, and graded as the config says. */
export function check(input: CheckInput): Diagnostic[] {
  const grades = new Map(Object.entries(input.config.rules ?? {}));
  refuseUnknownRules(grades.keys());
  const found = CHECKS.flatMap(({ name, find }) =>
    find(input).map((fault) => diagnostic(name, fault.message, fault.source, fault.severity)),
  );
  return [...input.catalog.diagnostics, ...found]
    .flatMap((finding) => {
      const severity = grades.get(finding.rule) ?? finding.severity;
      return severity === "off" ? [] : { ...finding, severity };
    })
    .sort(bySource);
}
