import { describe, expect, it } from "vitest";
import { parseFile } from "../../../src/parse/index.js";
import { filed, rules, versions } from "../support.js";

const releases = (text) =>
  parseFile(text).releases.map((release) => [release.package, release.version].filter(Boolean).join("@"));

describe("releases", () => {
  it.each([
    ["a line over its releases", "## 1.2\n## 1.2.1\n- a\n## 1.2.0\n- b", ["1.2.1", "1.2.0"]],
    ["an empty first release", "## 1.2\n## 1.2.1\n- a", ["1.2", "1.2.1"]],
    ["a sort of release", "## 3.0.0\n## Security release 2.0.1\n## 1.0.0", ["3.0.0", "2.0.1", "1.0.0"]],
    ["a name in brackets", "## 2.0.0\n## [Kiln 0.9] - 2020-01-02", ["2.0.0", "0.9"]],
    ["tags that gained a name", "## fan@3.0\n## fan@2.0\n## 1.0", ["fan@3.0", "fan@2.0", "fan@1.0"]],
    ["a package beside its project", "## 3.0\n## 2.0\n## fan@1.0", ["3.0", "2.0", "fan@1.0"]],
    ["dated lines", "kiln-1.1 (2020-02-01)\n\n* a\n\nkiln-1.0 (2020-01-01)\n\n* b", ["1.1", "1.0"]],
    ["a fold", "## 2.0\n- a\n<details><summary>1.0</summary>\n\n- b\n</details>", ["2.0", "1.0"]],
    ["a fold on two lines", "<details>\n  <summary><b>v1.0</b> (2020-01-02)</summary>\n- b", ["1.0"]],
    ["a newer fold", "## 2.0\n<details><summary>v4.1</summary>\n\n- b\n</details>", ["2.0"]],
    [
      "a fold amid notes",
      "## 2.0\n<details><summary>v1.1</summary>\n\n- b\n</details>\n\n### Fixed\n- c",
      ["2.0"],
    ],
    ["a tool's fold", "## 2.0\n<details><summary>Node 1.0 and later</summary>\n\n- b", ["2.0"]],
    ["two sequences", "## fan@1.1\n## 3.0\n## fan@1.0", ["fan@1.1", "3.0", "fan@1.0"]],
  ])("are told apart with %s", (_, text, expected) => expect(releases(text)).toEqual(expected));

  it.each(["publishDate", "pubDate", "release_date"])("take their date from %s", (field) => {
    expect(parseFile(`---\nversion: 1.0\n${field}: 2020-01-02\n---\n- a`).releases[0].date).toBe(
      "2020-01-02",
    );
  });

  it("do not take the notes under a word and a date", () => {
    expect(rules(parseFile("## 1.0 / 2020-02-01\n* a\n## dev / 2020-01-01\n* b"))).toEqual([
      "doubtful-release:3",
    ]);
  });

  it("leave no tag of their fold behind", () => {
    const fold = (version) => `<details>\n<summary>${version}</summary>\n\n- a\n\n</details>\n`;
    const parsed = parseFile(`## 3.0\n- a\n\n${fold("2.0")}${fold("1.0")}`);
    expect(parsed.releases.map(({ prose }) => prose)).toEqual([[], [], []]);
    expect(parsed.entries.map(({ release }) => release)).toEqual([0, 1, 2]);
  });

  it("leave the list that opens a file as notes of none", () => {
    const parsed = parseFile("* Seal the door\n\n## Kiln 1.0.0\n* Light it");
    expect([parsed.entries.map(({ release }) => release), rules(parsed)]).toEqual([[null, 0], []]);
    expect(rules(parseFile("We list:\n* changes\n\n## 1.0.0\n* a"))).toEqual(["stray-text:2"]);
  });
});

