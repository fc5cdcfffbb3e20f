import { expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { parseFile } from "../../../src/parse/index.js";
import { YANKED_LATER, YANKED_LINES } from "../../../src/parse/releases/status.js";
import { outline } from "../../formats/markups/read.js";

it.each([
  ["a date with dots around its month", "## 1.2.0 - 1.May.2024\n- Seal it"],
  ["a date bullet that holds the notes", "## 1.2.0\n* Release May 1, 2024\n  * Seal it"],
  ["a date on the line above the text", "## 1.2.0\n_2024-05-01_\n- Seal it"],
  ["a closing byline", "## 1.2.0\n- Seal it\n\n_Released by Ann Lee on 2024-05-01._"],
  ["a date in its last line", "## 1.2.0\n- Seal it\n\nCommits: none\nReleased 2024-05-01"],
  [
    "a bold line above a paragraph",
    "**2024-05-01 - Kiln 1.2.0**\n\nHello.\n\n- Seal it\n\n**2024-04-01 - Kiln 1.1.0**\n\n- Oil it",
  ],
  ["a name in quotes", '* 1.2.0 "gold" -- 2024-05-01 -- Seal it'],
  ["a version in the anchor alone", '<a name="v1.2.0"></a>\n##  (2024-05-01)\n- Seal it'],
  ["a dated line above the headings", "1.2.0 (2024-05-01)\n\n- Seal it\n\n## 1.1.0\n\n## 1.0.0"],
  [
    "a bullet below pending notes",
    "    * Oil it\n* 1.2.0 (May 1, 2024)\n    * Seal it\n* 1.1.0\n    * Vent it",
  ],
])("reads a release with %s", (_, text) => {
  expect(outline("CHANGELOG.md", text)[0]).toBe("1.2.0|2024-05-01|Seal it");
});

it.each(["Next Release (1.2.0)", "TBD - 1.2.0", "1.2.0-dev", "1.2.0-SNAPSHOT"])(
  "takes %j as not yet out",
  (title) => {
    const [release] = parseFile(`## ${title}\n- Seal it\n## 1.1.0\n- Oil it`).releases;
    expect([release.version.slice(0, 5), release.announced]).toEqual(["1.2.0", true]);
  },
);

it("does not take a day among the notes for a version", () => {
  const text = "## 3.2.0\n- Seal it\n\n02.05.2016\n\n- Oil it\n## 1.1.0\n- Vent it";
  expect(parseFile(text).releases.map(({ version }) => version)).toEqual(["3.2.0", "1.1.0"]);
});

it("reads Markdown's links and headings in reStructuredText", () => {
  const text =
    "1.2.0\n=====\n\n## Small things\n\n* Seal [the door](https://kiln.example) (:tickets:`#2, #4`)\n";
  expect(outline("CHANGES.rst", text)).toEqual(["1.2.0||Seal the door"]);
});

it("reads both ends of a range that is written with a hyphen", () => {
  expect(parseFile("## 1.2.0-1.2.3\n- Seal it").releases.map(({ version }) => version)).toEqual([
    "1.2.0",
    "1.2.3",
  ]);
});

it("reads a title of two letters in reStructuredText", () => {
  expect(outline("CHANGES.rst", "1.2.0\n=====\n\nS3\n--\n\n* Seal it\n")).toEqual(["1.2.0||Seal it"]);
});

it("does not put new notes in an old release whose version a sibling module has reached", () => {
  const text =
    "## [1.1.0/0.2.0] - 2024-05-01\n- Seal it\n## [1.0.0] - 2022-01-01\n- Oil it\n## [0.2.0] - 2021-01-01\n- Vent it";
  expect(outline("CHANGELOG.md", text)).toEqual([
    "1.1.0|2024-05-01|Seal it",
    "1.0.0|2022-01-01|Oil it",
    "0.2.0|2021-01-01|Vent it",
  ]);
});

it("reads a name that goes on from the repository's as another package", () => {
  const text = "## kiln_macros 1.0.1 - 2024-05-01\n- Seal it\n## 1.0.0 - 2024-01-01\n- Oil it";
  const { releases } = parseFile(text, { repository: "https://github.com/acme/kiln" });
  expect(releases.map((release) => release.package)).toEqual(["kiln_macros", null]);
});

it("reads a heading that is repeated at once with the project's name as one", () => {
  expect(outline("CHANGELOG.md", "# 1.2.0 (2024-05-01)\n# kiln 1.2.0 (2024-05-01)\n- Seal it")).toEqual([
    "1.2.0|2024-05-01|Seal it",
  ]);
});

it("keeps a date out of the paragraph that follows it at once", () => {
  expect(outline("CHANGELOG.md", "## 1.2.0\n_2024-05-01_\nFix the door")).toEqual([
    "1.2.0|2024-05-01|Fix the door",
  ]);
});

it("reads releases that are bullets in reStructuredText, with or without a separator", () => {
  const text = "Changes\n=======\n\n* 1.2.0 (2024-05-01)\n\n  * Seal ``it``\n\n* 1.1.0 Oil it\n";
  expect(outline("CHANGES.rst", text)).toEqual(["1.2.0|2024-05-01|Seal it", "1.1.0||Oil it"]);
});

it.each([
  "## 1.2.0 (never released)",
  "## 1.2.0 (Skipped)",
  "## 1.2.0 BROKEN, DO NOT USE",
  "## 1.2.0\n- Never released due to a bad tag.",
  "## 1.2.0\n\n*Duplicate of 1.1.0. Do not use.*",
  "## 1.2.0 (not released due to a bad tag)",
  "## 1.2.0\n\nThis version was pulled due to an error.",
  "## 1.2.0\n\nNote: This release was deleted from PyPI.",
])("takes %j for yanked, since nobody can install it", (text) => {
  expect(parseFile(text).releases[0].yanked).toBe(true);
});

it("settles day and month by the usual order, though one date slips", () => {
  const dates = ["06/02/2024", "15/08/2023", ...[17, 16, 15, 14, 13].map((day) => `01/${day}/2023`)];
  const { releases } = parseFile(dates.map((date, index) => `## 1.${9 - index}.0 (${date})`).join("\n"));
  expect(releases.slice(0, 2).map(({ date }) => date)).toEqual(["2024-06-02", "2023-08-15"]);
});

it("files no older notes under the last release", () => {
  const above = "## 1.2.0\n- Seal it\n\n";
  expect(outline("CHANGELOG.md", `${above}## Pre 1.0\n- Oil it`)).toEqual(["1.2.0||Seal it"]);
  expect(outline("CHANGELOG.md", `${above}## Previous\n- 1.1.0: Oil it`)).toEqual([
    "1.2.0||Seal it",
    "1.1.0||Oil it",
  ]);
  expect(outline("CHANGELOG.md", `${above}## Older Versions:\n### Added\n- Oil it`)).toEqual([
    "1.2.0||Seal it",
  ]);
});

it("takes an undated release that links to the pending notes for not yet out", () => {
  const text = (date) =>
    `## [v1.2][UNRELEASED]${date}\n\n[UNRELEASED]: https://github.com/acme/kiln/compare/v1.1...HEAD`;
  expect(["", " - 2024-05-01"].map((date) => parseFile(text(date)).releases[0].announced)).toEqual([
    true,
    undefined,
  ]);
});

it("reads or reports a heading with notes above the newest release", () => {
  const read = (title) =>
    parseFile(`# Log\n## ${title}\n### Breaking changes\n- Seal it\n## 1.1.0\n- Oil it`);
  expect(read("Version [Unreleased]").releases[0].version).toBe("unreleased");
  expect(read("Spring")).toMatchObject({
    entries: [{ release: null, actionRequired: true }, {}],
    diagnostics: [{ rule: "doubtful-release", source: { line: 2 } }],
  });
});

it("reports changes since a version that name no release of their own", () => {
  const { entries, diagnostics } = parseFile("## 1.2.0\n- Seal it\n## Changes since v1.0.0:\n- Oil it");
  expect([entries[1].release, diagnostics[0].rule]).toEqual([null, "doubtful-release"]);
});

it("takes no long indented bullet of a release for a code comment", () => {
  const long = "Door::open, Door::close, Door::lock and Door::unlock are now all const";
  expect(outline("CHANGELOG.md", `# 2024-05-01 version 1.2.0\n\n  * ${long}\n  * oil it`)).toEqual([
    `1.2.0|2024-05-01|${long}|oil it`,
  ]);
});

it("reads a heading with its version and date left open as the pending notes", () => {
  expect(outline("NEWS.md", "## kiln 3.X (202X-XX-XX)\n- Seal it\n## kiln 3.1.0 (2024-05-01)")[0]).toBe(
    "unreleased||Seal it",
  );
});

it("keeps a change that stands between the title and the newest release", () => {
  const read = (list) => parseFile(`# Log\n\n${list}\n\n## 1.1.0`).entries.map(({ text }) => text);
  expect(read("- A wider door\n- Improve the fan")).toEqual(["A wider door", "Improve the fan"]);
  expect(read("- Added for new features\n- Fixed for bugs")).toEqual([]);
});

it("reads a bare version whose text follows at once", () => {
  const text =
    "v1.2.0\n  Bugfix release\n  - Seal [it](https://kiln.example)\n\nv1.1.0\n  Bugfix release\n  - Oil it";
  expect(outline("CHANGELOG.md", text)).toEqual(["1.2.0||Seal it", "1.1.0||Oil it"]);
});

it("takes a date of question marks for not yet out", () => {
  expect(parseFile("## 2.0.0 (20??-??-??)").releases[0].announced).toBe(true);
});

it("reads the tag of another package among plain versions", () => {
  const { releases, diagnostics } = parseFile(
    "# 1.3.0\n- Seal it\n# kiln-cli-0.2.0\n- Oil it\n# 1.2.0\n- Vent it",
  );
  expect([releases.map((release) => release.package), diagnostics]).toEqual([[null, "kiln-cli", null], []]);
});

it("reports a date that opens the first note alone, and takes it for no release's", () => {
  const read = (list) => parseFile(`## 1.2.0\n${list}`);
  expect(read("* 20/02/2015 Seal it\n* Oil it")).toMatchObject({
    releases: [{ date: null }],
    diagnostics: [{ rule: "bad-date" }],
  });
  expect(read("* 20/02/2015 Seal it\n* 19/02/2015 Oil it").diagnostics).toEqual([]);
});

it("reads a first heading that names the branch as the pending notes, at any level", () => {
  expect(outline("CHANGELOG.md", "# master\n* Seal it\n## 1.1.0")).toEqual(["unreleased||Seal it", "1.1.0|"]);
});

it.each([
  "## 1.2.1 (1.2.0 failed, do not use)",
  "## 1.2.0 (1.1.9 was never published)",
  "## 1.2.0 - Remove APIs we do not use",
  "## 1.2.0\n- Warn if the version is yanked",
  "## 1.2.0\n\nIf you are on Python 2, do not use this release.",
])("does not take %j for yanked", (text) => {
  expect(parseFile(text).releases[0].yanked).toBe(false);
});

it("reports a month that is mistyped between dashes", () => {
  expect(parseFile("## 1.2.0 (4-Augs-2019)\n- Seal it").diagnostics).toMatchObject([{ rule: "bad-date" }]);
});

it.each(YANKED_LINES.flatMap(({ examples }) => examples))(
  "takes a release that opens with %j as yanked",
  (line) => {
    expect(parseFile(`## 1.2.0\n\n${line}\n\n- Seal it`).releases[0].yanked).toBe(true);
  },
);

it.each([
  "Do not use 1.1.0.",
  "Re-release, as the tag was broken.",
  "clay 1.2.0 was yanked, so we pin 1.1.",
  "Version 1.1.0 was yanked.",
  "Do not use this version with coal.",
  "This release is broken on Mars.",
])("does not take a release that opens with %j as yanked", (line) => {
  expect(parseFile(`## 1.2.0\n\n${line}\n\n- Seal it`).releases[0].yanked).toBe(false);
});

it.each([
  ["[REMOVED] 1.2.0 - 2024/05/01", { version: "1.2.0", date: "2024-05-01", yanked: true }],
  ["(1.2.0) UNRELEASED", { version: "1.2.0", announced: true }],
  ["[20240501]", { version: "20240501" }],
])("reads the heading %j", (title, release) => {
  expect(parseFile(`## ${title}\n- Seal it`).releases[0]).toMatchObject(release);
});

it("dates a release whose notes are divided by day with the last of them", () => {
  const text = "## 1.2.0\n\n2024-04-01:\n\n- Seal it\n\n2024-05-01:\n\n- Oil it";
  expect(parseFile(text).releases[0].date).toBe("2024-05-01");
});

it.each([
  ["[1.2.0] [BREAKING CHANGE] - 2024-05-01", "BREAKING CHANGE"],
  ["1.2.0 (2024-05-01) - BREAKING CHANGE", "BREAKING CHANGE"],
  ["1.2.0 (CVE-2031-0001)", "CVE-2031-0001"],
])("keeps the warning in the heading %j as prose", (title, words) => {
  const [{ prose }] = parseFile(`## ${title}\n- Seal it`).releases;
  expect(prose).toMatchObject([{ markdown: words, source: { line: 1 } }]);
});

it.each([
  ["a colon", (version) => `${version}:\n`],
  ["a name", (version) => `**Kiln ${version}**\n`],
  ["a title", (version) => `${version} - The big one\n`],
  ["a date and an introduction", (version) => `kiln v${version}\n2024-05-01\n\nWhat is in it?\n`],
  ["a date before it, in a bullet", (version) => `- **May.1.24**: ${version}\n `],
  ["a date as the heading above it", (version) => `2024-05-01\n====\nv${version}\n`],
])("reads each version with %s, though no blank line is above it", (_, title) => {
  const versions = ["1.2.0", "1.1.0", "1.0.0"];
  const parsed = parseFile(versions.map((version) => `${title(version)} - Seal it`).join("\n"));
  expect(parsed.entries.map(({ release, text }) => `${parsed.releases[release].version} ${text}`)).toEqual(
    versions.map((version) => `${version} Seal it`),
  );
});

it("takes a version that opens a wrapped line for the rest of its note", () => {
  expect(parseFile("1.2.0\n- Seal it\n\n1.1.0\n- Fire with clay\n3.2.0 or later").entries).toHaveLength(2);
});

it.each([
  ["== HEAD\n* Oil it\n\n== Version 1.2.0\n* Seal it\n\n== Version 1.1.0\n* Vent it", "unreleased"],
  ["kiln 28 (2024-05-01)\n\n  - Oil it\n\nkiln 26.1 (2024-04-01)\n\n  - Seal it", "28"],
  ["v1.3.0: I reject your heat and substitute my own\n\t- Oil it\n\nv1.2.0: Gold\n\t- Seal it", "1.3.0"],
  [
    "* Version history:\n    - 1.3 [May 1, 2024]\n        . Oil it\n    - 1.2 [April 1, 2024]\n        . Seal it",
    "1.3",
  ],
  ["* Release 1.4.next in progress\n  * Oil it\n* Release 1.3.250 2024-05-01\n  * Seal it", "unreleased"],
  [
    "* Version 1.2 (2024-05-01)\n\n** Fixed the hinge, the latch:\nOil it\n\n* Version 1.1 (2024-04-01)\n\n** Seal it",
    "1.2",
  ],
])("finds the newest release of %j", (text, version) => {
  expect(outline("NEWS", text)[0]).toMatch(new RegExp(`^${version}\\|.*Oil it$`));
});

it("keeps the warning in a plain text's title", () => {
  const text = "1.2.0 (2024-05-01) [BREAKING CHANGE]\n\t- Seal it\n\n1.1.0 (2024-04-01)\n\t- Oil it";
  expect(parseChangelog(text, { file: "CHANGELOG.TXT" }).releases[0].prose).toMatchObject([
    { markdown: "BREAKING CHANGE" },
  ]);
});

it("leaves out a sibling module's version in a file without dates", () => {
  const { entries } = parseFile("## [0.21.1] / [0.5.0]\n- Seal it\n## 0.5.0\n- Oil it");
  expect(entries.map(({ text }) => text)).toEqual(["Seal it", "Oil it"]);
});

it("keeps the releases of a project's earlier name among plain lines", () => {
  const release = (title) => `${title}\n2024-05-01\n\nWhat is in it?\n- Seal it\n`;
  const text = ["kiln v1.3", "kiln v1.2", "kiln v1.1", "oven v1.0"].map(release).join("\n");
  expect(parseFile(text).releases.map(({ version }) => version)).toEqual(["1.3", "1.2", "1.1", "1.0"]);
});

const yankedAfter = (line) =>
  parseFile(`## 1.2.1\n\n${line}\n\n## 1.2.0\n- Seal it`).releases.map(({ yanked }) => yanked);

it.each(YANKED_LATER.flatMap(({ examples }) => examples))("takes the release before %j as yanked", (line) => {
  expect([yankedAfter(line), yankedAfter(`- ${line}`)]).toEqual([
    [false, true],
    [false, true],
  ]);
});

it.each(["Avoid clay, since clay 1.2.0 was yanked", "Bump clay from 1.2.0, which was yanked"])(
  "takes %j for a dependency's withdrawal",
  (note) => {
    expect(yankedAfter(`- ${note}`)).toEqual([false, false]);
  },
);

it("takes a release whose only bullet says so as yanked", () => {
  expect(parseFile("## 1.2.0\n- This release was yanked from PyPI").releases[0].yanked).toBe(true);
});

it.each(["202?-??-??: v1.2.0", "1.2.0, xx-yy-zzzz", "1.2.0 / ?? (future release)"])(
  "%j is announced",
  (title) => {
    const [newest] = parseFile(`## ${title}\n- Seal it\n## 1.1.0 (2024-01-01)\n- Light it`).releases;
    expect(newest).toMatchObject({ version: "1.2.0", announced: true });
  },
);

it("reads numbered releases whose text is indented and signed with a place and a day", () => {
  const { releases, entries } = parseFile(
    [
      "## CHANGES WITH 38:",
      "    Breaking Changes:",
      "        * Seal the door.",
      "    Other Changes:",
      "        * Oil the hinge.",
      "## CHANGES WITH 37:",
      "        * Add a timer.",
      "        - Berlin, 2024-05-01",
    ].join("\n\n"),
  );
  expect(releases.map(({ version, date }) => `${version} ${date}`)).toEqual(["38 null", "37 2024-05-01"]);
  expect(entries.map(({ text, actionRequired }) => [text, actionRequired])).toEqual([
    ["Seal the door.", true],
    ["Oil the hinge.", false],
    ["Add a timer.", false],
  ]);
});
