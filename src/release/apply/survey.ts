import { basename, dirname, resolve } from "node:path";
import { withoutReleased } from "../../formats/fragments/released.js";
import { asCandidate, formatOf, isChangelog, type Job, readerFor } from "../../formats/index.js";
import { checkMarkdown } from "../../formats/markdown-limits.js";
import { FRAGMENT_FOLDER } from "../../formats/names.js";
import { fragmentFolders, projectChangelogs } from "../../inputs/discover.js";
import { planJobs } from "../../inputs/jobs.js";
import { type InputFile, readInputs } from "../../inputs/read.js";
import { findInputs } from "../../inputs/sources.js";
import { displayInput, displayPath, foldersUp, statOf } from "../../io/disk.js";
import type { ParsedFile, ResolvedConfig } from "../../model/index.js";
import { unique } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { readLayout } from "../plan/layout.js";
import { projectRoot } from "./root.js";

/** A file on disk with what it says. */
export interface LoadedFile extends Job {
  path: string;
  parsed: ParsedFile;
  format: { name: string };
  folder?: { tool?: string; changelog?: string };
}

export interface ProjectFiles {
  changelogs: LoadedFile[];
  fragments: LoadedFile[];
  root: string;
  skipped: { name: string; reason: string }[];
}

export const NOT_ON_DISK = /^(?:-$|https?:\/\/|github:)/i;

export async function loadProjectFiles(config: ResolvedConfig): Promise<ProjectFiles> {
  const jobs = planJobs(await findFiles(config), config);
  checkMarkdown(jobs);
  const files: LoadedFile[] = [];
  for (const job of jobs) {
    const [parsed] = (await readerFor(job)?.read?.(job)) ?? [];
    if (!parsed || !job.path) continue;
    const isBlank = isChangelog(job) && parsed.entries.length === 0;
    files.push({
      ...job,
      path: job.path,
      format: { name: formatOf(job) ?? "markdown" },
      parsed: isBlank ? readLayout(job.text, job.options).parsed : parsed,
    });
  }
  const keptForGood = new Set(
    files.filter((file) => formatOf(file) === "release-note").map(({ name }) => name),
  );
  const current = new Set(
    withoutReleased(
      files.map(({ parsed }) => parsed),
      keptForGood,
    ),
  );
  return {
    root: await projectRoot(config),
    skipped: [],
    changelogs: files.filter((file) => isChangelog(file) && !asCandidate(file).inFragmentFolder),
    fragments: files.filter((file) => isFragment(file) && current.has(file.parsed)),
  };
}

/** The folder that holds a fragment's folder. */
export function packageFolderOf({ path }: LoadedFile): string | undefined {
  const folder = foldersUp(dirname(path)).find((above) => FRAGMENT_FOLDER.test(basename(above)));
  return folder && dirname(folder);
}

export function changedMeanwhile(path: string): ChangeloreError {
  return new ChangeloreError(
    `${displayPath(path)} changed while the release was being prepared. Nothing was written; run it again.`,
  );
}

function isFragment(file: InputFile): boolean {
  return formatOf(file) !== undefined;
}

async function findFiles(config: ResolvedConfig): Promise<InputFile[]> {
  const root = await projectRoot(config);
  if (config.inputs.length === 0) return readPaths(await projectChangelogs(root), config);
  const remote = config.inputs.find((input) => NOT_ON_DISK.test(input));
  if (remote)
    throw new ChangeloreError(
      `Cannot release into ${displayInput(remote)}. Name a changelog on disk with --input.`,
    );
  const files = await readPaths(config.inputs, config);
  if (files.some(isFragment)) return files;
  // Inputs that name only the changelog must still find what `add` wrote.
  const beside = config.inputs.map((input) => dirname(resolve(config.inputRoot, input))).filter(statOf);
  return readPaths([...config.inputs, ...unique([root, ...beside]).flatMap(fragmentFolders)], config);
}

async function readPaths(inputs: string[], config: ResolvedConfig): Promise<InputFile[]> {
  if (inputs.length === 0) return [];
  const { files } = await findInputs({ ...config, inputs });
  // `findInputs` counts a path as named by the user, which holds only for those in the config.
  const found = files.map((file) => ({ ...file, named: file.named && config.inputs.length > 0 }));
  return readInputs(found, config).filter((file) => isFragment(file) || isChangelog(file));
}
