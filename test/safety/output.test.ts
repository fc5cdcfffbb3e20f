// Nothing is lost, whatever stops a run and wherever it is told to write.
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { replaceOutput } from "../../src/io/output/index.js";
import {
  expectRefusal,
  libUrl,
  runCapped,
  runNodeCapped,
  startCapped,
  startNodeCapped,
} from "../support/capped.js";
import { changelog } from "../support/changelog.js";
import { readFiles, tempFolder, writeFiles } from "../support/cli.js";

const RECORD = ".changelore-files.json";
const OLD = { "index.html": "old", "a/index.html": "old", "gone/index.html": "old" };
const NEW = { "index.html": "new", "a/index.html": "new", "b/index.html": "new" };
const THEIRS = { CNAME: "example.com", ".git/HEAD": "ref", "a/mine.txt": "mine" };

const build = (out, files) => replaceOutput(out, { inputs: [] }, async (site) => writeFiles(site, files));

async function builtSite() {
  const root = tempFolder();
  const out = join(root, "dist");
  await build(out, OLD);
  writeFiles(out, THEIRS);
  return { root, out };
}

function siteIn(out) {
  const { [RECORD]: _, ...files } = readFiles(out);
  return files;
}

/** Node's arguments for a build of `NEW` that runs `last` when the files are written and not yet in place. */
const building = (out, last) => [
  "--input-type=module",
  "--eval",
  `import fs from "node:fs";
  import { dirname, join } from "node:path";
  import { replaceOutput } from "${libUrl("io/output/index.js")}";
  await replaceOutput(${JSON.stringify(out)}, { inputs: [] }, async (site) => {
    for (const [name, text] of Object.entries(${JSON.stringify(NEW)})) {
      fs.mkdirSync(dirname(join(site, name)), { recursive: true });
      fs.writeFileSync(join(site, name), text);
    }
    ${last}
  });`,
];

describe("a build that is stopped while it writes", () => {
  async function interrupt(out, signal) {
    const child = startNodeCapped(
      building(out, "console.log(); await new Promise((go) => setTimeout(go, 1e5));"),
    );
    await once(child.stdout, "data");
    child.kill(signal);
    expect(await once(child, "close")).toEqual([null, signal]);
    expect(siteIn(out)).toEqual({ ...OLD, ...THEIRS });
  }

  it.each(["SIGINT", "SIGTERM", "SIGHUP"])("by %s leaves the old site and nothing else", async (signal) => {
    const { root, out } = await builtSite();
    await interrupt(out, signal);
    expect(readdirSync(root)).toEqual(["dist"]);
  });

  it("by a kill leaves the old site, and the next run clears the rest", async () => {
    const { root, out } = await builtSite();
    await interrupt(out, "SIGKILL");
    expect(readdirSync(root)).toHaveLength(2);
    await build(out, OLD);
    expect(readdirSync(root)).toEqual(["dist"]);
  });
});

describe("while the new site is moved into place", () => {
  it("Ctrl+C waits for the whole new site", async () => {
    const { root, out } = await builtSite();
    runNodeCapped(building(out, 'process.kill(process.pid, "SIGINT");'));
    expect([siteIn(out), readdirSync(root)]).toEqual([{ ...NEW, ...THEIRS }, ["dist"]]);
  });

  it("a failure halfway brings the old site back", async () => {
    const { root, out } = await builtSite();
    // No folder can be renamed onto one that has a folder in it.
    mkdirSync(join(out, "b/empty"), { recursive: true });
    await expect(build(out, NEW)).rejects.toThrow(/Cannot write .*dist: /);
    expect([siteIn(out), readdirSync(root)]).toEqual([{ ...OLD, ...THEIRS }, ["dist"]]);
  });

  it("the user's files never move, so no kill can lose one", async () => {
    const { out } = await builtSite();
    const stamps = () => [".git", ...Object.keys(THEIRS)].map((name) => statSync(join(out, name)).ctimeMs);
    const before = stamps();
    await build(out, NEW);
    expect([siteIn(out), stamps()]).toEqual([{ ...NEW, ...THEIRS }, before]);
  });

  it("the folder stays the same one, for whoever holds it", async () => {
    const { out } = await builtSite();
    chmodSync(out, 0o750);
    const { ino, mode } = statSync(out);
    await build(out, NEW);
    expect(statSync(out)).toMatchObject({ ino, mode });
  });
});

describe("a refusal to write changes nothing", () => {
  const FILES = { "CHANGELOG.md": changelog("1.0.0"), "dist/mine.txt": "keep" };

  it.each([
    ["build --out dist", {}, /Cannot build into dist: .*changelore did not write it/],
    ["build --out .", {}, /holds the input CHANGELOG\.md/],
    ["build --out CHANGELOG.md", {}, /it is a file/],
    ["export --out CHANGELOG.md", {}, /one of the inputs/],
    ["dev", { TMPDIR: "absent" }, /temp folder absent .*TMPDIR.*no such file/],
  ])("%s with %j", (line, env, message) => {
    const cwd = tempFolder(FILES);
    expectRefusal(runCapped(line.split(" "), { cwd, env }), message);
    expect(readFiles(cwd)).toEqual(FILES);
  });
});

it.each([
  ["export", 0],
  ["search mended --limit 1000", 0],
  ["diff 1.1.0 latest --json --fail-on action-required", 1],
])("%s ends quietly, with status %i, when its reader closes the pipe", async (line, status) => {
  const versions = Array.from({ length: 500 }, (_, minor) => `1.${500 - minor}.0`);
  const cwd = tempFolder({ "CHANGELOG.md": `## 2.0.0\n- BREAKING: Gone\n${changelog(...versions)}` });
  const child = startCapped(line.split(" "), { cwd, seconds: 10 });
  child.stdout.destroy();
  const [stderr, ending] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect(ending).toEqual([status, null]);
  expect(stderr).toMatch(status === 0 ? /^$/ : /^--fail-on action-required failed \(1\):\n.*\n$/);
});
