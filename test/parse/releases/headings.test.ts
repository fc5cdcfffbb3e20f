import { describe, expect, it } from "vitest";
import { parseFile } from "../../../src/parse/index.js";
import { rules, versions } from "../support.js";

describe("release headings", () => {
  it.each([
    ["## [1.2.0] - 2024-05-01 [YANKED]", { version: "1.2.0", date: "2024-05-01", yanked: true }],
    ["## 1.2.0 - DO NOT USE", { version: "1.2.0", yanked: true }],
    ["## 1.2.0 (BROKEN)", { version: "1.2.0", yanked: true }],
    ["## 1.2.0 - Broken door", { version: "1.2.0", yanked: false }],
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
    [
      ["07/22/2024", "24/01/2024", "06/12/2023", "31/07/2023"],
      ["2024-07-22", "2024-01-24", "2023-12-06", "2023-07-31"],
      [],
    ],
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

it.each(["Unrelased", "[Unrealeased]", "Coming soon"])("reads %j at the top as pending notes", (title) => {
  const { releases } = parseFile(`## ${title}\n- Seal it\n## 1.0.0\n- Fire it\n`);
  expect(releases.map(({ version }) => version)).toEqual(["unreleased", "1.0.0"]);
});

it("takes a deeper heading with its release's version and date for a section", () => {
  const text =
    "## v1.9.0 (2021-12-31)\nA big one.\n### v1.9.0 (2021-12-31) Changes\n- Oil it\n## v1.8.0 (2021-01-01)\n- Light it";
  expect(versions(text)).toEqual(["1.9.0", "1.8.0"]);
});
