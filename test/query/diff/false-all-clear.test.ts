// Changelogs whose shape once gave a clean answer that their text contradicts.
import { describe, expect, it } from "vitest";
import { parseChangelog } from "../../../src/index.js";
import { diffReleases, judgeGates, lookUp } from "../../../src/query/index.js";
import { changelogOf } from "../../support/releases.js";

describe("in a changelog without dates", () => {
  const catalog = changelogOf({
    "1.3.1": "- Seal the door (#5)",
    "1.3.0": "- Add a timer",
    "1.2.2": "- Oil it",
    "1.2.1": "- Seal the door (#5)",
    "1.2.0": "- Light it",
  });

  it("a patch whose note comes again in a newer line's patch is a backport", async () => {
    const answers = await Promise.all(["1.2.2", "1.3.0", "1.3.1"].map((at) => lookUp(catalog, 5, { at })));
    expect(answers.map(({ included }) => included)).toEqual([true, false, true]);
  });
});

it("a patch contains the one before it, whatever its link says", async () => {
  const link = (version) => `[${version}](https://github.com/acme/kiln/compare/v1.1.0...v${version})`;
  const catalog = changelogOf({
    [link("1.2.1")]: "- Oil it",
    [link("1.2.0")]: "- Seal it (#5)",
    "1.1.0": "- Light it",
  });
  expect((await lookUp(catalog, 5, { at: "1.2.1" })).included).toBe(true);
});

it("a report has a gap where a file keeps only the backports of old major versions", async () => {
  const catalog = changelogOf({
    "4.2.0 - 2024-11-01": "- Vent it",
    "4.1.0 - 2024-10-01": "- Oil it",
    "3.9.5 - 2024-09-21": "- Seal it",
    "4.0.0 - 2023-10-05": "- Light it",
  });
  expect((await diffReleases(catalog, "3.9.5", "4.1.0")).gaps).toEqual([
    expect.stringContaining("before 4.0.0"),
  ]);
});

it("a numbered pre-release is not taken for a vendor's build of its final release", async () => {
  const catalog = changelogOf({ "4.0.0": "- BREAKING: Drop coal", "3.9.0": "- Light it" });
  await expect(diffReleases(catalog, "4.0.0-0", "4.0.0")).rejects.toThrow("Unknown version");
});

it("a line does not stand for the next line's beta that is numbered in it", async () => {
  const catalog = changelogOf({ "3.0.0": "- Oil it", "2.1.90": "- Drop coal (#5)", "2.1.5": "- Light it" });
  expect(await lookUp(catalog, 5, { at: "2.1" })).toMatchObject({ at: "2.1.5", included: false });
});

it("a major release that points to a migration guide asks for action", async () => {
  const body = "See the [migration guide](https://kiln.example/2).\n\n- Oil it";
  const catalog = changelogOf({ "2.1.0": body, "2.0.0": body, "1.0.0": "- Light it" });
  const { alsoRead } = await diffReleases(catalog, "1.0.0", "2.1.0");
  expect(alsoRead).toMatchObject([{ release: "2.0.0", actionRequired: true }]);
});

it('a note under "Deprecations and Removals" that deprecates nothing is a removal', () => {
  const { entries } = changelogOf({
    "2.0.0": "### Deprecations and Removals\n- The vent stays shut\n- Deprecate coal",
  });
  expect(entries.map(({ inferredKinds }) => inferredKinds)).toEqual([["removal"], []]);
});

it.each([
  "- fix: escape the names CVE-2031-0001",
  "- Edit in a temporary file [CVE-2031-0001]",
  "This release addresses 1 security vulnerability:\n\n- Names leak, CVE-2031-0001",
])("%j states a fix", async (body) => {
  expect((await lookUp(changelogOf({ "1.0.1": body }), "CVE-2031-0001")).fixedIn).toEqual(["1.0.1"]);
});

it("a dated line among backports is a release", () => {
  const text =
    "## 1.6.13 - 2021-02-04\n- Seal it\n\n2.0.6 - 2021-01-28\n\n- Oil it\n\n## 2.0.5 - 2021-01-11\n- Vent it\n## 1.6.12 - 2020-08-19\n## 1.6.11 - 2020-08-11";
  expect(parseChangelog(text).releases.map(({ id }) => id)).toContain("2.0.6");
});

