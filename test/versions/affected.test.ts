import { expect, it } from "vitest";
import { judgeVersion } from "../../src/versions/affected.js";

const judge = (fixes, ranges, version) =>
  judgeVersion(
    fixes,
    ranges.map(([from, to]) => ({ from, to, text: "" })),
    version,
  ).affected;

it.each([
  ["1.4.2", true],
  ["1.4.3", false],
  ["1.4.9", false],
  ["1.3.5", false],
  ["1.1.7", true],
  ["1.0.9", null],
  ["1.2.0", null],
  ["1.5.0-rc.1", null],
  ["1.5.0", false],
])("ranges and fixes say of %s: %s", (version, affected) => {
  const ranges = [
    ["1.4.0", "1.4.2"],
    ["1.3.0", "1.3.5"],
    ["1.1", "1.1"],
  ];
  expect(judge(["1.3.5", "1.4.3"], ranges, version)).toBe(affected);
});

it("lets only the lowest ceiling reach older lines", () => {
  const ceilings = [
    [null, "1.4.2"],
    [null, "1.2.5"],
  ];
  expect(["1.4.0", "1.3.0", "1.2.6", "1.0.0"].map((version) => judge([], ceilings, version))).toEqual([
    true,
    null,
    null,
    true,
  ]);
});

it("ends an open range at the lines after its fixes", () => {
  expect(["1.3.9", "1.5.0"].map((version) => judge(["1.4.3"], [["1.0.0", null]], version))).toEqual([
    true,
    false,
  ]);
});

it("says nothing by a row that has no bounds", () => {
  expect(judge([], [[null, null]], "1.0.0")).toBeNull();
});
