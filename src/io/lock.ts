import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { ChangeloreError } from "../util/errors.js";
import { displayPath, explainSystemError } from "./disk.js";

/** The holder touches its lock every few seconds. A lock this old was left by a killed process, and is taken over. */
const STALE_MS = 10_000;
const MAX_WAIT_MS = 60_000;
const RETRY_MS = 100;

type Unlock = () => Promise<void>;

/** Runs `action` while holding a lock, which is an empty folder at `path`. Calls `onWait` once if it has to wait. */
export async function withLock<T>(path: string, action: () => Promise<T>, onWait?: () => void): Promise<T> {
  const unlock = await acquire(path, onWait);
  try {
    return await action();
  } finally {
    // Unlocking fails if the lock was taken over meanwhile, and then there is nothing to undo.
    await unlock().catch(() => {});
  }
}

async function acquire(path: string, onWait?: () => void): Promise<Unlock> {
  const name = displayPath(path);
  for (let waited = 0; waited < MAX_WAIT_MS; waited += RETRY_MS) {
    try {
      return await lock(path, { lockfilePath: path, realpath: false, stale: STALE_MS, onCompromised() {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED")
        throw explainSystemError(`create ${name}`, error);
    }
    if (waited === 0) onWait?.();
    await sleep(RETRY_MS);
  }
  throw new ChangeloreError(`Waited a minute for the lock ${name}. If no other run is at work, delete it.`);
}
