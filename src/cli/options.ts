import { type Command, InvalidArgumentError, Option } from "commander";
import type { ErrorPolicy } from "../inputs/assemble.js";
import type { LazyProject, LoadOptions } from "../inputs/index.js";
import type { ResolvedConfig } from "../model/index.js";

/** What every command takes. */
export interface CommonOptions {
  input?: string[];
  config?: string | false;
  cache: boolean;
  encoding?: string;
}

export function addCommonOptions(command: Command): Command {
  return command
    .optionsGroup("Input options:")
    .option("-i, --input <path>", "a file, folder, glob or address to read; may be repeated", collect)
    .option("--encoding <name>", "the encoding of the files, such as windows-1252 or gbk (default: utf-8)")
    .option("--config <file>", "the config to use; a script that is named here is always run")
    .option("--no-config", "read no config")
    .option("--no-cache", "neither read nor write the cache");
}

/** Adds `--format`, whose default is the first of these, and `--json` as its short form. */
export function addFormatOptions(command: Command, formats: readonly [string, ...string[]]): Command {
  return command
    .addOption(new Option("--format <format>", "what to print").choices(formats).default(formats[0]))
    .option("--json", "short for --format json")
    .on("option:json", () => command.setOptionValueWithSource("format", "json", "cli"));
}

/** The parser of an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The parser of an option that takes a whole number, such as `--limit` or `--port`. */
export function wholeNumber(max = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) <= max) return Number(value);
    const range = max < Number.MAX_SAFE_INTEGER ? ` from 0 to ${max}` : "";
    throw new InvalidArgumentError(`Expected a whole number${range}.`);
  };
}

export function portOption(): Option {
  const description = "the port to listen on (default: the first free one from 4321)";
  return new Option("--port <number>", description).argParser(wholeNumber(65_535));
}

/** A help section from command lines, without the program's name, and what each does. */
export function examples(rows: Readonly<Record<string, string>>): string {
  const blocks = Object.entries(rows).map(([line, purpose]) => `  # ${purpose}\n  changelore ${line}`);
  return `\nExamples:\n${blocks.join("\n\n")}`;
}

/** The command line's options as the library's. `settings.inputs` are the command's own arguments. */
export function loadOptions(
  { input = [], config, cache, encoding }: CommonOptions,
  settings: LoadOptions = {},
): LoadOptions {
  return { ...settings, inputs: [...(settings.inputs ?? []), ...input], config, cache, encoding };
}

/** For the commands that write notes, and so need no catalog. */
export async function openConfig(options: CommonOptions): Promise<ResolvedConfig> {
  const { resolveConfig } = await import("../config/index.js");
  const { cache: _, ...settings } = loadOptions(options);
  return resolveConfig(settings);
}

/** For the commands that only read. People run them in others' checkouts, so a script config needs trust. */
export async function openPlan(
  options: CommonOptions,
  settings: LoadOptions = {},
  errorPolicy: ErrorPolicy = {},
): Promise<LazyProject> {
  if (options.config === undefined) (await import("../config/trust.js")).checkConfigIsTrusted(process.cwd());
  const { openProject } = await import("../inputs/index.js");
  const project = await openProject(loadOptions(options, settings), errorPolicy);
  (await import("./output/unread.js")).reportUnreadFiles(project);
  return project;
}
