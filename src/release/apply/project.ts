// Loads a project as other commands do, and sorts its files into changelogs, pending fragments and the rest.
import { basename, dirname, resolve } from "node:path";
import { isDraft } from "../../formats/fragments/stray.js";
import { detectFormat } from "../../formats/index.js";
import { findChangelogs, findFragmentFolders } from "../../inputs/discover.js";
import { findToolFolders } from "../../inputs/fragment-folders.js";
import { type LoadedFile, loadFiles, parseJob, prepareJobs } from "../../inputs/load-files.js";
import { findInputs } from "../../inputs/sources.js";
import { displayInput, displayPath, isWithin, listFolder, statOf } from "../../io/disk.js";
import type { ResolvedConfig } from "../../model/index.js";
import { type Layout, readLayout } from "../../parse/layout.js";
import { unique } from "../../util/collections.js";
import { ChangeloreError } from "../../util/errors.js";
import { projectRoot } from "./root.js";

export type LoadedChangelog = LoadedFile & { layout: Layout };

export interface SkippedFile {
  path: string;
  /** Completes the sentence "It was left out because …". */
  reason: string;
}

export interface ProjectFiles {
  root: string;
  changelogs: LoadedChangelog[];
  fragments: LoadedFile[];
  skipped: SkippedFile[];
}

export const REMOTE_INPUT = /^(?:-$|https?:\/\/|github:)/i;

/** Nobody takes these for notes, so there is no need to say that they were left out. */
const HOUSEKEEPING_FILE = /^(?:\.git\w+|readme(?:\.\w+)?|config\.json|pre\.json|scriv\.ini)$/i;

export async function loadProjectFiles(config: ResolvedConfig): Promise<ProjectFiles> {
  const root = await projectRoot(config);
  const layouts = new Map<string | null, Layout>();
  const { files, ignored } = await loadFiles(config, await discover(root, config), async (job, format) => {
    if (format.type !== "changelog" || job.folder) return parseJob(job, format);
    // The writer needs the line ranges too. Reading them here saves it a second parse. It never writes another markup.
    const layout = readLayout(format.markup ? "" : job.text, job.options);
    layouts.set(job.path, layout);
    return format.markup ? parseJob(job, format) : [layout.parsed];
  });

  const skipped = ignored.filter(({ path }) => !HOUSEKEEPING_FILE.test(basename(path)));
  const project: ProjectFiles = { root, changelogs: [], fragments: [], skipped };
  for (const file of files) {
    const { path, format, parsed } = file;
    const layout = layouts.get(path);
    if (layout) project.changelogs.push({ ...file, layout });
    else if (format.type === "changelog") skipped.push({ path, reason: "it is read as a changelog" });
    else if (format.type !== "fragment") skipped.push({ path, reason: "it is in no known fragment format" });
    else if (isDraft(parsed)) skipped.push({ path, reason: "it is a draft" });
    else project.fragments.push(file);
  }
  for (const path of config.inputs.length > 0 ? await findFragmentFolders(root) : []) {
    const isRead = [...files, ...ignored].some((file) => isWithin(path, file.path));
    if (!isRead && statOf(path)?.isDirectory() && listFolder(path).length > 0)
      skipped.push({ path, reason: "it is not among the inputs" });
  }
  return project;
}

/** The paths to read besides the inputs. */
async function discover(root: string, config: ResolvedConfig): Promise<string[]> {
  const { inputs, inputRoot } = config;
  if (inputs.length === 0) {
    const ofTools = (await findToolFolders(root)).flatMap(({ changelog }) => changelog ?? []);
    return [
      ...(await findChangelogs(root)),
      ...ofTools.filter((path) => isWithin(root, path) && /\.(?:md|markdown|rst)$/i.test(path)),
    ];
  }
  const remote = inputs.find((input) => REMOTE_INPUT.test(input));
  if (remote)
    throw new ChangeloreError(
      `Cannot release into ${displayInput(remote)}. Name a changelog on disk with --input.`,
    );
  const jobs = prepareJobs((await findInputs(config)).files, config);
  if (jobs.some((job) => detectFormat(job)?.type === "fragment")) return [];
  // Inputs that name only the changelog must still find what `add` wrote.
  const beside = inputs.map((input) => dirname(resolve(inputRoot, input))).filter(statOf);
  return (await Promise.all(unique([root, ...beside]).map(findFragmentFolders))).flat();
}

/** The folder of the package that a fragment's folder belongs to. */
export function packageFolderOf({ folder }: LoadedFile): string | undefined {
  return folder && (folder.root ?? dirname(folder.path.replace(/[\\/]unreleased$/i, "")));
}

export function changedMeanwhile(path: string): ChangeloreError {
  return new ChangeloreError(
    `${displayPath(path)} changed while the release was being prepared. Nothing was written; run it again.`,
  );
}
