// Projects that use another changelog tool. test/hosts/release-tools.test.ts runs the real tools on such projects.

import { describe, expect, it } from "vitest";
import { readFiles, tempFolder, writeFiles } from "../support/cli.js";
import { git } from "../support/git.js";
import { fragment, release, released } from "./support.js";

const OLD = "## 1.1.0\n\n### Fixed\n\n- Old\n";
const NEW = "## 1.2.0\n\n### Fixed\n\n- Fix it\n";

async function expectRefusal(files, version, ...messages) {
  const cwd = tempFolder(files);
  const before = readFiles(cwd);
  const error = await release(cwd, version).then(
    () => undefined,
    (thrown) => thrown,
  );
  for (const message of messages) expect(error?.message).toContain(message);
  expect(readFiles(cwd)).toEqual(before);
}

describe("changie", () => {
  const CHANGE = ".changes/unreleased/Fixed-1.yaml";
  const settings =
    "changesDir: .changes\nunreleasedDir: unreleased\nchangelogPath: CHANGELOG.md\nversionExt: md\n";
  const project = {
    ".changie.yaml": `${settings}newlines:\n  afterChangelogVersion: 1\n`,
    ".changes/v1.1.0.md": OLD,
    "CHANGELOG.md": OLD,
    [CHANGE]: "kind: Fixed\nbody: Fix it\n",
  };
  const without = (name) => Object.fromEntries(Object.entries(project).filter(([other]) => other !== name));

  it.each([
    ["its own fragment", project],
    ["a fragment of ours", { ...without(CHANGE), "changelog.d/a.md": fragment("Fix it") }],
  ])("gets a file for a release of %s", async (_, files) => {
    expect(await released(files, "1.2.0")).toEqual({
      ...without(CHANGE),
      ".changes/v1.2.0.md": NEW,
      "CHANGELOG.md": `${NEW}\n${OLD}`,
    });
  });

  it("has damaged settings reported", async () => {
    await expectRefusal({ ...project, ".changie.yaml": "kinds: [\n" }, "1.2.0", ".changie.yaml:2:");
  });

  it("is recognised by its release files if its settings are elsewhere", async () => {
    expect((await released(without(".changie.yaml"), "1.2.0"))[".changes/v1.2.0.md"]).toBe(`${NEW}\n`);
  });

  it.each([
    ["1.2.0", { ".changes/v1.1.1.md": "## 1.1.1\n\n- Batched\n" }, 'Run "changie merge" first'],
    ["1.2.0", { "CHANGELOG.md": `## Unreleased\n\n- Fix it\n\n${OLD}` }, "Unreleased section"],
    ["1.2.0", { [CHANGE]: "kind: Fixed\nbody: Fix it\ncustom:\n  Migration: Run it\n" }, "Migration: Run it"],
    ["1.2.0.1", {}, "not a semantic version"],
    [
      "1.2.0",
      { ".changie.yaml": `${settings}projects:\n- key: ui\n  changelog: ui/CHANGELOG.md\n` },
      "does not belong",
    ],
    ["1.2.0", { [CHANGE]: "kind: Fixed\nbody: ''\ncustom:\n  Issue: '4'\n" }, "Fixed-1.yaml"],
  ])("is named in the refusal of %s with %j", async (version, files, message) => {
    await expectRefusal({ ...project, ...files }, version, message, `"changie batch v${version}"`);
  });
});

describe("Changesets", () => {
  const project = {
    "package.json": { name: "a", version: "1.2.0" },
    ".changeset/config.json": {},
    ".changeset/fix.md": fragment("Fix it", '"a": minor'),
    "CHANGELOG.md": "# a\n\n## 1.1.0\n\n### Minor Changes\n\n- Old\n",
  };

  it("loses no bump once package.json has the new version", async () => {
    const files = await released(project, "1.2.0");
    expect(files["CHANGELOG.md"]).toContain("## 1.2.0\n\n### Minor Changes\n\n- Fix it\n");
    expect(files[".changeset/fix.md"]).toBeUndefined();
  });

  it.each([
    [{ "package.json": { name: "a", version: "1.1.0" } }, "package.json still has 1.1.0"],
    [{ ".changeset/fix.md": fragment("Fix it", '"a": major') }, "asks for a major release after 1.1.0"],
    [{ ".changeset/bump.md": '---\n"a": major\n---\n' }, "bump.md has a note with no text"],
    [{ ".changeset/pre.json": { mode: "pre", tag: "rc" } }, "pre-release mode"],
    [{ ".changeset/config.json": { fixed: [["a", "b"]] } }, '"fixed"'],
    [
      {
        "package.json": { name: "a", version: "1.2.0", workspaces: ["b"] },
        "b/package.json": { name: "b", version: "1.0.0", dependencies: { a: "1.1.0" } },
      },
      "b/package.json depends on it",
    ],
  ])("is named in the refusal of %j", async (files, message) => {
    await expectRefusal({ ...project, ...files }, "1.2.0", message, '"changeset version"');
  });
});