it.each([
  "- Document the risk of weak keys [CVE-2031-0001]",
  "- fix: silence the audit warning about clay CVE-2031-0001",
  "### Security\n- Escape names\n\nCVE-2031-0001 stays open in the old parser.\n\n- Limit sizes",
])("%j states no fix", async (body) => {
  const catalog = changelogOf({ "1.0.1": body, "1.0.0": "- We are not affected by CVE-2031-0001" });
  expect((await lookUp(catalog, "CVE-2031-0001")).fixedIn).toEqual([]);
});

it('"Major changes (breaking)" keeps its mark in a minor release', () => {
  expect(
    changelogOf({ "2.1.0": "### Major changes (breaking)\n- Use port 80" }).entries[0].actionRequired,
  ).toBe(true);
});

it.each([
  ["1.1.0 [BREAKING CHANGE]", "- Seal it", true],
  ["1.1.0", "- Rename the door. This change breaks scripts that name it.", true],
  ["1.1.0", "**Closed issues:**\n\n- Breaking changes with the new door", false],
])("the release %j with %j asks for action: %s", async (title, body, asks) => {
  const { changes, alsoRead } = await diffReleases(
    changelogOf({ [title]: body, "1.0.0": "- Light it" }),
    "1.0.0",
    "1.1.0",
  );
  expect([...changes, ...alsoRead].some(({ actionRequired }) => actionRequired)).toBe(asks);
});

it.each([
  "There is no fix for CVE-2031-0001 yet.",
  "This release does not contain the fix for CVE-2031-0001.",
  "A fix for CVE-2031-0001 is planned for the next release.",
  "Won't fix CVE-2031-0001 on this branch",
  "Cannot fix CVE-2031-0001 without a new door",
  "Attempt to fix CVE-2031-0001",
  "Upgrade to 2.0 to get the fix for CVE-2031-0001",
  "Back out the CVE-2031-0001 fix",
  "CVE-2031-0001: under investigation",
  "Ignore CVE-2031-0001 in the audit until a fix is available",
  "Fix a regression from CVE-2031-0001",
  "We are working on a patch for CVE-2031-0001.",
  "This version is vulnerable to CVE-2031-0001, which is fixed in 1.0.2.",
  "This is a bugfix release. It is still vulnerable to CVE-2031-0001.",
])("the note %j states no fix", async (note) => {
  expect((await lookUp(changelogOf({ "1.0.1": `- ${note}` }), "CVE-2031-0001")).fixedIn).toEqual([]);
});

it.each([
  "### Changed\n\n**Changes for those who write plugins**\n\nRead these:\n\n- feat!: Drop the hook",
  "### Breaking changes\n\n<h4>Config</h4>\n\n- Rename it",
  "**Breaking changes**\n\n*Removals*\n\nThe chute is gone.",
  "Updated the API:\n\n- `seal()` takes a path 💥",
  "| Description | Ref |\n|-|-|\n| Drop coal | #5 (BREAKING) |",
  "- Fix data loss caused by compaction, you must migrate before upgrading",
  "- Heat is in kelvin. This isn't backwards compatible.",
  "- You'll have to rebuild your index.",
  "- Existing tokens must be reissued.",
  "- The rollback API is backwards incompatible",
])("the break in %j is reported", async (body) => {
  const { changes } = await diffReleases(
    changelogOf({ "1.1.0": body, "1.0.0": "- Light it" }),
    "1.0.0",
    "1.1.0",
  );
  expect(changes.some(({ actionRequired }) => actionRequired)).toBe(true);
});

it.each([
  "```{warning}\nBreaking change: the door opens left.\n```",
  "```{admonition} Breaking changes\n- The door opens left\n```",
])("a warning in MyST's fence is no code: %j", async (warning) => {
  const report = await diffReleases(
    changelogOf({ "1.1.0": `- Oil it\n\n${warning}`, "1.0.0": "- Light it" }),
    "1.0.0",
    "1.1.0",
  );
  expect([...report.changes, ...report.alsoRead].some(({ actionRequired }) => actionRequired)).toBe(true);
});

