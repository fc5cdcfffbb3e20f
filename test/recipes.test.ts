import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { changelog } from "./support/changelog.js";
import { checkout, tempFolder, writeFiles } from "./support/cli.js";
import { git } from "./support/git.js";
import { sampleOf } from "./support/samples.js";
import { describeIf } from "./support/shared.js";
import { OUR_ACTION, runSteps, runWithCommand } from "./support/workflow.js";

const recipe = (title) => sampleOf("docs/recipes.md", title);
const workflow = (name) => `.github/workflows/${name}.yml`;
const WORKFLOWS = ["pages", "changelog", "release", "plan", "upgrade"].map(workflow);

const UPSTREAM = {
  "upstream/CHANGELOG/CHANGELOG-1.md": "## 1.1.0\n- Removed the `--old-door` flag.\n## 1.0.0\n- First",
};

const has = (program) => !spawnSync(program, ["--version"]).error;
const stepsOf = (name) => Object.values(parse(recipe(workflow(name))).jobs)[0].steps;

/** A checkout whose last commit is a pull request's. */
function pullRequest(base, changed) {
  const cwd = tempFolder();
  git(cwd, ["init", "-q"]);
  for (const files of [base, changed]) {
    writeFiles(cwd, files);
    git(cwd, ["add", "."]);
    git(cwd, ["commit", "-qm", "Change"]);
  }
  return cwd;
}

function withSample() {
  const cwd = tempFolder();
  cpSync(join(checkout, "content"), join(cwd, "content"), { recursive: true });
  return cwd;
}

