import { apartFromInputs } from "../formats/catalog-unlink.js";
import { catalog } from "../formats/json.js";
import { type Cache, digest } from "../io/cache/index.js";
import type { LinkOptions } from "../link/index.js";
import type { Catalog, Diagnostic, ParsedFile } from "../model/index.js";
import { diagnostic } from "../model/rules.js";
import { ChangeloreError } from "../util/errors.js";
import type { Memory } from "../util/memory.js";
import { suggestion } from "../util/suggest.js";
import { withoutComments } from "./comments.js";
import type { ParseJob } from "./jobs.js";
import { parseJob, parseJobs } from "./load-files.js";

const EXPECTED =
  'Expected a heading with a version, such as "## 1.2.0 - 2024-05-14", and a list of changes below it.';

/** Below this many characters, reading a file anew is faster than fetching it from the cache. */
const MIN_CACHED_LENGTH = 20_000;

export interface ErrorPolicy {
  /** If the inputs have errors and no notes, return a catalog of those errors instead of throwing. For `check`. */
  allowOnlyErrors?: boolean;
}

/** The cache key of a file: its text and all of its options. */
export function jobKey({ text, ...settings }: ParseJob): string {
  return digest(JSON.stringify(settings), text);
}

/** Reads each job, from the cache where it is unchanged, and links them. */
export async function buildCatalog(
  keyed: ReadonlyMap<ParseJob, string>,
  options: LinkOptions & ErrorPolicy,
  cache: Cache,
  memory?: Memory,
): Promise<Catalog> {
  const jobs = [...keyed.keys()];
  const [first] = jobs;
  const changesNothing =
    options.mainPackage === undefined &&
    [options.dates, options.versionScheme].every((setting) => Object.keys(setting ?? {}).length === 0);
  if (first && jobs.length === 1 && changesNothing && catalog.detect(first))
    return withoutComments(await openCatalog(first));

  const names = new Set(jobs.map(({ name }) => name));
  const parsed = await parseJobs(jobs, async (job, format) => {
    const parse = (): Promise<ParsedFile[]> => parseJob(job, format);
    const isLarge = job.text.length >= MIN_CACHED_LENGTH && jobs.length > 1;
    const files = await (isLarge ? cache.remember(`file ${keyed.get(job)}`, parse) : parse());
    return format === catalog ? files.map((file) => apartFromInputs(file, names, job.name)) : files;
  });

  if (parsed.every(isEmpty) && !(options.allowOnlyErrors && firstError(parsed)))
    throw nothingFound(jobs, parsed);
  const { linkCatalog } = await import("../link/index.js");
  return withoutComments(linkCatalog(warnOfMainPackage(parsed, options.mainPackage), options, memory));
}

/** A catalog that changelore 0.1 stored has nothing inferred, so its notes are read again. */
async function openCatalog(job: ParseJob): Promise<Catalog> {
  const stored = (await import("../formats/catalog.js")).readCatalog(job);
  if (job.text.includes('"inferredKinds"')) return stored;
  const { interpretEntries } = await import("../meaning/index.js");
  interpretEntries(stored);
  return stored;
}

function isEmpty({ releases, entries, advisories, dependencies }: ParsedFile): boolean {
  return releases.length + entries.length + advisories.length + dependencies.length === 0;
}

function firstError(parsed: readonly ParsedFile[]): Diagnostic | undefined {
  return parsed.flatMap((file) => file.diagnostics).find(({ severity }) => severity === "error");
}

function nothingFound(jobs: readonly ParseJob[], parsed: readonly ParsedFile[]): ChangeloreError {
  const error = firstError(parsed);
  if (error) return new ChangeloreError(`${error.source.file}:${error.source.line}: ${error.message}`);
  const others = jobs.length > 1 ? ` or the ${jobs.length - 1} other inputs` : "";
  return new ChangeloreError(`Found no release and no entry in ${jobs[0]?.name}${others}. ${EXPECTED}`);
}

/** Only a warning, since the inputs may be just some of the project's packages. */
function warnOfMainPackage(files: ParsedFile[], mainPackage: string | undefined): ParsedFile[] {
  const names = new Set(
    files.flatMap(({ releases }) => releases.flatMap((release) => release.package ?? [])),
  );
  if (mainPackage === undefined || names.size < 2 || names.has(mainPackage)) return files;
  const message = `The mainPackage "${mainPackage}" is not one of the packages.${suggestion(mainPackage, names)}`;
  return files.map((file, index) => {
    if (index > 0) return file;
    const warning = diagnostic("unknown-main-package", message, { file: file.file, line: 1 });
    return { ...file, diagnostics: [...file.diagnostics, warning] };
  });
}
