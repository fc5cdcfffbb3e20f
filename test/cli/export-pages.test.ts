import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { exportPages } from "../../src/cli/export-pages.js";
import { openProject } from "../../src/inputs/index.js";
import { readFiles, runCli, tempFolder, writeFiles } from "../support/cli.js";

const CHANGELOG = `## Unreleased

### Added

- A lamp

### Security

- An embargoed hole

## 1.10.0 - 2024-06-01

### ⚠ BREAKING CHANGES

- Read [the guide](docs/guide.md) and [the last notes](#190) on <podname>
- A door

## 1.9.0 [YANKED]

- First
`;

async function pagesOf(cwd, settings = {}) {
  const project = await openProject({ cwd, cache: false, ...settings });
  await exportPages(project, (await project.load()).catalog, join(cwd, "out"));
  const { ".changelore-files.json": _, ...pages } = readFiles(join(cwd, "out"));
  return pages;
}

describe("export --format pages", () => {
  it("links the numbers and logins that the notes credit", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": "## 1.0.0\n\n- Seal `#12` in @scope/kiln! (#12) by @ann.\n" });
    expect((await pagesOf(cwd, { repository: "acme/kiln" }))["1.0.0.md"]).toContain(
      "- Seal `#12` in @scope/kiln! ([#12](https://github.com/acme/kiln/pull/12)) by [@ann](https://github.com/ann).",
    );
  });

  it("leads a link to another package's changelog to that package's newest release", async () => {
    const cwd = tempFolder({
      "package.json": '{ "workspaces": ["*"] }',
      "CHANGELOG.md": "The changelog has moved to [here](kiln/CHANGELOG.md).\n",
      "kiln/package.json": '{ "name": "kiln" }',
      "kiln/CHANGELOG.md": "## 2.0.0\n\n- Seal it, like [the fan](../fan/CHANGELOG.md)\n",
      "fan/package.json": '{ "name": "fan" }',
      "fan/CHANGELOG.md": "## Unreleased\n\n- Spin up\n\n## 1.0.0\n\n- Spin\n",
    });
    expect((await pagesOf(cwd))["kiln-2.0.0.md"]).toContain("[the fan](./fan-1.0.0.md)");
  });

  it("writes an index and the releases in order, in their own sections", async () => {
    const pages = await pagesOf(tempFolder({ "CHANGELOG.md": CHANGELOG }), { repository: "acme/kiln" });
    const positions = Object.entries(pages).map(([name, text]) => [
      name,
      Number(/^sidebar_position: (\d+)$/m.exec(text)?.[1] ?? 0),
    ]);
    expect(Object.fromEntries(positions)).toEqual({
      "index.md": 0,
      "unreleased.md": 1,
      "1.10.0.md": 2,
      "1.9.0.md": 3,
    });
    expect(pages["index.md"]).toContain(
      "- [1.10.0](./1.10.0.md) · 2024-06-01\n- [1.9.0](./1.9.0.md) · **Yanked**",
    );
    expect(pages["1.10.0.md"]).toContain(
      "# Version 1.10.0\n\n2024-06-01\n\n## ⚠ BREAKING CHANGES\n\n- Read [the guide](https://github.com/acme/kiln/blob/HEAD/docs/guide.md) and [the last notes](./1.9.0.md) on &lt;podname>\n",
    );
  });

  it("holds back the pending notes that a site does", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": CHANGELOG });
    expect((await pagesOf(cwd))["unreleased.md"]).toMatch(/# Unreleased\n\n## Added\n\n- A lamp\n$/);
    expect((await pagesOf(cwd, { pendingNotes: "all" }))["unreleased.md"]).toContain("embargoed");
    expect(await pagesOf(cwd, { pendingNotes: "none" })).not.toHaveProperty(["unreleased.md"]);
  });

  it("replaces and removes only its own files", async () => {
    const cwd = tempFolder({ "CHANGELOG.md": CHANGELOG, "out/_category_.json": "{}" });
    await pagesOf(cwd);
    writeFiles(cwd, { "CHANGELOG.md": "## 2.0.0\n\n- New\n", "out/3.0.0.md": "Mine" });
    expect(Object.keys(await pagesOf(cwd))).toEqual(["2.0.0.md", "3.0.0.md", "_category_.json", "index.md"]);

    writeFiles(cwd, { "CHANGELOG.md": "## 3.0.0\n\n- Newer\n" });
    const before = readFiles(cwd);
    await expect(pagesOf(cwd)).rejects.toThrow("3.0.0.md: changelore did not write it");
    expect(readFiles(cwd)).toEqual(before);
  });

  it("needs --out, and keeps only what a query finds", () => {
    const cwd = tempFolder({ "CHANGELOG.md": CHANGELOG });
    expect(runCli(["export", "--format", "pages"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--out"),
    });
    expect(runCli(["export", "--format", "pages", "--out", "out", "--query", "door"], { cwd }).status).toBe(
      0,
    );
    expect(readFiles(join(cwd, "out"))["1.10.0.md"]).toMatch(/## ⚠ BREAKING CHANGES\n\n- A door\n$/);
  });
});
