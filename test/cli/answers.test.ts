import { afterAll, describe, expect, it } from "vitest";
import { runCli, tempFolder } from "../support/cli.js";
import { linked } from "../support/parsed.js";

const catalog = linked({
  "1.1.0 < 1.0.0": [
    { text: "Removed the --old flag. \u001b]0;title\u0007", pr: 11, kind: "removal", urgent: true },
    { text: "The WarmCache feature gate is now beta", pr: 12, kind: "feature" },
    ["example.com/lib", "v1", "v2"],
  ],
  "1.0.1": [
    { text: "Stopped a crash", pr: 20 },
    { id: "CVE-2030-1", fixedIn: ["1.0.1", "1.1.1"], affected: [["1.0.0", "1.1.0"]] },
  ],
  "1.0.0": [],
});
const cwd = tempFolder(
  { "catalog.json": catalog, "deploy/pod.yaml": "featureGates:\n  WarmCache: true\n" },
  afterAll,
);
const run = (line, input = "") => runCli(["-i", "catalog.json", ...line.split(" ")], { cwd, input });

describe("diff", () => {
  it("trips a gate on a removal that is filed under another kind", () => {
    const changelog =
      "## 1.1.0\n### Other\n- Removed the `--old` flag.\n- A tidier log.\n## 1.0.0\n- First.\n";
    const { status, stdout } = runCli("diff 1.0.0 1.1.0 -i - --fail-on removal".split(" "), {
      input: changelog,
    });
    expect(status).toBe(1);
    expect(stdout).toContain("- [ ] Removed the --old flag.\n  removal, inferred");
  });

  it("keeps the lines of a note that has a list", () => {
    const input = "## 1.1.0\n- Renamed these:\n  - `heat`\n  - `wait`\n## 1.0.0\n- First.\n";
    expect(runCli("diff 1.0.0 1.1.0 -i -".split(" "), { input }).stdout).toContain(
      "- Renamed these:\n  heat\n  wait\n",
    );
  });

  it("prints a report that cites its notes", () => {
    const { status, stdout } = run("diff 1.0.1 1.1.0");
    expect(status).toBe(0);
    expect(stdout).toMatchInlineSnapshot(`
      "Upgrade from 1.0.1 to 1.1.0
      There is 1 thing to do or check. 1 advisory affects 1.1.0. 1 note of 1.0.1 was not found in 1.1.0.
      2 changes · 1 with action required

      What to do (1)

      1.1.0
      - [ ] Removed the --old flag.
        action required · 1.1.0 · #11 · CHANGELOG.md:2

      Advisories that 1.1.0 brings in (1)
      - CVE-2030-1: A flaw
        fixed in 1.1.1 · CHANGELOG.md:7

      In 1.0.1, with no counterpart found in 1.1.0 (1)
      1.1.0 may still have these fixes, worded differently or without a note.
      - Stopped a crash
        1.0.1 · #20 · CHANGELOG.md:6

      Feature (1)
      - The WarmCache feature gate is now beta
        1.1.0 · #12 · CHANGELOG.md:3

      Dependencies (1)
        example.com/lib  v1 → v2
      "
    `);
  });

  it("prints Markdown with a task list, and no control code", () => {
    const { stdout } = run("diff 1.0.1 1.1.0 --markdown");
    expect(stdout).toContain("- [ ] Removed the --old flag");
    expect(stdout).not.toContain("\u001b");
  });

  it.each([
    ["--brief", "# Upgrade from 1.0.1"],
    ["--format text --brief", "Upgrade from 1.0.1"],
  ])("prints the plan alone with %s", (options, start) => {
    const { stdout } = run(`diff 1.0.1 1.1.0 ${options}`);
    expect(stdout.startsWith(start)).toBe(true);
    expect(stdout).toMatch(/- \[ \] Removed the --old flag.*CVE-2030-1/s);
    expect(stdout).not.toContain("WarmCache");
  });

  it("narrows by folders, standard input and a query", () => {
    const matched = (line, input = "") =>
      run(`diff 1.0.0 1.1.0 --json ${line}`, input).json.changes.map((note) => note.matched);
    expect(matched("--uses deploy --uses -", "--old")).toEqual([["--old"], ["WarmCache"]]);
    expect(matched("--uses deploy/pod.yaml --query kind:removal")).toEqual([[]]);
    expect(matched("--uses deploy/pod.yaml --query kind:feature")).toEqual([["WarmCache"]]);
  });

  it("fails a gate with 1, says why on stderr and still prints the result", () => {
    const result = run(
      "diff 1.0.1 1.1.0 --json --fail-on action-required,removal,deprecation --fail-on advisory,missing",
    );
    expect([result.status, result.json.to]).toEqual([1, "1.1.0"]);
    expect(result.stderr.match(/(?<=--fail-on )\S+/g)).toEqual([
      "action-required",
      "removal",
      "advisory",
      "missing",
    ]);
    expect(result.stderr).toContain("Stopped a crash (1.0.1, #20");
    expect(run("diff 1.0.0 1.0.1 --fail-on advisory,missing").status).toBe(0);
  });
});

it.each([
  ["show #20 --at 1.0.0", "1.0.0 does not include it; it comes with 1.0.1."],
  ["show CVE-2030-1 --at 1.1", "It is fixed in 1.1.1."],
  ["show lib --at 1.0.1", "1.0.1 uses v1"],
  ["show -- --old", "1.1.0  removed"],
])("%s answers in words", (line, words) => {
  expect(run(line)).toMatchObject({ status: 0, stdout: expect.stringContaining(words) });
});

it.each([
  ["diff 1.7.5 1.1.0", "The nearest is 1.1.0"],
  ["diff 1.0.0 1.1.0 --fail-on removals", 'Did you mean "removal"'],
  ["diff 1.0.0 1.1.0 --uses absent.yaml", "Cannot read absent.yaml"],
  ["show Nothing", "is not a pull request"],
])("%s is refused with 2", (line, words) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});
