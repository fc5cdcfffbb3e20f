import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { isGuideName } from "../../src/formats/guides/names.js";
import { readUpgradeTitle, UPGRADE_FORMS } from "../../src/formats/guides/titles.js";
import { loadCatalog } from "../../src/index.js";
import { diffReleases, judgeGates, lookUp } from "../../src/query/index.js";
import { runCli, tempFolder } from "../support/cli.js";

const logOf = (...versions) =>
  versions.map((version) => `## ${version}\n\n- Oil hinge ${version}\n`).join("\n");
const LOG = logOf("3.0.0", "2.1.0", "2.0.1", "2.0.0", "2.0.0-rc.1", "1.1.0", "1.0.0");
const STEP = "Rename `door` to `hatch` in your config.";
const GUIDE = `# Upgrade guide\n\n## From v1 to v2\n\n- ${STEP}\n- Empty the kiln first.\n`;

const load = (files, inputs) =>
  loadCatalog({ cwd: tempFolder({ "CHANGELOG.md": LOG, ...files }), inputs, cache: false });

async function placesOf(files, inputs) {
  const { releases } = await load(files, inputs);
  return releases.flatMap(({ id, prose }) => prose.map(({ section }) => `${id}: ${section.join(" > ")}`));
}

const guideOf = (...headings) => ({
  "UPGRADING.md": headings.map((one) => `${one}\n\n${STEP}\n`).join("\n"),
});

describe("titles", () => {
  const read = (title) => readUpgradeTitle(title, (name) => name === "kiln");

  it.each(UPGRADE_FORMS.flatMap(({ form, examples }) => examples.map((title) => [title, form])))(
    "reads %s",
    (title, form) => expect(read(title)).toEqual({ version: "2.0", form, hasOtherName: false }),
  );

  it.each([
    "1. Switch to 2 doors",
    "Upgrade step 2",
    "Ruby 1.9+",
    "Spring Boot 4.0",
    "Upgrading to Rails 7",
    "Migrating from Jest 2",
    "Migrating to OAuth 2.0",
    "Downgrading from 3.0 to 2.0",
    "Update PHP to 8.1",
    "Upgrading from versions 1.3 and later",
    "Migrating from Oven to Kiln",
  ])("takes %s for no upgrade of the project", (title) => expect(read(title)).toBeUndefined());
});

