import { accessSync, constants, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { attempt, ifPossible } from "./disk.js";

let pathsMade = 0;

/** Returns the system's temp folder, or throws if it cannot be written. */
export function checkTempFolder(): string {
  const folder = tmpdir();
  attempt(`write in the temp folder ${folder} (TMPDIR chooses another)`, () =>
    accessSync(folder, constants.W_OK),
  );
  return folder;
}

/** Whether a name is one that `withTemporaryPath` gives. */
export function isTemporaryName(name: string): boolean {
  return ownerOf(name) !== undefined;
}

/**
 * Gives `use` an unused path in `folder`, and deletes whatever is there when `use` ends, fails or is interrupted.
 * Its name holds the process id, so that a later run can delete what a killed one left.
 */
export async function withTemporaryPath<T>(
  folder: string,
  use: (path: string) => T | Promise<T>,
): Promise<T> {
  clearAbandoned(folder);
  const path = join(folder, `.changelore-tmp-${process.pid}-${pathsMade++}`);
  // In a container each run may get the same process id.
  remove(path);
  const cancelCleanup = onExit(() => remove(path));
  try {
    return await use(path);
  } finally {
    remove(path);
    cancelCleanup();
  }
}

function clearAbandoned(folder: string): void {
  for (const name of ifPossible(() => readdirSync(folder)) ?? []) {
    const owner = ownerOf(name);
    if (owner !== undefined && !isRunning(owner)) remove(join(folder, name));
  }
}

function ownerOf(name: string): number | undefined {
  const id = /^\.changelore-tmp-(\d+)-\d+$/.exec(name)?.[1];
  return id === undefined ? undefined : Number(id);
}

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function remove(path: string): void {
  // A child process that is being stopped may still add a file, hence the retries.
  ifPossible(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
}
