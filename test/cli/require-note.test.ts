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
function changed(files, base = {}) {
  const cwd = tempFolder({
    "CHANGELOG.md": withPending(""),
    "changelog.d/old.md": "An earlier note\n",
    "src/kiln.js": "old",
    "changelore.config.json": sampleOf("docs/check.md", "exempt paths"),
    ...base,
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

/** Checks a change of the code, and of the changelog from the first text to the second. */
const checkEdit = ([before, after]) =>
  check(changed({ ...CODE, "CHANGELOG.md": after }, { "CHANGELOG.md": before }));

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
    ["a comment below a note", { ...CODE, "CHANGELOG.md": withPending("<!-- todo -->\n") }],
    ["a space after a note", { ...CODE, "CHANGELOG.md": withPending("").replace("Waiting", "Waiting ") }],
    ["an empty bullet", { ...CODE, "CHANGELOG.md": withPending("-\n") }],
    ["a filler", { ...CODE, "CHANGELOG.md": withPending("\n### Added\n\n- Nothing yet.\n") }],
    ["a blank line in a fragment", { ...CODE, "changelog.d/old.md": "An earlier note\n\n" }],
    ["an unfilled template", { ...CODE, "changelog.d/new.md": "<!--\nWrite here\n-->\n" }],
    [
      "an empty announced release",
      { ...CODE, "CHANGELOG.md": `## 1.2.0 - Unreleased\n\n${withPending("")}` },
    ],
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

  it.each([
    ["## 1.1.0 - Unreleased", "## 1.1.0 - 2024-05-01"],
    ["## Version 1.1.0\n\nUnreleased", "## Version 1.1.0\n\nReleased 2024-05-01"],
  ])("passes the change that dates %j", (...headings) => {
    expect(checkEdit(headings.map((heading) => `${heading}\n\n- Waiting\n\n${OLD}`)).status).toBe(0);
  });

  it.each([
    ["a note below a comment's sign in code", "- Escape `<!--`\n", "- Escape `<!--`\n- Fix it\n"],
    ["a note that differs in a sign", "- Need node >18\n", "- Need node >=18\n"],
  ])("passes %s", (_, ...lines) => {
    expect(checkEdit(lines.map(withPending)).status).toBe(0);
  });

  it("fails a change that only reformats a pending note", () => {
    const lines = ["- Add a fan. It turns\n  'well'.\n", '- Add a fan.\n  It turns "well".\n'];
    expect(checkEdit(lines.map(withPending)).status).toBe(1);
  });

  it("reports a release's heading that became Unreleased", () => {
    const texts = ["## 1.1.0\n", "## Unreleased\n\n- Mine\n"].map((top) => `${top}\n- Shipped\n\n${OLD}`);
    expect(checkEdit(texts).stdout).toContain("[lost-release]");
  });

  it.each([
    ["the branch's parent", [], 1],
    ["a base that has moved on", ["rm -q changelog.d/old.md", "commit -qm Release"], 2],
  ])("in a shallow clone, against %s, exits with the right status", (_, onBase, status) => {
    const origin = changed(CODE);
    const steps = ["branch base", "checkout -qb work", "commit -qam Work", "checkout -q base", ...onBase];
    for (const step of steps) git(origin, step.split(" "));
    const cwd = tempFolder({});
    git(cwd, ["clone", "-q", "--depth=1", "--no-single-branch", "-b", "work", `file://${origin}`, "."]);
    const result = runCli(["check", "--changed-since", "origin/base", "--require-note"], { cwd });
    expect(result.status, result.stderr).toBe(status);
  });

  it("fails a change that only fills in a released note", () => {
    const before = { "CHANGELOG.md": withPending("").replace("First", "TBD") };
    expect(check(changed({ ...CODE, "CHANGELOG.md": withPending("") }, before)).status).toBe(1);
  });

  it.each([
    ["a pre-release's", "## 2.0.0-rc.1\n", "- Try it\n"],
    ["an empty release's", "## 1.5.0\n", "[a]: https://kiln.example\n"],
  ])("lets %s heading be taken out", (_, heading, rest) => {
    const texts = [heading, ""].map((line) => `## 2.0.0\n- Seal it\n${line}${rest}`);
    expect(checkEdit(texts).stdout).not.toContain("lost-release");
  });

  it("takes an empty changeset for new beside an edited page with front matter", () => {
    const page = "---\ntitle: Guide\n---\n";
    const files = { ".changeset/a.md": "---\n---\n", "src/guide.md": `${page}More\n` };
    expect(check(changed(files, { "src/guide.md": page })).status).toBe(0);
  });

  it.each([
    [["src/**", "!src/x/a.ts"], "src/x/a.ts", 1],
    [["src/**", "!src/x/a.ts"], "src/x/b.ts", 0],
    [["**/*.{md,txt}"], "README.md", 0],
    [["**/__tests__/"], "src/__tests__/a.ts", 0],
    [["/pk/*/"], "pk/a/.env", 0],
    [["**.md"], "pk/a/README.md", 0],
    [["*.md"], "pk/a/README.md", 1],
    [["./app/(docs)"], "app/(docs)/a.ts", 0],
    [["app/(docs)/**"], "app/(docs)/a.ts", 0],
    [["*"], "src/a.js", 1],
    [["**", "!pk/*"], "pk/a/src/a.js", 1],
    [["**/*.@(md|rst)"], "pk/a.md", 0],
    [["*.js"], "chart.js/src/a.ts", 1],
    [["**/test*"], "pk/testing-library/a.ts", 1],
    [["src/[!a]*"], "src/a.js", 1],
    [["pk/*/docs"], "pk/a/docs/a.md", 0],
  ])("with the exempt paths %j, a change to %s exits with %i", (exemptPaths, file, status) => {
    const base = { "changelore.config.json": JSON.stringify({ exemptPaths }) };
    expect(check(changed({ [file]: "new" }, base)).status).toBe(status);
  });

  it.each([
    ["overwritten", withPending("").replace("## 1.0.0", "- Fix it"), ["lost-release"]],
    ["renamed", withPending("- Fix it\n").replace("1.0.0", "1.0.1"), []],
    ["cut with its notes", "## Unreleased\n\n- Waiting\n- Fix it\n", []],
    ["below a second Unreleased", `${withPending("")}\n## Unreleased\n\n- Fix it\n`, ["duplicate-version"]],
  ])("judges a release heading that is %s", (_, text, rules) => {
    const { diagnostics } = JSON.parse(check(changed({ "CHANGELOG.md": text }), "--json").stdout);
    expect(diagnostics.map(({ rule }) => rule)).toEqual(rules);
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
