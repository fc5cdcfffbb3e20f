import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findChangelogs } from "../../src/inputs/discover.js";
import { loadCatalog, loadProject } from "../../src/inputs/index.js";
import { changelog } from "../support/changelog.js";
import { tempFolder, writeFiles } from "../support/cli.js";

const filesOf = async (options) =>
  (await loadCatalog(options)).releases.map(({ source }) => source.file).sort();

/** A folder in which each of these files is a changelog with a version of its own. */
const folderOf = (...names) =>
  tempFolder(Object.fromEntries(names.map((name, index) => [name, changelog(`1.${index}.0`)])));

describe("with no input", () => {
  it.each([
    "CHANGELOG.md",
    "changelog.md",
    "ChangeLog",
    "CHANGES.md",
    "History.markdown",
    "CHANGELOG/1.md",
    "NEWS.md",
    "docs/changelog.md",
    "content/a.md",
    "doc/CHANGELOG.md",
    "doc/en/changelog.rst",
    "docs/source/about/changes.md",
    "docs/community/release-notes.md",
    "docs/versionhistory.md",
    "VERSION_HISTORY.md",
  ])("finds %s", async (name) => {
    expect(await filesOf({ cwd: folderOf(name, "README.md", "notes.md") })).toEqual([name]);
  });

  it("takes an archive, but no translation, news or content beside a changelog", async () => {
    const cwd = folderOf("CHANGELOG.md", "CHANGELOG-0.x.md", "CHANGELOG.zh-CN.md", "NEWS.md", "content/a.md");
    expect(await filesOf({ cwd })).toEqual(["CHANGELOG-0.x.md", "CHANGELOG.md"]);
  });

  it("takes pending fragments with the changelog, but not their README or changie's released copies", async () => {
    const pending = [".changes/unreleased/c.md", ".changeset/b.md", "CHANGELOG.md", "changelog.d/a.md"];
    const cwd = folderOf(...pending, ".changeset/README.md", ".changes/v1.0.0.md");
    writeFiles(cwd, { ".changeset/config.json": {} });
    expect((await loadProject({ cwd })).files).toEqual(pending.map((name) => join(cwd, name)));
  });

  it("passes over a link to the index of a changelog folder", async () => {
    const cwd = folderOf("CHANGELOG/CHANGELOG-1.0.md", "CHANGELOG/README.md", "CHANGELOG/OWNERS");
    symlinkSync("CHANGELOG/README.md", join(cwd, "CHANGELOG.md"));
    expect(await filesOf({ cwd })).toEqual(["CHANGELOG/CHANGELOG-1.0.md"]);
  });

  it("takes no translation from the docs, and does not choose among the docs of several versions", async () => {
    const cwd = folderOf("docs/zh-CN/changelog.md", "docs/en/changelog.md", "docs/_build/changelog.md");
    expect(await filesOf({ cwd })).toEqual(["docs/en/changelog.md"]);
    const several = folderOf("docs/1.x/changelog.md", "docs/2.x/changelog.md");
    await expect(loadCatalog({ cwd: several })).rejects.toThrow("Found no changelog");
  });

  it.each([
    ["CHANGELOG.md", "See docs/changelog.md\n"],
    ["CHANGES", "MOVED\n=====\n\nPlease see https://kiln.example/en/1.x/changelog.html\n"],
    ["ChangeLog", "9f3c2ab1 Seal it\n07be1132 Oil it\n1c333170 Vent it\n"],
  ])("passes over a %s that holds no releases of its own", async (name, text) => {
    const cwd = folderOf("docs/changelog.md");
    writeFiles(cwd, { [name]: text });
    expect(await filesOf({ cwd })).toEqual(["docs/changelog.md"]);
  });

  it("takes no page of the docs that lists no release", async () => {
    const cwd = folderOf("content/a.md");
    writeFiles(cwd, { "docs/api/history.md": "# History\n\n- Call `back()` to return\n" });
    expect(await filesOf({ cwd })).toEqual(["content/a.md"]);
  });

  it("keeps a new changelog that names the older one", async () => {
    const cwd = folderOf("docs/HISTORY.md");
    writeFiles(cwd, { "CHANGELOG.md": "# Changelog\n\nOlder changes are in docs/HISTORY.md.\n" });
    expect(await findChangelogs(cwd)).toEqual([join(cwd, "CHANGELOG.md")]);
  });

  it("keeps a short changelog that also names an older one", async () => {
    const cwd = folderOf("docs/changelog.md");
    writeFiles(cwd, { "CHANGELOG.md": "## 2.0.0\n\nSeal it. For 1.x see docs/changelog.md\n" });
    expect(await filesOf({ cwd })).toEqual(["CHANGELOG.md"]);
  });

  it("takes the packages below a root that has no changelog, but no example or submodule", async () => {
    const cwd = folderOf(
      ...["core", "jvm", "example", "clay", "notes"].map((name) => `${name}/CHANGELOG.md`),
    );
    const manifests = [
      "go.mod",
      "core/core.gemspec",
      "jvm/build.gradle",
      "example/go.mod",
      "clay/go.mod",
      "clay/.git",
    ];
    writeFiles(cwd, Object.fromEntries(manifests.map((name) => [name, ""])));
    expect((await loadCatalog({ cwd })).releases.map(({ id }) => id).sort()).toEqual([
      "core@1.0.0",
      "jvm@1.1.0",
    ]);
  });

  it("says where it looked", async () => {
    await expect(loadCatalog({ cwd: folderOf("README.md") })).rejects.toThrow(
      /Found no changelog in .*CHANGES\.md/,
    );
  });
});

