import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { parseFile } from "../../../src/parse/index.js";
import { DATE_FORMS, findDate } from "../../../src/parse/releases/dates/forms.js";
import { HEADING_FORMS } from "../../../src/parse/releases/forms.js";
import { diffReleases } from "../../../src/query/index.js";
import { reportBase } from "../../../src/versions/report-base.js";
import { resolveVersion } from "../../../src/versions/resolve.js";
import { filed, rules, versions } from "../support.js";

const log = (...headings) =>
  headings.map((heading, index) => `## ${heading}\n\n- Note ${index}\n`).join("\n");
const ids = (text) => parseChangelog(text).releases.map(({ id }) => id);
const first = (text) => parseChangelog(text).releases[0];

describe.each(HEADING_FORMS)("the heading form $#", ({ pattern, examples }) => {
  it.each(Object.entries(examples))("reads %s", (heading, version) => {
    expect(heading).toMatch(pattern);
    expect(versions(log(heading))).toEqual([version]);
  });
});

it.each(DATE_FORMS)("reads the date $example", ({ example, pattern }) => {
  expect(example).toMatch(pattern);
  const { dayFirst, monthFirst } = findDate(example);
  expect(dayFirst ?? monthFirst).toBe("2024-03-25");
});

describe("a date below the heading", () => {
  it.each([
    "Released on 2024-05-04. The milestone lists every issue.",
    'Released 2024-05-04, codename "ember"',
    "_2024-05-04_ [Diff](https://a.example)",
    "This version was released on May 4, 2024 and is the last for Node 18.",
    "[Commits](https://a.example)\n\nRelease date: 4 May 2024",
    "- Release date: 2024-05-04",
  ])("is read from %j", (text) => {
    const { releases, entries } = parseFile(`## 1.1.0\n\n${text}\n\n- Seal the door`);
    expect(releases[0].date).toBe("2024-05-04");
    expect(entries.at(-1).text).toBe("Seal the door");
  });

  it.each(["Support ends on 2024-05-04.", "May 4, 2024 is the last day of support."])("is not %j", (text) => {
    expect(first(`## 1.1.0\n\n${text}\n\n- Seal the door`).date).toBeNull();
  });
});

it("settles day and month by the order of the versions", () => {
  const { releases } = parseFile(log("1.1 (8/2/2014)", "1.0 (7/8/2014)"));
  expect(releases.map(({ date }) => date)).toEqual(["2014-08-02", "2014-07-08"]);
});

describe("an announced release", () => {
  it.each([
    "v1.1.0 (TBC)",
    "[1.1.0] - Unreleased",
    "1.1.0 (pending)",
    "1.1.0 (2024-XX-XX)",
    "1.1.0 - YYYY-MM-DD",
    "1.1.0 (xx Jan 2024)",
    "1.1.0 (2031-01-01) (planned)",
    "Version 1.1.0\n\nUnreleased",
  ])("%j keeps its address and is not the latest", (heading) => {
    const { releases, entries } = parseChangelog(log(heading, "1.0.0"));
    expect(releases[0]).toMatchObject({ id: "1.1.0", path: "1.1.0", announced: true, date: null });
    expect(entries).toHaveLength(2);
    expect(resolveVersion(releases, "latest").id).toBe("1.0.0");
  });

  it.each(["1.1.0 - Pending jobs", "1.1.0 (2024-06)"])("is not %j", (heading) => {
    expect(first(log(heading))).not.toHaveProperty("announced");
  });

  it("is out once a later release builds on it, but a patch of an older line is not", () => {
    const { releases } = parseChangelog(log("1.2.0", "1.1.1 (TBD)", "1.1.0 (TBD)", "1.0.1", "1.0.0 (TBD)"));
    expect(releases.filter(({ announced }) => announced).map(({ id }) => id)).toEqual(["1.1.1"]);
  });

  it("is not what its line means, and a report up to it says so", async () => {
    const catalog = parseChangelog(log("1.0.2 (TBC)", "1.0.1", "1.0.0"));
    expect((await diffReleases(catalog, "1.0.0", "latest")).to).toBe("1.0.1");
    expect((await diffReleases(catalog, "1.0.0", "1.0.2")).gaps).toEqual([
      expect.stringContaining("not yet released"),
    ]);
  });
});