describe("the release of a section", () => {
  it.each([
    ["From v1 to v2", "2.0.0"],
    ["[2024-02-20] 2.0.x to 2.1.x", "2.1.0"],
    ["Upgrading from 1.x", "2.0.0"],
    ["Upgrading from 2.0.0", "2.0.1"],
    ["Upgrading to 2.0.0-rc.1", "2.0.0-rc.1"],
    ["Upgrading from 2.0.0-rc.1", "2.0.0"],
    ["Upgrading to 2.5", "3.0.0"],
    ["Upgrading to 1.0", "1.0.0"],
    ["2.x - 3.x", "3.0.0"],
    ["Version 3", "3.0.0"],
    ["Breaking change notice for version 2.1.0", "2.1.0"],
    ["From Oven 2 to Oven 3", "3.0.0"],
  ])("%s: %s", async (title, id) => {
    expect(await placesOf(guideOf(`## ${title}`))).toEqual([`${id}: ${title}`]);
  });

  it.each(["Upgrading to 4.0", "Upgrading to 0.9"])("is none for %s, and that is said", async (title) => {
    const { releases, diagnostics } = await load(guideOf(`## ${title}`));
    expect(releases.flatMap(({ prose }) => prose)).toEqual([]);
    expect(diagnostics).toMatchObject([{ rule: "stray-text", source: { file: "UPGRADING.md", line: 3 } }]);
  });

  it("holds for the headings below it and beside it, up to the next upgrade", async () => {
    const guide = guideOf(
      "## Upgrading to 2.1",
      "### 2.0.x",
      "### Clay updated to 3.0",
      "## Removed options",
      "## Upgrading to Rails 3",
      "## Upgrading to 1.1",
    );
    expect(await placesOf(guide)).toEqual([
      "2.1.0: Upgrading to 2.1",
      "2.1.0: Upgrading to 2.1 > 2.0.x",
      "2.1.0: Upgrading to 2.1 > Clay updated to 3.0",
      "2.1.0: Upgrading to 2.1 > Removed options",
      "1.1.0: Upgrading to 1.1",
    ]);
  });

  it("comes from the file's name, unless a heading names another", async () => {
    const text = `${STEP}\n\n## Table of contents\n\n- Doors\n\n## From 2.0.0 to 2.0.1\n\n${STEP}\n`;
    expect(await placesOf({ "docs/UPGRADE-2.0.md": text })).toEqual([
      "2.0.1: From 2.0.0 to 2.0.1",
      "2.0.0: Upgrade guide",
    ]);
  });

  it("comes from the front matter, and a later release takes only its own section", async () => {
    const { "UPGRADING.md": text } = guideOf("## Doors (v2.1.0)", "## Fans");
    expect(
      await placesOf({ "docs/guide/migration.md": `---\ntitle: Migrating to v2\n---\n${text}` }),
    ).toEqual(["2.1.0: Doors (v2.1.0)", "2.0.0: Migrating to v2 > Fans"]);
  });

  it("keeps a heading that has no text, and asks nothing for what is new", async () => {
    const text = `## 2.0\n### Removed the fan\n### What's new\n#### Timer\n${STEP}\n#### Data changes\n${STEP}\n`;
    const { releases } = await load({ "UPGRADING.md": text });
    expect(releases.flatMap(({ prose }) => prose).map(({ role, markdown }) => [role, markdown])).toEqual([
      ["action-required", "Removed the fan"],
      ["other", STEP],
      ["action-required", STEP],
    ]);
  });

  it("is found in reStructuredText, with its line", async () => {
    const { releases } = await load({
      "UPGRADE.rst": "1.x to 2.0\n==========\n\nCall :func:`fire` first.\n",
    });
    expect(releases.flatMap(({ prose }) => prose)).toMatchObject([
      { markdown: "Call `fire` first.", source: { line: 4 } },
    ]);
  });
});

