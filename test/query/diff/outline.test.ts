import fc from "fast-check";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { readOutline } from "../../../src/query/diff/uses/outline.js";

const word = fc.constantFrom(
  "a",
  "b.io/c",
  "--port=80",
  "x: y",
  "it's",
  'say "hi"',
  "a #b",
  "h://i:1",
  "1, 2",
  "[k]",
);
const { collection } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, word, tie("collection")),
  collection: fc.oneof(
    fc.array(tie("value"), { minLength: 1, maxLength: 3 }),
    fc.dictionary(word, tie("value"), { minKeys: 1, maxKeys: 3, noNullPrototype: true }),
  ),
}));

function toValue({ value, children }) {
  if (children.length === 0) return value;
  if (children[0].key === null) return children.map(toValue);
  return Object.fromEntries(children.map((child) => [child.key, toValue(child)]));
}

it.each([
  ["block YAML", (value) => stringify(value)],
  ["YAML whose lists are not indented", (value) => stringify(value, { indentSeq: false, singleQuote: true })],
  ["flow YAML", (value) => stringify(value, { collectionStyle: "flow" })],
  ["JSON", (value) => JSON.stringify(value)],
  ["indented JSON", (value) => JSON.stringify(value, null, "\t")],
])("reads what a library writes as %s", (_, write) => {
  fc.assert(
    fc.property(collection, (value) => {
      expect(readOutline(write(value).split("\n")).map(toValue)).toEqual([value]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it("reads documents, comments, anchors and block scalars", () => {
  const text = "a: &x one # note\nb: *x\n--- # next\nc: |\n  d: e\n\n  # f\ng:\n  h";
  expect(readOutline(text.split("\n")).map(toValue)).toEqual([
    { a: "one", b: "one" },
    { c: "  d: e\n\n  # f", g: "h" },
  ]);
});