describe("a note that only looks like a copy of one in FROM", () => {
  const words = "the `coal` option of the command line tool and of the library";
  it.each([
    ["- Deprecate `coal()` (#50)", "- Remove `coal()` (#50)"],
    ["- Oil the hinge (#50)", "- **BREAKING:** The door opens left (#50)"],
    ["### Deprecated\n- Support for the `coal` option", "### Removed\n- Support for the `coal` option"],
    [`- Drop Node 14 in ${words} by @ann in #52`, `- Drop Node 18 in ${words} by @ann in #51`],
  ])("%j does not hide %j", async (older, newer) => {
    const catalog = changelogOf({
      "1.9.1 - 2024-03-01": older,
      "2.0.0 - 2024-02-01": newer,
      "1.9.0 - 2024-01-01": "- Light it",
    });
    expect((await diffReleases(catalog, "1.9.1", "2.0.0")).changes).toHaveLength(1);
  });

  it("is kept in a later pre-release too", async () => {
    const catalog = changelogOf({
      "2.0.0-rc.2": "- **BREAKING** Rename the `timeout` option to `deadline` (#50)",
      "2.0.0-rc.1": "- Add the `timeout` option to the door (#50)",
    });
    expect((await diffReleases(catalog, "2.0.0-rc.1", "2.0.0-rc.2")).changes).toMatchObject([
      { actionRequired: true },
    ]);
  });
});

it.each(["- Fix a typo", "- Oil the hinge of the door\n- Paint the roof of the kiln"])(
  "a pre-release's breaking note is a step if the final release only says %j",
  async (final) => {
    const catalog = changelogOf({
      "2.0.0 - 2024-03-01": final,
      "1.0.1 - 2024-02-15": "- Seal it",
      "2.0.0-rc.1 - 2024-02-01":
        "- **BREAKING** Timeouts are in seconds\n- Oil the hinge of the door\n- Paint the roof of the kiln",
      "1.0.0 - 2024-01-01": "- Light it",
    });
    expect((await diffReleases(catalog, "1.0.0", "2.0.0")).steps).toHaveLength(1);
  },
);

it("a major release contains the line before it, though its link skips that", async () => {
  const catalog = changelogOf({
    "[2.0.0](https://github.com/acme/kiln/compare/v1.0.0...v2.0.0) - 2024-03-01": "- Oil it",
    "1.1.0 - 2024-02-01": "- **BREAKING** The door opens left",
    "1.0.0 - 2024-01-01": "- Light it",
  });
  expect((await diffReleases(catalog, "1.0.0", "2.0.0")).steps).toMatchObject([{ release: "1.1.0" }]);
});

describe("a vulnerability", () => {
  const ID = "CVE-2031-0001";
  it.each([
    `### Security\n- ${ID} affects 1.0.0 to 1.1.0 and is fixed in 1.2.0`,
    `### Known vulnerabilities\n- ${ID}: a leak`,
    `### Not fixed\n- ${ID}: a leak`,
    `- Fix CVE-2031-0002; ${ID} remains open`,
    `- Fix CVE-2031-0002. ${ID} will be handled in 1.2.0.`,
    `### Security\n- ${ID} and CVE-2031-0002 are fixed in 1.2.0.`,
    `### Security\n- CVE-2031-0002 is fixed in 1.2.0. ${ID} is also fixed in 1.2.0.`,
    `- Fix CI by adding ${ID} to .trivyignore`,
    `- Fix ${ID} alert by adding it to .trivyignore`,
    `### Security\n- Backports are not planned: ${ID} is fixed in 1.2.0.`,
    `### Security\n- ${ID}: a leak. Like CVE-2031-0002, it is fixed in 1.2.0.`,
    `- Update .trivyignore with ${ID}`,
  ])("is not fixed by %j", async (notes) => {
    expect((await lookUp(changelogOf({ "1.1.0": notes }), ID)).fixedIn).toEqual([]);
  });

  it.each([
    `Fix ${ID} (also fixed in 1.3.1)`,
    `Backport the fix for ${ID}, which was fixed in 1.3.0.`,
    `Fix ${ID}. CVE-2031-0002 will be fixed in 1.2.0.`,
    `Fix ${ID} and remove it from .trivyignore`,
  ])("is fixed by %j", async (note) => {
    expect((await lookUp(changelogOf({ "1.1.1": `- ${note}` }), ID)).fixedIn).toEqual(["1.1.1"]);
  });

  it("that is fixed on two undated lines is not fixed in the release that opens the newer", async () => {
    const catalog = changelogOf({
      "2.0.1": `- Fix a leak (${ID}) (#8)`,
      "2.0.0": "- Oil it",
      "1.2.1": `- Fix a leak (${ID}) (#7)`,
      "1.2.0": "- Light it",
    });
    expect((await lookUp(catalog, ID, { at: "2.0.0" })).explanation).toContain("may be affected");
  });
});

