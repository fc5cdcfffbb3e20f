import { basename, join, resolve } from "node:path";
import { isChangelog } from "../../formats/index.js";
import { OWN_FRAGMENT_FOLDER, USUAL_NAME } from "../../formats/names.js";
import { isFragmentFolder } from "../../inputs/fragment-folders.js";
import { readInputs } from "../../inputs/read.js";
import { type Found, findInputs } from "../../inputs/sources.js";
import { isPackageRoot } from "../../inputs/workspace/manifest.js";
import { realPath, statOf } from "../../io/disk.js";
import { isRepositoryRoot } from "../../io/git.js";
import type { ResolvedConfig } from "../../model/index.js";
import { REMOTE_INPUT } from "./project.js";
import { projectRoot } from "./root.js";

/** Where a new fragment goes: into the inputs' own folder for them, if they have one. */
export async function fragmentFolder(config: ResolvedConfig): Promise<string> {
  const paths = config.inputs.map((input) => resolve(config.inputRoot, input));
  const usual = paths.find((path) => basename(path) === OWN_FRAGMENT_FOLDER);
  if (usual) return usual;
  for (const path of paths) if (await takesFragments(path, config)) return path;
  return join(await projectRoot(config), OWN_FRAGMENT_FOLDER);
}

async function takesFragments(path: string, config: ResolvedConfig): Promise<boolean> {
  // Changesets, changie and HashiCorp's tool have hidden folders, and fail on a file in another format.
  if (isFragmentFolder(path)) return !/^(?:\.|unreleased$)/i.test(basename(path));
  if (!statOf(path)?.isDirectory() || isPackageRoot(path) || isRepositoryRoot(path)) return false;
  const files = readInputs(await filesOf(path, config), config);
  // An empty `CHANGELOG/` waits for changelogs.
  return files.length > 0 ? !files.some(isChangelog) : !USUAL_NAME.test(basename(path));
}

/** Whether the commands that read notes will find this file. */
export async function isAmongInputs(path: string, config: ResolvedConfig): Promise<boolean> {
  if (config.inputs.length === 0) return true;
  const onDisk = config.inputs.filter((input) => !REMOTE_INPUT.test(input));
  const files = await Promise.all(onDisk.map((input) => filesOf(input, config)));
  return files.flat().some((file) => file.path !== null && realPath(file.path) === realPath(path));
}

/** An input that cannot be read is no reason to refuse a note. */
function filesOf(input: string, config: ResolvedConfig): Promise<Found[]> {
  return findInputs({ ...config, inputs: [input] }).then(
    ({ files }) => files,
    () => [],
  );
}
