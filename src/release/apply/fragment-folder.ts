import { basename, dirname, join, resolve } from "node:path";
import { isChangelog } from "../../formats/index.js";
import { CHANGELOG_NAME, OWN_FRAGMENT_FOLDER } from "../../formats/names.js";
import { isFragmentFolder } from "../../inputs/fragment-folders.js";
import { readInputs } from "../../inputs/read.js";
import { findInputs } from "../../inputs/sources.js";
import { isPackageRoot } from "../../inputs/workspace/manifest.js";
import { displayPath, realPath, statOf } from "../../io/disk.js";
import { isRepositoryRoot } from "../../io/git.js";
import type { ResolvedConfig } from "../../model/index.js";
import { REMOTE_INPUT } from "./project.js";
import { projectRoot } from "./root.js";

/** Where a new fragment goes: into the first suitable folder among the inputs, or else into `changelog.d`. */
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
  const files = readInputs((await tryToList([path], config)).files, config);
  // An empty `CHANGELOG/` is meant for changelogs.
  return files.length > 0 ? !files.some(isChangelog) : !CHANGELOG_NAME.test(basename(path));
}

/** A warning for a new fragment that other commands will not read. */
export async function warnIfUnread(path: string, config: ResolvedConfig): Promise<string[]> {
  const onDisk = config.inputs.filter((input) => !REMOTE_INPUT.test(input));
  const inputLists = config.inputs.length === 0 ? [[]] : onDisk.map((input) => [input]);
  const listings = await Promise.all(inputLists.map((inputs) => tryToList(inputs, config)));
  const isSame = (file: { path: string | null }): boolean => realPath(file.path ?? "") === realPath(path);
  if (listings.some(({ files }) => files.some(isSame))) return [];
  const reason = listings.flatMap(({ ignored }) => ignored).find(isSame)?.reason;
  if (reason) return [`The new file will not be read because ${reason}.`];
  if (config.inputs.length === 0) return [];
  return [`The new file will not be read until you add ${displayPath(dirname(path))} to the inputs.`];
}

/** An input that cannot be read is no reason to refuse a note. */
function tryToList(inputs: string[], config: ResolvedConfig): ReturnType<typeof findInputs> {
  return findInputs({ ...config, inputs }).catch(() => ({ files: [], ignored: [], watch: [] }));
}
