import { Command } from "commander";
import { displayPath } from "../../io/disk.js";
import type { AddOptions } from "../add-questions.js";
import { type CommonOptions, collect, examples, openConfig } from "../options.js";
import { inform, plain, print } from "../output/terminal.js";

export function addCommand(): Command {
  return new Command("add")
    .description("write a note for the next release as a small file (a fragment) in changelog.d/")
    .argument("[text]", "the note, in Markdown; on a terminal, leave it out to be asked")
    .option("--kind <kind>", "feature, bug, change, deprecation, removal, security, …")
    .option("--pr <number>", "the pull request; may be repeated", collect)
    .option("--author <login>", "who made the change; may be repeated", collect)
    .option("--sig <name>", "the SIG or group that owns it; may be repeated", collect)
    .option("--package <name>", "in a monorepo, the package that it changes; may be repeated", collect)
    .option("--action-required", "readers must act before they upgrade")
    .addHelpText(
      "after",
      examples({
        add: "prompt for each field",
        "add 'Fix a leak in the agent' --kind bug --pr 412 --author ann": "give the fields as options",
        "add --kind removal --action-required -- '--legacy is gone'":
          "put -- before a text that starts with a dash",
      }),
    )
    .action(runAdd);
}

async function runAdd(text: string | undefined, options: AddOptions & CommonOptions): Promise<void> {
  const { completeNote } = await import("../add-questions.js");
  const { addFragment } = await import("../../release/apply/add.js");
  const config = await openConfig(options);
  const { path, warnings } = await addFragment(await completeNote(text, options, config), config);
  for (const warning of warnings) inform(`warning: ${plain(warning)}`);
  print(plain(displayPath(path)));
}
