import { expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { parseFile } from "../../../src/parse/index.js";
import { LEGENDS, ONLY_BREAKS } from "../../../src/parse/titles/legend.js";
import { diffReleases, judgeGates } from "../../../src/query/index.js";

const marksUnder = (preamble, notes = "- Seal it (BIC)\n- Oil it") =>
  parseFile(`# Changelog\n\n${preamble}\n\n## 1.1.0\n\n${notes}\n`).entries.map(
    ({ actionRequired }) => actionRequired,
  );

it.each(LEGENDS.flatMap(({ examples }) => examples))("takes the mark from %j", (preamble) => {
  expect(marksUnder(preamble)).toEqual([true, false]);
});

it.each(ONLY_BREAKS.examples)("marks every note below %j", (preamble) => {
  expect(marksUnder(preamble)).toEqual([true, true]);
});

it.each([
  "Non-breaking changes are marked with (BIC).",
  "This file only lists breaking changes since 3.0.",
  "This file only lists breaking changes and features.",
])("marks nothing below %j", (preamble) => expect(marksUnder(preamble)).toEqual([false, false]));

it("reads a legend in a quote, and takes no mark from the middle of a sentence", () => {
  const notes = "- (*) Seal it\n- Support a wildcard (*) in paths";
  expect(marksUnder("Legend:\n\n> Breaking Changes are marked with (*)", notes)).toEqual([true, false]);
});

it("takes letters for the mark only where a note starts", () => {
  const notes = "- BI: Seal it\n- BIOS is read\n- Export to BI tools";
  expect(marksUnder("BI = backward incompatible change", notes)).toEqual([true, false, false]);
});

it.each([
  "**IMPORTANT CHANGES**\n\nThis version changes the default heat.",
  "### Set the default heat ‼️\n\n- It is 900 degrees",
  "Two changes to be aware of when upgrading from 1.0.0:\n\n- The default heat is 900 degrees",
  "Owners are encouraged to read [the upgrade notes](up.md).\n\n- Oil it",
])("trips the action gate on %j", async (text) => {
  const catalog = parseChangelog(`## 1.1.0\n\n${text}\n\n## 1.0.0\n\n- Add it\n`);
  expect(judgeGates(await diffReleases(catalog, "1.0.0", "1.1.0"), ["action-required"]).outcome).toBe(
    "tripped",
  );
});
