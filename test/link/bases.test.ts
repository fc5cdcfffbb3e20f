import { describe, expect, it } from "vitest";
import { linkCatalog } from "../../src/link/index.js";
import { parseFile } from "../../src/parse/index.js";
import { changelogOf } from "../support/releases.js";

const baseOf = (version, { releases }) => releases.find(({ id }) => id === version).previous;
const linkFiles = (texts) =>
  linkCatalog(Object.entries(texts).map(([file, text]) => parseFile(text, { file })));
const ids = ({ releases }) => releases.map(({ id }) => id);

describe("a stated base", () => {
  const older = { "1.2.1": "- Oil it", "1.2.0": "- Light it" };

  it("may be a plain line that opens the release", () => {
    const catalog = changelogOf({ "1.3.0": "Changes since `v1.2.0`:\n\n- Seal it", ...older });
    expect(catalog.releases[0]).toMatchObject({ previous: "1.2.0", prose: [] });
  });

  const compared = (from, to) => `[${to}](https://github.com/acme/kiln/compare/${from}...${to})`;

  it.each([
    ["such a line further down", { "1.3.0": "- Seal it\n\nChanges since 1.2.0:\n\n- Vent it", ...older }],
    ["the release's own line", { "1.2.2": "### Changes since v1.2\n- Seal it", ...older }],
    ["a branch in a compare link", { [compared("1.2", "2.0.0")]: "- Seal it", ...older }],
    [
      "the candidate from which the line before branched off",
      {
        [`${compared("v1.2.0-rc1", "v1.3.0")} (2024-04-01)`]: "- Seal it",
        "1.2.1 (2024-03-01)": "- Oil it",
        "1.2.0 (2024-02-01)": "- Light it",
        "1.2.0-rc1 (2024-01-01)": "- Light it",
      },
    ],
  ])("is not %s", (_, releases) => {
    expect(changelogOf(releases).releases[0].previous).toBe("1.2.1");
  });
});

describe("without dates, a release is a backport", () => {
  it("if the next major version's second line repeats it", () => {
    const catalog = changelogOf({
      "2.1.0": "- Seal it (#9)",
      "2.0.0": "- Vent it",
      "1.3.0": "- Seal it (#9)",
      "1.2.0": "- Light it",
    });
    expect(baseOf("2.0.0", catalog)).toBe("1.2.0");
  });

  it("if a newer line's patch repeats it under the same issue", () => {
    const note = "- Fix the seal, closes #9";
    const catalog = changelogOf({
      "1.3.1": note,
      "1.3.0": "- Vent it",
      "1.2.1": note,
      "1.2.0": "- Light it",
    });
    expect(baseOf("1.3.0", catalog)).toBe("1.2.0");
  });

  it.each([
    ["Merge the fixes that address CVE-2031-0001", "1.2.0"],
    ["Complete the fix for CVE-2031-0001", "1.2.1"],
  ])("of a fix, where the next line's patch says %j: 1.3.0 builds on %s", (note, base) => {
    const catalog = changelogOf({
      "1.3.1": `- ${note}`,
      "1.3.0": "- Vent it",
      "1.2.1": "- Fix an open door (CVE-2031-0001)",
      "1.2.0": "- Light it",
    });
    expect(baseOf("1.3.0", catalog)).toBe(base);
  });

  it.each([
    ["if its pull request is newer than those of the next line's first two releases", 40, 10, "1.2.0"],
    ["but not if it is older", 25, 10, "1.2.1"],
    ["or above every number of the project", 900, 10, "1.2.1"],
    ["or the numbers started again", 40, 39, "1.2.1"],
  ])("%s", (_, number, first, base) => {
    const catalog = changelogOf({
      "1.4.0": "- Add a fan (#50)",
      "1.3.1": "- Oil it (#30)\n- Dust it (#29)",
      "1.3.0": "- Vent it (#20)\n- Add a timer (#21)",
      "1.2.1": `- Seal it (#${number})`,
      "1.2.0": `- Light it (#${first})\n- Heat it (#9)`,
    });
    expect(baseOf("1.3.0", catalog)).toBe(base);
  });
});

it("takes a January patch that is dated before a lower one for next year's backport", () => {
  const catalog = changelogOf({
    "1.3.0 (2022-06-03)": "- Vent it",
    "1.2.3 (2022-01-03)": "- Seal it",
    "1.2.2 (2022-09-27)": "- Dust it",
    "1.2.1 (2022-05-02)": "- Oil it",
    "1.2.0 (2022-04-27)": "- Light it",
  });
  expect(baseOf("1.3.0", catalog)).toBe("1.2.1");
});

describe("one history", () => {
  it("has files that are titled for their lines", () => {
    const contents = "## Table of Contents\n- [v1.4.0](#v140)";
    const catalog = linkFiles({
      "1.4.md": `# v1.4 Changelog\n${contents}\n# v1.4.0\n- Seal it`,
      "0.x.md": "# v0.x Changelog\n## v0.8.0\n### Major Changes\n- Light it",
    });
    expect(ids(catalog)).toEqual(["1.4.0", "0.8.0"]);
  });

  it("has a line's introduction in its first release", () => {
    const catalog = linkFiles({
      "a.md": "## 1.5\nIt drops coal.\n### 1.5.1\n- Oil it\n### 1.5.0\n- Seal it",
    });
    expect([ids(catalog), catalog.diagnostics.filter(({ rule }) => rule === "duplicate-version")]).toEqual([
      ["1.5.1", "1.5.0"],
      [],
    ]);
  });

  it("has headings that took on the name of their files", () => {
    const texts = { "kiln-1.0.0.md": "### 1.0.0\n- Light it", "kiln-1.1.0.md": "### kiln-v1.1.0\n- Seal it" };
    expect(ids(linkFiles(texts))).toEqual(["1.1.0", "1.0.0"]);
  });
});

it("does not miss a pre-release's notes in a final release that only adds to them", () => {
  const { entries } = changelogOf({
    "2.0.0 - 2024-03-01": "- Oil it (#3)",
    "1.9.0 - 2024-02-01": "- Vent it (#2)",
    "2.0.0-rc.1 - 2024-01-01": "- Seal it (#1)",
    "1.8.0 - 2023-01-01": "- Light it",
  });
  expect(entries.filter(({ notInFinal }) => notInFinal)).toEqual([]);
});