describeIf(has("actionlint"), "actionlint is not on the PATH")("the workflows", () => {
  it("pass actionlint", () => {
    // For an action in the same repository, actionlint also checks its metadata, inputs and outputs.
    const files = WORKFLOWS.map((path) => [path, recipe(path).replace(OUR_ACTION, "./")]);
    const cwd = tempFolder({
      ...Object.fromEntries(files),
      "action.yml": readFileSync(join(checkout, "action.yml")),
    });
    git(cwd, ["init", "-q"]);
    expect(spawnSync("actionlint", WORKFLOWS, { cwd, encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: "",
    });
  });
});

describe("the recipes", () => {
  const values = {
    "steps.pages.outputs.origin": "https://acme.example",
    "steps.pages.outputs.base_path": "/kiln",
  };
  const [, ...afterInstall] = parse(recipe(".gitlab-ci.yml")).pages.script;

  it.each([
    ["GitHub", "_site", (cwd) => runSteps(stepsOf("pages"), cwd, { values })],
    [
      "GitLab",
      "public",
      (cwd) => runWithCommand(afterInstall.join("\n"), cwd, { CI_PAGES_URL: "https://acme.example/kiln" }),
    ],
  ])("build a site for %s Pages", (_, out, run) => {
    const cwd = tempFolder({ "CHANGELOG.md": changelog("1.0.0") });
    expect(run(cwd)).toMatchObject({ status: 0 });
    const read = (path) => readFileSync(join(cwd, out, path), "utf8");
    expect(read("llms.txt")).toContain("(https://acme.example/kiln/releases/1.0.0.md)");
    expect(read("releases/1.0.0.md")).toContain("- Mended a fault in 1.0.0");
  });

  it.each([
    ["no config", {}, "warning"],
    ["the base's config", { "changelore.config.json": { rules: { "placeholder-note": "error" } } }, "error"],
  ])("check a pull request with %s, and run none of its code", (_, config, grade) => {
    const old = "## 1.0.0\n- TBD\n";
    const cwd = pullRequest(
      { "CHANGELOG.md": old, ...config },
      {
        "CHANGELOG.md": `## 1.1.0\n- N/A\n${old}`,
        "changelore.config.json": { rules: { "placeholder-note": "off" } },
        "changelore.config.mjs": 'import fs from "node:fs"; fs.writeFileSync("ran", ""); export default {};',
      },
    );
    const { status, stdout } = runSteps(stepsOf("changelog"), cwd);
    expect(stdout).toMatch(
      new RegExp(
        `^::warning::.*script config.*\n::${grade} file=CHANGELOG.md,line=2,title=placeholder-note::.*\nCHANGELOG.md:2: ${grade}: .*\n$`,
      ),
    );
    expect(status).toBe(1);
    expect(existsSync(join(cwd, "ran"))).toBe(false);
  });

  it("fail a pull request with no note, even if it exempts itself", () => {
    const cwd = pullRequest(
      { "CHANGELOG.md": changelog("1.0.0") },
      { "kiln.js": "", "changelore.config.json": { exemptPaths: ["**"] } },
    );
    expect(runSteps(stepsOf("changelog"), cwd)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("[missing-note]"),
    });
  });

  it("make a release, push it and announce it", () => {
    const cwd = pullRequest(
      { "CHANGELOG.md": "## 1.0.0\n\n### Added\n\n- A door\n" },
      { "changelog.d/a.md": "---\nkind: feature\n---\nA lamp\n" },
    );
    const remote = tempFolder();
    git(remote, ["init", "-q", "--bare"]);
    git(cwd, ["remote", "add", "origin", remote]);
    const tools = tempFolder({ gh: '#!/bin/sh\necho "gh $1 $2 $3"\ncat "$5"\n' });
    chmodSync(join(tools, "gh"), 0o755);
    const env = { PATH: tools + delimiter + process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };
    expect(runSteps(stepsOf("release"), cwd, { env, values: { "github.token": "" } })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/gh release create v1\.1\.0\n### Added\n\n- A lamp\n$/),
    });
    expect(git(remote, ["ls-tree", "-r", "--name-only", "v1.1.0"])).toBe("CHANGELOG.md\n");
  });

  it("post an upgrade plan as the summary", () => {
    const cwd = tempFolder({ ...UPSTREAM, "manifests/kiln.yaml": 'args: ["--old-door"]\n' });
    expect(
      runSteps(stepsOf("plan"), cwd, { values: { "inputs.from": "1.0.0", "inputs.to": "latest" } }),
    ).toMatchObject({
      status: 0,
      summary: expect.stringMatching(/^# .*1\.0\.0 to 1\.1\.0[\s\S]*--old-door/),
    });
  });

  it.each([
    ["--old-door", 1],
    ["--other-flag", 0],
  ])("gate an upgrade for manifests that use %s", (flag, status) => {
    const cwd = pullRequest(
      { ".kubernetes-version": "v1.0.0\n", "manifests/kiln.yaml": `args: ["${flag}"]\n` },
      { ".kubernetes-version": "v1.1.0\n" },
    );
    writeFiles(cwd, UPSTREAM);
    expect(runSteps(stepsOf("upgrade"), cwd)).toMatchObject({
      status,
      summary: expect.stringMatching(/^# .*1\.0\.0 to 1\.1\.0/),
    });
  });

  it("export as the docs say", () => {
    const cwd = withSample();
    const { status, stdout } = runWithCommand(sampleOf("docs/export.md", "export.sh"), cwd);
    expect({ status, headings: stdout.match(/^## \S+/gm) }).toEqual({ status: 0, headings: ["## 2.5.1"] });
    expect(readFileSync(join(cwd, "fixes.csv"), "utf8")).toMatch(/^e-\w+,2\.4\.1,[\d-]+,bug,/m);
  });
});

describeIf(has("jq"), "jq is not on the PATH")("the jq recipes", () => {
  it.each([
    ["kinds.sh", /^bug \d+$/m],
    ["urgent.sh", /^2\.5\.0: \S+/m],
    ["authors.sh", /^@[\w-]+(?:, @[\w-]+)+\n$/],
    ["backports.sh", /^2\.5\.0\n2\.5\.0-rc\.1\n2\.4\.1\n2\.3\.2\n$/],
  ])("answer in %s", (title, answer) => {
    expect(runWithCommand(recipe(title), withSample())).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(answer),
    });
  });
});
