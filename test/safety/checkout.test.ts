// What a pull request can put into a checkout, besides text.
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { expectRefusal, runNodeCapped } from "../support/capped.js";
import { changelog } from "../support/changelog.js";
import { checkout, runCli, tempFolder, writeFiles } from "../support/cli.js";
import { git } from "../support/git.js";

it("check --changed-since takes no settings from a folder that is laid out as a repository", () => {
  const cwd = tempFolder({ "CHANGELOG.md": changelog("1.0.0") });
  for (const line of ["init -b main", "add .", "commit -m First"]) git(cwd, line.split(" "));
  git(cwd, ["init", "--bare", "--template=", "notes"]);
  writeFiles(cwd, { "notes/a.md": changelog("1.1.0") });
  // If git took this folder for the repository, it would not know the branch.
  const { status, stderr } = runCli(["check", "notes/a.md", "--changed-since", "main"], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "No fault in the changed lines.\n" });
});

it("release writes through no link that stands in its journal's place", () => {
  const theirs = join(tempFolder({ "a.txt": "mine" }), "a.txt");
  const cwd = tempFolder({
    "CHANGELOG.md": changelog("1.0.0"),
    "changelog.d/a.md": "---\nkind: bug\n---\nNote",
  });
  symlinkSync(theirs, join(cwd, ".changelore-release.json"));
  expect(runCli(["release", "1.1.0"], { cwd }).status).toBe(0);
  expect(readFileSync(theirs, "utf8")).toBe("mine");
});

describe("a script config", () => {
  const FILES = {
    "CHANGELOG.md": changelog("1.1.0", "1.0.0"),
    "changelore.config.mjs": 'import fs from "node:fs"; fs.writeFileSync("ran", ""); export default {};',
  };
  const ran = (cwd, ...args) => {
    const { status } = runCli(["export", ...args], { cwd });
    return { status, ran: existsSync(join(cwd, "ran")) };
  };
  function link(root) {
    mkdirSync(join(root, "node_modules"));
    symlinkSync(checkout, join(root, "node_modules/changelore"));
  }

  it.each(["search mended", "diff 1.0.0 1.1.0", "show 1", "check", "export"])("stops %s", (line) => {
    const cwd = tempFolder(FILES);
    expectRefusal(runCli(line.split(" "), { cwd }), /--config changelore\.config\.mjs .*--no-config/);
    expect(existsSync(join(cwd, "ran"))).toBe(false);
  });

  it("is skipped with --no-config, and run when it is named", () => {
    const cwd = tempFolder(FILES);
    expect(ran(cwd, "--no-config")).toEqual({ status: 0, ran: false });
    expect(ran(cwd, "--config", "changelore.config.mjs")).toEqual({ status: 0, ran: true });
  });

  it("is not run for another changelore that the checkout brings", () => {
    const cwd = tempFolder({ ...FILES, "node_modules/changelore/package.json": { name: "changelore" } });
    expect(ran(cwd)).toEqual({ status: 2, ran: false });
  });

  it("is run in a monorepo that has linked this changelore, unless the link is committed", () => {
    const root = tempFolder();
    const cwd = join(root, "packages/a");
    writeFiles(cwd, FILES);
    link(root);
    for (const line of ["init", "add node_modules"]) git(root, line.split(" "));
    expect(ran(cwd)).toEqual({ status: 2, ran: false });
    git(root, ["rm", "--cached", "node_modules/changelore"]);
    expect(ran(cwd)).toEqual({ status: 0, ran: true });
  });

  it("is run by the project's own install, and not through a link to another project's", () => {
    const [own, theirs] = [tempFolder(FILES), tempFolder(FILES)];
    const install = join(own, "node_modules/changelore");
    for (const name of ["lib", "package.json"])
      cpSync(join(checkout, name), join(install, name), { recursive: true });
    symlinkSync(join(checkout, "node_modules"), join(install, "node_modules"));
    symlinkSync(join(own, "node_modules"), join(theirs, "node_modules"));
    for (const cwd of [own, theirs])
      runNodeCapped([join(install, "lib/cli/main.js"), "export"], { cwd, seconds: 30 });
    expect([own, theirs].map((cwd) => existsSync(join(cwd, "ran")))).toEqual([true, false]);
  });

  it("is not run for an install above the repository", () => {
    const home = tempFolder();
    const cwd = join(home, "theirs");
    writeFiles(cwd, FILES);
    git(cwd, ["init"]);
    link(home);
    expect(ran(cwd)).toEqual({ status: 2, ran: false });
  });
});

it.each(["-", "/dev/zero"])("--uses %s stops at the size limit", (source) => {
  const cwd = tempFolder({
    "CHANGELOG.md": changelog("1.1.0", "1.0.0"),
    "changelore.config.json": { limits: { fileSize: 1000 } },
  });
  const result = runCli(["diff", "1.0.0", "1.1.0", "--uses", source], { cwd, input: "a: b\n".repeat(500) });
  expectRefusal(result, /is larger than the limit of 1,000 bytes.*limits\.fileSize/);
});
