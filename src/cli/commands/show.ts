import { Command } from "commander";
import { addFormatOptions, type CommonOptions, examples, openPlan } from "../options.js";
import { printJson, printText } from "../output/terminal.js";

interface ShowCommandOptions extends CommonOptions {
  format: "text" | "json";
  at?: string;
}

export function showCommand(): Command {
  return addFormatOptions(new Command("show"), ["text", "json"])
    .description(
      "look up a pull request, issue, advisory (CVE, GHSA…), module, feature gate, flag, API version or metric",
    )
    .argument("<thing>", "its number, id or name, also in plain words; put -- before a flag")
    .option("--at <version>", "answer for this version")
    .addHelpText(
      "after",
      examples({
        "show 109624 --at 1.24.3": "ask whether a fix is in your version",
        "show CVE-2023-2728 --at 1.25.4": "ask whether you are affected",
        "show golang.org/x/net --at 1.26.7": "find the version of a module",
        "show EphemeralContainers": "follow a feature gate from alpha to removal",
        "show etcd --at 1.27.2": "find the versions of all of a project's modules",
        "show -- --dry-run": "follow a flag",
      }),
    )
    .action(runShow);
}

async function runShow(thing: string, options: ShowCommandOptions): Promise<void> {
  const plan = await openPlan(options);
  const { openStore } = await import("../../inputs/store.js");
  const { lookUpInStore } = await import("../../query/lookup/index.js");
  const { showText } = await import("../output/show.js");
  const answer = await lookUpInStore(openStore(plan), thing, { at: options.at });
  if (options.format === "json") printJson(answer);
  else printText(showText(answer));
}
