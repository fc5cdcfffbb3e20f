import { Command } from "commander";
import type { Project } from "../../inputs/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { type CommonOptions, examples, loadOptions, portOption } from "../options.js";
import { describeCatalog, reportDiagnostics } from "../output/summary.js";
import { inform } from "../output/terminal.js";

interface DevOptions extends CommonOptions {
  port?: number;
}

export function devCommand(): Command {
  return new Command("dev")
    .description("serve the site on localhost, and reload it when an input is saved")
    .argument("[input...]", "files, folders, globs or addresses to read")
    .addOption(portOption())
    .addHelpText("after", examples({ "dev CHANGELOG.md": "see your notes while you write them" }))
    .action(runDev);
}

async function runDev(inputs: string[], options: DevOptions): Promise<void> {
  if ([...inputs, ...(options.input ?? [])].includes("-")) {
    throw new ChangeloreError("dev cannot watch standard input. Give it a file, or use build --serve.");
  }
  const { checkTempFolder } = await import("../../io/temporary.js");
  checkTempFolder();
  // Astro changes the working folder, so each load is given the original one.
  const cwd = process.cwd();
  const reload = (await import("../../inputs/index.js")).createReloader();
  const load = async (): Promise<Project> => {
    const project = await reload(loadOptions(options, { inputs, cwd }));
    inform(`Read ${describeCatalog(project.catalog)}`);
    reportDiagnostics(project.catalog);
    return project;
  };
  const project = await load();
  const { serveLive } = await import("../../astro/own-project.js");
  await serveLive(project, {
    port: options.port,
    reload: load,
    onListening: (port) =>
      inform(`Serving it at http://localhost:${port}${project.config.base} (Ctrl+C stops)`),
  });
}
