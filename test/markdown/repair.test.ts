import { expect, it } from "vitest";
import { parseFile } from "../../src/parse/index.js";
import { inRelease, numbers, rules, trailer } from "../parse/support.js";

it("ends each of krel's urgent notes at its trailer, when only the first bullet is indented by one space", () => {
  const { entries } = parseFile(`# v1.1.0
## Urgent Upgrade Notes

 - The kiln is gone. ${trailer(1)} [SIG Node]
  - Glaze changes:
  - it dries faster

  Stir it first. ${trailer(2)}
  - Clay is heavier. ${trailer(3)}
`);
  expect(entries.map(({ text, prs }) => [text, numbers(prs)])).toEqual([
    ["The kiln is gone.", [1]],
    ["Glaze changes:\nit dries faster\nStir it first.", [2]],
    ["Clay is heavier.", [3]],
  ]);
});

it.each([
  ["<<<<<<< HEAD\n- a\n=======\n- b\n>>>>>>> fan", ["merge-conflict:3"]],
  ["<<<<<<< HEAD\n- a\n||||||| base\n=======\n- b\n>>>>>>> fan", ["merge-conflict:3"]],
  ["- a\n- b\n>>>>>>> fan", ["merge-conflict:5"]],
  ["```\n<<<<<<< HEAD\n```\n- a\n\n1.1.0\n=======\n- b", []],
])("reads both notes of %j, and reports a merge conflict", (body, reported) => {
  const parsed = inRelease(body);
  expect([parsed.entries.map(({ text }) => text), rules(parsed)]).toEqual([["a", "b"], reported]);
});
