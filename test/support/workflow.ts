// Runs the steps of a workflow and of our Action as GitHub's runner would. Other actions are passed over.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { parse } from "yaml";
import { checkout, tempFolder, writeFiles } from "./cli.js";

export const OUR_ACTION = "your-org/changelore@main";

function fillIn(text, values) {
  return String(text).replace(/\$\{\{ (\S+) \}\}/g, (_, name) => {
    if (!(name in values)) throw new Error(`The test gives no value for ${name}`);
    return values[name];
  });
}

const fillAll = (object = {}, values) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, fillIn(value, values)]));

/** `values` has the expressions that GitHub or other actions would provide, such as `inputs.from`. */
export function runSteps(steps, cwd, { values = {}, env = {}, actionPath = checkout } = {}) {
  const temp = tempFolder({ path: "", summary: "" });
  const read = (name) => readFileSync(join(temp, name), "utf8");
  const job = { status: 0, stdout: "", stderr: "", values: { ...values } };

  function runScript(step, known, extra = {}) {
    if (step.run.includes("${{")) throw new Error(`A value is pasted into a script: ${step.run}`);
    writeFiles(temp, { output: "" });
    const { status, stdout, stderr } = spawnSync("bash", ["-eo", "pipefail", "-c", step.run], {
      cwd: resolve(cwd, fillIn(step["working-directory"] ?? ".", known)),
      encoding: "utf8",
      env: {
        ...process.env,
        ...env,
        PATH: [...read("path").split("\n").filter(Boolean), env.PATH ?? process.env.PATH].join(delimiter),
        RUNNER_TEMP: temp,
        GITHUB_WORKSPACE: cwd,
        GITHUB_PATH: join(temp, "path"),
        GITHUB_OUTPUT: join(temp, "output"),
        GITHUB_STEP_SUMMARY: join(temp, "summary"),
        ...extra,
        ...fillAll(step.env, known),
      },
    });
    Object.assign(job, { status, stdout: job.stdout + stdout, stderr: job.stderr + stderr });
    const [, name, , value] = /^(\w+)<<(.+)\n([\s\S]*)\n\2\n$/.exec(read("output")) ?? [];
    if (name) known[`steps.${step.id}.outputs.${name}`] = value;
  }

  function runAction(step) {
    const action = parse(readFileSync(join(actionPath, "action.yml"), "utf8"));
    const given = fillAll(step.with, job.values);
    const unknown = Object.keys(given).find((name) => !(name in action.inputs));
    if (unknown) throw new Error(`The Action has no input ${unknown}`);
    const known = { "steps.run.outputs.stdout": "" };
    for (const [name, input] of Object.entries(action.inputs))
      known[`inputs.${name}`] = given[name] ?? input.default;
    for (const inner of action.runs.steps)
      if (job.status === 0) runScript(inner, known, { GITHUB_ACTION_PATH: actionPath });
    for (const [name, { value }] of Object.entries(action.outputs))
      job.values[`steps.${step.id}.outputs.${name}`] = fillIn(value, known);
  }

  for (const step of steps) {
    if (job.status !== 0) break;
    if (step.run) runScript(step, job.values);
    else if (step.uses === OUR_ACTION) runAction(step);
  }
  return { ...job, summary: read("summary") };
}

/** Runs a script with `changelore` on its PATH. */
export const runWithCommand = (run, cwd, env = {}) => runSteps([{ uses: OUR_ACTION }, { run }], cwd, { env });
