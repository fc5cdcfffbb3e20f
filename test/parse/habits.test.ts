// Habits that only a few real changelogs have.
import { expect, it } from "vitest";
import { parseChangelog } from "../../src/index.js";
import { parseFile } from "../../src/parse/index.js";
import { filed, inRelease, rules, versions } from "./support.js";

it("ends bold breaking changes at the highlights", () => {
  const { entries } = inRelease(
    "**Breaking changes**:\n\n- Drop coal\n\nRelease highlights:\n\n- Add a timer",
  );
  expect(entries.map(({ actionRequired }) => actionRequired)).toEqual([true, false]);
});

it('reads a bullet "What\'s Changed" as a section', () => {
  const parsed = inRelease(
    "* What's Changed\n  - Seal the door at last (#1)\n  - Oil the hinge of the lid (#2)",
  );
  expect(filed(parsed)).toEqual(["1.2.0 Seal the door at last:4", "1.2.0 Oil the hinge of the lid:5"]);
});

it("ends an unclosed fence at an underlined release", () => {
  const parsed = parseFile(
    "1.1.0\n-----\n- Add a timer\n\n  ```ruby\n  timer.start\n\n1.0.0\n-----\n- Seal the door\n",
  );
  expect(filed(parsed).at(-1)).toBe("1.0.0 Seal the door:10");
  expect(rules(parsed)).toEqual(["unclosed-fence:5"]);
});

it.each([
  ["- master\n  - Add a timer\n- v1.1.0\n  - Oil it\n- v1.0.0\n  - Seal it\n", "unreleased Add a timer:2"],
  [
    "## 1.1.0\n- Oil it\n## 1.0.0\n- Seal it\n## Not released yet\n- Add a timer\n",
    "unreleased Add a timer:6",
  ],
])("finds the pending notes of %j", (text, note) => {
  expect(filed(parseFile(text))).toContain(note);
});

it.each([
  ["# 0.2\n### 0.2.1\n- Oil it\n### 0.2.0\n- Seal it\n# 0.1\n- Build it\n", ["0.2.1", "0.2.0", "0.1"]],
  ["# Unreleased\n- Vent it\n### 1.1.0\n- Oil it\n### 1.0.0\n- Seal it\n", ["unreleased", "1.1.0", "1.0.0"]],
  ["## Unreleased\n#### 3.4.0\n- Take this clay\n## 1.0.0\n- Seal it\n", ["unreleased", "1.0.0"]],
])("tells whether a heading two levels deeper opens a release in %j", (text, expected) => {
  expect(versions(text)).toEqual(expected);
});

it("takes the list under a lead-in to an upgrade for steps", () => {
  const { entries, releases } = parseChangelog(
    "## 1.2.0\n\nWhen upgrading to 1.2, check this:\n\n- Find all doors that stick\n",
  );
  expect(entries).toMatchObject([{ inferredActionRequired: true }]);
  expect(releases[0].prose).toMatchObject([{ section: entries[0].section }]);
});

it("withdraws a bad release, and takes out credits that a bar divides", () => {
  const { releases, entries } = parseFile("## 1.2.0 Hot (BAD RELEASE, DON'T USE)\n\n- Seal it (#1) | @ada\n");
  expect([releases[0].yanked, entries[0].text]).toEqual([true, "Seal it"]);
});

it.each([
  ["**v28**\n\n- Vent it\n\n**v27.1**\n\n- Oil it\n\n**v27**\n\n- Seal it\n", ["28", "27.1", "27"]],
  ["- v.0.2.0 (Ann)\n  + Oil it\n- v.0.1.0 (Bo)\n  + Seal it\n", ["0.2.0", "0.1.0"]],
  ["# Unreleased\n- Vent it\n## Dependencies\n### 4.17.21\n- Take this clay\n", ["unreleased"]],
])("finds the releases of %j", (text, expected) => {
  expect(versions(text)).toEqual(expected);
});

it.each([
  ["bug #311 adds a shelf", "adds a shelf"],
  [
    "Throw if no door is passed in ([#311](https://github.com/acme/kiln/pull/311)).",
    "Throw if no door is passed in.",
  ],
])("takes the pull request out of %j", (note, text) => {
  expect(inRelease(`- ${note}`).entries).toMatchObject([{ text, prs: [{ number: 311 }] }]);
});

it("takes an indented line for the rest of a note with no bullet", () => {
  const text =
    "## 1.1.0\nSeal it\nOil it when it is\n  very dry.\nVent it\n\n## 1.0.0\nBuild it\nFire it\nCool it\nTime it\n";
  expect(
    parseFile(text)
      .entries.slice(0, 3)
      .map((entry) => entry.text),
  ).toEqual(["Seal it", "Oil it when it is very dry.", "Vent it"]);
});

it.each([
  ["800c076 1ec105d Bugfix: Seal it", { text: "Seal it", kind: "bug" }],
  ["Reverted [#382] as it leaked", { prs: [] }],
  ["Seal it. Closes GitHub #77.", { prs: [], issues: [{ number: 77 }] }],
])("reads the credits of %j", (note, expected) => {
  expect(inRelease(`- ${note}`).entries).toMatchObject([expected]);
});

it("leaves the indented lines of a code block alone in a file with no bullets", () => {
  const text =
    "## 1.1.0\n```\n Oil it\n```\n\n## 1.0.0\nBuild it\nFire it\nCool it\nTime it\nVent it\nSeal it\n";
  expect(parseFile(text).releases[0].prose).toMatchObject([{ markdown: "```\n Oil it\n```" }]);
});

it("reads a role with escaped backticks", () => {
  const text = "1.0.0\n-----\n\n- See :ref:`the \\`\\`Door\\`\\` recipes`. :issue:`24`\n";
  expect(parseChangelog(text, { file: "CHANGES.rst" }).entries).toMatchObject([
    { text: "See the Door recipes.", issues: [{ number: 24 }] },
  ]);
});
