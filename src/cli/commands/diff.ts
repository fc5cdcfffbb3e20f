import { resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import type { GateName, ResolvedConfig } from "../../model/index.js";
import type { LifecycleTable } from "../../query/answer-format.js";
import { GATES, judgeGates } from "../../query/diff/gate.js";
import { unique } from "../../util/collections.js";
import { suggestion } from "../../util/suggest.js";
import { EXIT } from "../exit.js";
import { addFormatOptions, type CommonOptions, collect, examples, openPlan } from "../options.js";
import { inform, print, printJson, printText } from "../output/terminal.js";

interface DiffCommandOptions extends CommonOptions {
  format: "text" | "json" | "markdown";
  brief?: boolean;
  query?: string;
  uses?: string[];
  lifecycle?: string[];
  accept?: string[];
  failOn?: GateName[];
}

const EXIT_OF = { clear: EXIT.done, tripped: EXIT.gateFailed, "cannot-judge": EXIT.refused };
const GATE_NAMES = Object.keys(GATES);

function parseGates(value: string, earlier: GateName[] = []): GateName[] {
  const gates = value.split(",").map((part) => {
    const name = part.trim().toLowerCase();
    if (GATE_NAMES.includes(name)) return name as GateName;
    throw new InvalidArgumentError(
      `Expected any of ${GATE_NAMES.join(", ")}.${suggestion(name, GATE_NAMES)}`,
    );
  });
  return unique([...earlier, ...gates]);
}

export function diffCommand(): Command {
  const command = addFormatOptions(new Command("diff"), ["text", "json", "markdown"]);
  return command
    .description("report what an upgrade from one release to another adds, and which fixes it loses")
    .argument("<from>", "the version you run: 1.24.3, a line such as 1.24, or latest")
    .argument("<to>", "the version you are going to")
    .option("--markdown", "short for --format markdown")
    .on("option:markdown", () => command.setOptionValueWithSource("format", "markdown", "cli"))
    .option("--brief", "print the plan alone, as a Markdown task list unless a format is given")
    .on("option:brief", () => {
      if (command.getOptionValueSource("format") === "default") command.setOptionValue("format", "markdown");
    })
    .option("--query <query>", "keep only the notes that this search finds")
    .option(
      "--uses <file>",
      "check what this file or folder uses, and leave out the notes that cannot concern it; - is standard input; may be repeated",
      collect,
    )
    .option(
      "--lifecycle <file>",
      "a table of API removals, like Pluto's versions.yaml, for --uses; may be repeated",
      collect,
    )
    .option(
      "--fail-on <what>",
      `exit with 1 on any of ${GATE_NAMES.join(",")}, and with 2 if that cannot be judged`,
      parseGates,
    )
    .option(
      "--accept <note>",
      "a pull request number, change id, advisory id or version that you have dealt with, and that trips no gate; may be repeated",
      collect,
    )
    .addHelpText(
      "after",
      examples({
        "diff 1.24.3 1.27.2": "read what an upgrade brings",
        "diff 1.24.3 1.27.2 --brief": "get only what must be done, to paste into an issue",
        "diff 1.26 latest --uses manifests/ --markdown": "list only the notes about what these files use",
        "diff 1.24.15 1.25.0 --fail-on advisory,missing": "stop a pipeline that would lose a fix",
      }),
    )
    .action(runDiff);
}

/** The option's tables, or else the setting's, which only a report on files needs. */
async function tablesFor(
  { lifecycle, uses }: DiffCommandOptions,
  config: ResolvedConfig,
): Promise<LifecycleTable[]> {
  const paths = lifecycle?.map((path) => resolve(path)) ?? (uses && config.lifecycle);
  return paths
    ? (await import("../../inputs/lifecycle.js")).loadLifecycle({ ...config, lifecycle: paths })
    : [];
}

async function runDiff(from: string, to: string, options: DiffCommandOptions): Promise<void> {
  const plan = await openPlan(options);
  const { config } = plan;
  const { openStore } = await import("../../inputs/store.js");
  const { diffInStore } = await import("../../query/diff/index.js");
  const { diffMarkdown, diffText } = await import("../output/diff.js");
  const { gateText } = await import("../output/gate.js");
  const files = options.uses && (await (await import("../uses-files.js")).readUses(options.uses, config));
  const tables = await tablesFor(options, config);
  const accept = [...(config.accept ?? []), ...(options.accept ?? []).flatMap((list) => list.split(","))];
  const answer = await diffInStore(openStore(plan), from, to, {
    query: options.query,
    files,
    tables,
    accept,
  });

  const verdict = judgeGates(answer, options.failOn ?? []);
  process.exitCode = EXIT_OF[verdict.outcome];
  if (options.format === "json") printJson(answer);
  else if (options.format === "markdown") print(diffMarkdown(answer, config, options));
  else printText(diffText(answer, config, options));
  await (await import("../output/unread.js")).reportUnplacedGuides(answer, plan);
  for (const remark of gateText(verdict)) inform(remark);
}
