import { dirname } from "node:path";
import { configCandidates } from "../../config/file.js";
import { findChangelogs } from "../../inputs/discover.js";
import { isPackageRoot } from "../../inputs/workspace/manifest.js";
import { foldersUp, statOf } from "../../io/disk.js";
import { isRepositoryRoot } from "../../io/git.js";
import type { ResolvedConfig } from "../../model/index.js";
import { ChangeloreError } from "../../util/errors.js";

/** The working folder, or the config file's folder if the working folder has no changelog and no fragments. */
export async function projectRoot({ cwd, file, inputs }: ResolvedConfig): Promise<string> {
  if (file) return (await findChangelogs(cwd)).length === 0 ? dirname(file) : cwd;
  if (inputs.length === 0) await refuseSubfolder(cwd);
  return cwd;
}

/** Commands that run in the project's root would never find a note that was written in some subfolder. */
async function refuseSubfolder(cwd: string): Promise<void> {
  const folders = foldersUp(cwd);
  for (const folder of folders.slice(0, folders.findIndex(isRepositoryRoot) + 1)) {
    if (!(await isProject(folder))) continue;
    if (folder === cwd) return;
    throw new ChangeloreError(
      `This folder is part of the project in ${folder}. Run the command there, ` +
        "or make an empty CHANGELOG.md here to give this folder its own.",
    );
  }
}

async function isProject(folder: string): Promise<boolean> {
  return (
    isPackageRoot(folder) ||
    configCandidates(folder).some(statOf) ||
    (await findChangelogs(folder)).length > 0
  );
}
