import type { Diagnostic, Source } from "./source.js";

/** Every rule that a diagnostic can name, with its usual severity. The docs must list each. */
export const RULES = {
  "ambiguous-date": "warning",
  "bad-date": "warning",
  "base-cycle": "warning",
  "broken-trailer": "warning",
  "date-order": "warning",
  "deep-nesting": "warning",
  "doubtful-release": "warning",
  "draft-fragment": "info",
  "duplicate-note": "info",
  "duplicate-version": "warning",
  "empty-note": "info",
  "fixed-and-affected": "warning",
  "invalid-fragment": "error",
  "invalid-krel": "error",
  "label-url-mismatch": "warning",
  "leftover-markup": "warning",
  "leftover-template": "warning",
  "lost-release": "warning",
  "merge-conflict": "error",
  "misplaced-version": "warning",
  "missing-base": "info",
  "missing-note": "error",
  "missing-releases": "warning",
  "narrowed-export": "info",
  "nothing-found": "warning",
  "placeholder-note": "warning",
  "released-fragment": "info",
  "repeated-advisory": "info",
  "repeated-release": "info",
  "stray-text": "info",
  "title-mismatch": "warning",
  "unclosed-comment": "warning",
  "unclosed-fence": "warning",
  "unknown-kind": "warning",
  "unknown-main-package": "warning",
  "unknown-sig": "warning",
  "unplaced-guide": "info",
  "unpublished-note": "info",
  "unread-file": "warning",
  "unread-guide": "info",
  "unread-include": "warning",
  "unread-notes": "warning",
  "unread-page": "info",
  "unread-release": "warning",
  "unreadable-range": "warning",
  "unused-map": "warning",
  "unversioned-release": "warning",
  "version-order": "warning",
} as const satisfies Record<string, Diagnostic["severity"]>;

export type RuleName = keyof typeof RULES;

export function diagnostic(
  rule: RuleName,
  message: string,
  source: Source,
  severity: Diagnostic["severity"] = RULES[rule],
): Diagnostic {
  return { severity, rule, message, source };
}
