import { dirname, join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { readDate } from "../../src/release/plan/request.js";
import { readFiles, tempFolder } from "../support/cli.js";
import { git } from "../support/git.js";
import { add, fragment, notesIn, release } from "./support.js";

describe("a new fragment", () => {
  it.each([
    ["--force is gone"],
    ["-Xmx is read"],
    ["---"],
    ["kind: feature"],
    ["License changed to BUSL"],
    ["3.12 is supported"],
    ["perf: the collector starts"],
    ["---\nkind: feature\n---\nText", "--- kind: feature --- Text"],
    ["One\r\n\r\nTwo", "One\nTwo"],
    ["Use\n\n```yaml\n---\na: 1\n```", "Use\n---\na: 1"],
  ])("keeps the text %j", async (text, read = text) => {
    const cwd = tempFolder();
    await add(cwd, { text, kind: "bug", authors: ["007", "a: b"] });
    expect(await notesIn(cwd, "unreleased")).toMatchObject([
      { text: read, kind: "bug", authors: ["007", "a: b"] },
    ]);
  });

  it("never replaces another", async () => {
    const cwd = tempFolder();
    for (let count = 0; count < 3; count++) await add(cwd, { text: "The same" });
    expect(Object.keys(readFiles(cwd))).toHaveLength(3);
  });

  it.each([" ", "<!-- nothing -->"])("is refused for %j", async (text) => {
    await expect(add(tempFolder(), { text })).rejects.toThrow("Found no words");
  });
});

describe("a new fragment's place", () => {
  const OLD = "## 1.0.0\n\n- Old\n";

  it.each([
    [["notes"], { "notes/a.md": fragment("One") }, "notes", 0],
    [["notes"], { "notes/.gitkeep": "" }, "notes", 0],
    [["changes.d"], {}, "changes.d", 0],
    [["changelog.d/*.md"], {}, "changelog.d", 0],
    [[], {}, "changelog.d", 1],
    [["archive", ".changeset"], { "archive/0.1.md": "## 0.1.0\n\n- Older\n" }, "changelog.d", 1],
  ])("follows the inputs %j", async (inputs, files, folder, warned) => {
    const config = { inputs: ["CHANGELOG.md", ...inputs] };
    const cwd = tempFolder({ "CHANGELOG.md": OLD, "changelore.config.json": config, ...files });
    const { path, warnings } = await add(cwd, { text: "New" });
    expect([relative(cwd, dirname(path)), warnings.length]).toEqual([folder, warned]);
  });

  it("gets a warning if git ignores it", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": OLD, ".gitignore": "*debug*\n" });
    git(cwd, ["init"]);
    const { warnings } = await add(cwd, { text: "Add a debug flag" });
    expect(warnings).toEqual(["The new file will not be read because git ignores it."]);
  });

  it("is no subfolder of a repository's project, and nor is a release's", async () => {
    const files = { ".git/HEAD": "", "CHANGELOG.md": OLD, "src/a.js": "" };
    const root = tempFolder(files);
    await expect(add(join(root, "src"), { text: "New" })).rejects.toThrow(`project in ${root}.`);
    await expect(release(join(root, "src"), "1.1.0")).rejects.toThrow(`project in ${root}.`);
    expect(readFiles(root)).toEqual(files);
  });

  it.each([
    ["outside git", {}],
    ["in a repository of its own", { "src/.git/HEAD": "" }],
    ["in a package", { ".git/HEAD": "", "src/go.mod": "" }],
  ])("is the working folder %s", async (_, files) => {
    const cwd = join(tempFolder({ "CHANGELOG.md": OLD, "src/a.js": "", ...files }), "src");
    expect(dirname((await add(cwd, { text: "New" })).path)).toBe(join(cwd, "changelog.d"));
  });
});

describe("a release's date", () => {
  it("is the local day by default", () => {
    expect(readDate(undefined, new Date(2030, 0, 5, 23, 59))).toBe("2030-01-05");
    expect(readDate(undefined, new Date(2030, 0, 5, 0, 1))).toBe("2030-01-05");
  });

  it.each(["2030-02-30", "2030-1-5", "05/01/2030", "today", ""])("cannot be %j", (typed) => {
    expect(() => readDate(typed)).toThrow("expected a real day");
  });
});
