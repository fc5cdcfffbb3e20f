import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runCli, tempFolder, writeFiles } from "../support/cli.js";
import { git } from "../support/git.js";
import { sampleOf } from "../support/samples.js";

const OLD = "## 1.0.0\n\n- First\n";
const withPending = (lines) => `## Unreleased\n\n- Waiting\n${lines}\n${OLD}`;
const CODE = { "src/kiln.js": "new" };

/** A repository with uncommitted changes. A file that is null is deleted. */
function changed(files) {
  const cwd = tempFolder({
    "CHANGELOG.md": withPending(""),
    "changelog.d/old.md": "An earlier note\n",
    "src/kiln.js": "old",
    "changelore.config.json": sampleOf("docs/check.md", "exempt paths"),
  });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Base"],
  ])
    git(cwd, args);
  for (const [name, text] of Object.entries(files)) {
    if (text === null) rmSync(join(cwd, name));
    else writeFiles(cwd, { [name]: text });
  }
  return cwd;
}

const check = (cwd, ...args) =>
  runCli(["check", "--changed-since", "HEAD", "--require-note", ...args], { cwd });

describe("check --require-note", () => {
  it.each([
    ["a fragment", { ...CODE, "changelog.d/new.md": "Fix it\n" }],
    ["an empty changeset", { ...CODE, ".changeset/a.md": "---\n---\n" }],
    ["a pending line", { ...CODE, "CHANGELOG.md": withPending("- Fix it\n") }],
    [
      "a new release",
      { ...CODE, "CHANGELOG.md": `## 1.1.0\n\n- Waiting\n\n${OLD}`, "changelog.d/old.md": null },
    ],
    ["only exempt paths", { "docs/a/b.txt": "", "src/kiln.test.ts": "", "README.md": "" }],
  ])("passes a change with %s", (_, files) => {
    expect(check(changed(files))).toMatchObject({ status: 0, stdout: "" });
  });

  it.each([
    ["a deleted file", { "src/kiln.js": null }],
    [
      "a line in an old release, and its date",
      { ...CODE, "CHANGELOG.md": `${withPending("").replace("1.0.0", "1.0.0 - 2024-01-01")}- More\n` },
    ],
    ["a heading and a comment", { ...CODE, "CHANGELOG.md": withPending("\n### Fixed\n\n<!-- later -->\n") }],
    [
      "a renamed fragment",
      { ...CODE, "changelog.d/old.md": null, "changelog.d/new.md": "An earlier note\n" },
    ],
  ])("fails one with only %s", (_, files) => {
    expect(check(changed(files))).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("[missing-note]"),
    });
  });

  it("gives GitHub an annotation and a plain line", () => {
    expect(check(changed(CODE), "--format", "github").stdout).toMatch(
      /^::error file=src\/kiln\.js,line=1,title=missing-note::.*\nsrc\/kiln\.js:1: error: .*\[missing-note\]\n$/,
    );
  });

  it("needs --changed-since", () => {
    expect(runCli(["check", "--require-note"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--changed-since"),
    });
  });
});
