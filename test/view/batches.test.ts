import { expect, test } from "vitest";
import { batchesOf } from "../../src/view/batches.js";

test.each([
  ["", []],
  ["abcd", ["ab", "cd"]],
  ["abcde", ["ab", "cd", "e"]],
])("%j in runs of two is %j", (letters, expected) => {
  expect([...batchesOf(letters, 2)].map((run) => run.join(""))).toEqual(expected);
});