it.each([
  ["*(yanked)*", true],
  ["**Note:** This release was subsequently yanked.", true],
  ["This is 1.0.5 again, which was yanked.", false],
])("takes %j for yanked: %s", (text, yanked) => {
  expect(first(`## 1.1.0\n\n${text}`).yanked).toBe(yanked);
});

it("takes Development for pending notes only above the newest release", () => {
  expect(versions(log("Development", "1.1.0", "1.0.0"))).toEqual(["unreleased", "1.1.0", "1.0.0"]);
  expect(versions(log("1.1.0", "Development", "1.0.0"))).toEqual(["1.1.0", "1.0.0"]);
});

describe("wording that no form knows", () => {
  it.each([
    ["Changes with Kiln 1.2.0", "Changes with Kiln 1.1.0"],
    ['Kiln 1.2.0 "Ember"', "Kiln 1.1.0: Ash"],
    ["Kiln 1.2.0 - The big one", "Kiln 1.1.0"],
    ["Kiln 1.2.0", "1.1.0"],
  ])("is read from its habit in %s, %s", (...headings) => {
    expect(versions(log(...headings))).toEqual(["1.2.0", "1.1.0"]);
  });

  it("is not that of an upgrade guide", () => {
    expect(versions(log("Notes on upgrading to 1.2.0", "Notes on upgrading to 1.1.0"))).toEqual([]);
  });
});

describe("names before versions", () => {
  it.each([
    [
      ["`cli` — 1.3.0", "`core` — 1.3.0", "`core` — 1.2.0"],
      ["cli@1.3.0", "core@1.3.0", "core@1.2.0"],
    ],
    [
      ["kiln-1.2.0", "glaze-3.0.0", "kiln-1.1.0"],
      ["glaze@3.0.0", "kiln@1.2.0", "kiln@1.1.0"],
    ],
    [
      ["kiln 1.1.0 / glaze 3.0.0 (2024-05-01)", "1.0.0"],
      ["glaze@3.0.0", "kiln@1.1.0", "kiln@1.0.0"],
    ],
    [
      ["a@2.1.0", "b@5.0.0", "a@2.0.0", "1.9.0"],
      ["b@5.0.0", "a@2.1.0", "a@2.0.0", "a@1.9.0"],
    ],
    [
      ["Kiln 2.0.0", "Oven 1.1.0", "Oven 1.0.0"],
      ["2.0.0", "1.1.0", "1.0.0"],
    ],
    [
      ["Hotfix 1.0.1", "Kiln 1.1.0", "Kiln 1.0.0"],
      ["1.1.0", "1.0.1", "1.0.0"],
    ],
  ])("in %j give %j", (headings, wanted) => {
    expect(ids(log(...headings))).toEqual(wanted);
  });

  it("in the summaries of release-please are packages", () => {
    const details = (summary, body) => `<details><summary>${summary}</summary>\n\n${body}\n</details>\n\n`;
    const text = details("kiln: 0.5.0", "## 0.5.0 (2024-11-05)\n\n* A") + details("glaze: 0.7.0", "* B");
    expect(parseChangelog(text).releases).toMatchObject([
      { id: "glaze@0.7.0" },
      { id: "kiln@0.5.0", date: "2024-11-05" },
    ]);
    expect(ids(log("1.0.0") + details("glaze: 0.7.0", "* B"))).toEqual(["1.0.0"]);
  });
});

