import { quote } from "../../util/quote.js";
import type { Rule } from "../rule.js";

/** The words that Kubernetes' template, and the many made from it, put around the note. */
const TEMPLATE_WORDS = [
  /Does this PR introduce a user-facing change/i,
  /Additional documentation e\.g\., KEPs/i,
  /Special notes for your reviewer/i,
  /Which issue\(s\) this PR fixes/i,
  /What this PR does \/ why we need it/i,
  /This section can be blank if this pull request/i,
  /^[Rr]elease-note(?= [A-Z])/,
];

export const leftoverTemplate: Rule = {
  name: "leftover-template",
  find: ({ catalog }) =>
    catalog.entries.flatMap(({ markdown, source }) => {
      const words = TEMPLATE_WORDS.map((pattern) => pattern.exec(markdown)?.[0]).find(Boolean);
      if (words === undefined) return [];
      return {
        message: `Found ${quote(words)} from a pull request's template; expected only the note.`,
        source,
      };
    }),
};
