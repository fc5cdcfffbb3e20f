// An exported catalog answers as the changelog that it came from.
import { expect, it } from "vitest";
import { parseChangelog } from "../../src/index.js";
import { runCli, tempFolder, writeFiles } from "../support/cli.js";

const OLD = "## 1.1.0\n\n- Fix a leak\n\n## 1.0.0\n\n- Fix a crack\n";
const REMOVAL = "\n\n### Removed\n\n- The coal chute\n\n";
const GATE = ["--fail-on", "removal"];

/** Exports `name`, writes the later files, and gives a function that runs a command on the catalog. */
function exported(name, text, later = {}, { files = {}, args = [] } = {}) {
  const cwd = tempFolder({ [name]: text, ...files });
  expect(runCli(["export", "-i", name, "--out", "catalog.json", ...args], { cwd }).status).toBe(0);
  writeFiles(cwd, later);
  return (command, ...rest) => runCli([command, "-i", "catalog.json", ...rest], { cwd });
}

it("is of one package with the changelog that it came from", () => {
  const name = "kiln/CHANGELOG.md";
  const files = { "package.json": "{}", "kiln/package.json": '{ "name": "kiln" }' };
  const run = exported(name, OLD, { [name]: `## 1.2.0${REMOVAL}${OLD}` }, { files });
  expect(run("diff", "-i", name, "1.0.0", "latest", ...GATE).status).toBe(1);
});

it("names a lone changelog's package as it does", () => {
  const name = "fan/CHANGELOG.md";
  const files = { "package.json": "{}", "fan/package.json": '{ "name": "fan" }', [name]: OLD };
  const run = exported("CHANGELOG.md", OLD, { [name]: `## 1.2.0${REMOVAL}` }, { files, args: ["-i", name] });
  expect(run("diff", "-i", name, "fan@1.1.0", "fan@latest", ...GATE).status).toBe(1);
});

it("takes in a release that comes between two of its own", () => {
  const run = exported("a.md", OLD, { "b.md": `## 1.0.1${REMOVAL}` });
  expect(run("diff", "-i", "b.md", "1.0.0", "1.1.0", ...GATE).status).toBe(1);
});

it("keeps its lines apart from those of a newer file with the same name", () => {
  const run = exported("CHANGELOG.md", OLD, { "CHANGELOG.md": "## 1.2.0\n\n- Fix a crash\n" });
  expect(run("notes", "-i", "CHANGELOG.md", "1.1.0").stdout).toContain("Fix a leak");
});

it("passes no gate once it is narrowed", () => {
  const text = `## 1.2.0\n\n- Fix a door${REMOVAL}${OLD}`;
  const run = exported("a.md", text, {}, { args: ["--query", "fix"] });
  expect(run("diff", "1.1.0", "1.2.0", ...GATE).status).toBe(2);
});

it("follows the setting versionScheme", () => {
  const later = { "changelore.config.json": '{ "versionScheme": "decimal" }' };
  const run = exported("a.md", `## 1.10\n\n- Fix a leak\n\n## 1.9${REMOVAL}## 1.0\n\n- Fix it\n`, later);
  expect(run("diff", "1.10", "1.9", ...GATE).status).toBe(1);
});

it("still misses a release that its query left out", () => {
  const text = `## 1.3.0\n\n- Fix a door\n\n## 1.2.0${REMOVAL}${OLD}`;
  const run = exported("a.md", text, { "b.md": OLD }, { args: ["--query", "since:1.3.0"] });
  expect(run("diff", "-i", "b.md", "1.1.0", "1.3.0", ...GATE).status).toBe(2);
});

it("takes in a release between two of its own if changelore 0.1 stored it", () => {
  const older = JSON.stringify(parseChangelog(OLD), (key, value) =>
    ["previousInferred", "versionScheme"].includes(key) ? undefined : value,
  );
  const run = exported("a.md", OLD, { "catalog.json": older, "b.md": `## 1.0.1${REMOVAL}` });
  expect(run("diff", "-i", "b.md", "1.0.0", "1.1.0", ...GATE).status).toBe(1);
});