describe("a heading with several versions", () => {
  it("gives each line the notes", () => {
    expect(filed(parseFile(log("4.3.3 and 3.12.4 / 2020-02-28")))).toEqual([
      "4.3.3 Note 0:3",
      "3.12.4 Note 0:3",
    ]);
  });

  it.each(["1.0.1 - 1.0.2", "1.0.{1,2}"])(
    "%s leaves a gap only in a report that ends between them",
    async (heading) => {
      const catalog = parseChangelog(log(heading, "1.0.0"));
      expect(await diffReleases(catalog, "1.0.0", "1.0.2")).toMatchObject({
        changes: [{ text: "Note 0" }],
        gaps: [],
      });
      expect((await diffReleases(catalog, "1.0.0", "1.0.1")).cannotJudge).toHaveLength(1);
    },
  );

  it.each(["1.2.0 - 01.05.2024", "1.2.0 / 2024.05.01", "1.2.0 - Python 3.12.1"])("is not %s", (heading) => {
    expect(versions(log(heading))).toEqual(["1.2.0"]);
  });
});

it.each([
  "## [v0 CHANGELOG](old.md)",
  "## [0.9 and earlier](old.md)",
  "## v0 history\n\nSee [there](old.md).",
])("takes %j for no release", (pointer) => {
  expect(versions(`${log("1.0.0")}\n${pointer}`)).toEqual(["1.0.0"]);
});

it("reads a heading and its repeat as one release, and goes on below it", () => {
  const parsed = parseFile("# v1.1.0\n## 1.1.0 (2024-05-01)\n- A\n# v1.0.0\n- B");
  expect([filed(parsed), parsed.releases[0].date]).toEqual([["1.1.0 A:3", "1.0.0 B:5"], "2024-05-01"]);
});

it("reads a heading after a stray bullet", () => {
  expect(filed(parseFile("## 1.1.0\n- A\n- ## 1.0.0\n- B"))).toEqual(["1.1.0 A:2", "1.0.0 B:4"]);
});

it.each([
  ["1.1.1b", "1.1.1a", "1.1.1"],
  ["0.8.4+10", "0.8.4+9", "0.8.4+2"],
  ["5.0.0.SR1", "5.0.0", "5.0.0.M1"],
  ["1:2.0-1", "1:2.0~rc1-1", "3.0-1"],
  ["1!1.1", "1!1.0", "2020.1"],
  ["1.24", "1.23_01", "1.23"],
])("finds a bold line in the sequence %s, %s, %s", (...wanted) => {
  const parsed = parseFile(log(...wanted).replace(`## ${wanted[1]}\n`, `**${wanted[1]}**\n`));
  expect([parsed.releases.map(({ version }) => version), rules(parsed)]).toEqual([wanted, []]);
});

describe("the base of a release", () => {
  it("for its own report lies before its pre-releases", () => {
    const { releases } = parseChangelog(log("2.0.0", "2.0.0-rc.2", "2.0.0-rc.1", "1.9.0", "1.9.0-rc.1"));
    const bases = releases.map((release) =>
      reportBase(release, (id) => releases.find((one) => one.id === id)),
    );
    expect(bases).toEqual(["1.9.0", "2.0.0-rc.1", "1.9.0", null, null]);
  });

  it("is not taken from a link to a sibling package's tag", () => {
    const link = "[1.3.0](https://github.com/acme/kiln/compare/glaze-v0.2.0...kiln-v1.3.0)";
    expect(first(log(`kiln ${link}`, "glaze 0.2.0", "kiln 1.2.0")).previous).toBe("kiln@1.2.0");
  });

  it("stays where a date in January has last year's number", () => {
    const text = log("1.1.1 - 2024-02-01", "1.1.0 - 2023-01-05", "1.0.1 - 2023-06-01", "1.0.0 - 2022-12-01");
    const catalog = parseChangelog(text);
    expect([catalog.releases[1].previous, rules(catalog)]).toEqual(["1.0.1", ["date-order:5"]]);
  });
});