it("a gate cannot judge where a link skips a yanked release that breaks something", async () => {
  const catalog = changelogOf({
    "[1.2.2](https://github.com/acme/kiln/compare/v1.2.0...v1.2.2)": "- Fix the packaging",
    "1.2.1 [YANKED]": "- **BREAKING** The door opens left",
    "1.2.0": "- Light it",
  });
  const report = await diffReleases(catalog, "1.2.0", "1.2.2");
  expect(judgeGates(report, ["action-required"])).toMatchObject({
    outcome: "cannot-judge",
    reasons: [expect.stringContaining("1.2.1")],
  });
  const accepting = await diffReleases(catalog, "1.2.0", "1.2.2", { accept: ["1.2.1"] });
  expect(judgeGates(accepting, ["action-required"]).outcome).toBe("clear");
});

it.each(["Bump clay from 1.2 to 1.9", "clay: 1.2 → 1.9 (#4)", "Remove clay"])(
  "a module's row does not outlive %j",
  async (note) => {
    const catalog = changelogOf({ "1.2.0": `- ${note}`, "1.1.0": "### Dependencies\n- clay: 1.1 → 1.2" });
    const answers = await Promise.all(["1.1.0", "1.2.0"].map((at) => lookUp(catalog, "clay", { at })));
    expect(answers.map(({ version }) => version)).toEqual(["1.2", null]);
  },
);

describe("a gate trips", () => {
  const outcome = async (releases, from, gate) =>
    judgeGates(await diffReleases(changelogOf(releases), from, "2.0.0"), [gate]).outcome;

  it.each([
    ["- There are breaking changes to this release", "action-required"],
    ["### New for 3.12\n- Build wheels\n### Breaking changes\n- The door opens left", "action-required"],
    ["- Oil it\n### Breaking changes\n#### Next steps\n- Rename your config file", "action-required"],
    ["### Limitations\n- Windows 7 is no longer supported", "removal"],
    ["These APIs are planned for removal:\n\n- `vent()` is deprecated", "deprecation"],
    ["### Deprecations scheduled for removal\n- Passing strings to the door", "deprecation"],
    ["- Removed kiln.errors", "removal"],
    ["### Breaking changes\n- No debug information", "action-required"],
    ["- Fixed the timer, which now writes backwards-incompatible versions of its files", "action-required"],
    ["### Known issues\n\n- It jams\n\nIt also removes the deprecated `coal` option.", "removal"],
    ["These are planned for 3.0:\n\n- Remove the `--coal` flag", "deprecation"],
    ["- The hourglass is slow. Users should migrate to the timer.", "deprecation"],
    ["- Rework the door. This is not a backwards compatible change.", "action-required"],
    ["- The minimum supported Python version is now 3.9, as lower versions are EOL", "removal"],
  ])("on %j", async (notes, gate) => {
    expect(await outcome({ "2.0.0": notes, "1.0.0": "- Light it" }, "1.0.0", gate)).toBe("tripped");
  });

  it.each([
    ["The memory leak is gone", "removal"],
    ["Warn when a plugin may cause compatibility issues", "action-required"],
    ["Explain when users should switch to gas", "deprecation"],
    ["Support dropped files in the editor", "removal"],
    ["Removal of a listener no longer throws", "removal"],
    ["Contributors must now sign the agreement", "action-required"],
  ])("not on %j", async (note, gate) => {
    expect(await outcome({ "2.0.0": `- ${note}`, "1.0.0": "- Light it" }, "1.0.0", gate)).toBe("clear");
  });

  it.each([
    "## 2.0.0\n### Coal support was removed from the door\n- Use gas",
    "## 2.0.0 (coal support was removed)\n- Oil it",
    "## 2.0.0 - Coal support was removed (2024-05-01)\n- Oil it",
    "## 2.0.0 (2024-05-01) The coal chute was removed\n- Oil it",
  ])("on a removal that only a title tells of: %j", async (release) => {
    const report = await diffReleases(parseChangelog(`${release}\n## 1.0.0\n- Light it`), "1.0.0", "2.0.0");
    expect(judgeGates(report, ["removal"]).outcome).toBe("tripped");
  });

  it("on a removal whose number a pre-release gave to the deprecation", async () => {
    const releases = {
      "2.0.0": "- Remove the `vent` option (#5) by @ada",
      "2.0.0-rc.1": "- Deprecate the `vent` option (#5) by @ada",
    };
    expect(await outcome(releases, "2.0.0-rc.1", "removal")).toBe("tripped");
  });
});

