// Notes whose parts lie in several blocks.
import { describe, expect, it } from "vitest";
import { inRelease, numbers, PULLS, pr } from "../support.js";

const texts = (body) => inRelease(body).entries.map(({ text }) => text);

describe("text that interrupts a list", () => {
  it.each(["This keeps the heat in.", "```\nkiln --seal\n```"])(
    "goes on with the bullet above as %j",
    (text) => {
      const { entries, releases } = inRelease(`- Seal it.\n\n${text}\n\n- Oil it`);
      expect(entries.map(({ markdown }) => markdown)).toEqual([`Seal it.\n\n${text}`, "Oil it"]);
      expect(releases[0].prose).toEqual([]);
    },
  );

  it.each([
    "Here are the small ones.",
    "And for the hinge",
    "Thanks to all who helped.",
    "2024-05-01 was a busy day.",
  ])("stays apart as %j", (text) => {
    expect(texts(`- Seal it.\n\n${text}\n\n- Oil it`)).toEqual(["Seal it.", "Oil it"]);
  });
});

it("reads a list that only indexes the next as prose", () => {
  const body = "## Summary\n* Fix #1: Seal it\n\n## Details\n* Bugfix #1: Seal it\n\n  It leaked.";
  expect(texts(body)).toEqual(["Seal it\nIt leaked."]);
});

it.each([`PR ${pr(1)}\n\nIt keeps the heat in.`, `It keeps the heat in.\n\n(${pr(1)}) by @ada`])(
  "reads a heading as a note if a line of its body is only its credit",
  (body) => {
    const { entries } = inRelease(`## Highlights\n### Door seal\n\n${body}`);
    expect(entries.map(({ text, prs }) => [text, numbers(prs)])).toEqual([
      ["Door seal\nIt keeps the heat in.", [1]],
    ]);
  },
);

it("reads each line that opens with a number as a note", () => {
  expect(texts("#1 - @ada - Seal it\n#2 - @bo - Oil it")).toEqual(["Seal it", "Oil it"]);
});

it("takes no sentence for the title of a section", () => {
  expect(texts("- Fix deprecation warnings.\n  - #1 PR")).toEqual(["Fix deprecation warnings.\n#1 PR"]);
});

it("ends a bold label at one that announces further changes", () => {
  const { entries } = inRelease(
    "**Deprecations**:\n* Coal\n\n**The following changes are also included**:\n* Gas",
  );
  expect(entries.map(({ kind }) => kind)).toEqual(["deprecation", "uncategorized"]);
});

it("reads titles among bullets only in a list that opens with one", () => {
  const { entries } = inRelease("* Minor Enhancements\n* Add a timer\n* Bug Fixes\n* Seal it");
  expect(entries.map(({ kind, text }) => `${kind} ${text}`)).toEqual(["feature Add a timer", "bug Seal it"]);
  expect(texts("* Add a timer\n* Bug Fixes\n* Seal it")).toHaveLength(3);
});

it("parts a title from the bullet that it follows at once", () => {
  expect(texts("- Seal it\nNew Glazes:\n\n- Add celadon")).toEqual(["Seal it", "Add celadon"]);
});

it("does not take a wrapped year for the number of an item", () => {
  expect(texts("1. Drop coal, unsold since\n2021.\n2. Seal it")).toEqual([
    "Drop coal, unsold since 2021.",
    "Seal it",
  ]);
});

it("keeps a list of who is thanked for what as prose", () => {
  expect(
    texts("We would like to thank these contributors:\n\n* @ada for sealing it\n\n## Bugs\n* Seal it"),
  ).toEqual(["Seal it"]);
});

it("gives a paragraph the credit that stands below it", () => {
  const { entries } = inRelease("Fixed the door.\n\n(Ann Lee, #1)");
  expect(entries.map(({ prs }) => numbers(prs))).toEqual([[1]]);
});

it("reads a bullet that counts the notes in it as a section", () => {
  expect(texts("* 2 oddities:\n  * Seal the kiln door\n  * Oil the door hinge")).toHaveLength(2);
});

