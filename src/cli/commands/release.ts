import { Command } from "commander";
import { type CommonOptions, examples, openConfig } from "../options.js";
import { inform, plain, print, printText } from "../output/terminal.js";

interface ReleaseOptions extends CommonOptions {
  date?: string;
  dryRun?: boolean;
}

export function releaseCommand(): Command {
  return new Command("release")
    .description("move the pending fragments and the Unreleased section into a new release in the changelog")
    .argument("<version>", "the new version, or next, major, minor or patch; name@version in a monorepo")
    .option("--date <YYYY-MM-DD>", "the day of the release (default: today)")
    .option("--dry-run", "show what would be written and removed, and change nothing")
    .addHelpText(
      "after",
      examples({
        "release 1.4.0 --dry-run": "see what would be written and removed",
        "release 1.4.0": "write the release, then remove its fragments",
        "release next": "work out the version from the pending notes, and print it",
        "release @acme/cli@2.0.0 --date 2030-01-31": "release one package of several",
      }),
    )
    .action(release);
}

async function release(version: string, options: ReleaseOptions): Promise<void> {
  const { planRelease } = await import("../../release/apply/plan.js");
  const { runRelease } = await import("../../release/apply/index.js");
  const { isKeyword, readVersion } = await import("../../release/plan/request.js");
  const { planText, outcomeText } = await import("../output/release.js");
  const { date, dryRun } = options;
  const request = { version, date, dryRun, notify: (message: string) => inform(plain(message)) };
  const plan = await (dryRun ? planRelease : runRelease)(request, await openConfig(options));
  if (date !== undefined && plan.update?.isDated === false)
    inform("The releases in this changelog have no dates, so --date is ignored.");
  // After a keyword, standard output holds only the version, for the next step of a pipeline.
  const printsVersion = isKeyword(readVersion(version).version);
  if (!dryRun) inform(outcomeText(plan));
  else if (!printsVersion) printText(planText(plan));
  else inform([...(plan.reason ? [plain(plan.reason), ""] : []), planText(plan)].join("\n"));
  if (printsVersion) print(plain(plan.journal.release));
}
