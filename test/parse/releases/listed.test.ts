import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { parseFile } from "../../../src/parse/index.js";
import { filed, versions } from "../support.js";

describe("listed releases", () => {
  it("are read from bullets, at their own lines", () => {
    const parsed = parseFile(
      "# Changes\r\n- 1.2.0 - 2024-01-02 - One\r\n- 1.1.0\r\n    - Two\r\n    - Three",
    );
    expect(filed(parsed)).toEqual(["1.2.0 One:2", "1.1.0 Two:4", "1.1.0 Three:5"]);
    expect(parsed.releases[0].date).toBe("2024-01-02");
  });

  it("are read from a table, whose other rows are kept", () => {
    const parsed = parseFile(
      "| Version | Date | Notes |\n|-|-|-|\n| 1.1 | 2024-01-02 | A \\| B |\n| Soon | | C |",
    );
    expect(filed(parsed)).toEqual(["1.1 A | B:3"]);
    expect(parsed.releases[0]).toMatchObject({ date: "2024-01-02", prose: [{ markdown: "| Soon | | C |" }] });
  });

  it("may be another package's", () => {
    const { releases } = parseFile(
      "- 1.2.0 2024-05-01\n  - One\n- door: 0.3.0 2024-04-01\n  - Two\n- 1.1.0\n  - Three",
    );
    expect(releases.map((release) => `${release.package} ${release.version}`)).toEqual([
      "null 1.2.0",
      "door 0.3.0",
      "null 1.1.0",
    ]);
  });

  it("are not sought under a release, or among other notes", () => {
    expect(versions("## 2.0.0\n- 1.2.0\n- 1.1.0")).toEqual(["2.0.0"]);
    expect(versions("- 1.2.0\n- Fix the door\n- 1.5 times as fast")).toEqual([]);
  });
});

it.each([
  [
    "bullets among those of their notes",
    "- 1.2\n* A\n* B\n\n- 1.1\n* C\n\n- 1.0\n* D",
    ["1.2", "1.1", "1.0"],
  ],
  [
    "a date and a name",
    "- 2024-05-01 - **Kiln v1.1**\n  - A\n- 2024-04-01 - **Kiln v1.0**\n  - B",
    ["1.1", "1.0"],
  ],
  ["no dated notes", "- 2024-05-01 Require Go 1.22\n- 2024-04-01 Require Go 1.21", []],
])("listed releases may be %s", (_, text, expected) => {
  expect(versions(text)).toEqual(expected);
});

it("a bullet vNext holds the pending notes", () => {
  const { releases } = parseFile("- vNext\n  - Seal it\n- 1.1.0\n  - Oil it\n- 1.0.0\n  - Light it");
  expect(releases.map(({ version }) => version)).toEqual(["unreleased", "1.1.0", "1.0.0"]);
});

it("reads a link to a change, after a version, as its note", () => {
  const link = (label, number) => `[${label}](https://github.com/acme/kiln/pull/${number})`;
  const { entries } = parseFile(
    `* 1.2.0 - ${link("leave the door ajar", 2)}\n* 1.1.0 - ${link("fix", 1)} for a crack`,
  );
  expect(entries).toMatchObject([
    { text: "leave the door ajar", prs: [{ number: 2 }] },
    { text: "fix for a crack", prs: [{ number: 1 }] },
  ]);
});

it("takes no link to another changelog for a release", () => {
  const links = ["1.1", "1.0"].map((line) => `- [v${line}](https://kiln.example/v${line}/CHANGELOG.md)`);
  const parsed = parseFile(`## 1.2.0\n- Oil it\n## Previous Releases\n${links.join("\n")}`);
  expect([parsed.releases.length, filed(parsed)]).toEqual([1, ["1.2.0 Oil it:2"]]);
});

it("gives the notes of a lone 0.x release to the next of many paired headings", () => {
  const pairs = Array.from({ length: 10 }, (_, at) => `## v1.${20 - at}.0/v0.${90 - at * 2}.0\n- Oil it`);
  const notes = filed(parseFile(pairs.toSpliced(1, 0, "## v0.89.0\n- Seal it").join("\n")));
  expect(notes.filter((note) => note.includes("Seal"))).toEqual(["0.89.0 Seal it:4", "1.20.0 Seal it:4"]);
  const patched = pairs.toSpliced(1, 0, "## v0.88.1\n- Seal it (#9)").join("\n");
  expect(parseChangelog(patched).releases.find(({ id }) => id === "0.90.0").previous).toBe("0.88.1");
});

it("takes a linked version above its notes for a release", () => {
  const text = "- [1.1.0](changes-1.1.0.md)\n  - Oil it\n- [1.0.0](changes-1.0.0.md)\n  - Light it";
  expect(versions(text)).toEqual(["1.1.0", "1.0.0"]);
});

describe("bullets below a heading Unreleased", () => {
  const listed = (...numbers) => numbers.map((number) => `- ${number}\n  - Oil it\n`).join("");

  it("are releases, and announced ones up to the next heading", () => {
    const { releases } = parseFile(
      `# Unreleased\n${listed("1.3.0")}\n# Released\n${listed("1.2.0", "1.1.0")}`,
    );
    expect(releases.map(({ version, announced }) => `${version} ${announced === true}`)).toEqual([
      "unreleased false",
      "1.3.0 true",
      "1.2.0 false",
      "1.1.0 false",
    ]);
  });

  it("stay notes if they are few", () => {
    expect(versions("## Unreleased\n- 1.2.0: the least version of clay")).toEqual(["unreleased"]);
  });
});
