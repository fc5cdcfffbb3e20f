import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { lookUp } from "../../../src/query/index.js";

/** One note for each of 1.1.0, 1.2.0 and so on. */
const history = (...notes) =>
  parseChangelog(
    notes
      .map((note, index) => `## 1.${index + 1}.0\n- ${note}\n`)
      .reverse()
      .join(""),
  );

describe("a change that was reverted", () => {
  it.each([
    "Revert #5, which leaked (#9)",
    'Revert "fix(door): seal it" (#9)',
    'Revert "Seal it (#5)"',
    'Revert "Seal it" #9 #5',
    "revert: Seal it (#9)",
    "Roll back #5",
    "Undo the change from #5 (#9)",
    "#5 was reverted, as it leaked",
    "Revert GH-5",
    "Revert the change that came\n  with #5",
    "Revert the new door (#5)",
    "Reverts v1.1.0",
    "Reverted changes introduced in version 1.1.0",
  ])("is in doubt after %j, and not before", async (revert) => {
    const catalog = history("fix(door): Seal it (#5)", revert, "Oil it");
    const [before, after] = await Promise.all(["1.1.0", "1.3.0"].map((at) => lookUp(catalog, 5, { at })));
    expect([before.included, after.included]).toEqual([true, null]);
    expect(after.explanation).toContain("a note in 1.2.0 reverts");
    expect(after.notes.map(({ release }) => release).sort()).toEqual(["1.1.0", "1.2.0"]);
  });

  it.each([
    "- Revert the sealing of the oven door, because it leaked (#9)",
    "- door: Partially revert sealed oven doors",
    "- Revert the oven change from 1.1.0",
    "- This reverts commit 9f3c2ab41d.",
    "- Fix a leak. This reverts commit 9f3c2ab41d.",
    "### Reverts\n- Seal the oven door with clay (#9)",
  ])("is found by its words or its commit in %j", async (revert) => {
    const catalog = parseChangelog(
      `## 1.2.0\n${revert}\n## 1.1.0\n- Seal the oven door with clay (#5) (9f3c2ab)\n- Oil the door (#6)\n`,
    );
    const answers = await Promise.all([5, 6].map((number) => lookUp(catalog, number, { at: "1.2.0" })));
    expect(answers.map(({ included }) => included)).toEqual([null, true]);
  });

  it.each([
    "Roll back the transaction when the door is open (#9)",
    "Add an undo button to the sealed door (#9)",
    "Revert the timer (#9)",
    "Rollback support for the sealed door (#9)",
    "Revert the timer\n  while keeping the seal from #5",
    "Revert to sealing the door with wax (#9)",
  ])("is not taken for the subject of %j", async (note) => {
    const catalog = history("Seal the door (#5)", note);
    expect((await lookUp(catalog, 5, { at: "1.2.0" })).included).toBe(true);
  });

  it("is not one change with its revert in a later pre-release", () => {
    const { changes } = parseChangelog(
      "## 1.0.0-rc.2\n- Revert the door seal (#5)\n## 1.0.0-rc.1\n- Seal the door (#5)",
    );
    expect(changes.map(({ reverts }) => reverts)).toEqual([[changes[1].id], []]);
  });

  it("is included once it comes back under its number", async () => {
    const catalog = history("Seal it (#5)", "Revert #5 (#9)", "Seal the door again (#5)");
    expect((await lookUp(catalog, 5, { at: "1.3.0" })).included).toBe(true);
  });

  it("is not a later one with the same title", async () => {
    const catalog = history("Seal it (#5)", 'Revert "Seal it" (#9)', "Seal it (#12)");
    expect((await lookUp(catalog, 12, { at: "1.3.0" })).included).toBe(true);
  });
});

