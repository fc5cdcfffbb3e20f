import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";

const file = (...headings) => headings.map((heading, index) => `${heading}\n\n- Note ${index}\n`).join("\n");
/** The release of each note, from the top down. */
const owners = (text, options) => parseChangelog(text, options).entries.map(({ release }) => release);
const ownersOf = (...titles) => owners(file(...titles.map((title) => `## ${title}`)));
const dated = (...titles) => titles.map((title, index) => `${title} (2024-05-0${9 - index})`);

describe("several packages in one file", () => {
  it.each([
    ["`kiln@2.0.0`, `fan@1.1.0`", ["kiln@2.0.0", "fan@1.1.0"]],
    ["kiln-core-2.0.0, fan-1.1.0 (2024-05-01)", ["kiln-core@2.0.0", "fan@1.1.0"]],
    ["kiln-core-2.0.0 fan-1.1.0 (2024-05-01)", ["kiln-core@2.0.0", "fan@1.1.0"]],
    ["kiln@2.0.0 - python 3.12", ["2.0.0"]],
    ["kiln@2.0.0 - react@18.2.0 support", ["2.0.0"]],
    ["kiln@2.0 - fan@1.1.0", ["kiln@2.0", "fan@1.1.0"]],
    ["Kiln 2.0.0 - TLS-1.3 support (2024-05-01)", ["2.0.0"]],
  ])("each package in %s gets the notes", (title, expected) => {
    expect(ownersOf(title)).toEqual(expected);
  });

  it.each([
    [
      "names of several words",
      dated(
        "Kiln server v2.1.0",
        "Kiln iOS app v1.1",
        "Kiln server v2.0.0",
        "Kiln iOS app v1.0",
        "Kiln server v1.9.0",
      ),
      "kiln-server@2.1.0 kiln-ios-app@1.1 kiln-server@2.0.0 kiln-ios-app@1.0 kiln-server@1.9.0",
    ],
    [
      "a side product among plain versions",
      ["3.2.0", "Web snippet 1.0.1 (2024-05-02)", "3.1.0", "Web Snippet Release 1.0.0 (2024-05-01)", "3.0.0"],
      "3.2.0 web-snippet@1.0.1 3.1.0 web-snippet@1.0.0 3.0.0",
    ],
    [
      "backports that have the project's name",
      ["3.2.0", "Kiln 1.0.2 (2024-05-02)", "3.1.0", "Kiln 1.0.1 (2024-05-01)", "3.0.0", "1.0.0"],
      "3.2.0 1.0.2 3.1.0 1.0.1 3.0.0 1.0.0",
    ],
    [
      "names in brackets",
      ["[CLI] 0.2.0", "[CLI] 0.1.0", "[Core] 0.3.0", "[Core] 0.1.0"],
      "cli@0.2.0 cli@0.1.0 core@0.3.0 core@0.1.0",
    ],
    [
      "a heading that lacks its date",
      ["kiln - 0.3.0 (2024-05-03)", "fan - 0.9.0 (2024-05-03)", "kiln - 0.2.0", "fan - 0.8.0 (2024-05-01)"],
      "kiln@0.3.0 fan@0.9.0 kiln@0.2.0 fan@0.8.0",
    ],
    [
      "pending notes for each",
      ["kiln - [Unreleased]", "door - [Unreleased]", "kiln - 0.3.0 (2024-05-03)", "fan - 0.9.0 (2024-05-03)"],
      "kiln@unreleased door@unreleased kiln@0.3.0 fan@0.9.0",
    ],
    [
      "plain versions around those of the main package",
      ["v0.4.0", "kiln-v0.3.0", "kiln-core-v0.2.5", "kiln-core-v0.2.4", "v0.2.0"],
      "kiln@0.4.0 kiln@0.3.0 kiln-core@0.2.5 kiln-core@0.2.4 kiln@0.2.0",
    ],
    [
      "plain versions that were split into equal packages",
      ["kiln-fan-v0.2.1", "kiln-door-v0.2.1", "0.2.0"],
      "kiln-fan@0.2.1 kiln-door@0.2.1 0.2.0",
    ],
    [
      "plain versions above a side product and its sibling",
      ["v2.0.0", "helm-v1.1.0", "helm-crds-v1.0.1", "helm-v1.0.0"],
      "2.0.0 helm@1.1.0 helm-crds@1.0.1 helm@1.0.0",
    ],
    [
      "backports with ordinary words",
      dated("3.1.0", "Bug fix release 2.4.2", "3.0.1", "Bug fix release 2.4.1", "3.0.0"),
      "3.1.0 2.4.2 3.0.1 2.4.1 3.0.0",
    ],
    [
      "pre-releases with the project's name",
      dated("1.9.2", "Kiln 2.0.0-beta.2", "1.9.1", "Kiln 2.0.0-beta.1", "1.9.0"),
      "1.9.2 2.0.0-beta.2 1.9.1 2.0.0-beta.1 1.9.0",
    ],
    [
      "backports under the project's old name",
      dated("Apache Kiln 3.2.0", "Kiln 2.0.2", "Apache Kiln 3.1.0", "Kiln 2.0.1", "Apache Kiln 3.0.0"),
      "3.2.0 2.0.2 3.1.0 2.0.1 3.0.0",
    ],
    [
      "a title that repeats its release",
      ["Kiln 2.0.0 (2024-05-01)", "Kiln 2.0", "Kiln 1.0.0 (2024-04-01)"],
      "2.0.0 2.0.0 1.0.0",
    ],
  ])("reads %s", (_, titles, expected) => {
    expect(ownersOf(...titles).join(" ")).toBe(expected);
  });

  it("ends a package's releases at the next one's title", () => {
    const section = (name) =>
      `## ${name}\n\nAbout ${name}.\n\n${file(`### [${name}-next]`, `### [${name}-v1.0.0]`)}\n`;
    const { entries, releases } = parseChangelog(section("kiln") + section("fan"));
    expect(entries.map(({ release }) => release)).toEqual([
      "kiln@unreleased",
      "kiln@1.0.0",
      "fan@unreleased",
      "fan@1.0.0",
    ]);
    expect(releases.flatMap(({ prose }) => prose)).toEqual([]);
  });

  it("dates the releases below a day's heading, and skips Melos' list of them", () => {
    const day = (title, ...tags) =>
      `## ${title}\n\n### Changes\n\nPackages with other changes:\n\n- ${tags[0]}\n\n${file(...tags.map((tag) => `#### ${tag}`))}\n`;
    const { releases, entries, diagnostics } = parseChangelog(
      day("2024-05-03 - BoM 4.1.0", "`kiln` - `v2.1.0`") +
        day("2024-05-02", "`fan` - `v1.0.0`", "`kiln` - `v2.0.0`") +
        day("2024-05-01", "`fan` - `v0.9.0`"),
    );
    expect(releases.map(({ id, date }) => `${id} ${date}`)).toEqual([
      "kiln@2.1.0 2024-05-03",
      "kiln@2.0.0 2024-05-02",
      "fan@1.0.0 2024-05-02",
      "fan@0.9.0 2024-05-01",
    ]);
    expect([entries.length, diagnostics]).toEqual([4, []]);
  });

  it("gives headings on consecutive lines the notes below them", () => {
    const text = file(
      "# kiln-fan-0.3.0\n# kiln-door-0.4.0",
      "# 1.1.0\n# kiln-door-0.3.0",
      "# kiln-fan-0.2.0",
      "# kiln-door-0.2.0",
      "# 1.0.0",
    );
    const { entries } = parseChangelog(text);
    const having = (note) =>
      entries
        .filter((entry) => entry.text === note)
        .map(({ release }) => release)
        .sort();
    expect([having("Note 0"), having("Note 1")]).toEqual([
      ["kiln-door@0.4.0", "kiln-fan@0.3.0"],
      ["1.1.0", "kiln-door@0.3.0"],
    ]);
  });

  it.each(["Unreleased", "kiln@2.0.0 [YANKED]"])(
    "gives %s no notes of the heading right below it",
    (title) => {
      expect(owners(file(`## ${title}\n## fan@1.5.0`))).toHaveLength(1);
    },
  );

  it("keeps a section that is named like pending notes in its release", () => {
    expect(owners(file("## kiln@2.0.0", "### kiln-next", "## kiln@1.0.0"))).toEqual([
      "2.0.0",
      "2.0.0",
      "1.0.0",
    ]);
  });

  describe("below days", () => {
    const days = (between) =>
      `## 2024-05-03\n### kiln 2.0.0\n- A\n${between}\n## 2024-04-01\n### kiln 1.0.0\n- C\n`;

    it.each([
      ["#### Node 20.1.0\n- B", "2.0.0"],
      ["## 2024-04-20\n### 1.5.0\n- B", "1.5.0"],
      ["## 2024-04-20 - 1.5.0\n- B", "1.5.0"],
    ])("files the note in %j under %s", (between, release) => {
      expect(owners(days(between))[1]).toBe(release);
    });

    it("reports a day that has only a paragraph", () => {
      const { diagnostics } = parseChangelog(days("## 2024-04-15\n**Breaking:** The door is gone."));
      expect(diagnostics.map(({ rule }) => rule)).toContain("doubtful-release");
    });
  });

  it("takes a day below a release for its date", () => {
    const text = file(
      "## 2.1.0",
      "### 2024-05-03\n#### Node 20.1",
      "## 2.0.0",
      "### 2024-04-01\n#### Node 18.0",
    );
    expect(parseChangelog(text).releases.map(({ id }) => id)).toEqual(["2.1.0", "2.0.0"]);
  });

  it("keeps the days as releases where they have notes of their own", () => {
    expect(owners(file("## 2024-05-02", "## 2024-05-01"))).toEqual(["2024.05.02", "2024.05.01"]);
  });
});
