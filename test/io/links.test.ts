import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadCatalog } from "../../src/inputs/index.js";
import { changelog } from "../support/changelog.js";
import { tempFolder } from "../support/cli.js";

const PRIVATE = changelog("9.9.9");
const CHECKOUT = { "project/.git/config": PRIVATE };

/** A project beside a private folder, with links whose targets are given from the folder that holds both. */
function projectWith(links, files = {}) {
  const root = tempFolder({
    "private/CHANGELOG.md": PRIVATE,
    "project/.env": PRIVATE,
    "project/notes/a.md": changelog("1.0.0"),
    ...files,
  });
  const cwd = join(root, "project");
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    symlinkSync(join(root, target), join(cwd, name));
  }
  return cwd;
}

const versionsOf = async (options) => (await loadCatalog(options)).releases.map(({ id }) => id);

describe.each([
  ["a checkout", CHECKOUT],
  ["a plain folder", {}],
])("in %s", (_, files) => {
  it.each([
    ["CHANGELOG.md", "private/CHANGELOG.md", []],
    ["changelog.d/a.md", "private/CHANGELOG.md", []],
    ["changelog.d", "private", []],
    ["docs", "private", []],
    ["notes/b.md", "private/CHANGELOG.md", ["notes"]],
    ["notes/more", "private", ["notes"]],
    ["notes/b.md", "private/CHANGELOG.md", ["notes/*.md"]],
    ["notes/more", "private", ["notes/**/*.md"]],
    ["notes/b.md", "project/.env", ["notes"]],
  ])("the link %s to %s is refused, given %j", async (link, target, inputs) => {
    const cwd = projectWith({ [link]: target }, files);
    await expect(loadCatalog({ cwd, inputs })).rejects.toThrow(`${link} is a link that leads out`);
    expect(await versionsOf({ cwd, inputs, allowOutsideLinks: true })).not.toEqual([]);
  });

  it("a link within the project is followed, and so is one to the project", async () => {
    const cwd = projectWith({ "CHANGELOG.md": "project/notes/a.md", "../door": "project" }, files);
    expect(await versionsOf({ cwd })).toEqual(["1.0.0"]);
    expect(await versionsOf({ cwd: join(cwd, "../door") })).toEqual(["1.0.0"]);
    expect(await versionsOf({ cwd: tempFolder(), inputs: [join(cwd, "../door")] })).toEqual(["1.0.0"]);
  });
});

describe("a link that is named as the input", () => {
  it.each([
    ["CHANGELOG.md", "private/CHANGELOG.md", "CHANGELOG.md"],
    ["CHANGELOG.md", "project/.git/config", "CHANGELOG.md"],
    ["docs", "private", "docs"],
    ["docs", "private", "docs/CHANGELOG.md"],
  ])("is refused in a checkout, from any working folder: %s to %s", async (link, target, input) => {
    const project = projectWith({ [link]: target }, CHECKOUT);
    for (const cwd of [project, dirname(project)]) {
      await expect(loadCatalog({ cwd, inputs: [join(project, input)] })).rejects.toThrow("is a link that");
    }
  });

  it("is the user's own choice elsewhere", async () => {
    expect(await versionsOf({ cwd: projectWith({ docs: "private" }), inputs: ["docs"] })).toEqual(["9.9.9"]);
  });
});

describe("a manifest", () => {
  const own = { "project/CHANGELOG.md": changelog("1.0.0") };

  it.each(["../private", "../*", "{..,a}/private"])("cannot name %s as a workspace", async (pattern) => {
    const cwd = projectWith({}, { ...own, "project/package.json": { workspaces: [pattern] } });
    expect(await versionsOf({ cwd })).toEqual(["1.0.0"]);
  });

  it("is not read through a link", async () => {
    const files = { ...own, "private/a.json": { repository: "hidden/name" } };
    const cwd = projectWith({ "package.json": "private/a.json" }, files);
    expect(JSON.stringify(await loadCatalog({ cwd }))).not.toContain("hidden/name");
  });
});
