import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { inRelease } from "../support.js";

describe("paragraphs", () => {
  const plain = "### Added\nA\n### Removed\nB\n### Breaking changes\nC\n";
  it.each([
    [
      "are signed",
      "### Fixed\nA (#1) (Ann Lee)\n\nWhy.\n### Polish\nB (#2) (bo)",
      ["A (#1) (Ann Lee)", "B (#2) (bo)"],
    ],
    ["only cite a number", "Hello (#1) (Ann Lee)\n### Fixed\nAs of (#2) (see below)", []],
    ["are the release's habit", `Hello.\n${plain}`, ["A", "B", "C"]],
    ["introduce a list", `${plain}### Fixed\nHello.\n#### Fan\n- D`, ["A", "B", "C", "D"]],
    ["explain code", "### Breaking changes\nBefore:\n```\na\n```\nSee the guide.", []],
    [
      "deny any change",
      "### Breaking changes\nNo breaking changes in this release.\n### Deprecated\nNothing deprecated.",
      [],
    ],
    ["fill a template", "### Added\nNone.\n### Removed\n_None_", []],
  ])("in a file with a list, which %s", (_, body, notes) => {
    const { entries } = inRelease(`${body}\n\n# v1.0.0\n- First`);
    expect(entries.map(({ text }) => text)).toEqual([...notes, "First"]);
  });
});

const texts = (body) => inRelease(body).entries.map(({ text }) => text);

describe("a paragraph near a list or code", () => {
  it("is a note above subsections if it tells of one change", () => {
    expect(texts("The fan was rewritten in Rust.\n### Fixed\n- A")).toHaveLength(2);
    expect(texts("Several bugs have been fixed.\n### Fixed\n- A")).toEqual(["A"]);
  });

  it("is a note after code if it opens with a headline", () => {
    const body =
      "### Added\n**A timer for firings.** Set it.\n```\na\n```\n**A lock for doors.** Turn it.\n\nLike a key.";
    expect(texts(body)).toEqual(["A timer for firings. Set it.\na", "A lock for doors. Turn it."]);
  });

  it("is a note if it has a breaking mark", () => {
    const { entries } = inRelease("- A\n\nShelves hang from the roof (breaking change).");
    expect(entries.map(({ actionRequired }) => actionRequired)).toEqual([false, true]);
  });
});

describe("a list that explains", () => {
  it("holds notes after all if a bullet tells of a change", () => {
    expect(texts("Here is what you get:\n- Fixed the door\n- A fan")).toHaveLength(2);
  });

  it("holds notes after all if a bullet warns", () => {
    expect(texts("We are sorry about this:\n- **Breaking:** No empty names")).toEqual(["No empty names"]);
  });

  it("stays with the change that it explains", () => {
    expect(texts("The fan now has modes. It can be:\n- slow\n- fast")).toEqual([
      expect.stringMatching(/fast$/),
    ]);
  });

  it("may be the steps of a migration", () => {
    expect(texts("- A\n### Migration guide\n1. Empty the kiln\n2. Remove the shelf")).toEqual(["A"]);
    expect(texts("Fixes:\n- A\n\nMigration steps:\n- Empty the kiln")).toEqual(["A"]);
  });

  it("may name the supported versions, of which a dropped one is a note", () => {
    expect(texts("### Supported versions\n- Go 1.25\n- Go 1.20 is no longer supported")).toHaveLength(1);
  });
});

it("reads a paragraph as a note if it fixes an advisory that no bullet names", () => {
  const paragraph = "The main reason for this release is a bugfix for GHSA-2222-3333-4444.";
  const count = (bullet) => inRelease(`${paragraph}\n\n- ${bullet}`).entries.length;
  expect([count("Oil it"), count("Oil it (GHSA-2222-3333-4444)")]).toEqual([2, 1]);
});

it("reads a change that is told on the way to the list of the others", () => {
  expect(
    inRelease("This release also drops coal and includes many other fixes:\n\n- Oil it").entries,
  ).toHaveLength(2);
});

it.each([
  [
    "Fixed the door\nAdded a fan.\nImproved the lid.",
    ["Fixed the door", "Added a fan.", "Improved the lid."],
  ],
  ["- Oil it\n\nDeprecated features will still work for a year.", ["Oil it"]],
  [
    "### Breaking\nThe hook has two parameters now. (#1)\n\nParameters:\n- `a` - the heat\n- `b` - a shelf",
    ["The hook has two parameters now."],
  ],
  [
    "### Removed\nThe following fuels have been removed.\n- Coal\n- Peat\n\nWe also removed the fuel store.",
    ["The following fuels have been removed.\nCoal\nPeat", "We also removed the fuel store."],
  ],
  ["- Gas driver:\n  - Light it faster (#1)\n  - Vent the fumes (#2)", ["Light it faster", "Vent the fumes"]],
])("finds the notes in %j", (body, expected) => {
  expect(inRelease(body).entries.map(({ text }) => text)).toEqual(expected);
});

it("does not take the number of a change that a tagged note reverts", () => {
  expect(inRelease("- [BUGFIX] fan: Revert of the faster spin (#1), causing noise").entries[0].prs).toEqual(
    [],
  );
});

it.each([
  ["-add a timer", ["add a timer"]],
  ["We now support:\n- 6.13\n- 8.9", ["We now support:\n6.13\n8.9"]],
  ["- Seal it [#12 / ada](https://github.com/acme/kiln/pull/12)", ["Seal it"]],
])("reads %j", (body, expected) => {
  expect(inRelease(body).entries.map(({ text }) => text)).toEqual(expected);
});

it("takes a quoted tagline for no note", () => {
  const { entries } = inRelease("> Hotter shelves\n\nSmall release, adds a way to heat a shelf.");
  expect(entries.map(({ text }) => text)).toEqual(["Small release, adds a way to heat a shelf."]);
});

it('ends the breaking changes at "Upgraded:"', () => {
  const { entries } = inRelease("Breaking:\n- No coal\n\nUpgraded:\n- Clay 2.0");
  expect(entries.map(({ actionRequired }) => actionRequired)).toEqual([true, false]);
});

it("infers no break in a note that reverts a release for its break", () => {
  const { entries } = parseChangelog("## 1.1.1\n- Revert 1.1.0 as it included a breaking change.");
  expect(entries[0].inferredActionRequired).toBe(false);
});

it("keeps the example below a note that opens in bold", () => {
  const { entries } = inRelease(
    "## BREAKING\n\n**`oil` is now `gas`.** This is cleaner.\n\n```js\nfire(gas)\n```",
  );
  expect(entries).toMatchObject([{ markdown: expect.stringContaining("fire(gas)") }]);
});

it("makes a note of a summary that alone tells of a deprecation", () => {
  const summary = "This release adds `Door::try_open` and deprecates `Door::open`.";
  expect(inRelease(`${summary}\n\n- \`Door::open\` checks the latch`).entries).toHaveLength(2);
  expect(inRelease(`${summary}\n\n- Deprecate \`Door::open\``).entries).toHaveLength(1);
});

it("keeps bullets that open with “to” with the words above them", () => {
  expect(inRelease("Add ways\n\n- to open the door,\n- to seal it").entries).toHaveLength(1);
});

it.each([
  "A small release. 1.2.0 is also a security release, fixing CVE-2031-0001.",
  "IMPORTANT: This release contains the fix for CVE-2031-0001.",
])("makes a note of %j", (text) => {
  expect(inRelease(`${text}\n\n- Oil it`).entries).toHaveLength(2);
});
