import { Command } from "commander";
import { type CommonOptions, examples, openPlan } from "../options.js";
import { inform, plain, print } from "../output/terminal.js";

export function notesCommand(): Command {
  return new Command("notes")
    .description("print one release's text as it was written, for its announcement")
    .argument("[version]", "a version, name@version in a monorepo, or unreleased", "latest")
    .addHelpText(
      "after",
      examples({
        notes: "print the newest release's notes",
        "notes 1.4.0 | gh release create v1.4.0 --notes-file -": "announce a release on GitHub",
        "notes unreleased": "print the pending notes",
      }),
    )
    .action(runNotes);
}

async function runNotes(version: string, options: CommonOptions): Promise<void> {
  const project = await openPlan(options);
  const { requireVersion } = await import("../../versions/resolve.js");
  const { createReleaseTexts } = await import("../release-texts.js");
  const release = requireVersion((await project.load()).catalog.releases, version);
  const text = (await createReleaseTexts(project))(release);
  if (text === "") inform(`${plain(release.id)} has no notes.`);
  else print(plain(text));
}