it("a final release's note in other words hides no breaking note of its pre-release", async () => {
  const catalog = changelogOf({
    "2.0.0": "- Timeouts use seconds everywhere (#5)",
    "2.0.0-rc.1": "- **BREAKING** Rename the door option (#5)",
    "1.0.0": "- Light it",
  });
  expect((await diffReleases(catalog, "1.0.0", "2.0.0")).changes).toHaveLength(2);
});

it("a link that skips a line is right if the new major version repeats that line's fix", async () => {
  const catalog = changelogOf({
    "2.0.1 - 2024-04-01": "- Seal the door (#5)",
    "[2.0.0](https://github.com/acme/kiln/compare/v1.0.0...v2.0.0) - 2024-03-01": "- Oil it",
    "1.1.0 - 2024-02-01": "- Seal the door (#5)",
    "1.0.0 - 2024-01-01": "- Light it",
  });
  expect((await lookUp(catalog, 5, { at: "2.0.0" })).included).toBe(false);
});

it.each([
  ["Make `open()` private", "removal"],
  ["Drop EOL Python 3.7", "removal"],
  ["This upgrade requires a restart.", "action-required"],
])("%j trips the gate %s", async (note, gate) => {
  const catalog = parseChangelog(`## 1.1.0\n### Changed\n- ${note}\n## 1.0.0\n- Light it`);
  expect(judgeGates(await diffReleases(catalog, "1.0.0", "1.1.0"), [gate]).outcome).toBe("tripped");
});

it.each([
  "### Breaking changes\n\nArguments:\n\n- The first is a path\n- Callbacks come last",
  "### Breaking changes\n\n> Node 18 or later\n\nSee the guide.",
  "### Breaking changes\n\nConfig\n^^^^^^\n\n- Rename the door timer",
  "- Oil it\n\nThanks to everyone who contributed!\n\n- Drop Support for Node 14\n- Add Support for Node 22",
  "- Migration required:\n  - Run the script (#1)\n  - Restart the kiln (#2)",
  "- Oil it\n\nReleased on May 4, 2024. Support for Node 14 has been removed.",
  "### Breaking changes\n\nWe thank @ann for the new parser, which rejects tabs.\n\n### Fixed\n\n- Oil it",
  "- Oil it\n\nDrop versions still on Node 14.",
  "- Rework the config to accommodate breaking API changes in 2.0",
])("%j is not passed", async (notes) => {
  const report = await diffReleases(
    parseChangelog(`## 1.1.0\n${notes}\n## 1.0.0\n- Light it`),
    "1.0.0",
    "1.1.0",
  );
  expect(judgeGates(report, ["removal", "action-required"]).outcome).toBe("tripped");
});

