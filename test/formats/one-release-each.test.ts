import { describe, expect, it } from "vitest";
import { loadCatalog, parseChangelog } from "../../src/index.js";
import { judgeGates } from "../../src/query/diff/gate.js";
import { diffReleases } from "../../src/query/index.js";
import { tempFolder } from "../support/cli.js";

const BREAK = "## Breaking changes\n\n- Drop coal\n";
const gate = async (catalog, from, to) =>
  judgeGates(await diffReleases(catalog, from, to), ["action-required"]).outcome;
const ids = ({ releases }) => releases.map(({ id }) => id);

describe("a folder with a file for each release", () => {
  const load = (files) =>
    loadCatalog({
      cwd: tempFolder({
        "n/1.0.0.md": "# 1.0.0\n- Light it\n",
        "n/1.2.0.md": "# 1.2.0\n- Time it\n",
        ...files,
      }),
      inputs: ["n"],
    });

  it.each([
    ["1.1.0/README.md", `# 1.1.0\n${BREAK}`],
    ["1.1.0/breaking-changes.md", BREAK],
    ["1.1.0.mdx", BREAK],
    ["1.1.0", BREAK],
    ["v1_1_0.md", BREAK],
    ["release-1-1-0.md", BREAK],
    ["1.1.0.md", "## Python 3.12\n- BREAKING: Drop coal\n"],
    ["1.1.0.md", `# 1.0.0\n${BREAK}`],
    ["1.1.0.md", "# 1.1.0 Breaking Changes\n- Drop coal\n"],
    ["1.1.0.md", "# 1.1.0\n## Upgrade considerations - for all kilns\n- `FUEL` takes a list\n"],
  ])("stops an upgrade for %s with %j", async (name, text) => {
    const catalog = await load({ [`n/${name}`]: text });
    expect(ids(catalog)).toEqual(["1.2.0", "1.1.0", "1.0.0"]);
    expect(await gate(catalog, "1.0.0", "1.2.0")).toBe("tripped");
  });

  it("reports a title that was copied", async () => {
    const { diagnostics } = await load({ "n/1.1.0.md": `# 1.0.0\n${BREAK}` });
    expect(diagnostics).toMatchObject([{ rule: "title-mismatch", source: { file: "n/1.1.0.md", line: 1 } }]);
  });

  it("keeps the version of a release in development, and takes no release from Sphinx's index", async () => {
    const catalog = await load({
      "n/2.0.md": "# Kiln 2.0 release notes - IN DEVELOPMENT\n\n_Unreleased_\n\n- Vent it\n",
      "n/index.rst": "v1.2\n----\n.. toctree::\n\n   1.2.0\n",
    });
    expect(ids(catalog)).toEqual(["2.0", "1.2.0", "1.0.0"]);
    expect(catalog.releases[0].announced).toBe(true);
  });
});

