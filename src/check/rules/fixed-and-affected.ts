import type { Advisory } from "../../model/index.js";
import { quote } from "../../util/quote.js";
import { versionOfId } from "../../versions/ancestry.js";
import type { Rule, Violation } from "../rule.js";

function overlapsIn({ id, affected, fixedIn, source }: Advisory): Violation[] {
  const fixed = new Set(fixedIn.map(versionOfId));
  return affected
    .filter(({ to }) => to !== null && fixed.has(to))
    .map(({ to, text }) => ({
      message: `Found ${to} both fixed and affected (${quote(text)}) in ${id}; expected it in one list. Read as fixed.`,
      source,
    }));
}

export const fixedAndAffected: Rule = {
  name: "fixed-and-affected",
  find: ({ catalog }) => catalog.advisories.flatMap(overlapsIn),
};
