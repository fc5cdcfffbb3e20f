// The second step of the GitHub Action: runs its `command`, and hands the result to the runner.
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { printError } from "../../lib/cli/output/terminal.js";
import { configCandidates, isScript, readConfigFile } from "../../lib/config/file.js";
import { ChangeloreError } from "../../lib/util/errors.js";

const MAIN = fileURLToPath(new URL("../../lib/cli/main.js", import.meta.url));
const JSON_CONFIG = "changelore.config.json";
/** GitHub allows a job 1 MB of outputs, counted in UTF-16, and drops a summary of more than 1 MiB. */
const MAX_OUTPUT_BYTES = 400_000;
const MAX_SUMMARY_BYTES = 1_000_000;
const WORD = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;

/**
 * Splits at spaces outside quotes. Nothing is expanded, so a `$(…)` in a branch's name stays text.
 * @param {string} command
 */
function splitWords(command) {
  if (command.replace(WORD, "").trim() !== "")
    throw new ChangeloreError("The input command has a quote that is not closed.");
  return (command.match(WORD) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/**
 * `build` and `release` would run a script config unasked, so the choice is always made for them.
 * @param {string[]} words
 * @param {string} named
 */
async function configOptions(words, named) {
  if (words.some((word) => /^--config(?:=|$)/.test(word)))
    throw new ChangeloreError("Name the config in the input config, and not with --config in the command.");
  if (named !== "") return ["--config", named];
  if (words.includes("--no-config")) return ["--no-config"];
  if (configCandidates(".").some((path) => isScript(path) && existsSync(path)))
    console.log(
      "::warning::The project's script config was not run. To run it, name it in the input config.",
    );
  if (!existsSync(JSON_CONFIG)) return ["--no-config"];

  const buildsPages = words.includes("build") || words.includes("dev");
  if (buildsPages && "components" in Object(await readConfigFile(JSON_CONFIG))) {
    throw new ChangeloreError(
      `${JSON_CONFIG} names components, which are code. To run them, name that file in the input config.`,
    );
  }
  return ["--config", JSON_CONFIG];
}

/**
 * @param {string} variable The name of the variable in which the runner gives the file's path.
 * @param {string | Buffer} content
 */
function appendForRunner(variable, content) {
  const path = process.env[variable];
  if (path) appendFileSync(path, content);
}

/** @param {Buffer} stdout */
function writeSummary(stdout) {
  if (stdout.length <= MAX_SUMMARY_BYTES) return appendForRunner("GITHUB_STEP_SUMMARY", stdout);
  appendForRunner("GITHUB_STEP_SUMMARY", "**This is cut short. The step's log has all of it.**\n\n");
  appendForRunner("GITHUB_STEP_SUMMARY", stdout.subarray(0, stdout.lastIndexOf("\n", MAX_SUMMARY_BYTES) + 1));
}

async function run() {
  const { INPUT_COMMAND = "", INPUT_CONFIG = "", INPUT_SUMMARY } = process.env;
  const words = splitWords(INPUT_COMMAND);
  if (words.length === 0) return 0;
  const args = [MAIN, ...(await configOptions(words, INPUT_CONFIG)), ...words];
  const { status, stdout, error } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (error) throw error;

  const text = stdout.toString().replace(/\n$/, "");
  // No changelog can guess this, so none can end the output or the pause of commands early.
  const token = randomUUID();
  // The runner obeys a line such as `::error::`. Only those of `check` are meant for it.
  if (text !== "")
    console.log(words.includes("check") ? text : `::stop-commands::${token}\n${text}\n::${token}::`);
  if (stdout.length <= MAX_OUTPUT_BYTES)
    appendForRunner("GITHUB_OUTPUT", `stdout<<${token}\n${text}\n${token}\n`);
  if (INPUT_SUMMARY === "true") writeSummary(stdout);
  return status ?? 2;
}

process.exitCode = await run().catch((error) => {
  if (!(error instanceof ChangeloreError)) throw error;
  printError(error.message);
  return 2;
});
