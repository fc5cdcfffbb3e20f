#!/usr/bin/env node
import { CommanderError } from "commander";
import { explainSystemError } from "../io/disk.js";
import { ChangeloreError } from "../util/errors.js";
import { EXIT } from "./exit.js";
import { printError } from "./output/terminal.js";
import { runProgram } from "./program.js";

function fail(error: unknown): void {
  // Commander has printed the help, the version or its own message by now.
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.refused;
    return;
  }
  const plain = explainSystemError("continue", error);
  const reason = plain instanceof Error ? plain.message : String(plain);
  const hint = "This is a bug in changelore or a plugin; set CHANGELORE_DEBUG=1 to see where.";
  printError(plain instanceof ChangeloreError ? reason : `${reason}\n${hint}`);
  if (process.env.CHANGELORE_DEBUG) console.error(error);
  process.exitCode = EXIT.refused;
}

// A reader that has seen enough, such as `head`, closes the pipe. That must not change the exit status.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(explainSystemError("write the result", error));
});
process.stderr.on("error", () => {});
// A write past `ulimit -f` should fail with an error. With no listener of ours, signal-exit would end the process.
process.on("SIGXFSZ", () => {});
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});

await runProgram(process.argv.slice(2)).catch(fail);
