// The steps of loading that come before linking. `release` stops after them, since it needs each file by itself.
import type { Format } from "../formats/format.js";
import { detectFormat, FORMATS } from "../formats/index.js";
import type { InputFile } from "../formats/input-file.js";
import { catalog } from "../formats/json.js";
import { checkMarkdown } from "../formats/markdown-limits.js";
import { DATA_FILE } from "../formats/names.js";
import type { ParsedFile, ResolvedConfig } from "../model/index.js";
import { groupBy } from "../util/collections.js";
import type { FoundFile, IgnoredFile } from "./found.js";
import { markGuides } from "./guides.js";
import { createParseJobs, type ParseJob } from "./jobs.js";
import { readInputs } from "./read.js";
import { findInputs } from "./sources.js";

export type LoadedFile = ParseJob & { path: string; format: Format; parsed: ParsedFile };

/** Reads the files, keeps those that are in some format, and refuses any that is past a limit. */
export function prepareJobs(found: readonly FoundFile[], config: ResolvedConfig): ParseJob[] {
  const all = markGuides(readInputs(found, config));
  // This comes first, since telling a fragment from a changelog takes a pass over the lines.
  checkMarkdown(all.filter(holdsMarkdown).map((file) => ({ ...file, limits: config.limits })));
  const formats = new Map(all.map((file) => [file, detectFormat(file)]));
  const known = [...formats.keys()].filter((file) => formats.get(file));
  // An export that merely lies in a folder of changelogs would repeat them.
  const hasNotes = known.some((file) => !file.named && !file.isGuide && formats.get(file) !== catalog);
  const files = known.filter((file) => !hasNotes || file.named || formats.get(file) !== catalog);
  return createParseJobs(files, config);
}

function holdsMarkdown(file: InputFile): boolean {
  if (FORMATS.some(({ type, detect }) => type === "data" && detect(file))) return false;
  return !DATA_FILE.test(file.name) || detectFormat(file) !== undefined;
}

/** What one file says by itself. */
export async function parseJob(job: ParseJob, format: Format): Promise<ParsedFile[]> {
  return format.type === "changelog"
    ? format.read(job, await import("../parse/index.js"))
    : format.read(job, await import("../formats/parsers.js"));
}

/** Parses each file, and then lets the formats amend the results. */
export async function parseJobs(jobs: readonly ParseJob[], parse = parseJob): Promise<ParsedFile[]> {
  const byFormat = groupBy(jobs, detectFormat);
  let parsed: ParsedFile[] = [];
  for (const [format, own] of byFormat)
    if (format) for (const job of own) parsed.push(...(await parse(job, format)));
  for (const [format, own] of byFormat)
    if (format?.amend) parsed = format.amend(parsed, own, await import("../formats/parsers.js"));
  return parsed;
}

/**
 * Parses the changelogs and fragments among the config's inputs and at the `discovered` paths. Guides and JSON formats
 * are left out. `parse` can stand in for the usual reading of a file.
 */
export async function loadFiles(
  config: ResolvedConfig,
  discovered: readonly string[] = [],
  parse = parseJob,
): Promise<{ files: LoadedFile[]; ignored: IgnoredFile[] }> {
  const found = await findInputs(config, true, discovered);
  const jobs = prepareJobs(found.files, config).filter(
    (job) => !job.isGuide && detectFormat(job)?.type !== "data",
  );
  const files: LoadedFile[] = [];
  const current = new Set(
    await parseJobs(jobs, async (job, format) => {
      const results = await parse(job, format);
      const [parsed] = results;
      if (parsed && job.path !== null) files.push({ ...job, path: job.path, format, parsed });
      return results;
    }),
  );
  const released = files.filter(({ parsed }) => !current.has(parsed));
  return {
    files: files.filter(({ parsed }) => current.has(parsed)),
    ignored: [
      ...found.ignored,
      ...released.map(({ path }) => ({ path, reason: "a release lists it already" })),
    ],
  };
}
