import type { Command } from "commander";
import { addCommand } from "./add.js";
import { buildCommand } from "./build.js";
import { checkCommand } from "./check.js";
import { devCommand } from "./dev.js";
import { diffCommand } from "./diff.js";
import { exportCommand } from "./export.js";
import { notesCommand } from "./notes.js";
import { releaseCommand } from "./release.js";
import { searchCommand } from "./search.js";
import { showCommand } from "./show.js";

/**
 * The commands, in the order of the help. Each gains the common options. All are loaded at every start, so
 * each imports what is heavy inside its action.
 */
export const COMMANDS: readonly (() => Command)[] = [
  buildCommand,
  devCommand,
  exportCommand,
  checkCommand,
  searchCommand,
  diffCommand,
  showCommand,
  notesCommand,
  addCommand,
  releaseCommand,
];
