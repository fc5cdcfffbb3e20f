import { describe, expect, it } from "vitest";
import { inRelease } from "../support.js";

const kinds = (body) =>
  inRelease(body).entries.map(({ kind, scope }) => (scope ? `${kind}(${scope})` : kind));

describe("sections", () => {
  it("end at the next line of the same form", () => {
    expect(kinds("Bug fixes:\n* a\n\nWood kilns: \n* b")).toEqual(["bug", "uncategorized(Wood kilns)"]);
    expect(kinds("### Fixed\nGas kilns:\n* a\n\nWood kilns:\n* b")).toEqual(["bug", "bug"]);
  });

  it("go on past a line that only leads in, and breaking changes past any", () => {
    expect(kinds("Bug fixes:\n* a\n\nFor example:\n* b")).toEqual(["bug", "bug"]);
    const { entries } = inRelease("Breaking changes:\n* a\n\nWood kilns:\n* b");
    expect(entries.map(({ actionRequired }) => actionRequired)).toEqual([true, true]);
  });

  it.each([
    ["Fixes:\n* a\n\nCompatibility notes:\n* b", "uncategorized"],
    ["Fixes:\n* a\n\nOther changes in this release:\n* b", "uncategorized"],
    ["Fixes\n* a\n\nShelves / Racks\n* b", "uncategorized(Shelves / Racks)"],
    ["🐛 **Fixes**\n* a\n\n✨ **New features**\n\nTwo of them.\n* b", "feature"],
    ["_Fixes_\n* a\n\n_Shelves_\n* b", "uncategorized(Shelves)"],
    ["* Fixes:\n* a\n* **Features:**\n* b", "feature"],
    ["Fixes:\n* a\n\nBreaking: The door is wider.", "uncategorized"],
  ])("do not leak past their end in %j", (body, kind) => expect(kinds(body)).toEqual(["bug", kind]));

  it("are not breaking where they say so", () => {
    for (const line of ["### Non-breaking changes", "There are also some non-breaking changes:"]) {
      const { entries } = inRelease(`## Breaking\n* a\n\n${line}\n* b`);
      expect(entries.map(({ actionRequired }) => actionRequired)).toEqual([true, false]);
    }
  });

  it("hold a note under License", () => expect(kinds("### License\n- Now under the GPL")).toHaveLength(1));

  it("may have a number or a remark", () => {
    expect(kinds("### 1. Bug fixes\n- a\n### Features (experimental)\n- b")).toEqual(["bug", "feature"]);
  });

  it("hold no note in a bullet that only fills them", () => {
    expect(kinds("### Breaking\n* None.\n### Fixed\n* N/A\n### Added\n- Nothing yet!")).toEqual([]);
    expect(kinds("### Fixed\n* N/A\n* Seal it")).toEqual(["bug"]);
  });

  it("hold no note in a list of people who are thanked", () => {
    const thanks = "Thank you to our contributors!\n\n";
    expect(kinds(`- Fix it\n\n${thanks}- Ada Lovelace\n- bo (9 comments)`)).toHaveLength(1);
    expect(kinds("- Fix it\n\nThree people contributed to this release.\n\n- Ada Lovelace")).toHaveLength(1);
    expect(kinds(`${thanks}- Fix it`)).toHaveLength(1);
    expect(kinds(`- Fix it\n\n${thanks}- Fix a crash (by @ada)\n- Stop a leak`)).toHaveLength(3);
  });
});

it("keeps a plain label inside a bold one of breaking changes", () => {
  const body =
    "**Breaking changes**\n\n- Seal it\n\nDeprecated methods removed:\n\n- Coal\n\n**Fixed**\n\n- Oil it";
  expect(inRelease(body).entries.map(({ kind, actionRequired }) => [kind, actionRequired])).toEqual([
    ["uncategorized", true],
    ["removal", true],
    ["bug", false],
  ]);
});

it("finds an indented label below a list that is indented like code", () => {
  const body = "  **New features**:\n\n    - Seal it\n\n  **Bug fixes**\n\n  - Oil it";
  expect(inRelease(body).entries.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    "feature Seal it",
    "bug Oil it",
  ]);
});

it("takes a bullet with an abbreviated kind for a section", () => {
  expect(inRelease("* Misc.\n  * Type tests\n  * Oil it").entries.map(({ kind }) => kind)).toEqual([
    "other",
    "other",
  ]);
});

