import { describe, expect, it } from "vitest";
import { readRange } from "../../src/parse/blocks/ranges.js";
import { parseFile } from "../../src/parse/index.js";
import { inRelease, rules } from "./support.js";

describe("release headings", () => {
  it.each([
    ["## [1.2.0] - 2024-05-01 [YANKED]", { version: "1.2.0", date: "2024-05-01", yanked: true }],
    ["## 1.2.0.4 (1st May 2024)", { version: "1.2.0.4", date: "2024-05-01" }],
    ["## 24.1b0 (May, 1 2024)", { version: "24.1b0", date: "2024-05-01" }],
    ["## 2024-05-01, Version 1.2.0 (LTS)", { version: "1.2.0", date: "2024-05-01" }],
    ["## Wed, 01 May 2024 - v1.2.0", { version: "1.2.0", date: "2024-05-01" }],
    ["## [Wednesday 2024-05-01] 1.2.0", { version: "1.2.0", date: "2024-05-01" }],
    ["## 2024.05.01", { version: "2024.05.01" }],
    ["## 2024-05-01", { version: "2024.05.01", date: "2024-05-01" }],
    ["## Kiln 1.2 (2024年5月1日)", { version: "1.2", date: "2024-05-01", package: null }],
    ["## 1.2.0\n\n> Released on 01.05.2024", { date: "2024-05-01", prose: [] }],
    ["## 1.2.0 (2024-05-??)", { date: null }],
    ["# kiln (development version)", { version: "unreleased" }],
    ["## master / unreleased", { version: "unreleased" }],
    ["## Nicht veröffentlicht", { version: "unreleased" }],
    ["## [Não publicado]", { version: "unreleased" }],
    ["## [Неопубликованное]", { version: "unreleased" }],
    ["## glaze@1.2.0", { package: "glaze" }],
    ["# @kiln/glaze\n## 1.2.0", { package: "@kiln/glaze" }],
    ["**1.2.0**", { version: "1.2.0" }],
    ["# v1.2.0\n# Changelog since v1.1\n# Kiln v1.2 Release Notes", { version: "1.2.0", base: "1.1.0" }],
  ])("reads %j", (heading, fields) => {
    expect(parseFile(`${heading}\n\n- One`).releases).toMatchObject([fields]);
  });

  it("takes a name for the project's where most headings start with it", () => {
    const { releases } = parseFile("## 2.0\n## kiln 1.3\n## kiln 1.2\n## kiln 1.1");
    expect(releases.map(({ version }) => version)).toEqual(["2.0", "1.3", "1.2", "1.1"]);
  });

  it.each([
    [{ file: "notes/v1.2.0-rc.1.md" }, "", { version: "1.2.0-rc.1" }],
    [{ file: "release-notes-1.2.md" }, "## Changes by Kind\n", { version: "1.2.0" }],
    [{ file: "2024-05-01-kiln-1-2-0-released.md" }, "", { version: "1.2.0", date: "2024-05-01" }],
    [
      { version: "v3", date: "2024-05-01", package: "kiln" },
      "",
      { version: "3", date: "2024-05-01", package: "kiln" },
    ],
    [{}, "---\nversion: 1.10\ndate: 2024-05-01 23:30 -0900\n---\n", { version: "1.10", date: "2024-05-01" }],
  ])("finds a release with no heading in %j %j", (options, start, fields) => {
    expect(parseFile(`${start}- One`, options).releases).toMatchObject([fields]);
  });
});

describe("doubtful dates", () => {
  it.each([
    [["03/04/2024", "25/12/2023"], ["2024-04-03", "2023-12-25"], []],
    [["03/04/2024", "12/25/2023"], ["2024-03-04", "2023-12-25"], []],
    [["01/06/2024", "09/05/2024", "02/01/2024"], ["2024-06-01", "2024-05-09", "2024-01-02"], []],
    [["03/04/2024"], [null], ["ambiguous-date:1"]],
    [["2023-02-30"], [null], ["bad-date:1"]],
    [
      ["2024-03-011", "20224-03-01", "202-03-01"],
      [null, null, null],
      ["bad-date:1", "bad-date:2", "bad-date:3"],
    ],
    [
      ["Febuary 3, 2024", "3 Feb 20244"],
      [null, null],
      ["bad-date:1", "bad-date:2"],
    ],
    [["2024-XX-XX", "0000-00-00", "TBD", "Patch 3, 2024"], [null, null, null, null], []],
  ])("reads %j", (written, dates, reported) => {
    const parsed = parseFile(written.map((date, index) => `## 1.${9 - index} - ${date}`).join("\n"));
    expect([parsed.releases.map(({ date }) => date), rules(parsed)]).toEqual([dates, reported]);
  });
});