it("keeps a table with the bullet that announces it", () => {
  expect(texts("- Rename the following fields.\n\n| old | new |\n| - | - |\n| coal | gas |")).toEqual([
    expect.stringContaining("coal gas"),
  ]);
});

it.each([
  [
    "the names that it lists",
    "These options were renamed:\n\n- `heat` to `kelvin`\n- `wait` to `soak`",
    "These options were renamed:\nheat to kelvin\nwait to soak",
  ],
  [
    "no list of addresses from the prose",
    "We sent our patches upstream:\n\n- https://clay.example/1\n\n### Fixed\n- Seal it",
    "Seal it",
  ],
  [
    "the rest of its sentence after an example",
    "### Changed\n\nTo fire with coal, set\n\n```\ncoal = 1\n```\n\nin your settings.",
    "To fire with coal, set\ncoal = 1\nin your settings.",
  ],
  ["none of git's list of authors", "- Seal it\n\n```\n$ git shortlog -s\n  2 Ann Lee\n```", "Seal it"],
])("reads one note, with %s", (_, body, text) => {
  expect(texts(body)).toEqual([text]);
});

it("reads each line that ends in its number as a note", () => {
  expect(texts("The door is sealed. #1\nThe hinge is oiled. #2")).toEqual([
    "The door is sealed.",
    "The hinge is oiled.",
  ]);
});

it("reads a marked paragraph that leads to an example as a note", () => {
  const { entries } = inRelease(
    "[BREAKING] Doors are hatches. Rename them:\n\n```\nhatch = 1\n```\n\n- Oil it",
  );
  expect(entries.map(({ actionRequired }) => actionRequired)).toEqual([true, false]);
});

it("keeps a sentence in bold with all of its text", () => {
  const body =
    "### Breaking changes\n**The door is locked by default** \n\nIt jams:\n\n- when hot\n\nSee the guide.";
  expect(texts(`${body}\n\n**Heat is read in kelvin**\n\nConvert it.`)).toEqual([
    "The door is locked by default\nIt jams:\nwhen hot\nSee the guide.",
    "Heat is read in kelvin\nConvert it.",
  ]);
});

it("reads each line with a hard break below a kind as a note", () => {
  expect(texts("### Added\n\nA door seal  \nAn oil can")).toEqual(["A door seal", "An oil can"]);
});

it("reads a table with columns of references and authors", () => {
  const { entries } = inRelease("References | Description | Author(s)\n--|--|--\n#1 #2 | Seal it | @ada");
  expect(entries.map(({ text, prs }) => [text, numbers(prs)])).toEqual([["Seal it", [1, 2]]]);
});

it("gives a release's only note the pull request that is credited below it", () => {
  const { entries } = inRelease(`Add a seal to the door\n\nContributed by Ann Lee via PR ${pr(1)}`);
  expect(entries.map(({ prs }) => numbers(prs))).toEqual([[1]]);
});

it("reads a heading with a mark as a note, even with no body", () => {
  expect(texts("#### **New:** Update the door to clay 1.8")).toEqual(["Update the door to clay 1.8"]);
});

it("a sentence that is indented by one space goes on with the bullet above", () => {
  expect(texts("- Seal it.\n\n Also, the door is now red.")).toEqual([expect.stringContaining("now red")]);
});

it("bullets that are only links are the credits of the bullet above", () => {
  const { entries } = inRelease(`- CI improvements\n  - ${PULLS}/1\n  - ${PULLS}/2`);
  expect(entries.map(({ text, prs }) => [text.split("\n")[0], numbers(prs)])).toEqual([
    ["CI improvements", [1, 2]],
  ]);
});

it("lines that each open with a tag are notes of their own", () => {
  expect(texts("Tweak: Oil the door\nFix: Seal the vent")).toHaveLength(2);
});

it.each([
  ["Seal it on Door.close #1", "Seal it on Door.close"],
  [`Add ${pr(1)}.`, "Add #1."],
])("%j is not cut to a stump", (note, text) => {
  expect(texts(`- ${note}`)).toEqual([text]);
});

