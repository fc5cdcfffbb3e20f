// Words in a title that nothing else in their release tells of.

import { expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { parseFile } from "../../../src/parse/index.js";
import { inRelease } from "../support.js";

const read = (text) => {
  const { entries, releases } = parseFile(text);
  return [entries.map(({ markdown }) => markdown), releases[0].prose.map(({ markdown }) => markdown)];
};

it.each([
  ["## 1.2.0 - Drop `coal` support", ["Drop `coal` support"], []],
  ["## [1.2.0](https://kiln.example) (2024-05-01): the door is now sealed", ["the door is now sealed"], []],
  ["## 1.2.0 (2024-05-01) - Removed the bellows\n- Oil it", ["Removed the bellows", "Oil it"], []],
  [
    "## 1.2.0 - Removed the bellows\n- Remove the bellows (#1)",
    ["Remove the bellows"],
    ["Removed the bellows"],
  ],
  ["## 1.2.0 (2024-05-01 10:30) - Remove Deprecated APIs", ["Remove Deprecated APIs"], []],
  ["## 1.2.0 - Happy Hippo", [], []],
  ["## 1.2.0 - work in progress", [], []],
  ["## 1.2.0 (2024-05-01; bug fixes only)", [], []],
  ["## 1.2.0 - Drop the Bass\n- Oil it", ["Oil it"], []],
  ['## 1.2.0 "the happy hippo"', [], []],
  ["## 1.2.0 - bugfix release", [], []],
  ["## 1.2.0 (2024-05-01) by ann and bo", [], []],
])("%j has the notes %j", (text, ...expected) => {
  expect(read(text)).toEqual(expected);
});

it.each([
  [
    "This release breaks backward compatibility",
    ["This release breaks backward compatibility", "Seal it"],
    [],
  ],
  ["Python 3.6+ only release", ["Seal it"], ["Python 3.6+ only release"]],
])("the heading %j is kept, though nothing stands under it", (title, ...expected) => {
  expect(read(`## 1.2.0\n### ${title}\n### Fixed\n- Seal it`)).toEqual(expected);
});

it.each(["Breaking changes", "Door", "Dropped platforms", "Changes that may break your code"])(
  "the empty section %j leaves nothing",
  (title) => {
    expect(read(`## 1.2.0\n### ${title}\n### Fixed\n- Seal it`)).toEqual([["Seal it"], []]);
  },
);

it("a warning in bold is kept, though a heading follows it at once", () => {
  const warning = "**Warning: Backwards-compatibility-breaking changes**";
  const [notes, prose] = read(`## 1.2.0\n\n${warning}\n\n### Added\n- Seal it`);
  expect([...notes, ...prose]).toContain(warning);
});

it.each([
  ["An attacker could open it.", 1],
  ["Kiln is not affected by this.", 0],
  ["An attacker can open it. There is no fix yet.", 0],
  ["An attacker can open it. We are working on a fix.", 0],
  ["Scanners report it. It is a false positive.", 0],
])("a heading with an advisory's id above %j gives %i notes with that id", (body, count) => {
  const { entries } = inRelease(`## CVE-2031-0001: Open door\n\n${body}`);
  expect(entries.filter(({ text }) => text.includes("CVE-"))).toHaveLength(count);
});

it.each([
  "This release is fully backwards compatible with 1.0.",
  "✅ No breaking changes",
  "All existing APIs continue to work unchanged.",
])("a section of breaks does not mark %j", (text) => {
  expect(
    inRelease(`## Backward Compatibility\n- ${text}`).entries.filter((one) => one.actionRequired),
  ).toEqual([]);
});

it("ends the breaking changes at a deeper heading of fixes below their own list", () => {
  const marks = (body) => inRelease(body).entries.map(({ actionRequired }) => actionRequired);
  expect(marks("## Breaking changes\n- Drop coal\n### Fixed\n- Oil it")).toEqual([true, false]);
  expect(marks("## Breaking changes\n- Drop coal\n### Added\n- A key\n### Changed\n- Lock it")).not.toContain(
    false,
  );
  expect(marks("## Breaking changes\n### Fixed\n- Oil it")).toEqual([true]);
});

it.each([
  "- Keep **BC** with 1.x",
  "- Stale cache breaking updates",
  "- docs: describe the breaking change of Kiln 6",
])("%j asks for no action", (note) => {
  expect(parseChangelog(`## 7.1.0\n${note}`).entries).toMatchObject([
    { actionRequired: false, inferredActionRequired: false },
  ]);
});

it("takes an order in capitals for one wherever it stands", () => {
  const { entries } = parseChangelog("## 7.1.0\n- Type the door. To keep the timer, you MUST annotate it.");
  expect(entries).toMatchObject([{ inferredActionRequired: true }]);
});

it("takes “No API/ABI break” for none", () => {
  expect(parseChangelog("## 7.1.0\n- No API/ABI break compared to v7.0").entries).toMatchObject([
    { inferredActionRequired: false },
  ]);
});

it("takes BC for a mark only in bold", () => {
  const { entries } = inRelease("- Door: **BC** it opens left\n- Keep the old hinge to ensure BC");
  expect(entries.map(({ actionRequired }) => actionRequired)).toEqual([true, false]);
});

it("infers action for what changes under “API changes”, in a file that marks no break", () => {
  const notes = "## 1.2.0\n### API changes\n- The door now raises an error\n- Add a key instead of a latch";
  const inferred = (text) =>
    parseChangelog(text)
      .entries.slice(0, 2)
      .map((entry) => entry.inferredActionRequired);
  expect([inferred(notes), inferred(`${notes}\n### Breaking changes\n- Drop coal`)]).toEqual([
    [true, false],
    [false, false],
  ]);
});

it("infers action for the list below a plain “Important:”", () => {
  const { entries } = parseChangelog("## 1.2.0\nImportant:\n\n- The door opens left");
  expect(entries).toMatchObject([{ inferredActionRequired: true }]);
});
