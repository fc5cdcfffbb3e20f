import { Command } from "commander";
import type { LazyProject } from "../../inputs/index.js";
import { displayPath } from "../../io/disk.js";
import { fileSizes } from "../../io/folders.js";
import { count } from "../../view/labels.js";
import { type CommonOptions, examples, loadOptions, portOption } from "../options.js";
import { describeCatalog, reportDiagnostics } from "../output/summary.js";
import { inform, paint, plain } from "../output/terminal.js";

interface BuildOptions extends CommonOptions {
  out?: string;
  base?: string;
  site?: string;
  title?: string;
  serve?: boolean;
  port?: number;
}

export function buildCommand(): Command {
  return new Command("build")
    .description("build the searchable static site")
    .argument("[input...]", "files, folders, globs or addresses to read")
    .option(
      "--out <folder>",
      "where to write the site (default: dist, or changelog-site if the project uses dist)",
    )
    .option("--base <path>", "the path that it will be served under, such as /changelog/")
    .option("--site <url>", "the address that it will be published at, for absolute links")
    .option("--title <text>", "its name in the header and the browser's tab")
    .option("--serve", "then serve it on localhost")
    .addOption(portOption())
    .addHelpText(
      "after",
      examples({
        "build CHANGELOG.md --serve": "build a changelog's site and look at it",
        "build --site https://acme.github.io --base /tool/": "build for GitHub Pages",
      }),
    )
    .action(runBuild);
}

/** `612 pages, 84.1 MB`. */
function describeFolder(folder: string): string {
  const files = fileSizes(folder);
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const pages = files.filter(({ name }) => name.endsWith(".html")).length;
  return `${count(pages, "page")}, ${(bytes / 1e6).toFixed(1)} MB`;
}

/** Returns the site's size. */
async function buildInto(folder: string, plan: LazyProject): Promise<string> {
  const project = { ...plan, ...(await plan.load()) };
  inform(`Read ${describeCatalog(project.catalog)}`);
  reportDiagnostics(project.catalog);
  inform("Building the pages and the search index…");
  const { buildSite } = await import("../../astro/build.js");
  await buildSite(project, folder, inform);
  return describeFolder(folder);
}

async function runBuild(inputs: string[], options: BuildOptions): Promise<void> {
  const { out, base, site, title } = options;
  const { openProject } = await import("../../inputs/index.js");
  const plan = await openProject(loadOptions(options, { inputs, out, base, site, title }));
  (await import("../output/unread.js")).reportUnreadFiles(plan);
  const { config, files } = plan;
  const { replaceOutput } = await import("../../io/output/index.js");

  const { defaultOutputFolder, hideFromNpm } = await import("../../io/output/default-folder.js");
  const outDir = config.out ?? defaultOutputFolder(config.cwd);
  const size = await replaceOutput(outDir, { inputs: files }, async (staging) => {
    const built = await buildInto(staging, plan);
    if (!config.out) hideFromNpm(staging, outDir);
    return built;
  });
  const done = paint("green", "Built", process.stderr);
  inform(`${done} ${size} in ${process.uptime().toFixed(1)} s, into ${plain(displayPath(outDir))}`);

  if (!options.serve) return;
  const { serveFolder } = await import("../../io/serve.js");
  const { url } = await serveFolder(outDir, config.base, options.port);
  inform(`Serving it at ${url} (Ctrl+C stops)`);
}