it.each([
  ["Highlights are a new timer and dropping support for Ruby 2.3, and much more.", "removal"],
  [
    "This release fixes a cast, updates the docs, bumps the minimum supported Rust version to 1.70.",
    "removal",
  ],
  ["This is the last version that supports Python 3.5.", "deprecation"],
  ["If you pass a tint, you will need to invert the value.", "action-required"],
])("the paragraph %j trips the gate %s", async (text, gate) => {
  const catalog = changelogOf({ "1.1.0": `${text}\n\n- Oil it`, "1.0.0": "- Light it" });
  expect(judgeGates(await diffReleases(catalog, "1.0.0", "1.1.0"), [gate]).outcome).toBe("tripped");
});

it("a release candidate follows the previews of an earlier day", () => {
  const { releases } = changelogOf({
    "2.0.0.rc1 (2031-03-01)": "- BREAKING: Seal it",
    "2.0.0.pre2 (2031-02-01)": "- Oil it",
    "2.0.0.pre (2031-02-01)": "- Light it",
  });
  expect(releases.map(({ id }) => id)).toEqual(["2.0.0.rc1", "2.0.0.pre2", "2.0.0.pre"]);
});

it.each([
  "- Require Flask>=3.0.2",
  "- `pytest` required version is now `9`.",
  "- Updated minimum dependency versions to Laravel 9 and PHP 8.1.",
  "- Raise minSdk from 16 to 21.",
  "- The minimum supported Kiln client version is now v1.80.0",
  "- Update minimum required version of AWS provider",
  "- Replaced `max-lifetime` config with `max-entries`",
  "- `log-query` config now takes a boolean instead of a string",
  "**The ids differ, do not update if you need the old ones:**\n\n- Oil it",
  "- Use Edition 2024 and MSRV 1.85",
  "- Changed the namespace from `Acme\\Kiln` to `Kiln\\Core`.",
  "- `Door` class is now marked as private.",
  "- This release removes the `coal` feature introduced in 1.0.0.",
  "- The signature of `open` was changed.",
  "See [UPGRADING](UPGRADING.md) for details.\n\n- Oil it",
  "### Upgrade considerations from v1 to v2\n#### The door no longer opens left\nPush it.",
  "This version is the last version supporting Python 2.7.\n\n- Oil it",
])("%j trips a gate", async (body) => {
  const report = await diffReleases(changelogOf({ "2.0.0": body, "1.0.0": "- Light it" }), "1.0.0", "2.0.0");
  expect(judgeGates(report, ["action-required", "removal", "deprecation"]).outcome).toBe("tripped");
});

it("a link that skips an undated line is stale", async () => {
  const catalog = changelogOf({
    "[2.0.0](https://github.com/acme/kiln/compare/v1.2.0...v2.0.0) (2031-05-08)": "- Add a timer",
    "1.3.0": "- BREAKING: Seal it",
    "1.2.0": "- Light it",
  });
  expect((await diffReleases(catalog, "1.2.0", "2.0.0")).steps).toHaveLength(1);
});

it("the fix of a yanked release that a link skips may be included", async () => {
  const catalog = changelogOf({
    "[1.2.1](https://github.com/acme/kiln/compare/v1.1.0...v1.2.1)": "- Oil it",
    "1.2.0 [YANKED]": "- Seal it (#5)",
    "1.1.0": "- Light it",
  });
  expect((await lookUp(catalog, 5, { at: "1.2.1" })).included).toBe(null);
});

describe("a patch with a break, which the next line seems to leave out", () => {
  const BREAK = "- BREAKING: The door opens left";
  const link = "[1.3.0](https://github.com/acme/kiln/compare/v1.2.0...v1.3.0)";

  it.each([
    ["by a link", { [link]: "- Vent it", "1.2.1": BREAK }, "cannot-judge"],
    [
      "by a repeated note",
      { "1.4.0": "- Flaky test (#11)", "1.3.0": "- Vent it", "1.2.2": BREAK, "1.2.1": "- Flaky test (#11)" },
      "cannot-judge",
    ],
    ["by its later date", { [`${link} (2031-01-01)`]: "- Vent it", "1.2.1 (2031-06-01)": BREAK }, "clear"],
    ["by standing above it", { "1.3.1": "- Oil it", "1.2.1": BREAK, "1.3.0": "- Vent it" }, "clear"],
  ])("%s", async (_, releases, outcome) => {
    const report = await diffReleases(changelogOf({ ...releases, "1.2.0": "- Light it" }), "1.2.0", "1.3.0");
    expect(judgeGates(report, ["action-required"]).outcome).toBe(outcome);
  });
});

