import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { changelog } from "./support/changelog.js";
import { bin, checkout, tempFolder, writeFiles } from "./support/cli.js";
import { git } from "./support/git.js";
import { sampleOf } from "./support/samples.js";
import { describeIf } from "./support/shared.js";

const recipe = (title) => sampleOf("docs/recipes.md", title);
const workflow = (name) => `.github/workflows/${name}.yml`;
const WORKFLOWS = ["pages", "changelog", "upgrade"].map(workflow);
const INSTALL = /^npm install --global --ignore-scripts ".*CHANGELORE_TARBALL.*"$/;

const has = (program) => !spawnSync(program, ["--version"]).error;
const stepsOf = (name) => Object.values(parse(recipe(workflow(name))).jobs)[0].steps;
const commandsOf = (name) => stepsOf(name).flatMap(({ run }) => run ?? []);

/** Runs a recipe's commands as a runner would, with this checkout in place of the installed package. */
function run(commands, cwd, env = {}) {
  const tools = tempFolder({ changelore: `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n` });
  chmodSync(join(tools, "changelore"), 0o755);
  const script = commands.filter((command) => !INSTALL.test(command));
  expect(script.join()).not.toContain("npm");
  const PATH = tools + delimiter + process.env.PATH;
  const options = { cwd, env: { ...process.env, PATH, ...env }, encoding: "utf8" };
  return spawnSync("bash", ["-eo", "pipefail", "-c", script.join("\n")], options);
}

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
    const cwd = tempFolder(Object.fromEntries(WORKFLOWS.map((path) => [path, recipe(path)])));
    expect(spawnSync("actionlint", WORKFLOWS, { cwd, encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: "",
    });
  });
});

describe("the recipes", () => {
  it.each([
    ["GitHub", commandsOf("pages"), "_site", { ORIGIN: "https://acme.example", BASE_PATH: "/kiln" }],
    [
      "GitLab",
      parse(recipe(".gitlab-ci.yml")).pages.script,
      "public",
      { CI_PAGES_URL: "https://acme.example/kiln" },
    ],
  ])("build a site for %s Pages", (_, commands, out, env) => {
    const cwd = tempFolder({ "CHANGELOG.md": changelog("1.0.0") });
    expect(run(commands, cwd, env)).toMatchObject({ status: 0 });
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
    const { status, stdout } = run(commandsOf("changelog"), cwd);
    expect(stdout).toMatch(
      new RegExp(
        `^::${grade} file=CHANGELOG.md,line=2,title=placeholder-note::.*\nCHANGELOG.md:2: ${grade}: .*\n$`,
      ),
    );
    expect(status).toBe(1);
    expect(existsSync(join(cwd, "ran"))).toBe(false);
  });

  it.each(["changelog", "upgrade"])("install before the checkout in %s.yml", (name) => {
    const steps = stepsOf(name).map(({ run, uses }) => run ?? uses);
    expect(steps.slice(1, 3)).toEqual([
      expect.stringMatching(INSTALL),
      expect.stringContaining("actions/checkout"),
    ]);
  });

  it.each([
    ["--old-door", 1],
    ["--other-flag", 0],
  ])("gate an upgrade for manifests that use %s", (flag, status) => {
    const cwd = pullRequest(
      { ".kubernetes-version": "v1.0.0\n", "manifests/kiln.yaml": `args: ["${flag}"]\n` },
      { ".kubernetes-version": "v1.1.0\n" },
    );
    writeFiles(cwd, {
      "upstream/CHANGELOG/CHANGELOG-1.md": "## 1.1.0\n- Removed the `--old-door` flag.\n## 1.0.0\n- First",
    });
    const summary = join(cwd, "summary");
    expect(run(commandsOf("upgrade"), cwd, { GITHUB_STEP_SUMMARY: summary })).toMatchObject({ status });
    expect(readFileSync(summary, "utf8")).toMatch(/^# .*1\.0\.0 to 1\.1\.0/);
  });

  it("export as the docs say", () => {
    const cwd = withSample();
    const { status, stdout } = run([sampleOf("docs/export.md", "export.sh")], cwd);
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
    expect(run([recipe(title)], withSample())).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(answer),
    });
  });
});