describe("what is no entry", () => {
  it("keeps prose with its role and section", () => {
    const { releases, entries } = inRelease(
      "## Major Themes\n### Deprecation of wood\nGas is [in].\n- No smoke\n\n[in]: /gas",
    );
    expect(entries).toEqual([]);
    expect(releases[0].prose).toMatchObject([
      {
        role: "themes",
        section: ["Major Themes", "Deprecation of wood"],
        markdown: "Gas is [in].\n\n- No smoke\n\n[in]: /gas",
      },
    ]);
  });

  it("reads downloads and images", () => {
    const files = "### Linux\nfilename | sha512 hash\n-- | --\n[a.tgz](https://a.example) | `ff`";
    const [release] = inRelease(
      `## Downloads\n${files}\n\nname | architectures\n-- | --\nr/kiln:v1 | amd64, arm64`,
    ).releases;
    expect(release.downloads).toEqual([
      {
        group: "Linux",
        name: "a.tgz",
        url: "https://a.example",
        hashes: [{ algorithm: "sha512", value: "ff" }],
      },
    ]);
    expect(release.images).toMatchObject([
      { name: "r/kiln:v1", architectures: [{ name: "amd64" }, { name: "arm64" }] },
    ]);
  });

  it.each([
    ["kiln v1.2.0 - v1.2.3", "1.2.0", "1.2.3"],
    ["kiln v1.2.0", "1.2.0", "1.2.0"],
    ["kiln <= v1.2.?", null, "1.2"],
    ["kiln < v1.2.4", null, "1.2.3"],
    ["kiln >= v1.2.0", "1.2.0", null],
    ["kiln v1.2.0, v1.4.0", null, null],
  ])("reads the affected range %j", (text, from, to) => {
    expect(readRange(text)).toEqual({ component: "kiln", from, to, text });
  });

  it.each([
    ["Just words.", ["stray-text:1", "nothing-found:1"]],
    ["/**\n * A comment.\n */\n\n- One", ["stray-text:1"]],
    ["# Log\nA preamble.\n- [1.0](#10)\n## 1.0\n- One\n-", ["empty-note:6"]],
  ])("reports what it cannot keep of %j", (text, reported) => {
    expect(rules(parseFile(text))).toEqual(reported);
  });

  it("makes no release of an empty file's name", () => {
    const parsed = parseFile("\n", { file: "CHANGELOG-1.2.md" });
    expect([parsed.releases, rules(parsed)]).toEqual([[], ["nothing-found:1"]]);
  });

  it.each([
    ["```", "unclosed-fence:3"],
    ["<!--", "unclosed-comment:3"],
  ])("lets no unclosed %s hide the older releases", (opening, reported) => {
    const parsed = parseFile(`## 2.0\n\n${opening}\ncode\n## 1.0\n- One`);
    expect(parsed.entries).toMatchObject([{ release: 1, source: { line: 6 } }]);
    expect(rules(parsed)).toEqual([reported]);
  });
});

it.each([
  ["<<<<<<< HEAD\n- a\n=======\n- b\n>>>>>>> fan", ["merge-conflict:3"]],
  ["<<<<<<< HEAD\n- a\n||||||| base\n=======\n- b\n>>>>>>> fan", ["merge-conflict:3"]],
  ["- a\n- b\n>>>>>>> fan", ["merge-conflict:5"]],
  ["```\n<<<<<<< HEAD\n```\n- a\n\n1.1.0\n=======\n- b", []],
])("reads both notes of %j, and reports a merge conflict", (body, reported) => {
  const parsed = inRelease(body);
  expect([parsed.entries.map(({ text }) => text), rules(parsed)]).toEqual([["a", "b"], reported]);
});
