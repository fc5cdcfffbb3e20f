import { expect, it } from "vitest";
import { loadCatalog, loadProject } from "../../src/inputs/index.js";
import { changelog } from "../support/changelog.js";
import { tempFolder } from "../support/cli.js";

const idsOf = async (files, options = {}) =>
  (await loadCatalog({ cwd: tempFolder(files), ...options })).releases.map(({ id }) => id).sort();

const TWO = {
  "libs/core/package.json": { name: "@kiln/core" },
  "libs/core/CHANGELOG.md": changelog("1.0.0"),
  "libs/core/guide.md": changelog("9.0.0"),
  "libs/core/node_modules/other/CHANGELOG.md": changelog("8.0.0"),
  "libs/cli/CHANGELOG.md": changelog("1.0.0"),
};

it.each([
  ["package.json", { name: "root", workspaces: ["libs/*"] }],
  ["package.json", { workspaces: { packages: ["libs/*"] } }],
  ["package.json", { workspaces: ["{libs,apps}/!(old)", "tools/*/*-plugin-*", "!**/test/**"] }],
  ["pnpm-workspace.yaml", "packages:\n  - 'libs/*'\n"],
  ["lerna.json", { packages: ["libs/*"] }],
  ["Cargo.toml", '[workspace]\nmembers = ["libs/core", "libs/cli"]\n'],
])("finds the workspaces in %s, and names them by manifest or folder", async (name, content) => {
  expect(await idsOf({ ...TWO, [name]: content })).toEqual(["@kiln/core@1.0.0", "cli@1.0.0"]);
});

it("refuses more workspace patterns than any project has", async () => {
  const workspaces = Array.from({ length: 2001 }, (_, index) => `libs/${index}`);
  await expect(idsOf({ ...TWO, "package.json": { workspaces } })).rejects.toThrow("2000 workspace patterns");
});

it("finds packages below a folder or a glob", async () => {
  for (const input of ["libs", "libs/*", "**/CHANGELOG.md"]) {
    expect(await idsOf(TWO, { inputs: [input] })).toEqual(["@kiln/core@1.0.0", "cli@1.0.0"]);
  }
});

it("leaves the main package's ids plain", async () => {
  expect(await idsOf(TWO, { inputs: ["libs"], mainPackage: "cli" })).toEqual(["1.0.0", "@kiln/core@1.0.0"]);
});

it("warns of a main package that is none of them", async () => {
  const { diagnostics } = await loadCatalog({
    cwd: tempFolder(TWO),
    inputs: ["libs"],
    mainPackage: "kiln/core",
  });
  expect(diagnostics[0].message).toContain('Did you mean "@kiln/core"?');
});

it("keeps folders of one name apart", async () => {
  const files = { "a/core/CHANGELOG.md": changelog("1.0.0"), "b/core/CHANGELOG.md": changelog("1.0.0") };
  expect(await idsOf(files, { inputs: ["."] })).toEqual(["a/core@1.0.0", "b/core@1.0.0"]);
});

it("does not take one project's docs, archive or versions for packages", async () => {
  const files = {
    "CHANGELOG.md": changelog("4.0.0"),
    "docs/v3/CHANGELOG.md": changelog("3.0.0"),
    "CHANGELOG/2.x/notes.md": changelog("2.0.0"),
    "archive/CHANGELOG.md": changelog("1.0.0"),
    "drafts/next.md": changelog("5.0.0"),
  };
  expect(await idsOf(files, { inputs: Object.keys(files) })).toEqual([
    "1.0.0",
    "2.0.0",
    "3.0.0",
    "4.0.0",
    "5.0.0",
  ]);
});

it("gives no package to a root changelog that only points to one", async () => {
  const cwd = tempFolder({
    "kiln/Cargo.toml": '[workspace]\nmembers = ["kiln", "kiln-core"]\n',
    "kiln/CHANGELOG.md": "The changelog has moved to [here](kiln/CHANGELOG.md).\n",
    "kiln/kiln/Cargo.toml": "",
    "kiln/kiln/CHANGELOG.md": "## 1.1.0\n\n- Seal it\n",
    "kiln/kiln-core/Cargo.toml": "",
    "kiln/kiln-core/CHANGELOG.md": "## 1.0.0\n\n- Fire it\n",
  });
  const { releases, diagnostics } = await loadCatalog({ cwd: `${cwd}/kiln`, cache: false });
  expect(releases.map(({ id }) => id)).toEqual(["kiln@1.1.0", "kiln-core@1.0.0"]);
  expect(diagnostics).toEqual([]);
});

it("keeps a root changelog that points to no package's", async () => {
  const cwd = tempFolder({
    "package.json": "{}",
    "CHANGELOG.md": "See https://kiln.example/changelog\n",
    "ui/package.json": "{}",
    "ui/CHANGELOG.md": "## 1.0.0\n\n- Draw it\n",
  });
  await expect(loadCatalog({ cwd, cache: false })).rejects.toThrow("Found no release");
});

it("watches the folders in which a first fragment may appear", async () => {
  const cwd = tempFolder({
    "package.json": '{ "workspaces": ["*"] }',
    "fan/package.json": '{ "name": "fan" }',
    "fan/CHANGELOG.md": "## 1.0.0\n\n- Spin\n",
  });
  expect((await loadProject({ cwd })).watch).toEqual(
    expect.arrayContaining([`${cwd}/.changeset`, `${cwd}/fan/changelog.d`]),
  );
});

it.each([
  ["Each package has its own CHANGELOG.md.", {}, ["core@1.0.0", "ui@2.0.0"]],
  ["Do not edit CHANGELOG.md. See docs/contributing.md.", { "changelog.d/a.md": "Seal it" }, ["unreleased"]],
])("reads the right changelogs beside %j", async (text, more, ids) => {
  const files = {
    "package.json": "{}",
    "CHANGELOG.md": text,
    "core/package.json": '{ "name": "core" }',
    "core/CHANGELOG.md": "## 1.0.0\n\n- Fire it\n",
    "ui/package.json": '{ "name": "ui" }',
    "ui/CHANGELOG.md": "## 2.0.0\n\n- Draw it\n",
  };
  expect(await idsOf({ ...files, ...more })).toEqual(ids);
});
