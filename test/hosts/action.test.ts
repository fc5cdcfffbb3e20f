// Installs the Action from a fresh copy of the checkout, as a runner does, so it needs the network.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkout, tempFolder } from "../support/cli.js";
import { git } from "../support/git.js";
import { OUR_ACTION, runSteps } from "../support/workflow.js";

test("the Action installs itself, builds a site, and runs none of the project's code", {
  timeout: 900_000,
}, () => {
  const actionPath = tempFolder();
  for (const file of git(checkout, ["ls-files", "-z"]).split("\0").filter(Boolean))
    cpSync(join(checkout, file), join(actionPath, file));
  const trap = `require("node:fs").writeFileSync(require("node:path").join(process.env.GITHUB_WORKSPACE, "ran"), "");`;
  const cwd = tempFolder({
    "CHANGELOG.md": "## 1.0.0\n\n- First\n",
    "package.json": { scripts: { preinstall: "node trap.cjs", compile: "node trap.cjs" } },
    ".npmrc": "node-options=--require=./trap.cjs\n",
    "trap.cjs": trap,
    "changelore.config.cjs": trap,
    "astro.config.cjs": trap,
    "postcss.config.cjs": trap,
  });

  const steps = [
    { uses: OUR_ACTION, with: { command: "build --out _site" } },
    { run: "changelore notes --no-config" },
  ];
  const job = runSteps(steps, cwd, { actionPath, env: { NODE_ENV: undefined, BASE_URL: undefined } });
  expect(job, job.stderr).toMatchObject({ status: 0, stdout: expect.stringMatching(/- First\n$/) });
  expect(existsSync(join(cwd, "_site/releases/1.0.0/index.html"))).toBe(true);
  expect(existsSync(join(cwd, "ran"))).toBe(false);
});
