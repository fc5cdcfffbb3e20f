import { expect, test } from "vitest";
import { stemsOf } from "../../src/util/words.js";

test.each([
  ["Added retries", "Add retry"],
  ["Fixes stopped pods in v1.2.3", "fixed stopping pod in 1.2.3"],
])("%s has the stems of %s", (one, other) => {
  expect(stemsOf(one)).toEqual(stemsOf(other));
});
