// A cap on the size of a file makes a write fail halfway, as a full disk does.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { replaceOutput } from "../../src/io/output/index.js";
import { expectRefusal, runCapped } from "../support/capped.js";
import { changelog } from "../support/changelog.js";
import { readFiles, runCli, tempFolder, writeFiles } from "../support/cli.js";

const LARGE = changelog("1.0.0") + `- ${"A long note. ".repeat(100)}\n`.repeat(200);
const FULL = { blocks: 400 };

it("build leaves the earlier site whole, and nothing else behind", async () => {
  const cwd = tempFolder({ "CHANGELOG.md": LARGE });
  const env = { TMPDIR: tempFolder() };
  await replaceOutput(join(cwd, "dist"), { inputs: [] }, async (site) =>
    writeFiles(site, { "index.html": "old" }),
  );
  const before = readFiles(cwd);

  const { status, stderr } = runCapped(["build"], { ...FULL, cwd, env, megabytes: 1024, seconds: 90 });
  expect(stderr).toMatch(/\nerror: Cannot write the site: file too large\.\n$/);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(2);
  expect(readFiles(cwd)).toEqual(before);
  expect([readdirSync(cwd).sort(), readdirSync(env.TMPDIR)]).toEqual([["CHANGELOG.md", "dist"], []]);
});

it("export leaves the earlier file whole", () => {
  const files = { "CHANGELOG.md": LARGE, "catalog.json": '{"schemaVersion":1,"releases":[]}' };
  const cwd = tempFolder(files);
  expectRefusal(
    runCapped(["export", "--out", "catalog.json"], { ...FULL, cwd }),
    /Cannot write catalog\.json: file too large/,
  );
  expect(readFiles(cwd)).toEqual(files);
});

it("a cache that cannot be written fails nothing, and keeps no half of a result", () => {
  const env = { CHANGELORE_CACHE_DIR: tempFolder() };
  const cwd = tempFolder({ "CHANGELOG.md": LARGE });
  const { stdout } = runCapped(["export"], { ...FULL, cwd, env });
  expect(JSON.parse(stdout).entries).toHaveLength(201);
  // What is small enough for the disk is kept, and it is whole.
  const kept = readFiles(env.CHANGELORE_CACHE_DIR);
  expect(runCli(["export"], { cwd, env }).stdout).toBe(stdout);
  expect(readFiles(env.CHANGELORE_CACHE_DIR)).toMatchObject(kept);
  expect(readdirSync(env.CHANGELORE_CACHE_DIR).length).toBeGreaterThan(Object.keys(kept).length);
});