describe("a folder", () => {
  it("gives its text files at any depth, and nothing foreign, hidden or built", async () => {
    const wanted = ["n/a.md", "n/b.markdown", "n/deep/c.txt", "n/deep/d", "n/e.rst"];
    const others = [
      "README.md",
      "LICENSE",
      "x.js",
      "x.yml",
      "node_modules/p/x.md",
      ".hidden/x.md",
      "dist/x.md",
    ];
    const cwd = folderOf(...wanted, ...others.map((name) => `n/${name}`));
    writeFiles(cwd, {
      "n/dist/.changelore-files.json": { files: [] },
      "n/tool": Buffer.from([0x7f, 69, 76, 70, 2, 1, 0, 0]),
    });
    expect(await filesOf({ cwd, inputs: ["n"] })).toEqual(wanted);
  });

  it("survives loops of links and broken ones, and reads each file once", async () => {
    const cwd = folderOf("n/a.md");
    symlinkSync(".", join(cwd, "n/again"));
    symlinkSync("self.md", join(cwd, "n/self.md"));
    symlinkSync("gone.md", join(cwd, "n/broken.md"));
    symlinkSync("a.md", join(cwd, "n/twin.md"));
    expect((await loadProject({ cwd, inputs: ["n", "n/a.md", "n/*.md"] })).files).toEqual([
      join(cwd, "n/a.md"),
    ]);
  });

  it("means its changelogs when it is a project's root", async () => {
    const root = folderOf("CHANGELOG.md", "docs/guide.md", "test/fixture.md", "go.mod");
    expect(await filesOf({ cwd: tempFolder(), inputs: [root] })).toEqual(["CHANGELOG.md"]);
  });

  it("means all of a repository that holds only release notes", async () => {
    const cwd = folderOf("a.md", "b.md", ".git/HEAD");
    expect(await filesOf({ cwd, inputs: ["."] })).toEqual(["a.md", "b.md"]);
  });
});

describe("a fragment folder that git has dropped", () => {
  it.each([
    ["changelog.d", "changelog.d"],
    [".changes/unreleased/", ".changes/unreleased"],
    [".changeset/*.md", ".changeset"],
  ])("is empty and watched as the config's %s, and a fault as the caller's", async (input, folder) => {
    const [cwd, inputs] = [folderOf("CHANGELOG.md"), ["CHANGELOG.md", input]];
    writeFiles(cwd, { "changelore.config.json": { inputs } });
    expect((await loadProject({ cwd })).watch).toContain(join(cwd, folder));
    await expect(loadProject({ cwd, inputs })).rejects.toThrow(input);
  });
});

