// `check --list-dialects`: says which dialect each changelog is read in, and why.
import { resolveConfig } from "../config/index.js";
import { checkConfigIsTrusted } from "../config/trust.js";
import { detectFormat } from "../formats/index.js";
import { markdown } from "../formats/markdown.js";
import { prepareJobs } from "../inputs/load-files.js";
import { findInputs } from "../inputs/sources.js";
import { parseTree } from "../parse/index.js";
import { type CommonOptions, loadOptions } from "./options.js";
import { inform, plain, print, printJson } from "./output/terminal.js";

export async function listDialects(inputs: string[], options: CommonOptions, asJson: boolean): Promise<void> {
  if (options.config === undefined) checkConfigIsTrusted(process.cwd());
  const { cache, ...settings } = loadOptions(options, { inputs });
  const config = await resolveConfig(settings);
  const dialects = prepareJobs((await findInputs(config, cache)).files, config)
    .filter((job) => detectFormat(job) === markdown)
    .map((job) => ({ file: job.name, ...parseTree(job.text, job.options).state.dialectChoice }));
  if (asJson) return printJson({ schemaVersion: 1, dialects });
  if (dialects.length === 0) return inform("No input is a Markdown changelog, so none has a dialect.");
  print(dialects.map(({ file, name, reason }) => plain(`${file}: ${name}, because ${reason}.`)).join("\n"));
}
