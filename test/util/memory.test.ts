import { expect, test } from "vitest";
import { createMemory } from "../../src/util/memory.js";

function after(run) {
  const memory = createMemory();
  run(memory);
  const stored = memory.stored();
  return createMemory((name) => stored.get(name));
}

test("a result is made once, and serves the next run", () => {
  const next = after((memory) => {
    expect(memory.table("t")("key", () => "first")).toBe("first");
    expect(memory.table("t")("key", () => "second")).toBe("first");
  });
  expect(next.table("t")("key", () => "third")).toBe("first");
  expect(next.takeChanged().size).toBe(0);
});

test("a result is made anew under another version, or if it is no longer current", () => {
  const earlier = (memory) => memory.table("t", "1")("key", () => "old");
  expect(after(earlier).table("t", "2")("key", () => "new")).toBe("new");
  const recall = after(earlier).table("t", "1");
  expect(
    recall(
      "key",
      () => "new",
      (known) => known !== "old",
    ),
  ).toBe("new");
});

test("only the rows that a run asked for are kept", () => {
  const next = after((memory) => ["kept", "deleted"].map((key) => memory.table("t")(key, () => 1)));
  for (const key of ["kept", "added"]) next.table("t")(key, () => 2);
  expect(next.takeChanged().get("t").rows).toEqual([
    ["kept", 1],
    ["added", 2],
  ]);
  expect(next.takeChanged().size).toBe(0);
});
