import { Command } from "commander";
import { ownPackage } from "../io/own-package.js";
import { COMMANDS } from "./commands/index.js";
import { addCommonOptions, examples } from "./options.js";
import { printError } from "./output/terminal.js";

const CLOSING_HELP = `
An input is a file, a folder, a glob, - for standard input, an exported catalog,
a URL or github:owner/repo. With none, changelore reads the config's inputs, else
CHANGELOG.md (or CHANGES.md, HISTORY.md…) and pending fragments, else content/.

Exit status: 0 done, 1 check or --fail-on failed, 2 bad usage or input.
Run "changelore <command> --help" for a command's options.`;

export function createProgram(): Command {
  const program = new Command("changelore")
    .description("Turn Markdown changelogs into a typed catalog, answers and a searchable site.")
    .usage("<command> [options]")
    .version(ownPackage().version, "-v, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [command]", "print a command's help")
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (message) => printError(asOneLine(message)) })
    .addHelpText(
      "after",
      examples({
        "build --serve": "build this project's site and serve it",
        "search 'kind:bug volume' -i CHANGELOG/": "search a folder of changelogs",
        "diff 1.24.3 1.27.2": "report what an upgrade brings",
        "export > catalog.json": "write every note as JSON",
      }),
    )
    .addHelpText("after", CLOSING_HELP);
  for (const create of COMMANDS)
    program.addCommand(addCommonOptions(create()).copyInheritedSettings(program));
  return program;
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = createProgram();
  await program.parseAsync(commandFirst(args, program), { from: "user" });
}

/** Options may stand before the command. Commander wants them after it, so the command moves to the front. */
function commandFirst(args: readonly string[], program: Command): string[] {
  const options = program.commands.flatMap((command) => command.options);
  const takesValue = new Set(
    options.flatMap((option) => (option.required ? [option.short, option.long] : [])),
  );
  for (let index = 0; index < args.length && args[index] !== "--"; index++) {
    const word = args[index] ?? "";
    if (!word.startsWith("-")) return [word, ...args.toSpliced(index, 1)];
    if (takesValue.has(word)) index++;
  }
  return [...args];
}

function asOneLine(message: string): string {
  const line = message
    .replace(/^error: /, "")
    .replace(/\s*\n\s*/g, " ")
    .trim();
  const needsHint = line.startsWith("unknown option") && !line.includes("Did you mean");
  return needsHint ? `${line} (see --help; put -- before an argument that starts with a dash)` : line;
}
