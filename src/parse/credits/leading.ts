// Credits that come before a note. In the examples, the note itself is always "Seal it".
import type { PatternRow } from "../../dialects/definition.js";
import { CODE, COMMIT } from "./citations.js";
import { AUTHORS, CHANGE, CHANGES } from "./words.js";

/** With one of these next, a leading number is the subject of its sentence: "#12 broke the door". */
const VERB =
  "(?:is|was|has|had|are|were|and|or|broke|caused|introduced|made|now|no|did|should|can|will|in|to|again|fixes|adds|reverts|makes|changes|removes|which|that|by GitHub)\\b";
const NUMBERS = String.raw`\[?${CHANGE}\]?(?:(?:,? and | & | ?/ ?|,?\s{0,2})\[?${CHANGE}\]?){0,29}`;
const SEPARATOR = String.raw`(?: ?:\s|:(?=[A-Za-z])|\. (?=\S)|,? (?:--?|[–—])\s)`;
const BY = String.raw`(?:\(${AUTHORS}\)|${AUTHORS})`;
const NUMBER_WORD = "(?:[Pp]ull(?: [Rr]equest)?|PR|[Ii]ssue)s?:? ";

/** A tag such as `[fix]`, `(minor)` or `door:`, after which the credits may come. */
export const OPENING_TAG =
  /^(?:(?:\[[A-Za-z][\w -]{1,20}\]|\([A-Za-z][a-z]{1,11}\)) ){1,3}|^BREAKING (?=\W)|^(?!see|note)[\w-]{2,20}(?:\([\w-]{1,20}\))?: (?=[^a-z]{2,60}\b[a-z])/i;

/** The first row that matches wins. */
export const LEADING: PatternRow[] = [
  {
    // A changeset that opens with a list keeps the mark of its first bullet.
    pattern: new RegExp(`^(?:${NUMBERS} )?Thanks ${AUTHORS}! ?(?:- (?:- )?|(?<= )(?=[A-Z]))|^${CHANGE}: - `),
    examples: ["#1 9f3c2ab Thanks @ada! - Seal it", "9f3c2ab: - Seal it (#1)"],
  },
  {
    // Covector, which Tauri's projects use.
    pattern: new RegExp(
      String.raw`^${COMMIT} ?\(${CHANGES}(?: by ${AUTHORS})?\) (?: {0,3}- {1,3})?(?!${VERB})`,
    ),
    examples: ["9f3c2ab (#1) Seal it", "9f3c2ab (#1 by @ada) - Seal it"],
  },
  {
    pattern: new RegExp(String.raw`^${NUMBERS}(?:,| -)? ${BY}(?:${SEPARATOR}|\s{1,2}(?=[A-Z]))`),
    examples: ["[#1], (@ada) Seal it", "#1 - @ada - Seal it"],
  },
  {
    pattern: new RegExp(
      `^(?:${NUMBER_WORD})?${NUMBERS}(?:(?:,| and) ${NUMBER_WORD}${NUMBERS}| via ${NUMBERS})?${SEPARATOR}`,
    ),
    examples: [
      "#1: Seal it",
      "#1 and #2 -- Seal it",
      "Pull request #1, issue #2: Seal it",
      "Issue #2 and pull request #1: Seal it",
      "#2 and #3 via #1: Seal it",
      "[#1][]: Seal it",
      "#1. Seal it",
      "Issues: #2, #3.\n  Seal it (#1)",
    ],
  },
  {
    pattern: new RegExp(
      `^(?:PR|BUG|FEATURE|PERF|SECURITY|[Bb]ug(?:fix)?|[Ff]eat(?:ure)?|Enh(?:ancement)?|Chg|Change|Sec(?:urity)?|New|security|minor) ${NUMBERS}(?:${SEPARATOR}| (?=[A-Z[]))|^(?:bug|feature|security|minor|[Mm]erged) ${NUMBERS} (?:(?!${VERB}|from )(?=[A-Za-z${CODE}])|(?=(?:adds|fixes|makes|removes|changes) ))`,
    ),
    examples: [
      "BUG #1: Seal it",
      "feature #1 Seal it",
      "Enh #1: Seal it",
      "PR #1 Seal it",
      "merged #1 Seal it",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`^\(${CHANGES}\):? |^\[(?:[Pp]ull|PR|[Ii]ssue) ${CHANGES}\]:? |^${NUMBERS}(?:\s{1,2}|,\s(?!\p{Ll}))(?!${VERB})(?=[\p{L}[${CODE}]|["“]\p{L}|\([\w/-]{1,30}\) \p{Lu})|^${CHANGE}(?=\p{Lu}\p{Ll}+ )|^${COMMIT} (?=\p{Extended_Pictographic})`,
      "u",
    ),
    examples: [
      "(#1) Seal it",
      "[pull #1] Seal it",
      "#1 Seal it",
      "[#3], [#1]  Seal it",
      "9f3c2ab Seal it (#1)",
    ],
  },
  {
    pattern: new RegExp(
      String.raw`^(?:\(${AUTHORS}\):? |${AUTHORS}${SEPARATOR})(?=[A-Z])|^${AUTHORS} - (?=[a-z])`,
    ),
    examples: ["(@ada, @bo) Seal it (#1)", "@ada: Seal it (#1)"],
  },
];