describe("what follows a section's last bullet", () => {
  it.each([
    ["- Seal it.", "This keeps the heat in."],
    ["- Oil it.\n\n- Seal it.", "You can turn that off."],
    ["- Oil it.\n- Seal it.", "```\nkiln --seal\n```"],
    ["- Oil it.\n- Seal it.", "For example:\n\n```\nkiln --seal\n```"],
  ])("goes on with it: %j %j", (list, rest) => {
    const { entries, releases } = inRelease(`${list}\n\n${rest}`);
    expect(entries.at(-1).markdown).toBe(`Seal it.\n\n${rest}`);
    expect(releases[0].prose).toEqual([]);
  });

  it.each([
    ["- Oil it.\n- Seal it.", "This keeps the heat in."],
    ["- Seal it.", "This is our favourite release."],
    ["- Seal it.", "```\n$ gorelease -base v1.1.0\n```"],
  ])("stays apart: %j %j", (list, rest) => {
    expect(texts(`${list}\n\n${rest}`).at(-1)).toBe("Seal it.");
  });
});

it.each(["Allow a tighter seal, e.g.:", "For more heat, use your own:"])(
  "keeps an example with the bullet above, after %j",
  (words) => {
    expect(texts(`- Seal it.\n\n${words}\n\n\`\`\`\nseal\n\`\`\`\n\n- Oil it`)).toEqual([
      `Seal it.\n${words}\nseal`,
      "Oil it",
    ]);
  },
);

it("reads a heading that is indented below a bullet, and has its notes at the margin", () => {
  const { entries, releases } = inRelease(
    "- Oil it\n\n  ### Breaking changes\n- Seal it\n\n  # 1.1.0\n\n- Light it",
  );
  expect(
    entries.map(({ text, actionRequired, release }) => [text, actionRequired, releases[release].version]),
  ).toEqual([
    ["Oil it", false, "1.2.0"],
    ["Seal it", true, "1.2.0"],
    ["Light it", false, "1.1.0"],
  ]);
  expect(texts("- Oil it\n\n  ### How\n  - Slowly")).toEqual(["Oil it\nHow\nSlowly"]);
});

it("tells a bullet that names a kind from one that states a breaking change", () => {
  const credit = `(${pr(1)}, [@ada](https://github.com/ada))`;
  expect(inRelease(`* **New Feature**\n  * Seal it ${credit}`).entries).toMatchObject([
    { kind: "feature", text: "Seal it" },
  ]);
  expect(
    inRelease("- Changed the way to open it (backwards incompatible)\n  - It is now left\n  - It is now slow")
      .entries,
  ).toMatchObject([{ actionRequired: true, text: expect.stringMatching(/^Changed the way/) }]);
});

it.each([`PR[#1](${PULLS}/1)`, `[#PR 1](${PULLS}/1)`, "(MR#1)"])(
  "takes the credit %s out whole",
  (credit) => {
    const [{ text, prs }] = inRelease(`- Seal it. ${credit}`).entries;
    expect([text, numbers(prs)]).toEqual(["Seal it.", [1]]);
  },
);

it.each([
  ["- Seal the door (#1)\n  Reverts the wide hinge.", "Seal the door (#1) Reverts the wide hinge."],
  ["- Seal `door` (#1)\n  For a list, see below.", "Seal door (#1) For a list, see below."],
  [`- Seal it as before\n  ${pr(1)}`, "Seal it as before"],
  [`- ${pr(1)} "Door" is a type`, '"Door" is a type'],
  [`- ${pr(1)}Seal the door`, "Seal the door"],
  [`- Seal it\n  [Ann](https://github.com/ada)\n  [Bo Chan](https://github.com/bo)\n  ${pr(1)}`, "Seal it"],
  [`Guard the door\n* ${PULLS}/1`, "Guard the door"],
])("reads %j as one whole note with its number", (body, text) => {
  expect(inRelease(body).entries).toMatchObject([{ text, prs: [{ number: 1 }] }]);
});

