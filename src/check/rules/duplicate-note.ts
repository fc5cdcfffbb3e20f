import type { Entry } from "../../model/index.js";
import { groupBy } from "../../util/collections.js";
import { quote } from "../../util/quote.js";
import { otherPlace } from "../places.js";
import type { Rule, Violation } from "../rule.js";

/** A note may well stand under two headings, or for two pull requests. */
function keyOf({ release, section, scope, prs, commits, text }: Entry): string {
  return JSON.stringify([release, section, scope, prs.map(({ number }) => number), commits, text]);
}

function repeatsIn([first, ...repeats]: Entry[]): Violation[] {
  if (!first) return [];
  return repeats.map(({ text, source }) => ({
    message: `Found ${quote(text)} twice in one section; expected it once. The other is ${otherPlace(first.source)}.`,
    source,
  }));
}

export const duplicateNote: Rule = {
  name: "duplicate-note",
  find({ catalog }): Violation[] {
    // Without a pull request, equal words may tell of two changes: "Update dependencies".
    const cited = catalog.entries.filter(({ prs, release }) => prs.length > 0 && release !== null);
    return [...groupBy(cited, keyOf).values()].flatMap(repeatsIn);
  },
};