describe("a vulnerability whose fix is reverted", () => {
  const answer = (revert, at) =>
    lookUp(history("Fix CVE-2031-0001 (#5)", revert, "Oil it", "Fix CVE-2031-0001 again"), "CVE-2031-0001", {
      at,
    });

  it.each([
    "Revert #5",
    'Revert "Fix CVE-2031-0001"',
    "We had to remove the fix for CVE-2031-0001",
    "Remove broken fix for CVE-2031-0001",
    "We chose to revert the fix for CVE-2031-0001",
    "Users reported crashes, so we had to revert the fix for CVE-2031-0001",
    "Roll back the CVE-2031-0001 fix",
    "Temporarily disable the fix for CVE-2031-0001",
  ])("may affect the versions after %j, until it is fixed again", async (revert) => {
    const [before, after, again] = await Promise.all(
      ["1.1.0", "1.3.0", "1.4.0"].map((at) => answer(revert, at)),
    );
    expect(after.explanation).toContain(
      "1.3.0 may be affected. A note in 1.1.0 states a fix, but one in 1.2.0 takes back",
    );
    expect(after.notes.map(({ release }) => release)).toContain("1.2.0");
    for (const { explanation } of [before, again])
      expect(explanation).toContain("includes a note that states a fix");
  });

  it("is fixed by a removal", async () => {
    const catalog = history("The `eval` option was removed to fix CVE-2031-0001");
    expect((await lookUp(catalog, "CVE-2031-0001")).fixedIn).toEqual(["1.1.0"]);
  });

  it.each(["an option", "`--legacy`"])("stays fixed beside %s to turn the fix off", async (way) => {
    const { explanation } = await answer(`Add ${way} to disable the fix for CVE-2031-0001`, "1.3.0");
    expect(explanation).toContain("includes a note that states a fix");
  });
});

describe("a vulnerability that is fixed twice", () => {
  const explanation = async (second, at) =>
    (await lookUp(history("Fix CVE-2031-0001", second), "CVE-2031-0001", { at })).explanation;

  it("names the fix that a version lacks", async () => {
    expect(await explanation("Further fix for CVE-2031-0001", "1.1.0")).toContain(
      "1.2.0 states a further fix",
    );
    expect(await explanation("Further fix for CVE-2031-0001", "1.2.0")).not.toContain("further");
  });

  it("does not count a note that is only repeated", async () => {
    expect(await explanation("Fix CVE-2031-0001", "1.1.0")).not.toContain("further");
  });
});

describe("a stage that a later note takes back", () => {
  it.each([
    ["Removed `KILN_HOME`.", "Restore `KILN_HOME` handling.", "KILN_HOME", "removed"],
    ["Deprecated `Door.open`.", "The `Door.open` method is no longer deprecated.", "Door.open", "deprecated"],
    ["Deprecate `fold_while`.", "Undeprecate `fold_while`", "fold_while", "deprecated"],
  ])("is open after %j and %j", async (first, second, name, stage) => {
    const catalog = history(first, second);
    expect(await lookUp(catalog, name, { at: "1.1.0" })).toMatchObject({ stage });
    expect(await lookUp(catalog, name, { at: "1.2.0" })).toMatchObject({
      stage: null,
      explanation: expect.stringContaining("But 1.2.0 takes that back."),
    });
  });

  it.each([
    ["Restore the warning that `KILN_HOME` is gone."],
    ["We will not restore `KILN_HOME`."],
    ["Restore the `KILN_HOME` help text."],
    ["Restore `KILN_HOME`.", "The `KILN_HOME` variable is removed."],
  ])("holds after %j", async (...later) => {
    const catalog = history("Removed `KILN_HOME`.", ...later);
    expect(await lookUp(catalog, "KILN_HOME", { at: "latest" })).toMatchObject({ stage: "removed" });
  });
});

it("takes a return to an older version of a tool for no revert of a note with some of its words", async () => {
  const catalog = history(
    "The old API version is gone, and no longer used in Kiln (#5)",
    "Revert Go version used to build Kiln to 1.23.0",
    "Oil it",
  );
  expect((await lookUp(catalog, 5, { at: "1.3.0" })).included).toBe(true);
});
