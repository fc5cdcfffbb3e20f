import { Command } from "commander";
import type { LazyProject } from "../../inputs/index.js";
import type { Catalog, ResolvedConfig } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";
import { addFormatOptions, type CommonOptions, examples, openPlan } from "../options.js";
import { describeCatalog, reportDiagnostics } from "../output/summary.js";
import { inform, plain, print, toJson } from "../output/terminal.js";

const FORMATS = ["json", "ndjson", "csv", "markdown", "pages"] as const;
type ExportFormat = (typeof FORMATS)[number];

interface ExportOptions extends CommonOptions {
  format: ExportFormat;
  query?: string;
  out?: string;
}

const WRITERS: Record<
  Exclude<ExportFormat, "pages">,
  (catalog: Catalog, config: ResolvedConfig) => string | Promise<string>
> = {
  json: (catalog) => toJson(catalog, 0),
  ndjson: ({ entries }) => entries.map((entry) => toJson(entry, 0)).join(""),
  csv: async (catalog) => (await import("../../render/csv.js")).renderCsv(catalog),
  markdown: toMarkdown,
};

export function exportCommand(): Command {
  return addFormatOptions(new Command("export"), FORMATS)
    .description("write the catalog: every release, entry, advisory and dependency change")
    .argument("[input...]", "files, folders, globs or addresses to read")
    .option("--query <query>", "keep only what this search finds")
    .option(
      "--out <path>",
      "write to this file, or for pages this folder; it replaces only an earlier export",
    )
    .addHelpText(
      "after",
      examples({
        "export CHANGELOG.md --out catalog.json": "save a catalog, which any command takes as an input",
        "export | jq '.entries[] | select(.actionRequired) | .text'": "list the breaking changes",
        "export --format csv --query 'kind:bug since:2.0' --out fixes.csv":
          "put recent fixes in a spreadsheet",
        "export --format pages --out docs/releases": "write a page for each release, for your docs tool",
      }),
    )
    .action(runExport);
}

async function runExport(inputs: string[], options: ExportOptions): Promise<void> {
  const { out = "-", format } = options;
  if (format === "pages" && out === "-")
    throw new ChangeloreError("--format pages writes a file for each release. Name their folder with --out.");
  const plan = await openPlan(options, { inputs });
  const { files, config } = plan;
  const whole = await plan.load();
  const catalog = options.query?.trim() ? await narrow(plan, options.query) : whole.catalog;
  reportDiagnostics(catalog);
  if (format === "pages") return (await import("../export-pages.js")).exportPages(plan, catalog, out);
  const isReady = format === "json" && catalog === whole.catalog;
  const text = isReady ? whole.json() : await WRITERS[format](catalog, config);
  const { isStandardOutput, withChecksum, writeExport } = await import("../../io/output/export-file.js");
  if (out === "-" || isStandardOutput(out)) return text === "" ? undefined : print(text);
  const content = format === "markdown" ? withChecksum(String(text)) : text;
  writeExport(out, content, config.file ? [...files, config.file] : files);
  inform(`Wrote ${describeCatalog(catalog)} to ${plain(out)}`);
}

async function narrow(plan: LazyProject, query: string): Promise<Catalog> {
  const { openStore } = await import("../../inputs/store.js");
  const { searchInStore } = await import("../../query/search/index.js");
  const { searchHints } = await import("../output/search.js");
  const { narrowCatalog } = await import("../../query/narrow.js");
  const { createLabels } = await import("../../view/labels.js");
  const { vocabularyOf } = await import("../../view/vocabulary.js");
  const labels = createLabels(vocabularyOf(plan.config));
  const answer = await searchInStore(openStore(plan), query, { limit: Infinity, sort: "version" }, labels);
  for (const hint of searchHints(answer)) inform(hint);
  return narrowCatalog((await plan.load()).catalog, query, answer);
}

async function toMarkdown(catalog: Catalog, config: ResolvedConfig): Promise<string> {
  const { renderChangelog } = await import("../../render/changelog/index.js");
  const { headingNamesOf } = await import("../release-texts.js");
  return renderChangelog(catalog, headingNamesOf(config));
}
