import { describe, expect, it } from "vitest";
import { resolveConfig } from "../../src/config/index.js";
import { stepsOf } from "../../src/release/apply/index.js";
import { planRelease } from "../../src/release/apply/plan.js";
import { readFiles, runCli, tempFolder } from "../support/cli.js";
import { changelogAfter, FIX, fragment, notesIn, plan, release, released } from "./support.js";

const history = (...versions) =>
  versions.map((version) => `## ${version}\n\n- Old in ${version}\n`).join("\n");
const project = (last, fields, text = "Do it") => ({
  "CHANGELOG.md": history(last),
  "changelog.d/a.md": fragment(text, fields),
});
const changeset = (bump, name = "lamp") => ({
  [`.changeset/${bump}.md`]: fragment("Do it", `"${name}": ${bump}`),
});
const versionOf = async (files, keyword = "next") => (await plan(tempFolder(files), keyword)).journal.release;

async function dryRun(files, version) {
  const messages = [];
  const request = { version, dryRun: true, notify: (message) => messages.push(message) };
  return { ...(await planRelease(request, await resolveConfig({ cwd: tempFolder(files) }))), messages };
}

describe("release next", () => {
  it.each([
    ["1.4.2", "kind: bug", "1.4.3"],
    ["1.4.2", "kind: security", "1.4.3"],
    ["1.4.2", "kind: feature", "1.5.0"],
    ["1.4.2", "kind: deprecation", "1.5.0"],
    ["1.4.2", "kind: removal", "2.0.0"],
    ["1.4.2", "kind: bug\nactionRequired: true", "2.0.0"],
    ["0.4.2", "kind: bug", "0.4.3"],
    ["0.4.2", "kind: feature", "0.5.0"],
    ["0.4.2", "kind: bug\nactionRequired: true", "0.5.0"],
    ["2.0.0-rc.1", "kind: removal", "2.0.0"],
    ["1.5.0-rc.1", "kind: bug", "1.5.0"],
    ["1.5.0-rc.1", "kind: removal", "2.0.0"],
    ["1.4.2+7", "kind: bug", "1.4.3"],
    ["1.9", "kind: feature", "1.10"],
    ["1.9", "kind: bug", "1.9.1"],
  ])("follows %s with %j by %s", async (last, fields, version) => {
    expect(await versionOf(project(last, fields))).toBe(version);
  });

  it("takes the largest step among the fragments and Unreleased, from the highest release", async () => {
    const text = `## Unreleased\n\n### Added\n\n- A lamp\n\n${history("1.9.1", "1.10.0", "1.9.0")}`;
    expect(await plan(tempFolder({ "CHANGELOG.md": text, ...FIX }), "next")).toMatchObject({
      reason:
        '1.11.0 is the next minor release after 1.10.0: "A lamp" (CHANGELOG.md:5) is of the kind feature.',
    });
  });

  it("leaves the Unreleased section of an older line out", async () => {
    const files = {
      "CHANGELOG/CHANGELOG-1.0.md": `## Unreleased\n\n### Removed\n\n- A door\n\n${history("1.0.0")}`,
      "CHANGELOG/CHANGELOG-1.1.md": history("1.1.0"),
    };
    expect(await versionOf({ ...files, ...FIX })).toBe("1.1.1");
  });

  it("does not guess from the wording, and says that a note has no kind", async () => {
    expect(
      await dryRun(project("1.4.2", "pr: 3", "Removed the `--door` flag. You must migrate."), "next"),
    ).toMatchObject({
      journal: { release: "1.4.3" },
      messages: ["Found no kind for 1 note. Such a note counts as a patch."],
    });
  });

  it.each([
    ["1.4.2", "patch", "1.4.3"],
    ["1.4.2", "minor", "1.5.0"],
    ["0.4.2", "major", "1.0.0"],
  ])("follows %s with a changeset's %s by %s", async (last, bump, version) => {
    const files = {
      "CHANGELOG.md": history(last),
      "package.json": { name: "lamp", version: last },
      ...changeset(bump),
    };
    expect(await dryRun(files, "next")).toMatchObject({
      journal: { release: version },
      messages: [expect.stringContaining(`Set it to ${version} first`)],
    });
    await expect(release(tempFolder(files), "next")).rejects.toThrow(`Set it to ${version} first`);
  });

  it("names the package among several", async () => {
    const files = {
      "package.json": { workspaces: ["packages/*"] },
      "packages/a/package.json": { name: "a" },
      "packages/a/CHANGELOG.md": history("3.0.0"),
      "packages/b/package.json": { name: "b" },
      "packages/b/CHANGELOG.md": history("1.0.0"),
      ...changeset("minor", "b"),
    };
    expect(await versionOf(files)).toBe("b@1.1.0");
    expect(await versionOf({ ...files, ...changeset("patch", "a") }, "a@next")).toBe("a@3.0.1");
  });

  it.each(["2024.5.1", "24.04", "1.2.3.4", "1.1.1b"])("refuses to count on from %s", async (last) => {
    await expect(versionOf(project(last, "kind: bug"))).rejects.toThrow("not a semantic version");
  });

  it("refuses to guess the first version, and to release nothing", async () => {
    await expect(versionOf(FIX)).rejects.toThrow("no changelog has a release yet");
    await expect(versionOf({ "CHANGELOG.md": history("1.0.0") })).rejects.toThrow("Nothing to release");
  });

  it("finishes an interrupted run, and starts no other release", async () => {
    const files = project("1.4.2", "kind: bug");
    const cwd = tempFolder(files);
    for (const step of stepsOf(await plan(cwd, "next")).slice(0, 4)) step();
    await release(cwd, "next");
    expect(readFiles(cwd)).toEqual(await released(files, "1.4.3"));
  });

  it("prints only the version on standard output", () => {
    const cwd = tempFolder(project("1.4.2", "kind: feature"));
    expect(runCli(["release", "next", "--dry-run"], { cwd })).toMatchObject({
      stdout: "1.5.0\n",
      stderr: expect.stringMatching(/is of the kind feature\.\n\nWrite 1\.5\.0/),
    });
    expect(runCli(["release", "next"], { cwd })).toMatchObject({ status: 0, stdout: "1.5.0\n" });
  });
});