describe("towncrier", () => {
  it.each([
    [{ "CHANGELOG.md": OLD, "changelog.d/tidy.misc": "" }, "tidy.misc has a note with no text"],
    [{ "NEWS.rst": "1.1.0\n=====\n\n- Old\n" }, "writes only Markdown"],
    [
      { "towncrier.toml": '[tool.towncrier]\ndirectory = "changelog.d"\n' },
      "would put changelog.d/7.bugfix into",
    ],
  ])("is named in the refusal of %j", async (files, message) => {
    const project = { ...files, "changelog.d/7.bugfix": "Fix it\n" };
    await expectRefusal(project, "1.2.0", message, '"towncrier build --version 1.2.0"');
  });
});

it("an empty fragment is released as its issue, and no words are lost", async () => {
  const files = await released(
    {
      "towncrier.toml": '[tool.towncrier]\ndirectory = "notes"\nfilename = "CHANGELOG.md"\n',
      "CHANGELOG.md": OLD,
      "notes/10.misc": "",
      "notes/11.misc": "Sweep up\n",
      "notes/+a.misc": "Tidy up\n",
    },
    "1.2.0",
  );
  expect(Object.keys(files)).toEqual(["CHANGELOG.md", "towncrier.toml"]);
  expect(files["CHANGELOG.md"].match(/^- .*/gm).sort()).toEqual([
    "- #10",
    "- Old",
    "- Sweep up (#11)",
    "- Tidy up",
  ]);
});

it("the changelog that towncrier's settings name is the one that is written", async () => {
  const settings = {
    "towncrier.toml": '[tool.towncrier]\ndirectory = "notes"\nfilename = "docs/whatsnew.md"\n',
  };
  const files = await released(
    { ...settings, "docs/whatsnew.md": OLD, "notes/+a.bugfix": "Fix it\n" },
    "1.2.0",
  );
  expect(Object.keys(files)).toEqual(["docs/whatsnew.md", "towncrier.toml"]);
  expect(files["docs/whatsnew.md"]).toMatch(/^## 1\.2\.0\n.*- Fix it\n\n## 1\.1\.0/s);
});

describe("go-changelog", () => {
  const block = "```release-note:bug\nFix it\n```\n";

  it("has its fragments released", async () => {
    expect(await released({ "CHANGELOG.md": OLD, ".changelog/7.txt": block }, "1.2.0")).toEqual({
      "CHANGELOG.md": `${NEW.replace("Fix it", "Fix it (#7)")}\n${OLD}`,
    });
  });

  it("has no note repeated that it has printed under Unreleased", async () => {
    const changelog = `## Unreleased\n\n### Fixed\n\n- Fix it (#7)\n\n${OLD}`;
    const files = await released({ "CHANGELOG.md": changelog, ".changelog/7.txt": block }, "1.2.0");
    expect(files).toEqual({ "CHANGELOG.md": changelog.replace("### Fixed", "## 1.2.0\n\n### Fixed") });
  });

  it("refuses a shallow clone that lacks the last tag", async () => {
    const origin = tempFolder({ "CHANGELOG.md": OLD, ".changelog/3.txt": block });
    for (const command of ["init", "add .", "commit -m Release", "tag v1.1.0"])
      git(origin, command.split(" "));
    const cwd = tempFolder({});
    git(cwd, ["clone", "--depth=1", "--no-tags", `file://${origin}`, "."]);
    await expect(release(cwd, "1.2.0")).rejects.toThrow("this shallow clone lacks its tag");
  });

  it("keeps a fragment that the last tag has, or whose text a release has", async () => {
    const tagged = { ".changelog/3.txt": block.replace("Fix it", "Reworded since") };
    const cwd = tempFolder({ "CHANGELOG.md": OLD, ...tagged });
    for (const command of ["init", "add .", "commit -m Release", "tag v1.1.0"]) git(cwd, command.split(" "));
    const listed = { ".changelog/_4.txt": block.replace("Fix it", "Old") };
    writeFiles(cwd, { ...listed, ".changelog/new.txt": block });
    await release(cwd, "1.2.0");
    const files = Object.entries(readFiles(cwd)).filter(([name]) => !name.startsWith(".git"));
    expect(Object.fromEntries(files)).toEqual({ "CHANGELOG.md": `${NEW}\n${OLD}`, ...tagged, ...listed });
  });

  it("is named in the refusal of words beside a block", async () => {
    const files = { "CHANGELOG.md": OLD, ".changelog/7.txt": `${block}\nRun the script first.\n` };
    await expectRefusal(files, "1.2.0", "7.txt:5:", "Run the script first.", "changelog-build");
  });
});