describe("a glob", () => {
  it("matches files and folders, here or elsewhere", async () => {
    const cwd = folderOf("n/a.md", "n/b.txt", "n/README.md", "n/v2/c.md");
    expect(await filesOf({ cwd, inputs: ["n/*.md"] })).toEqual(["n/a.md"]);
    expect(await filesOf({ cwd, inputs: ["n/v*"] })).toEqual(["n/v2/c.md"]);
    expect(await filesOf({ cwd, inputs: ["n/**"] })).toEqual(["n/a.md", "n/b.txt", "n/v2/c.md"]);
    expect(await filesOf({ cwd: tempFolder(), inputs: [`${cwd}/n/**/*.md`] })).toEqual(["a.md", "v2/c.md"]);
  });

  it("is a file's name where such a file exists", async () => {
    expect(await filesOf({ cwd: folderOf("[draft].md", "d.md"), inputs: ["[draft].md"] })).toEqual([
      "[draft].md",
    ]);
  });
});

describe("a catalog", () => {
  it("is the same wherever its inputs lie and in whatever order they come", async () => {
    const [one, two, cwd] = [folderOf("a.md", "b.md"), folderOf("a.md", "b.md"), tempFolder()];
    const expected = await loadCatalog({ cwd, inputs: [one] });
    expect(await loadCatalog({ cwd, inputs: [join(two, "b.md"), join(two, "a.md")] })).toEqual(expected);
    expect(await loadCatalog({ cwd: two, inputs: ["."] })).toEqual(expected);
  });

  it("tells apart two outside files of one name", async () => {
    const root = folderOf("a/notes.md", "b/notes.md");
    const inputs = [join(root, "a/notes.md"), join(root, "b/notes.md")];
    expect(await filesOf({ cwd: tempFolder(), inputs })).toEqual(["a/notes.md", "b/notes.md"]);
  });

  it("can be read back, alone or with newer notes", async () => {
    const cwd = folderOf("a.md", "b.md");
    const first = await loadCatalog({ cwd, inputs: ["a.md"] });
    writeFiles(cwd, { "a.json": first });
    expect(await loadCatalog({ cwd, inputs: ["a.json"] })).toEqual(first);
    expect(await loadCatalog({ cwd, inputs: ["a.json", "b.md"] })).toEqual(
      await loadCatalog({ cwd, inputs: ["*.md"] }),
    );
  });
});

describe("bad input", () => {
  const refusal = (files, options = {}) =>
    expect(loadCatalog({ cwd: tempFolder(files), inputs: Object.keys(files), ...options })).rejects;

  it.each([
    [{}, { inputs: ["gone.md"] }, "Cannot read gone.md: no such file or directory."],
    [{}, { inputs: ["*.md"] }, "No file matches *.md"],
    [{}, { inputs: ["."] }, "Found no changelog in ."],
    [{ "a.md": "" }, {}, /no release and no entry in a\.md\. Expected a heading with a version/],
    [{ "a.md": "# Hello\n\nJust words.\n" }, {}, /no release and no entry in a\.md/],
    [{ "a.md": Buffer.from([0x89, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]) }, {}, "a.md is a binary file"],
    [{ "a.json": { schemaVersion: 2, releases: 1 } }, {}, /schemaVersion 2, .* up to 1\. Upgrade/],
    [{ "a.json": { schemaVersion: 1, releases: 1 } }, {}, "Found 1 for releases; expected a list."],
    [{ "a.json": '{\n"schemaVersion": 1,\n"releases": [{"id": "1' }, {}, /a\.json:3: not valid JSON/],
    [{ "a.md": changelog("1.0.0") }, { limits: { fileSize: 20 } }, /a\.md .* 20 bytes .*limits\.fileSize/],
    [{ "a.md": "- a", "b.md": "- b" }, { limits: { totalSize: 5 } }, /b\.md .* 5 bytes .*limits\.totalSize/],
    [
      { "a.md": `## 1.0.0\n\n- ${"a".repeat(1e6)}` },
      {},
      /a\.md:3: .* 1,000,000 characters.*limits\.lineLength/,
    ],
  ])("gets a plain answer: %#", async (files, options, message) => {
    await refusal(files, options).toThrow(message);
  });

  it("lets a limit be raised", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": `## 1.0.0\n\n- ${"word ".repeat(2e5)}` });
    expect((await loadCatalog({ cwd, limits: { lineLength: 2e6 } })).entries).toHaveLength(1);
  });

  it("only warns of an empty file among others", async () => {
    const cwd = tempFolder({ "a.md": changelog("1.0.0"), "b.md": "Nothing here.\n" });
    const { diagnostics } = await loadCatalog({ cwd, inputs: ["."] });
    expect(diagnostics[0]).toMatchObject({ severity: "warning", source: { file: "b.md" } });
  });
});
