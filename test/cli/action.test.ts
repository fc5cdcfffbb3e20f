import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readFiles, tempFolder } from "../support/cli.js";
import { OUR_ACTION, runSteps } from "../support/workflow.js";

const CHANGELOG = "## 1.0.0\n\n- First\n\n::error::A note that looks like an order\n";
const SCRIPT = 'import fs from "node:fs"; fs.writeFileSync("ran", ""); export default {};';

function runAction(inputs, files = {}) {
  const cwd = tempFolder({ "CHANGELOG.md": CHANGELOG, ...files });
  const job = runSteps([{ id: "it", uses: OUR_ACTION, with: inputs }], cwd);
  return { ...job, cwd, output: job.values["steps.it.outputs.stdout"], ran: existsSync(join(cwd, "ran")) };
}

describe("the GitHub Action", () => {
  it("hands on what the command prints, and keeps the runner from obeying it", () => {
    const inputs = { command: "notes", summary: true, "working-directory": "app" };
    const text = "- In the app\n\n::error::A note that looks like an order";
    expect(runAction(inputs, { "app/CHANGELOG.md": `## 2.0.0\n\n${text}\n` })).toMatchObject({
      status: 0,
      output: text,
      summary: `${text}\n`,
      stdout: expect.stringMatching(/^::stop-commands::(\S+)\n- In the app\n[\s\S]*\n::\1::\n$/),
    });
  });

  it("groups quoted words, and lets no shell read them", () => {
    const { cwd, output, ran } = runAction({ command: `add --kind bug "It's $(touch ran); \`touch ran\`"` });
    expect(readFiles(cwd)[output]).toContain("It's $(touch ran); `touch ran`");
    expect(ran).toBe(false);
  });

  it("runs a script config only if the input names it", () => {
    const files = { "changelore.config.mjs": SCRIPT };
    expect(runAction({ command: "add Note" }, files)).toMatchObject({
      status: 0,
      ran: false,
      stdout: expect.stringContaining("::warning::"),
    });
    expect(runAction({ command: "notes", config: "changelore.config.mjs" }, files)).toMatchObject({
      status: 0,
      ran: true,
    });
  });

  it.each([
    ["notes --config changelore.config.mjs", { "changelore.config.mjs": SCRIPT }, "the input config"],
    ["build", { "changelore.config.json": { components: { Header: "Own.astro" } } }, "which are code"],
    ["search 'open", {}, "not closed"],
    ["notes 9.0.0", {}, "Unknown version"],
  ])("fails on %s", (command, files, message) => {
    expect(runAction({ command }, files)).toMatchObject({
      status: 2,
      ran: false,
      stderr: expect.stringContaining(message),
    });
  });
});
