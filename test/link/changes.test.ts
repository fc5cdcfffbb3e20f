import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { unlinkCatalog } from "../../src/formats/catalog-unlink.js";
import { linkCatalog } from "../../src/link/index.js";
import { catalogSchema } from "../../src/model/catalog.js";
import { branchHistories } from "../support/histories.js";
import { linked, parsed } from "../support/parsed.js";

const LEAK = "Fixed a leak of watches in the scheduler";
const reasons = (catalog) => catalog.changes.flatMap((change) => change.joins.map((join) => join.reason));

/** Notes by version, in a project with maintenance lines. */
function onLines(notes) {
  const headings = [
    "1.3.0 < 1.2.0",
    "1.3.0-rc.1 < 1.2.0",
    "1.2.1",
    "1.2.0 < 1.1.0",
    "1.1.2",
    "1.1.1",
    "1.1.0",
  ];
  return linked(Object.fromEntries(headings.map((heading) => [heading, notes[heading.split(" ")[0]] ?? []])));
}

describe("joins", () => {
  const long = "Fixed a leak of watches in the scheduler when many pods are deleted at once";
  it.each([
    [
      "a roll-up in other words",
      { "1.3.0": [{ text: "Less memory", pr: 5 }], "1.3.0-rc.1": [{ text: LEAK, pr: 5 }] },
      "same-pr",
    ],
    [
      "a roll-up that lost its trailer",
      { "1.3.0": [LEAK], "1.3.0-rc.1": [{ text: LEAK, pr: 5 }] },
      "same-text",
    ],
    [
      "a plain repeat",
      {
        "1.3.0": [
          { text: LEAK, pr: 5 },
          { text: LEAK, pr: 5 },
        ],
      },
      "same-pr",
    ],
    [
      "an urgent copy",
      {
        "1.3.0": [
          { text: `${LEAK}. Restart it.`, pr: 5, urgent: true },
          { text: LEAK, pr: 5 },
        ],
      },
      "same-pr",
    ],
    [
      "one number on two lines",
      { "1.2.1": [{ text: "One", pr: 5, by: "a" }], "1.1.1": [{ text: "Two", pr: 5, by: "a" }] },
      "same-pr",
    ],
    [
      "a note that the next line's pre-release prints again",
      { "1.3.0-rc.1": [{ text: LEAK, pr: 5 }], "1.2.0": [{ text: LEAK, pr: 5 }] },
      "same-pr",
    ],
    [
      "a cherry-pick",
      { "1.3.0": [{ text: `${LEAK}.`, pr: 5 }], "1.2.1": [{ text: LEAK, pr: 6 }] },
      "same-text",
    ],
    [
      "a reworded cherry-pick",
      {
        "1.3.0": [{ text: long, pr: 5, by: "a" }],
        "1.2.1": [{ text: `Scheduler fixes: ${long} now`, pr: 6, by: "a" }],
      },
      "similar-text",
    ],
  ])("are made for %s", (_, notes, reason) => {
    expect(reasons(onLines(notes))).toEqual([reason]);
  });

  it("are not made for other words under one number in two pre-releases", () => {
    const notes = { "1.3.0-rc.2": [{ text: "Added a flag", pr: 5 }], "1.3.0-rc.1": [{ text: LEAK, pr: 5 }] };
    expect(reasons(linked(notes))).toEqual([]);
  });

  const other = { number: 5, repository: "other/repo", url: null };
  it.each([
    [
      "two notes of one pull request",
      {
        "1.3.0": [
          { text: LEAK, pr: 5 },
          { text: "Added a flag", pr: 5 },
        ],
      },
    ],
    [
      "a final release that takes a note up again",
      { "1.3.0": [{ text: `${LEAK}, again`, pr: 5 }], "1.3.0-rc.1": [{ text: LEAK, pr: 5 }] },
    ],
    ["a later minor's follow-up", { "1.3.0": [{ text: LEAK, pr: 5 }], "1.2.0": [{ text: LEAK, pr: 5 }] }],
    [
      "a pre-release's follow-up",
      { "1.3.0-rc.1": [{ text: `${LEAK} cache`, pr: 5 }], "1.2.0": [{ text: LEAK, pr: 5 }] },
    ],
    [
      "a note that lands again after a line",
      { "1.3.0-rc.1": [{ text: LEAK, pr: 5 }], "1.1.0": [{ text: LEAK, pr: 5 }] },
    ],
    [
      "a placeholder",
      { "1.2.1": [{ text: "Action required", pr: 5 }], "1.1.1": [{ text: "Action required", pr: 6 }] },
    ],
    ["equal text along one branch", { "1.1.2": [{ text: LEAK, pr: 6 }], "1.1.1": [{ text: LEAK, pr: 5 }] }],
    [
      "another repository's number",
      {
        "1.2.1": [{ text: "One", pr: other }],
        "1.1.1": [{ text: "Two", pr: { ...other, repository: "our/repo" } }],
      },
    ],
    [
      "a known issue and its fix",
      { "1.2.1": [{ text: LEAK, pr: 5 }], "1.1.1": [{ text: LEAK, pr: 5, kind: "known-issue" }] },
    ],
    [
      "like text by two authors",
      { "1.3.0": [{ text: long, pr: 5, by: "a" }], "1.2.1": [{ text: `${long} now`, pr: 6, by: "b" }] },
    ],
    [
      "like text far apart",
      { "1.3.0": [{ text: long, pr: 5, by: "a" }], "1.2.1": [{ text: `${long} now`, pr: 4000, by: "a" }] },
    ],
    [
      "like text with other versions",
      {
        "1.3.0": [{ text: `${long} on v2.1`, pr: 5, by: "a" }],
        "1.2.1": [{ text: `${long} on v2.2`, pr: 6, by: "a" }],
      },
    ],
  ])("are not made for %s", (_, notes) => {
    expect(reasons(onLines(notes))).toEqual([]);
  });

  it("keep a reminder in a later final release apart, with its pre-release's copy", () => {
    const note = [{ text: LEAK, pr: 5 }];
    const { changes } = onLines({ "1.3.0": note, "1.3.0-rc.1": note, "1.2.0": note });
    expect(changes.map(({ entries }) => entries.length)).toEqual([2, 1]);
  });

  it("go to the nearest pull request, and make no chain", () => {
    const { entries } = onLines({
      "1.2.1": [{ text: LEAK, pr: 901 }],
      "1.1.2": [{ text: LEAK, pr: 900 }],
      "1.1.1": [{ text: LEAK, pr: 100 }],
    });
    expect(entries.map((entry) => entry.change === entries[0].change)).toEqual([true, true, false]);
  });

  it("pair the several notes of one pull request by their words", () => {
    const [leak, flag] = [
      { text: LEAK, pr: 5 },
      { text: "Added a flag", pr: 5 },
    ];
    const changes = onLines({ "1.3.0": [leak, flag], "1.3.0-rc.1": [flag, leak] }).entries.map(
      (entry) => entry.change,
    );
    expect(changes).toEqual([changes[0], changes[1], changes[1], changes[0]]);
    expect(changes[0]).not.toBe(changes[1]);
  });

  it("let no note with several pull requests bridge two changes", () => {
    const catalog = onLines({
      "1.3.0": [{ text: LEAK, pr: [5, 6] }],
      "1.3.0-rc.1": [{ text: LEAK, pr: 5 }],
      "1.2.1": [{ text: `${LEAK} too`, pr: 6 }],
    });
    expect(catalog.changes.map((change) => change.entries.length)).toEqual([2, 1]);
  });

  it("are made for cherry-picks that cite their original beside their own number", () => {
    const catalog = onLines({ "1.2.1": [{ text: LEAK, pr: [5, 6] }], "1.1.1": [{ text: LEAK, pr: [5, 7] }] });
    expect(reasons(catalog)).toEqual(["same-pr"]);
  });

  it("cross packages only for one fragment", () => {
    const fragment = parsed({
      unreleased: [{ text: "Shared", group: "g" }],
      "unreleased < 1.0.0": [{ text: "Shared", group: "g" }],
    });
    [fragment.releases[0].package, fragment.releases[1].package] = ["a", "b"];
    const changelogs = ["a", "b"].map((name) =>
      parsed({ "1.0.0": [{ text: LEAK, pr: 5 }] }, { file: name, package: name }),
    );
    const catalog = linkCatalog([fragment, ...changelogs]);
    expect(reasons(catalog)).toEqual(["same-fragment"]);
    expect(linkCatalog(unlinkCatalog(catalog))).toEqual(catalog);
  });
});

