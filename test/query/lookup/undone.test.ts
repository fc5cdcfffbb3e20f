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
  ])("is in doubt after %j, and not before", async (revert) => {
    const catalog = history("fix(door): Seal it (#5)", revert, "Oil it");
    const [before, after] = await Promise.all(["1.1.0", "1.3.0"].map((at) => lookUp(catalog, 5, { at })));
    expect([before.included, after.included]).toEqual([true, null]);
    expect(after.explanation).toContain("a note in 1.2.0 reverts");
    expect(after.notes.map(({ release }) => release).sort()).toEqual(["1.1.0", "1.2.0"]);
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
