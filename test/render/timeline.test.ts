import { describe, expect, test } from "vitest";
import { excerptOf } from "../../src/render/site/timeline/excerpt.js";
import { inOrderOfRelease } from "../../src/render/site/timeline/order.js";
import { paginate, timelinePath } from "../../src/render/site/timeline/pages.js";
import { siteOf } from "../support/site.js";

const changelogOf = (...headings) =>
  headings.map((heading, index) => `## ${heading}\n- Note ${index}.\n`).join("");
const ids = (releases) => releases.map(({ id }) => id);
const livingIn = (markdown) => siteOf(markdown).lines.flatMap(({ name, isAlive }) => (isAlive ? name : []));

describe("the order of a timeline", () => {
  test.each([
    [
      "dates across lines",
      ["2.1.0 - 2024-03-01", "2.0.0 - 2024-01-01", "1.9.1 - 2024-02-01"],
      ["2.1.0", "1.9.1", "2.0.0"],
    ],
    ["versions, without dates", ["2.1.0", "2.0.1", "2.0.0"], ["2.1.0", "2.0.1", "2.0.0"]],
    ["a release that lacks its date", ["3.0.0", "2.0.0 - 2024-01-01", "1.0.0"], ["3.0.0", "2.0.0", "1.0.0"]],
    [
      "a mistyped year",
      ["1.0.2 - 2023-01-05", "1.0.1 - 2023-12-20", "1.0.0 - 2023-06-01"],
      ["1.0.2", "1.0.1", "1.0.0"],
    ],
    ["only what is out", ["Unreleased", "1.1.0 (TBC)", "1.0.0"], ["1.0.0"]],
  ])("follows %s", (_, headings, expected) => {
    expect(ids(siteOf(changelogOf(...headings)).timeline)).toEqual(expected);
  });

  test("lets packages without dates take turns", () => {
    const releases = ["a@3", "a@2", "a@1", "b@2", "b@1"].map((id) => ({
      id,
      package: id[0],
      line: id,
      date: null,
    }));
    expect(ids(inOrderOfRelease(releases))).toEqual(["a@3", "b@2", "a@2", "b@1", "a@1"]);
    for (const [index, release] of releases.slice(0, 3).entries()) release.date = `2024-01-0${9 - index}`;
    expect(ids(inOrderOfRelease(releases))).toEqual(["a@3", "b@2", "a@2", "b@1", "a@1"]);
  });
});

describe("the lines that are alive", () => {
  test("are only the newest where one line follows another", () => {
    expect(
      livingIn(
        changelogOf("1.2.0 - 2024-03-01", "1.1.1 - 2024-02-15", "1.1.0 - 2024-02-01", "1.0.0 - 2024-01-01"),
      ),
    ).toEqual(["1.2"]);
    expect(livingIn(changelogOf("1.2.0", "1.1.1", "1.1.0"))).toEqual(["1.2"]);
  });

  test("take in one that got a patch beside a newer line, until half a year has passed", () => {
    const older = ["2.0.0 - 2024-01-01", "1.9.1 - 2024-02-01", "1.9.0 - 2023-06-01"];
    expect(livingIn(changelogOf("2.0.1 - 2024-05-01", ...older))).toEqual(["2.0", "1.9"]);
    expect(livingIn(changelogOf("2.0.1 - 2024-12-01", ...older))).toEqual(["2.0"]);
  });

  test("keep the line before one that has just opened", () => {
    expect(
      livingIn(
        changelogOf(
          "1.3.0 - 2024-05-01",
          "1.2.1 - 2024-04-01",
          "1.2.0 - 2024-02-01",
          "1.1.1 - 2024-04-01",
          "1.1.0 - 2023-10-01",
        ),
      ),
    ).toEqual(["1.3", "1.2", "1.1"]);
  });

  test("are told by backports where there are no dates", () => {
    const release = (version, since, note) => `# v${version}\n## Changelog since v${since}\n- ${note}\n`;
    const fix = "The oven no longer melts its own door.";
    expect(
      livingIn(
        release("1.3.1", "1.3.0", `${fix} (#21)`) +
          release("1.3.0", "1.2.0", "Three.") +
          release("1.2.1", "1.2.0", `${fix} (#22)`) +
          release("1.2.0", "1.1.0", "Two.") +
          release("1.1.1", "1.1.0", "An old fix.") +
          release("1.1.0", "1.0.0", "One."),
      ),
    ).toEqual(["1.3", "1.2"]);
  });
});

describe("an excerpt", () => {
  const list = (name, length) => Array.from({ length }, (_, index) => `- ${name} ${index}.\n`).join("");
  function excerpt(markdown) {
    const site = siteOf(`## 2.0.0\n${markdown}`);
    const { shown, skipped, isWhole } = excerptOf(site.outline(site.catalog.releases[0]).groups, {
      whole: 10,
      highlights: 4,
    });
    return {
      shown: shown.map(({ group, parts, omitted }) => [
        group.title,
        parts.flatMap(({ blocks }) => blocks).length,
        omitted,
      ]),
      skipped: skipped.map(({ title }) => title),
      isWhole,
    };
  }

  test("is the whole of a short release", () => {
    expect(excerpt(`### Fixed\n${list("Crash", 7)}### Added\n${list("Mode", 3)}`)).toEqual({
      shown: [
        ["Fixed", 7, 0],
        ["Added", 3, 0],
      ],
      skipped: [],
      isWhole: true,
    });
  });

  test("of a long release has its breaking changes, then features, and names the rest", () => {
    expect(
      excerpt(
        `### Fixed\n${list("Crash", 20)}### Added\n${list("Mode", 5)}### Breaking Changes\n${list("Gone", 2)}`,
      ),
    ).toEqual({
      shown: [
        ["Breaking Changes", 2, 0],
        ["Added", 2, 3],
      ],
      skipped: ["Fixed"],
      isWhole: false,
    });
  });

  test("names an urgent note that is too long to show", () => {
    expect(excerpt(`### Breaking Changes\n- ${"Very long. ".repeat(500)}\n`).shown).toEqual([
      ["Breaking Changes", 0, 1],
    ]);
  });
});

test("a timeline has ten releases on a page, and always a first page", () => {
  const pages = paginate(Array.from({ length: 21 }), "packages/a");
  expect(pages.map(({ base, number, releases }) => [timelinePath(base, number), releases.length])).toEqual([
    ["packages/a", 10],
    ["packages/a/page/2", 10],
    ["packages/a/page/3", 1],
  ]);
  expect(paginate([], "")).toHaveLength(1);
});
