import { expect, it } from "vitest";
import { parseChangelog } from "../../src/index.js";
import { judgeGates } from "../../src/query/diff/gate.js";
import { diffReleases } from "../../src/query/index.js";

const history = (...versions) =>
  parseChangelog(versions.map((version) => `## ${version}\n- Seal ${version}\n`).join(""));
const warnings = ({ diagnostics }) => diagnostics.map(({ rule, source }) => `${rule}:${source.line}`);

it.each([
  [["4.28.1", "4.48.0", "4.27.0"], ["misplaced-version:3"]],
  [["0.10.1", "10.0.0", "0.9.4"], ["misplaced-version:3"]],
  [["3.0.0", "2.0.0", "1.7.4", "2.7.3", "1.7.2"], ["misplaced-version:7"]],
  [["2.1.0", "1.0.2", "2.0.1", "1.0.0"], []],
  [["1.4.3", "2.0.0", "1.4.2"], []],
  [["1.4.3", "1.5.0", "1.4.2"], []],
  [["1.4.3", "4.0.1", "1.4.2", "4.0.0"], []],
])("judges the order %j", (versions, expected) => {
  expect(warnings(history(...versions))).toEqual(expected);
});

it.each([
  ["4.27.0", "4.28.2", "cannot-judge"],
  ["4.27.0", "latest", "cannot-judge"],
  ["4.28.1", "4.28.2", "clear"],
])("judges the upgrade from %s to %s around a mistyped version as %s", async (from, to, outcome) => {
  const report = await diffReleases(history("4.28.2", "4.28.1", "4.48.0", "4.27.0"), from, to);
  expect(judgeGates(report, ["action-required"]).outcome).toBe(outcome);
});

it("keeps a mistyped version in its place, so that it is not the latest", async () => {
  const catalog = history("4.29.0", "4.28.1", "4.48.0", "4.27.0");
  expect(catalog.releases.map(({ id, previous }) => [id, previous])).toEqual([
    ["4.29.0", "4.28.1"],
    ["4.28.1", "4.48.0"],
    ["4.48.0", "4.27.0"],
    ["4.27.0", null],
  ]);
  expect((await diffReleases(catalog, "4.28.1", "latest")).to).toBe("4.29.0");
});

it.each([
  ["1.4.2", "3.0.0", "1.4.1"],
  ["1.4.3", "3.0.0", "1.4.1"],
  ["1.5.0", "3.0.0", "1.4.1"],
  ["0.74.2", "2024.5.0", "0.74.1"],
])("takes %s for a backport, and %s for the latest", async (backport, latest, older) => {
  const report = await diffReleases(history(backport, latest, older), backport, "latest");
  expect([report.to, judgeGates(report, ["action-required"]).outcome]).toEqual([latest, "cannot-judge"]);
});

it("passes no gate on the way to a version that it moved", async () => {
  const report = await diffReleases(history("1.6.0", "1.5.0", "3.0.0", "1.4.1"), "1.5.0", "3.0.0");
  expect(judgeGates(report, ["action-required"]).outcome).toBe("cannot-judge");
});

it("takes a version for mistyped where a patch is missing in its place", () => {
  expect(history("4.28.2", "4.48.1", "4.28.0").releases[0].id).toBe("4.28.2");
});

it.each([
  ["latest", "cannot-judge"],
  ["1.6.0", "clear"],
])("judges an upgrade to %s, above what may be a real jump, as %s", async (to, outcome) => {
  const report = await diffReleases(history("1.6.0", "1.5.0", "3.0.0", "1.4.1"), "1.5.0", to);
  expect([report.to, judgeGates(report, ["action-required"]).outcome]).toEqual(["1.6.0", outcome]);
});