describe("which files are guides", () => {
  it.each([
    ["UPDATING.md", true],
    ["migrateToV3.md", true],
    ["Documentation/Kiln 5.0 Migration Guide.md", true],
    ["docs/upgrading/v7.md", true],
    ["docs/Pro-3.0-Upgrade.md", false],
    ["docs/migrate-from-oven.md", false],
    ["docs/migrate-to-kiln.md", false],
    ["docs/how-to-upgrade-kiln.md", true],
    ["docs/migrations/01-why.md", false],
  ])("%s: %s", (path, expected) => expect(isGuideName(`/kiln/${path}`)).toBe(expected));

  it("takes no page number for a version, and no guide of something else", async () => {
    const files = {
      "docs/03-migration.md": STEP,
      "docs/helm/upgrading.md": GUIDE,
      "docs/migrations.md": `## 2.0\n${STEP}`,
    };
    expect(await placesOf(files)).toEqual([]);
  });

  it("takes one that is named beside a changelog, and leaves one that is not named", async () => {
    const files = { "UPGRADING.md": GUIDE };
    expect(await placesOf(files, ["CHANGELOG.md", "UPGRADING.md"])).toEqual(["2.0.0: From v1 to v2"]);
    expect(await placesOf(files, ["*.md"])).toEqual(["2.0.0: From v1 to v2"]);
    expect(await placesOf(guideOf("## 2.0.0"), ["CHANGELOG.md", "UPGRADING.md"])).toEqual(["2.0.0: 2.0.0"]);
    expect(await placesOf(files, ["CHANGELOG.md"])).toEqual([]);
    expect(await placesOf({ ...files, "go.mod": "" }, ["."])).toEqual(["2.0.0: From v1 to v2"]);
  });

  it("reads one that is the only input as a changelog", async () => {
    expect((await load({ "UPGRADING.md": LOG }, ["UPGRADING.md"])).releases).toHaveLength(7);
  });

  it("leaves a list of breaking changes among the inputs a changelog", async () => {
    const text = "## 4.0.0 - 2024-05-01\n\n- Removed the fan\n";
    const inFolder = await load({ "changelog/breaking-changes.md": text });
    const named = await load({ "BREAKING_CHANGES.md": text }, ["CHANGELOG.md", "BREAKING_CHANGES.md"]);
    expect([inFolder, named].map(({ releases }) => releases[0].id)).toEqual(["4.0.0", "4.0.0"]);
  });

  it("passes over one that cannot be read, and names it", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": LOG, "UPGRADING.md": Buffer.from(`${GUIDE}é`, "latin1") });
    const { status, stderr } = await runCli(["diff", "1.0.0", "1.1.0"], { cwd });
    expect([status, stderr]).toEqual([0, expect.stringContaining("Did not read UPGRADING.md, because")]);
  });

  it("gives each package its own, and the root's to the one that the project is named after", async () => {
    const files = { "package.json": '{"workspaces":["packages/*"]}', "UPGRADING.md": GUIDE };
    for (const name of ["fan", "kiln"]) {
      files[`packages/${name}/package.json`] = JSON.stringify({ name });
      files[`packages/${name}/CHANGELOG.md`] = LOG;
    }
    const cwd = tempFolder({ ...files, "packages/kiln/docs/upgrading.md": GUIDE });
    const { releases } = await loadCatalog({ cwd, cache: false });
    const withProse = (all) => all.filter(({ prose }) => prose.length > 0).map(({ id }) => id);
    expect(withProse(releases)).toEqual(["kiln@2.0.0"]);
    const named = await loadCatalog({ cwd, repository: "https://github.com/acme/fan", cache: false });
    expect(withProse(named.releases)).toEqual(["fan@2.0.0", "kiln@2.0.0"]);
  });
});

