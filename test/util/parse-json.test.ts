import { expect, test } from "vitest";
import { parseJson } from "../../src/util/parse-json.js";

test.each([
  ['{\n"a": 1,\n}', 3],
  ['{\n"n": 1,\n"a": n\n}', 3],
  ['{\r\n  "title": "Kiln",\r\n  "number": NaN,\r\n  "out": "public"\r\n}', 3],
  ['```json\n{ "a": 1 }\n```', 1],
  ["[\n1,\n]", 3],
  ["[\n1,\n\n", 2],
  ["", 1],
])("the fault in %j is on line %i", (text, line) => {
  expect(() => parseJson(text, "a.json")).toThrow(`a.json:${line}: not valid JSON`);
});
