import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { loadCatalog } from "../../src/index.js";
import { plan, release } from "../release/support.js";
import { readFiles, tempFolder } from "../support/cli.js";

const LOG = "## 1.0.0\n\n- Add a door\n";
const pending = async (cwd) =>
  (await loadCatalog({ cwd })).entries.filter(({ release }) => release === "unreleased");

it.each([
  [
    ".changelog/unreleased/breaking-changes/12-oil.md",
    "- Drop oil",
    { actionRequired: true, prs: [{ number: 12 }] },
  ],
  [".changelog/unreleased/bug-fixes/door/12-seal.md", "- Seal it", { kind: "bug", text: "Seal it" }],
  [
    "changelog/new_lamp.md",
    "* [#12](https://github.com/acme/kiln/pull/12): A lamp.",
    { kind: "feature", text: "A lamp." },
  ],
  ["changelog/unreleased/issue-12", "Bugfix: Seal it\n\nIt leaked.", { kind: "bug", prs: [{ number: 12 }] }],
])("reads %s as a pending note", async (name, text, expected) => {
  expect(await pending(tempFolder({ "CHANGELOG.md": LOG, [name]: text }))).toMatchObject([expected]);
});

it.each([
  [".changelog/unreleased/features/12-lamp.md", "unclog"],
  ["changelog/unreleased/pull-12", "calens"],
])("leaves the release of %s to %s", async (name, tool) => {
  await expect(
    plan(tempFolder({ "CHANGELOG.md": LOG, [name]: "Enhancement: A lamp" }), "1.1.0"),
  ).rejects.toThrow(`Release with ${tool}.`);
});

it.each(["4.removal.md", "6.removal.md"])(
  "takes the link %s to another fragment for a note of its own",
  async (name) => {
    const cwd = tempFolder({ "CHANGELOG.md": LOG, "newsfragments/5.feature.md": "Replace oil with gas" });
    symlinkSync("5.feature.md", join(cwd, "newsfragments", name));
    expect((await pending(cwd)).map(({ kind }) => kind).sort()).toEqual(["feature", "removal"]);
    await release(cwd, "next");
    expect(readFiles(cwd)).toEqual({ "CHANGELOG.md": expect.stringMatching(/^## 2.0.0\n/) });
  },
);

it("makes one package of fragments in changelog/ and a changelog deep in the docs", async () => {
  const cwd = tempFolder({
    "pyproject.toml": '[tool.towncrier]\ndirectory = "changelog"\n',
    "CHANGELOG.md": "See docs/source/history.md\n",
    "changelog/5.feature.md": "Add a lamp",
    "docs/source/history.md": LOG,
  });
  expect((await loadCatalog({ cwd })).releases.map(({ id }) => id)).toEqual(["unreleased", "1.0.0"]);
});

it.each([
  ["changelog/change_policy.md", "# Change policy\n\nWe announce things.\n"],
  ["changelog/new_template.md", "* [#1](https://github.com/acme/kiln/pull/1): Your note.\n"],
  ["changelog/fix_leaks.md", "* Seal it (#1)\n* Oil it (#2)\n"],
])("never deletes %s", async (name, text) => {
  const cwd = tempFolder({ "CHANGELOG.md": LOG, "changelog.d/a.md": "Seal it", [name]: text });
  await release(cwd, "1.0.1");
  expect(readFiles(cwd)[name]).toBe(text);
});

it("keeps a changelog in the docs apart from that of the root", async () => {
  const cwd = tempFolder({ "go.mod": "", "CHANGELOG.md": LOG, "docs/operator/CHANGELOG.md": LOG });
  const { releases } = await loadCatalog({ cwd, inputs: ["CHANGELOG.md", "docs/operator/CHANGELOG.md"] });
  expect(releases.map(({ id }) => id)).toContain("operator@1.0.0");
});