describe("marks", () => {
  it("show what the final notes left out", () => {
    const { entries } = onLines({
      "1.3.0": [{ text: LEAK, pr: 5 }],
      "1.3.0-rc.1": [
        { text: LEAK, pr: 5 },
        { text: "Gone", pr: 6 },
      ],
    });
    expect(entries.map((entry) => entry.notInFinal)).toEqual([false, false, true]);
  });

  it("are not set where the final notes only continue the pre-release's", () => {
    expect(
      linked({ "1.0.0": ["Two"], "1.0.0-rc.1": ["One"] }).entries.some((entry) => entry.notInFinal),
    ).toBe(false);
  });

  it("link a revert to what it cites, and cancel nothing", () => {
    const { changes } = onLines({
      "1.1.2": [{ text: "Reverted #5. See also #7.", pr: 9 }],
      "1.1.1": [
        { text: LEAK, pr: 5 },
        { text: "Other", pr: 7 },
      ],
    });
    expect(changes.map((change) => change.reverts)).toEqual([[changes[1].id], [], []]);
  });
});

describe("ids", () => {
  it("survive a renamed file, other notes and a later backport", () => {
    const before = onLines({ "1.3.0": [{ text: LEAK, pr: 5 }] }).entries[0];
    const after = linkCatalog([
      parsed(
        { "1.3.0 < 1.2.0": ["New", { text: LEAK, pr: 5 }], "1.2.1": [{ text: LEAK, pr: 6 }] },
        { file: "x.md" },
      ),
    ]);
    expect(after.entries[1]).toMatchObject({ id: before.id, change: before.change });
    expect(after.entries[2].change).toBe(before.change);
  });

  it("are anchors, and tell twins apart", () => {
    expect(linked({ "1.0.0": ["Same", "Same"] }).entries.map((entry) => entry.id)).toMatchInlineSnapshot(`
      [
        "e-crkd45mxwx",
        "e-crkd45mxwx-2",
      ]
    `);
  });
});

describe("any history", () => {
  const filesOf = (history) =>
    Object.entries(history).map(([heading, notes]) => parsed({ [heading]: notes }, { file: heading }));

  it("links the same in any order, and again from its export", () => {
    fc.assert(
      fc.property(branchHistories, (history) => {
        const catalog = linkCatalog(filesOf(history));
        expect(catalogSchema.parse(catalog)).toEqual(catalog);
        expect(JSON.stringify(linkCatalog(filesOf(history).reverse()))).toBe(JSON.stringify(catalog));
        expect(JSON.stringify(linkCatalog(unlinkCatalog(catalog)))).toBe(JSON.stringify(catalog));
      }),
      { seed: 1 },
    );
  });

  it("has one change for each fix", () => {
    fc.assert(
      fc.property(branchHistories, (history) => {
        const { entries, changes } = linked(history);
        expect(changes).toHaveLength(new Set(entries.map((entry) => entry.text)).size);
      }),
      { seed: 2 },
    );
  });
});
