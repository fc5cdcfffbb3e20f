import { describe, expect, it } from "vitest";
import { runCli, tempFolder } from "../support/cli.js";

const LOG = "## 2.0.0\n\n- Widen the door\n\n## 1.0.0\n\n- Add a door\n";
const FILES = {
  "CHANGELOG.md": LOG,
  "go.mod": "",
  ".chloggen/oil.yaml": "change_type: breaking\nnote: Drop oil\n",
  "api/api.gemspec": "",
  "api/CHANGELOG.md": LOG,
  "docs/CHANGELOG.pre-v1.0.0.md": LOG,
  "CHANGELOG.zh-CN.md": LOG,
  "UPGRADING.md": "Rename the door.\n",
};

it("names the changelogs and guides that it passed over", async () => {
  const { status, stdout, stderr } = await runCli(["diff", "1.0.0", "2.0.0", "--json"], {
    cwd: tempFolder(FILES),
  });
  expect(status).toBe(0);
  expect(JSON.parse(stdout).changes).toHaveLength(1);
  expect(JSON.parse(stdout).gaps).toEqual([expect.stringContaining("Read UPGRADING.md:1 too")]);
  expect(stderr).toBe(
    "Did not read api/CHANGELOG.md, docs/CHANGELOG.pre-v1.0.0.md, .chloggen. Changelogs can be named with --input.\n",
  );
});

it("says nothing of them if the inputs are named", async () => {
  const { stderr } = await runCli(["diff", "1.0.0", "2.0.0", "-i", "CHANGELOG.md"], {
    cwd: tempFolder(FILES),
  });
  expect(stderr).toBe("");
});

it("cannot judge an upgrade whose releases have pages in the docs that were not read", async () => {
  const pages = Object.fromEntries(
    ["0.9", "1.0", "2.0"].map((line) => [`docs/releases/${line}.md`, "- Rename the door\n"]),
  );
  const cwd = tempFolder({ ...pages, "CHANGELOG.md": `## 2.0.1\n\n- Oil it\n\n${LOG}` });
  const gate = (...args) => runCli(["diff", ...args, "--fail-on", "removal"], { cwd });
  const [across, within, named] = await Promise.all([
    gate("1.0.0", "2.0.0"),
    gate("2.0.0", "2.0.1"),
    gate("1.0.0", "2.0.0", "-i", "CHANGELOG.md"),
  ]);
  expect([across.status, within.status, named.status]).toEqual([2, 0, 0]);
  const alone = await runCli(["diff", "1.0", "2.0", "--fail-on", "action-required"], {
    cwd: tempFolder(pages),
  });
  expect([alone.status, alone.stderr]).toEqual([0, ""]);
  expect(across.stderr).toContain("Read docs/releases/2.0.md:1 too");
  expect((await gate("1.0.0", "2.0.0", "--accept", "2.0.0")).status).toBe(0);
  await runCli(["export", "--out", "catalog.json"], { cwd });
  expect((await gate("1.0.0", "2.0.0", "-i", "catalog.json")).status).toBe(2);
});

describe("a guide that names no release", () => {
  const files = { "CHANGELOG.md": `## 2.0.1\n\n- Oil it\n\n${LOG}`, "UPGRADING.md": "Rename the door.\n" };
  const statusOf = async (all, args) =>
    (await runCli(["diff", ...args.split(" "), "--fail-on", "action-required"], { cwd: tempFolder(all) }))
      .status;

  it.each([
    ["1.0.0 2.0.0", 2],
    ["1.0.0 2.0.0 -i CHANGELOG.md -i UPGRADING.md", 2],
    ["1.0.0 2.0.0 -i CHANGELOG.md", 0],
    ["1.0.0 2.0.1 --accept v2.0.1", 0],
    ["2.0.0 2.0.1", 0],
    ["2.0.0 1.0.0", 0],
  ])("ends the gate for %s with %i", async (args, status) => {
    expect(await statusOf(files, args)).toBe(status);
  });

  it("counts for the minor releases of a project that has not reached 1.0", async () => {
    const early = { ...files, "CHANGELOG.md": files["CHANGELOG.md"].replace(/(\d)\.0\./g, "0.$1.") };
    expect([await statusOf(early, "0.1.0 0.2.0"), await statusOf(early, "0.2.0 0.2.1")]).toEqual([2, 0]);
  });

  it("does not count if it is about another product", async () => {
    expect(
      await statusOf({ ...files, "UPGRADING.md": "# Migrating from Oven\n\nRename it.\n" }, "1.0.0 2.0.0"),
    ).toBe(0);
  });

  it("counts only for its own package", async () => {
    const all = { "package.json": '{"workspaces":["*"]}', "kiln/UPGRADING.md": files["UPGRADING.md"] };
    for (const name of ["kiln", "lid"])
      Object.assign(all, {
        [`${name}/package.json`]: JSON.stringify({ name }),
        [`${name}/CHANGELOG.md`]: LOG,
      });
    expect([await statusOf(all, "kiln@1.0.0 2.0.0"), await statusOf(all, "lid@1.0.0 2.0.0")]).toEqual([2, 0]);
  });
});