it("keeps the new example with the old one", () => {
  expect(texts("- Rename it\n\nOld:\n```\na\n```\n\nNew:\n```\nb\n```\n\n- Oil it")).toEqual([
    "Rename it\nOld:\na\nNew:\nb",
    "Oil it",
  ]);
});

it("does not join a note's bold title to the bullet above", () => {
  expect(texts("- Seal it\n\n**New: The door has a timer.**\n\nIt rings.\n\n- Oil it")[0]).toBe("Seal it");
});

it("tells a planned removal from other plans", () => {
  const { entries } = inRelease("These are planned for 2.0:\n\n- Remove the flue\n- Dropdown menus flicker");
  expect(entries.map(({ kind }) => kind)).toEqual(["deprecation", "known-issue"]);
});

it.each([
  ["- No code changes, just re-released with Go 1.22 to fix CVE-2031-0001", 1],
  ["- Seal it\n\nDropped Node 16. Check with:\n\n```\nnode -v\n```\n\n- Oil it", 3],
  ["### Fixed\nLow heat\nSeal the door (#1)\nOil the hinge (#2)", 3],
  [`[Re-throw the door's error](${PULLS}/1)`, 1],
  ["**fixed**: Sealed the door.\n\n**feature**: a timer for the door.", 2],
])("finds the notes of %j", (body, count) => {
  expect(texts(body)).toHaveLength(count);
});

it("keeps a breaking section open past an indented heading that names no kind", () => {
  const { entries } = inRelease("### Breaking changes\n\n- Seal it\n  ### Note\n- Oil it");
  expect(entries.map(({ actionRequired }) => actionRequired)).toEqual([true, true]);
});

it("does not credit a change that is blamed at some length", () => {
  const [{ prs }] = inRelease(
    "- A bug introduced with an earlier fix to the door (#1) was fixed (#2)",
  ).entries;
  expect(numbers(prs)).toEqual([2]);
});

it("takes no number from a remark below the list", () => {
  expect(inRelease("- Seal it\n\nIt does not include #45, which is postponed.").entries).toMatchObject([
    { text: "Seal it", prs: [] },
  ]);
});

describe("a numbered title", () => {
  it("has the text up to the next number as its body", () => {
    const body = "1. Doors\n\nTwo were renamed:\n\n- lid\n- flap\n\n2. Fans\n\nThe old fan is gone.";
    expect(texts(body)).toEqual(["Doors\nTwo were renamed:\nlid\nflap", "Fans\nThe old fan is gone."]);
  });

  it("leaves out a note with a number of its own", () => {
    expect(texts("1. Doors\n\nSeal the lid (#1)\n\n2. Fans")).toEqual(["Doors", "Seal the lid", "Fans"]);
  });
});

it("links for further reading are no notes, unless one tells of a change", () => {
  expect(texts("- Seal it\n### Resources\n- Docs at https://kiln.example")).toEqual(["Seal it"]);
  expect(texts("### Resources\n- Add [a door](https://kiln.example)")).toEqual(["Add a door"]);
});

it("a paragraph of thanks may tell of a break", () => {
  const [entry] = inRelease("### Breaking changes\nThanks to the new latch, doors must open left.").entries;
  expect(entry.actionRequired).toBe(true);
});

it("a summary that speaks of (breaking) changes is no note", () => {
  expect(texts("This is a large release with many (breaking) changes.\n\n- Seal it")).toEqual(["Seal it"]);
});

it("a paragraph that opens with its release's number may tell of a break", () => {
  const [entry] = inRelease(
    "### Breaking changes\nRelease 1.2.0 of kiln changes how the door opens.",
  ).entries;
  expect(entry.actionRequired).toBe(true);
});

it("a marked bullet keeps its words above a list", () => {
  expect(texts("- [ BREAKING ] Store it as one atom\n  - Before: two atoms\n  - After: one")).toEqual([
    "Store it as one atom\nBefore: two atoms\nAfter: one",
  ]);
});

it("a list of renames stays with its sentence", () => {
  expect(
    texts("Note: It mends the types and renames the following metrics:\n\n- `heat` -> `kelvin`")[0],
  ).toMatch(/^Note: .*\nheat/);
});
