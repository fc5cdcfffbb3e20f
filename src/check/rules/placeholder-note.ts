import type { Entry } from "../../model/index.js";
import { quote } from "../../util/quote.js";
import type { Rule } from "../rule.js";

/** What people leave in a template's field, as letters only. */
const PLACEHOLDERS = new Set([
  "actionrequired",
  "addyourreleasenotehere",
  "changeme",
  "empty",
  "fixme",
  "na",
  "nil",
  "no",
  "none",
  "nonenone",
  "noreleasenote",
  "notapplicable",
  "note",
  "null",
  "placeholder",
  "releasenote",
  "releasenotenone",
  "tba",
  "tbd",
  "todo",
  "wip",
  "xxx",
  "yes",
]);
const MAX_PLACEHOLDER_LENGTH = 40;

function isPlaceholder({ text, prs }: Entry): boolean {
  if (text.length > MAX_PLACEHOLDER_LENGTH) return false;
  const letters = text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  // As the whole note of a pull request, "Node" is a mistyped "None". In a list of platforms it is none.
  return PLACEHOLDERS.has(letters) || /^[.…?-]+$/.test(text) || (letters === "node" && prs.length > 0);
}

export const placeholderNote: Rule = {
  name: "placeholder-note",
  find: ({ catalog }) =>
    catalog.entries.filter(isPlaceholder).map(({ text, source }) => ({
      message: `Found the placeholder ${quote(text)}; expected a note that says what changed, or no note.`,
      source,
    })),
};