describe("a list of GitHub releases", () => {
  const list = (...releases) =>
    parseChangelog(
      JSON.stringify(
        releases.map((own) => {
          const release = typeof own === "string" ? { tag_name: own } : own;
          return {
            body: `- Seal ${release.tag_name}`,
            html_url: "https://github.com/acme/kiln/releases/tag/x",
            ...release,
          };
        }),
      ),
      { file: "releases.json" },
    );

  it.each([
    [{ body: `## 1.0.0\n#${BREAK}` }, "tripped"],
    [{ body: "## v1.1.0 - Breaking changes\n- Drop coal" }, "tripped"],
    [{ name: "v1.1.0 - BREAKING CHANGES" }, "tripped"],
    [{ body: null }, "cannot-judge"],
    [{ body: "**Full Changelog**: https://github.com/acme/kiln/compare/v1.0.0...v1.1.0" }, "cannot-judge"],
    [{ body: "Please refer to CHANGELOG.md for details." }, "cannot-judge"],
    [{ body: `## 1.1.0\n- Oil it\n## 1.0.0\n#${BREAK}` }, "clear"],
  ])("judges a release with %j as %s", async (fields, outcome) => {
    expect(await gate(list({ tag_name: "v1.1.0", ...fields }, "v1.0.0"), "1.0.0", "1.1.0")).toBe(outcome);
  });

  it.each([
    [
      ["chart-4.1.0", "v1.1.0", "chart-4.0.0", "v1.0.0"],
      ["chart@4.1.0", "chart@4.0.0", "1.1.0", "1.0.0"],
    ],
    [
      ["v2.0.0", "oven-1.0.0"],
      ["2.0.0", "1.0.0"],
    ],
    [
      ["kiln-v2.0.0", "kiln-cli-v0.1.0", "v1.0.0"],
      ["kiln@2.0.0", "kiln@1.0.0", "kiln-cli@0.1.0"],
    ],
    [
      ["v1.3.0", "oven-1.2.1", "v1.2.0"],
      ["1.3.0", "1.2.1", "1.2.0"],
    ],
    [
      ["glaze==0.3.0", "clay_v0.2.0"],
      ["glaze@0.3.0", "clay@0.2.0"],
    ],
    [[{ tag_name: "nightly", name: "Nightly 1.3.0", prerelease: true }, "v1.2.0"], ["1.2.0"]],
  ])("reads the tags %j", (tags, expected) => {
    expect(ids(list(...tags))).toEqual(expected);
  });

  it("withdraws a release whose name says so", () => {
    expect(list({ tag_name: "v1.1.0", name: "v1.1.0 [YANKED]" }).releases[0].yanked).toBe(true);
    expect(list({ tag_name: "v1.1.0", name: "v1.1.0 - Handle yanked crates" }).releases[0].yanked).toBe(
      false,
    );
  });
});

it.each(["[%]", "%"])("tells packages apart that take turns in headings such as %s 1.0.0", (form) => {
  const heading = (name, version) => `## ${form.replace("%", name)} ${version}\n- Seal ${name} ${version}\n`;
  const text =
    heading("server", "1.2.0") +
    heading("cli", "1.1.0") +
    heading("server", "1.0.0") +
    heading("cli", "0.9.0");
  expect(ids(parseChangelog(text))).toEqual(["server@1.2.0", "cli@1.1.0", "server@1.0.0", "cli@0.9.0"]);
});

describe("a file that is named for its release", () => {
  const load = (files) => loadCatalog({ cwd: tempFolder(files), inputs: ["."], config: false, cache: false });

  it.each([
    [
      "1.2.0.txt",
      "= New Features\n\n* Add a timer\n\n    # Kiln 1.2.0\n    fire\n\n    # Kiln 1.3.0\n    heat\n",
    ],
    ["1.2.0.txt", "Ruby 3.9 Officially Supported\n-----------------------------\n\n* Add a timer\n"],
    ["1.2.0.txt", "= New Features\n\n* Add a timer\n\n  1.1.1:\n\n    fire\n\n  1.2.0:\n\n    heat\n"],
    ["1.2.0.adoc", "Kiln Release Notes\n==================\n\n* Add a timer\n"],
  ])("%s holds that release alone: %j", async (name, text) => {
    const { releases, entries } = await load({ [name]: text });
    expect([ids({ releases }), entries.map(({ release }) => release)]).toEqual([["1.2.0"], ["1.2.0"]]);
  });

  it("has RDoc's headings", async () => {
    const { entries } = await load({ "1.2.0.txt": "= Backwards Compatibility\n\n* The door opens left.\n" });
    expect(entries).toMatchObject([{ actionRequired: true }]);
  });

  it("is one with another file's longer spelling", async () => {
    const catalog = await load({ "1.2.md": "- Add a timer\n", "CHANGELOG.md": "## 1.2.0\n- Oil it\n" });
    expect(catalog.entries.map(({ release }) => release)).toEqual(["1.2.0", "1.2.0"]);
  });

  it("may list the releases of its line as bullets", async () => {
    const text = "* 1.2.1 (2024-06-01)\n\n * Oil it\n\n* 1.2.0 (2024-05-01)\n\n * Add a timer\n";
    expect(ids(await load({ "CHANGELOG-1.2.md": text }))).toEqual(["1.2.1", "1.2.0"]);
  });

  it("is no page of the release team", async () => {
    expect(ids(await load({ "1.2.0.md": "- Oil it\n", "1.3-TEAM.md": "# v1.3 Release Team\n" }))).toEqual([
      "1.2.0",
    ]);
  });
});