it.each([
  ["### Breaking Changes\n\nPlease see the pull request for more.", "tripped"],
  ["### Breaking Changes\n\nThere are none in this release.", "clear"],
  ["See the [2.0 upgrade notes](2.0.md) for more detail.", "tripped"],
])("the gate over a major release with %j is %s", async (text, outcome) => {
  const catalog = changelogOf({ "2.0.0": `${text}\n\n### Added\n\n- A timer`, "1.0.0": "- Light it" });
  const report = await diffReleases(catalog, "1.0.0", "2.0.0");
  expect(judgeGates(report, ["action-required"]).outcome).toBe(outcome);
});

it.each([
  ["This fixes a crash but breaks backwards compatibility", "tripped"],
  ["This is a breaking change in `next()`.", "tripped"],
  ["_Changed Behaviour_ — the door opens left", "tripped"],
  ["Users upgrading from 1.x should now run the migration", "tripped"],
  ["You should see faster firings after upgrading", "clear"],
  ["Warn when plugins are not ABI compatible with v2", "clear"],
])("the gate over %j is %s", async (note, outcome) => {
  const report = await diffReleases(
    changelogOf({ "1.1.0": `- ${note}`, "1.0.0": "- Light it" }),
    "1.0.0",
    "1.1.0",
  );
  expect(judgeGates(report, ["action-required"]).outcome).toBe(outcome);
});

it("a patch contains an earlier revision that its link overlooks", () => {
  const { releases } = changelogOf({
    "[1.2.2](https://github.com/acme/kiln/compare/v1.2.1...v1.2.2)": "- Oil it",
    "1.2.1.1": "- Seal it",
    "1.2.1": "- Light it",
  });
  expect(releases[0].previous).toBe("1.2.1.1");
});

it.each([
  ["Update clay to v1.0.2 to fix a crack", "tripped"],
  ["Update clay to v1.0.2", "clear"],
])("the missing gate for a lost %j is %s", async (note, outcome) => {
  const catalog = changelogOf({
    "1.2.1 - 2024-03-01": `- ${note}`,
    "2.0.0 - 2024-02-01": "- Vent it",
    "1.2.0 - 2024-01-01": "- Light it",
  });
  expect(judgeGates(await diffReleases(catalog, "1.2.1", "2.0.0"), ["missing"]).outcome).toBe(outcome);
});

it("cannot judge removals where a repeated note alone takes a release out of the history", async () => {
  const catalog = changelogOf({
    "2.1.0": "- Update the labels (#40)",
    "2.0.0": "- Vent it",
    "1.3.0": "- Update the labels (#40)\n- Removed the `--coal` option (#60)",
    "1.2.0": "- Light it",
  });
  expect(judgeGates(await diffReleases(catalog, "1.2.0", "2.1.0"), ["removal"]).outcome).toBe("cannot-judge");
});

it("finds a lost note's counterpart by its number and first line", async () => {
  const note = "- Seal the upper door (#9)";
  const catalog = changelogOf({
    "1.3.1 - 2024-03-02": note,
    "1.2.1 - 2024-03-01": `${note}\n\n  Heat escaped through a gap whenever wet clay lay on the lowest shelf, which cracked many pots.`,
    "1.3.0 - 2024-02-01": "- Vent it",
    "1.2.0 - 2024-01-01": "- Light it",
  });
  const { missing } = await diffReleases(catalog, "1.2.1", "1.3.1");
  expect(missing.map(({ reason }) => reason)).toEqual(["possible-counterpart"]);
});
