import { basename, join } from "node:path";
import { foldersUp, ifPossible, readBytes, readText, realPath } from "../../io/disk.js";
import { isRepositoryRoot } from "../../io/git.js";
import { withLock } from "../../io/lock.js";
import { checkRemovable, checkWritable, remove, writeFile } from "../../io/write.js";
import type { ResolvedConfig } from "../../model/index.js";
import { journalPath } from "./journal.js";
import type { ReleasedFragment } from "./packages.js";
import { type ChangelogUpdate, planRelease, type ReleasePlan, type ReleaseRequest } from "./plan.js";
import { changedMeanwhile } from "./project.js";
import { projectRoot } from "./root.js";

const LOCK_NAME = ".changelore-release.lock";

/** Plans and writes a release. A second run in the same repository waits, and then sees the result of this one. */
export async function runRelease(request: ReleaseRequest, config: ResolvedConfig): Promise<ReleasePlan> {
  const root = await projectRoot(config);
  const lock = join(foldersUp(root).find(isRepositoryRoot) ?? root, LOCK_NAME);
  const onWait = (): void => request.notify?.("Waiting for another release to finish.");
  return withLock(lock, async () => applyPlan(await planRelease(request, config)), onWait);
}

export function applyPlan(plan: ReleasePlan): ReleasePlan {
  for (const step of stepsOf(plan)) step();
  return plan;
}

/** If the process is killed between two of these steps, running the same release again completes it. */
export function stepsOf(plan: ReleasePlan): (() => void)[] {
  const { journal, changelog, update, fragments } = plan;
  const journalFile = journalPath(changelog);
  // Once its target is gone, a link could no longer be compared with the plan.
  const isLink = ({ path }: ReleasedFragment): number => Number(basename(realPath(path)) !== basename(path));
  const linksFirst = fragments.toSorted((a, b) => isLink(b) - isLink(a));
  const cleanup = [...linksFirst.map((file) => () => removeFragment(file, plan)), () => remove(journalFile)];
  if (!update) return cleanup;

  const { versionFile, bytes } = update;
  function write(path: string, content: string | Uint8Array): void {
    try {
      writeFile(path, content);
    } catch (error) {
      // The changelog is still the old one, so take back what was written before it.
      if (versionFile) remove(versionFile.path);
      remove(journalFile);
      throw error;
    }
  }
  return [
    () => checkFiles(plan, update),
    // An old journal might be a symbolic link, which must not be followed.
    () => remove(journalFile),
    () => write(journalFile, JSON.stringify(journal)),
    ...(versionFile ? [() => write(versionFile.path, versionFile.text)] : []),
    () => write(changelog, bytes),
    ...cleanup,
  ];
}

/** Checks, before anything is written, that every file can be changed and is still as the plan found it. */
function checkFiles(plan: ReleasePlan, { oldBytes }: ChangelogUpdate): void {
  const { changelog, fragments } = plan;
  checkWritable(changelog);
  for (const { path, remainder } of fragments) (remainder ? checkWritable : checkRemovable)(path);
  const bytes = ifPossible(() => readBytes(changelog));
  const isSame = oldBytes ? bytes?.equals(oldBytes) : !bytes;
  const changed = isSame ? fragments.find((file) => !isUnchanged(file, plan))?.path : changelog;
  if (changed) throw changedMeanwhile(changed);
}

function isUnchanged({ path, text }: ReleasedFragment, { encoding }: ReleasePlan): boolean {
  return ifPossible(() => readText(path, encoding)) === text;
}

/** A fragment that was edited meanwhile has text that the changelog lacks, so it stays. */
function removeFragment(fragment: ReleasedFragment, plan: ReleasePlan): void {
  if (!isUnchanged(fragment, plan)) return;
  if (fragment.remainder) writeFile(fragment.path, fragment.remainder.bytes);
  else remove(fragment.path);
}
