import { describe, expect, it } from "vitest";
import { checkAnnotations, checkText } from "../../src/cli/output/check.js";
import { runCli, tempFolder } from "../support/cli.js";
import { sampleOf } from "../support/samples.js";

const sample = (title) => sampleOf("docs/check.md", title);

describe("changelore check", () => {
  const files = { "CHANGELOG.md": sample("CHANGELOG.md") };

  it("prints what the docs show, and fails on warnings only with --strict", () => {
    const cwd = tempFolder(files);
    const { status, stdout, stderr } = runCli(["check"], { cwd });
    expect({ status, stdout }).toEqual({ status: 0, stdout: sample("changelore check") });
    expect(stderr).toContain("0 errors, 4 warnings");
    expect(runCli(["check", "--strict"], { cwd }).status).toBe(1);
  });

  it("grades as the config says", () => {
    const cwd = tempFolder({ ...files, "changelore.config.json": sample("changelore.config.json") });
    const { status, json } = runCli(["check", "--json"], { cwd });
    expect(status).toBe(1);
    expect(json).toMatchObject({ schemaVersion: 1, counts: { error: 1, warning: 2, info: 0 } });
  });

  it("warns of a fragment's text that a release would refuse", () => {
    const cwd = tempFolder({ "changelog.d/a.md": "### Added\n\n- A bullet\n\nAnd a remark.\n" });
    const { status, stdout } = runCli(["check", "--strict"], { cwd });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/a\.md:5: warning: .*would be lost/)]);
  });

  it("annotates a lone invalid fragment by its path in the workspace", () => {
    const root = tempFolder({ "app/changelog.d/1.md": "---\nkind: bug\n---\n" });
    const { status, stdout } = runCli(["check", "--format", "github"], {
      cwd: `${root}/app`,
      env: { GITHUB_WORKSPACE: root },
    });
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^::error file=app\/changelog.d\/1.md,line=\d,title=invalid-fragment::Found no text.*\nchangelog.d\/1.md:\d: error: .*\n$/,
    );
  });
});

describe("a finding's own text", () => {
  const finding = {
    severity: "info",
    rule: "a:b",
    message: "50%0A\r\n::error::x ##[error]y \x1b[2J\x07",
    source: { file: "::a,b\n.md", line: 2 },
  };

  it("cannot end an annotation or start another", () => {
    expect(checkAnnotations([finding], (file) => file)).toEqual([
      "::notice file=%3A%3Aa%2Cb%0A.md,line=2,title=a%3Ab::50%250A%0D%0A::error::x ##[error]y ",
    ]);
  });

  it("is no command in a plain log", () => {
    const [line] = checkText([finding]);
    expect(line).toMatch(/^\.\/::a,b \.md:2: /);
    expect(line).not.toMatch(/\n|##\[|\[2J/);
  });
});