describe.each([
  ["*", "*"],
  ["", ""],
  ["[", "]"],
  ["**", ":**"],
  ["<b>", "</b>"],
  ["<h3>", "</h3>"],
  ["=== ", ""],
  ["", "\n------"],
])("labels between %j and %j", (before, after) => {
  it.each([
    ["bullets with no blank line", (note) => `\n1. ${note}`, "\n"],
    ["paragraphs", (note) => `\n\n${note}.`, "\n\n"],
    ["headings", (note) => `\n\n#### ${note}\n\nIt was needed.`, "\n\n"],
    ["sentences in bold", (note) => `\n\n**${note}**\n\nIt was needed.`, "\n\n"],
  ])("divide notes that are %s", (_, write, gap) => {
    const fixes = `${before}Bug Fixes${after}${write("The fan stops at zero")}`;
    const breaks = `${before}Breaking Changes${after}${write("Heat is read in kelvin")}`;
    const read = (...sections) =>
      inRelease(sections.join(gap)).entries.map(({ kind, actionRequired }) => (actionRequired ? "!" : kind));
    expect([read(fixes, breaks), read(breaks, fixes)]).toEqual([
      ["bug", "!"],
      ["!", "bug"],
    ]);
  });
});

it("takes a quote for a label only above a list", () => {
  expect(inRelease("> **Breaking changes**\n\n- Seal it").entries[0].actionRequired).toBe(true);
});

it("keeps the second line of a bullet that only ends like a label", () => {
  expect(inRelease("- #1\nDoor safety fixes\n- Oil it").entries[0].text).toBe("Door safety fixes");
});

it("reads the paragraph of a breaking section whose bullets are the release's other notes", () => {
  const read = (text) =>
    inRelease(`BREAKING CHANGES:\n\n${text}\n\n* [FEATURE] Oil it`).entries.map(
      ({ actionRequired }) => actionRequired,
    );
  expect(read("Kiln has another format for its settings.")).toEqual([true, false]);
  expect(read("This doesn't contain any.")).toEqual([false]);
});

it.each([
  ["Fixes:\n- Oil it\n\nBreaking!\n- Seal it", [false, true]],
  ["BREAKING CHANGES:\n- Seal it\n\nkiln.yml changes:\n- Oil it", [true, false]],
  ["_**Breaking**_ ⚠️\n\n> None.\n\n_**Features**_\n\n- Oil it", [false]],
])("marks the breaking notes of %j", (body, marks) => {
  expect(inRelease(body).entries.map(({ actionRequired }) => actionRequired)).toEqual(marks);
});

it("takes one bold word above whole notes for their scope", () => {
  expect(kinds("- **Experimental**\n  - add a seal to the door\n  - oil the hinge when it is cold")).toEqual([
    "uncategorized(Experimental)",
    "uncategorized(Experimental)",
  ]);
});

it.each([
  ["- a\n\n**Added**\n- b\n\n**Changed**\n- c", [true, false, false]],
  ["- a\n\n**Removed**\n- b", [true, true]],
  ["**Added**\n- a\n\n**Fixed**\n- b", [true, true]],
])("under a heading of breaking changes, the marks of %j", (body, marks) => {
  const { entries } = inRelease(`### Breaking changes\n${body}`);
  expect(entries.map(({ actionRequired }) => actionRequired)).toEqual(marks);
});

it("ends a list of breaking changes at the noteworthy ones", () => {
  const body = "Two breaking changes are introduced:\n\n- Seal it\n\nNoteworthy changes include:\n\n- Oil it";
  expect(inRelease(body).entries.map(({ actionRequired }) => actionRequired)).toEqual([true, false]);
});

it("ends a list of breaking changes at a label that opens another release", () => {
  const body = "Breaking changes:\n- Seal it\n\nDoors:\n- Oil it\n\n# v1.1.0\n\nDoors:\n- Add one";
  expect(inRelease(body).entries.map(({ actionRequired }) => actionRequired)).toEqual([true, false, false]);
  expect(inRelease(body.replace("v1.1.0", "v1.1.0\n### Breaking")).entries[1].actionRequired).toBe(true);
});

it("keeps the changes to a part that is called Downloads", () => {
  const body =
    "Fixes:\n- Oil it\n\nDownloads:\n- accept zstd (#1)\n- [Linux](https://kiln.example/linux.tgz)";
  expect(inRelease(body).entries.map(({ text }) => text)).toEqual(["Oil it", "accept zstd"]);
});

it("takes a bullet Dependencies above whole notes for a section", () => {
  expect(kinds("- Dependencies\n  - Drop support for clay 2")).toEqual(["dependency"]);
  expect(inRelease("- Dependencies\n  - clay 2.1\n  - sand 3.0").entries).toHaveLength(1);
});