describe("releases headed unlike the others", () => {
  it.each([
    ["a name, oldest first", "## 1.1\n## kiln 1.2\n## 1.3", ["1.1", "1.2", "1.3"]],
    ["the file's title, at the end", "# Kiln changes\n## 1.3\n## kiln 1.2", ["1.3", "1.2"]],
    ["the same name one level down", "# kiln 1.3\n- a\n## kiln 1.2\n- b", ["1.3", "1.2"]],
    ["a name, below its own patch", "## kiln 1.2.1\n- a\n## kiln 1.2\n- b", ["1.2.1", "1.2"]],
    ["a whole number", "## kiln 2\n## kiln 1.2\n## kiln 1.1\n## Step 1", ["2", "1.2", "1.1"]],
    ["a deep heading", "## 2.0.0\n- a\n#### 1.0.1\n- b\n#### 7.0\n- c", ["2.0.0", "1.0.1"]],
    ["a bold line", "## 2.0.0\n- a\n\n**1.9.0** (2020-01-01)\n- b", ["2.0.0", "1.9.0"]],
    ["HTML", "## 2.0.0\n<h2>1.9.0</h2>\n\n- b", ["2.0.0", "1.9.0"]],
    ["a date, a name and a login", "## 2015-09-15, kiln.js Version 3.3.1 @ada", ["3.3.1"]],
    [
      "mostly dates",
      "## 2024-03-01\n- a\n## 2024-02-01\n- b\n## 1.0\n- c",
      ["2024.03.01", "2024.02.01", "1.0"],
    ],
    ["months", "## March 2024\n## 2024-02", ["2024.03", "2024.02"]],
    ["builds", "## Build 12\n## r11 (2020-01-01)", ["12", "11"]],
    ["dated builds", "## Build 12, released 2024/05/01\n## Build 11, released 2024/04/01", ["12", "11"]],
  ])("are found by %s", (_, text, expected) => expect(versions(text)).toEqual(expected));

  it("leave a tool's version at the end a section, and say so", () => {
    const parsed = parseFile("## 2.0.0\n- a\n## Go 1.22\n- b");
    expect(filed(parsed)).toEqual(["2.0.0 a:2", "2.0.0 b:4"]);
    expect(rules(parsed)).toEqual(["doubtful-release:3"]);
  });

  it.each(["2020-01-05", "Initial release", "[1,0.7] - 2020-01-05", "1.O.7 (2020-01-05)", "v1,5"])(
    "keep the notes under %s out of the release above",
    (title) => {
      const parsed = parseFile(`## 2.0.0\n- a\n## ${title}\n- b\n\nWords.\n## 1.0.0\n- c`);
      expect(filed(parsed)).toEqual(["2.0.0 a:2", "undefined b:4", "1.0.0 c:8"]);
      expect(rules(parsed)).toEqual(["doubtful-release:3", "stray-text:6"]);
    },
  );

  it.each(["# Log", "## Unreleased"])("report a mistyped version right below %s", (above) => {
    const parsed = parseFile(`${above}\n## 1,1.0\n### Fixed\n- a\n## 1.0.0\n- b`);
    expect([filed(parsed), rules(parsed)]).toEqual([["undefined a:4", "1.0.0 b:6"], ["doubtful-release:2"]]);
  });

  it("do not include a date below its version", () => {
    const { releases, diagnostics } = parseFile("## 2.0.0\n## 2020-01-05\n- a");
    expect([releases.length, releases[0].date, diagnostics]).toEqual([1, "2020-01-05", []]);
  });
});

it.each([
  [
    "a package in a section",
    "## 4.0.0\n### Dependencies\n#### vite@3.2.0\n- a\n## 3.0.0",
    ["4.0.0", "3.0.0"],
  ],
  ["a version in a section", "## 4.0.0\n### Bundler\n#### 3.2.0\n- a\n## 3.0.0", ["4.0.0", "3.0.0"]],
  ["a package in bold", "## 1.0.0\n- a\n\n**esbuild@0.19.0**\n- b", ["1.0.0"]],
  ["a number on a line", "## 3.0.0\nThe least Ruby is now\n\n2.7\n- a", ["3.0.0"]],
  ["a tool between majors", "## 3.0.0\n- a\n## Python 2.7\n- b\n## 2.0.0", ["3.0.0", "2.0.0"]],
  ["a word of the title", "# Angular plugin\n## 20.0.0\n## Angular 17\n- a\n## 2.0.0", ["20.0.0", "2.0.0"]],
  ["months under Unreleased", "## Unreleased\n### May 2024\n- a\n### April 2024\n- b", ["unreleased"]],
  ["a table of supported versions", "| Version | Supported |\n|-|-|\n| 2.1 | yes |", []],
  ["a table above the notes", "| Version | Date |\n|-|-|\n| 2.1 | 2024-01-02 |\n\n## Fixed\n- a", []],
])("takes %s for no release", (_, text, expected) => expect(versions(text)).toEqual(expected));

it("keeps Initial release with a version that has no notes of its own", () => {
  expect(filed(parseFile("## 1.0.0\nAt last.\n## Initial release\n- a"))).toEqual(["1.0.0 a:4"]);
});

it("keeps a version that is a date of eight digits as it is written", () => {
  expect(versions("## 20240501\n- a\n## 20240102\n- b")).toEqual(["20240501", "20240102"]);
});

it("takes no note from a template above the first release", () => {
  expect(filed(parseFile("# Changes\n\nTemplate:\n\n- Fix something\n\n## 1.0.0\n- a"))).toEqual([
    "1.0.0 a:8",
  ]);
});

describe("headings that differ from their neighbours", () => {
  it.each([
    [
      "whole numbers above dotted ones",
      "## 13\n- a\n## 12\n- b\n## 11.1\n- c\n## 11.0\n- d",
      "13 12 11.1 11.0",
    ],
    ["a year among versions", "## 2024\n- a\n## 1.1\n- b\n## 1.0\n- c", "1.1 1.0"],
    [
      "a version beside a link to its notes",
      "## 1.2.0\n- a\n## 1.1.0 [Full changelog](https://kiln.example/1)\n\nMay 1, 2024\n## 1.0.0\n- b",
      "1.2.0 1.1.0 1.0.0",
    ],
    [
      "an older part with a name, one level higher",
      "## 4.0.2\n- a\n## 4.0.1\n- a\n# Kiln 4.0.0\n- b\n# Kiln 3.1.0\n- c\n# Kiln 3.0.0\n- d",
      "4.0.2 4.0.1 4.0.0 3.1.0 3.0.0",
    ],
    ["a range into the next line", "## 0.8.2\n- a\n## 0.7.5-0.8.1\n- b", "0.8.2 0.7.5 0.8.1"],
    ["a version with that of its platform", "## 1.2.0-5.4.1\n- a", "1.2.0-5.4.1"],
  ])("%s", (_, text, expected) => {
    expect(versions(text).join(" ")).toBe(expected);
  });

  it("files the notes of a whole series under no release, and says so", () => {
    const parsed = parseFile("## 4.1\n- a\n## 4.0\n- b\n## 3.x\n- c");
    expect(filed(parsed)).toEqual(["4.1 a:2", "4.0 b:4", "undefined c:6"]);
    expect(rules(parsed)).toEqual(["doubtful-release:5"]);
  });
});

