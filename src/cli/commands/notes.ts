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
  const { isReleased, requireVersion } = await import("../../versions/resolve.js");
  const { createReleaseTexts } = await import("../release-texts.js");
  const { disarmScripts } = await import("../../render/changelog/sanitize.js");
  const { holdBack } = await import("../../render/site/pending.js");
  const { catalog } = await project.load();
  const asked = requireVersion(catalog.releases, version);
  // An announcement is public, so it keeps the same pending notes to itself as a built site.
  const held = isReleased(asked) ? undefined : holdBack(catalog, project.config);
  if (held) inform(held.message);
  const release = (held?.catalog ?? catalog).releases.find(({ id }) => id === asked.id);
  const text = release ? (await createReleaseTexts(project, held?.catalog))(release) : "";
  if (text === "") inform(`${plain(asked.id)} has no notes${held ? " to publish" : ""}.`);
  else print(disarmScripts(plain(text)));
}