describe("in answers", () => {
  async function outcomeOf(files, from, to, gate = "action-required") {
    return judgeGates(await diffReleases(await load(files), from, to), [gate]).outcome;
  }

  it.each([
    ["names no release", { "docs/guide/upgrading.md": STEP }],
    ["is for another program", guideOf("## Migrating to Oven 2")],
    ["cannot be read", { "UPGRADING.md": Buffer.from(`${GUIDE}é`, "latin1") }],
  ])("keeps the library from judging a major upgrade if it %s", async (_, files) => {
    expect(await outcomeOf(files, "1.1.0", "2.0.1")).toBe("cannot-judge");
    expect(await outcomeOf(files, "1.1.0", "2.0.1", "advisory")).toBe("clear");
    expect(await outcomeOf(files, "2.0.0", "2.1.0")).toBe("clear");
  });

  it("is a gap on the way to a pre-release of the release that has its steps", async () => {
    const files = { "UPGRADING.md": GUIDE };
    expect(await outcomeOf(files, "1.1.0", "2.0.0-rc.1")).toBe("cannot-judge");
    expect(await outcomeOf(files, "1.1.0", "2.0.0")).toBe("tripped");
    expect(await outcomeOf(files, "2.0.0-rc.1", "1.1.0")).toBe("clear");
  });

  it.each([
    [["2.0.0", "2.0rc1", "1.0.0"], "1.0.0", "2.0rc1"],
    [["2.0.1", "2.0.0 [YANKED]", "2.0.0-rc.1", "1.0.0"], "1.0.0", "2.0.0-rc.1"],
    [["2.0.0", "2.0.0-rc.1", "2.0.0-beta.1", "1.0.0"], "2.0.0-beta.1", "2.0.0-rc.1"],
  ])("is a gap for every forerunner of that release, in %j", async (versions, from, to) => {
    expect(await outcomeOf({ "CHANGELOG.md": logOf(...versions), "UPGRADING.md": GUIDE }, from, to)).toBe(
      "cannot-judge",
    );
  });

  it("is named beside any other report if it is for no known release", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": LOG, ...guideOf("## Migrating to Oven 2") });
    expect((await runCli(["diff", "1.0.0", "1.1.0"], { cwd })).stderr).toContain("Read UPGRADING.md too");
  });

  it.each([
    ["Upgrading to 4.0", "tripped"],
    ["Upgrading from 3.x", "tripped"],
    ["Upgrading to 2024.1", "clear"],
  ])("takes the pending notes for the next release: %s", async (title, outcome) => {
    const files = { "CHANGELOG.md": `## Unreleased\n\n- Add a fan\n\n${LOG}`, ...guideOf(`## ${title}`) };
    expect(await outcomeOf(files, "3.0.0", "unreleased")).toBe(outcome);
  });

  it("has a step for each guide, however short, but none for one that asks nothing", async () => {
    const catalog = await load({
      "UPGRADING.md": "## 2.0\n\nCall open.\n\n## 2.1\n\nNo changes are needed.\n",
      "docs/migration.md": "## 2.0\n\nJust rotate the keys.\n",
    });
    const { alsoRead } = await diffReleases(catalog, "1.0.0", "3.0.0");
    expect(alsoRead.map(({ sentence }) => sentence).sort()).toEqual(["Call open.", "Just rotate the keys."]);
  });

  it("does not bring back what was removed", async () => {
    const catalog = await load({
      "CHANGELOG.md": `${logOf("3.0.0")}\n## 2.0.0\n\n- Removed \`fireKiln()\`.\n\n${logOf("1.0.0")}`,
      "UPGRADING.md": "## 3.0\n\n`fireKiln()` is deprecated.\n",
    });
    expect((await lookUp(catalog, "fireKiln()", { at: "3.0.0" })).stage).toBe("removed");
  });

  it("changes no release's base", async () => {
    const fix = "- Fix a crash when the door opens while the fan still runs\n";
    const text = `## 2.0.2\n${fix}\n${logOf("2.0.1", "2.0.0")}\n## 1.9.1\n${fix}\n${logOf("1.9.0")}`;
    const { releases } = await load({ "CHANGELOG.md": text, ...guideOf("## Upgrading to 1.9.1") });
    expect(releases.find(({ id }) => id === "2.0.0").previous).toBe("1.9.0");
  });

  it("is a step that trips the gate until it is accepted", async () => {
    const catalog = await load({ "UPGRADING.md": GUIDE });
    const outcome = async (from, to, accept) =>
      judgeGates(await diffReleases(catalog, from, to, { accept }), ["action-required"]).outcome;
    const { alsoRead, steps } = await diffReleases(catalog, "1.1.0", "2.0.1");
    expect(alsoRead).toMatchObject([{ sentence: `${STEP} […]`, source: { file: "UPGRADING.md", line: 5 } }]);
    expect(steps).toEqual([{ release: "2.0.0", changes: [], prose: [alsoRead[0].id] }]);
    expect(await outcome("1.1.0", "2.0.1")).toBe("tripped");
    expect(await outcome("1.1.0", "2.0.1", [alsoRead[0].id])).toBe("clear");
    expect(await outcome("2.0.0", "3.0.0")).toBe("clear");
  });

  it("is no part of a release's notes, and `release` leaves it alone", async () => {
    const cwd = tempFolder({
      "CHANGELOG.md": `## Unreleased\n\n- Add a fan\n\n${LOG}`,
      "UPGRADING.md": GUIDE,
    });
    expect((await runCli(["notes", "2.0.0"], { cwd })).stdout).toBe("- Oil hinge 2.0.0\n");
    const { status, stderr } = await runCli(
      ["release", "3.1.0", "-i", "CHANGELOG.md", "-i", "UPGRADING.md"],
      { cwd },
    );
    expect([status, stderr.includes("UPGRADING")]).toEqual([0, false]);
    expect(readFileSync(join(cwd, "UPGRADING.md"), "utf8")).toBe(GUIDE);
  });
});