it("reads titles that are underlined with tildes, and still reads code between tildes", () => {
  const code = "Example\n~~~\n1.0.0\n~~~";
  const parsed = parseFile(`1.2.0\n~~~~~\n\n- A\n\n1.1.0\n~~~~~\n\n- B\n\n${code}\n\n1.0\n~~~\n\n- C`);
  expect(filed(parsed)).toEqual(["1.2.0 A:4", "1.1.0 B\nExample\n1.0.0:9", "1.0 C:19"]);
});

it("reads deeper headings that go on into the major version before", () => {
  const text = "# 4.0.0\n- a\n## Changelog\n### 3.0.0\n- b\n### 2.2.3\n- c\n### 2.2.2\n- d";
  expect(versions(text)).toEqual(["4.0.0", "3.0.0", "2.2.3", "2.2.2"]);
});

it("dates a release whose whole number is a part of its date", () => {
  const { releases } = parseFile("# Version 2\n\nReleased on: Sep 20, 2020. See the log.\n# Version 1\n- a");
  expect(releases[0].date).toBe("2020-09-20");
});

it.each([
  ["12.26.2020", ["2020-12-26", "2020-05-04"]],
  ["26.12.2020", ["2020-12-26", "2020-04-05"]],
])("reads the dotted dates beside %s in its order", (date, expected) => {
  const { releases } = parseFile(`## 1.1.0 - ${date}\n- a\n## 1.0.0 - 05.04.2020\n- b`);
  expect(releases.map((release) => release.date)).toEqual(expected);
});

it('takes a heading that ends in "DO NOT USE" for yanked', () => {
  const { releases } = parseFile(
    "## 1.1.0\n- a\n## **BROKEN** Version 1.0.1 on 7-Sept-2014 **DO NOT USE**\n- b\n## 1.0.0\n- c",
  );
  expect(releases.map(({ yanked }) => yanked)).toEqual([false, true, false]);
});

it("takes a coming build for announced", () => {
  const { releases } = parseFile("## Coming in build 13, as yet unreleased\n- a\n## Build 12\n- b");
  expect(releases).toMatchObject([{ version: "13", announced: true }, { version: "12" }]);
});

it("reports a file whose only headings are series", () => {
  const text = ["8.x", "7.x", "6.x"].map((series) => `# Changes in ${series}\n- Seal it\n`).join("\n");
  expect(rules(parseFile(text))).toContain("unread-release:1");
});

it.each([
  ["a series' title", "# Version 1\n\n# 1.3.0\n- One\n# 1.2.0\n- Two", ["1.3.0", "1.2.0"]],
  ["a branch after the name", "## Kiln develop\n- One\n## Kiln 1.2.0\n- Two", ["unreleased", "1.2.0"]],
])("reads %s above the newest release", (_, text, expected) => {
  expect(versions(text)).toEqual(expected);
});

it("gives a shared heading's notes to a line of the same major version that has a heading too", () => {
  const parsed = parseFile("# 0.8.1, 0.7.2, 0.6.1, 0.5.1\n- Seal it\n# 0.8.0\n- Oil it\n# 0.5.1\n- Vent it");
  expect(filed(parsed)).toContain("0.5.1 Seal it:2");
});

it.each([
  [
    ["01.11.2021", "12.26.2020", "10.03.2020", "04.25.2020", "26.07.2017", "09.06.2017"],
    ["2021-01-11", "2020-12-26", "2020-10-03", "2020-04-25", "2017-07-26", "2017-06-09"],
  ],
  [
    ["2015-04-14", "2015-04-02", "2014-25-06", "2014-08-04", "2014-24-02"],
    ["2015-04-14", "2015-04-02", "2014-06-25", "2014-04-08", "2014-02-24"],
  ],
  [
    ["2024-03-01", "2023-26-12", "2023-20-11"],
    ["2024-03-01", "2023-12-26", "2023-11-20"],
  ],
  [
    ["2015-04-02", "2014-25-06", "2014-02-08"],
    ["2015-04-02", null, "2014-02-08"],
  ],
])("reads day and month as a part of the file has them: %j", (written, expected) => {
  const text = written.map((date, index) => `## 1.${9 - index}.0 - ${date}\n- Oil it\n`).join("");
  expect(parseFile(text).releases.map(({ date }) => date)).toEqual(expected);
});