it.each([
  ["major", "1.0.0", []],
  ["minor", "0.5.0", []],
  ["patch", "0.4.3", [expect.stringContaining("The notes call for a minor release")]],
])("release %s says the step outright", async (bump, release, messages) => {
  expect(await dryRun(project("0.4.2", "kind: feature"), bump)).toMatchObject({
    journal: { release },
    messages,
  });
});

describe("a release is placed by its package's scheme", () => {
  it.each([
    ["1.1.1b", ["1.1.1a", "1.1.1"], {}],
    ["1.1.1a", ["1.1.1", "1.1.0"], {}],
    ["1.0.post1", ["1.0", "1.0rc1"], {}],
    ["2.4", ["2.30", "2.20"], { "Makefile.PL": "" }],
    ["2.4", ["2.30", "2.20"], { "changelore.config.json": { versionScheme: "decimal" } }],
    ["1.0.0-dev.1", ["1.0.0-beta.1"], { "package.json": {} }],
  ])("%s above %j", async (version, older, others) => {
    const files = await released({ "CHANGELOG.md": history(...older), ...FIX, ...others }, version);
    expect(files["CHANGELOG.md"].match(/(?<=^## ).*/gm)).toEqual([version, ...older]);
  });

  it("below the final release where a letter marks a pre-release", async () => {
    const files = await released(
      { "CHANGELOG.md": history("1.1.1", "1.1.0"), "pyproject.toml": "", ...FIX },
      "1.1.1b1",
    );
    expect(files["CHANGELOG.md"].match(/(?<=^## ).*/gm)).toEqual(["1.1.1", "1.1.1b1", "1.1.0"]);
  });
});

describe("changie's Issue", () => {
  const note = (field) => ({
    ".changes/unreleased/a.yaml": `kind: Fixed\nbody: Fix it\ncustom:\n  ${field}: "999"\n`,
  });

  it.each([
    [
      "([#7](https://github.com/acme/lamp/pull/7))",
      "Issue",
      "([#999](https://github.com/acme/lamp/issues/999))",
    ],
    ["([#7](https://github.com/acme/lamp/pull/7))", "PR", "([#999](https://github.com/acme/lamp/pull/999))"],
    [
      "([#7](https://gitlab.com/acme/lamp/-/merge_requests/7))",
      "Issue",
      "([#999](https://gitlab.com/acme/lamp/-/issues/999))",
    ],
    ["(!7)", "Issue", "(#999)"],
  ])("beside %s, %s is written as %s", async (old, field, written) => {
    const text = await changelogAfter(`## 1.1.0\n\n### Fixed\n\n- Old ${old}\n`, "1.2.0", note(field));
    expect(text).toContain(`- Fix it ${written}\n`);
    expect(await notesIn(tempFolder({ "CHANGELOG.md": text }), "1.2.0")).toMatchObject([{ prs: [999] }]);
  });
});

it("releases a fragment that repeats a pending paragraph, which then only sums it up", async () => {
  const paragraph = "The door is now sealed while firing.";
  const text = await changelogAfter(
    `## Unreleased\n\n${paragraph}\n\n- Add a timer\n\n## 1.1.0\n\n- Old\n`,
    "1.2.0",
    {
      "changelog.d/a.md": fragment("Seal the door while firing."),
    },
  );
  expect([text.includes(paragraph), text.includes("Seal the door while firing.")]).toEqual([true, true]);
});
