import type { HookParameters } from "astro";
import { isWithin, statOf } from "../io/disk.js";

type Watcher = HookParameters<"astro:server:setup">["server"]["watcher"];

/** Vite's watcher reports no change to a file for 50 ms after its last, as when a formatter follows a save. */
const RECHECK_MS = 100;

/** Nor does it report a new file or folder outside the folders that it knows, so those are polled. */
const POLL_MS = 500;

function stampOf(path: string): string {
  const stats = statOf(path);
  return `${stats?.mtimeMs} ${stats?.size}`;
}

/** Changes when a folder is replaced by another. Undefined if nothing is at the path. */
function identityOf(path: string): string | undefined {
  const stats = statOf(path);
  return stats && (stats.isDirectory() ? `${stats.ino} ${stats.birthtimeMs}` : "file");
}

/** Makes a function that lists the paths which have come, gone or been replaced since its last call. */
function createPathPoller(paths: () => readonly string[]): () => string[] {
  const look = (): Map<string, string | undefined> =>
    new Map(paths().map((path) => [path, identityOf(path)]));
  let known = look();
  return () => {
    const before = known;
    known = look();
    return [...known.keys()].filter((path) => before.has(path) && before.get(path) !== known.get(path));
  };
}

/** Calls `listener` after each change to a watched path, including those that the watcher misses. */
function onEveryChange(watcher: Watcher, paths: () => readonly string[], listener: () => void): void {
  const rechecks = new Map<string, NodeJS.Timeout>();

  function report(changed: string): void {
    const stamp = stampOf(changed);
    const recheck = (): void => {
      rechecks.delete(changed);
      if (stampOf(changed) !== stamp) report(changed);
    };
    clearTimeout(rechecks.get(changed));
    rechecks.set(changed, setTimeout(recheck, RECHECK_MS).unref());
    listener();
  }

  const poll = createPathPoller(paths);
  function catchUp(): void {
    for (const path of poll()) {
      if (statOf(path)) watcher.unwatch(path).add(path);
      report(path);
    }
  }

  setInterval(catchUp, POLL_MS).unref();
  watcher.on("all", (_event, changed) => {
    if (!paths().some((path) => isWithin(path, changed))) return;
    catchUp();
    report(changed);
  });
}

/**
 * Calls `reload` when a watched path changes, one call at a time. `onPending` is handed the outcome as soon
 * as a call is due.
 */
export function onInputChange<T>(
  watcher: Watcher,
  paths: () => readonly string[],
  reload: () => Promise<T>,
  onPending?: (outcome: Promise<T>) => void,
): void {
  let last: Promise<unknown> = Promise.resolve();
  let due = false;

  async function run(): Promise<T> {
    due = false;
    const outcome = await reload();
    watcher.add([...paths()]);
    return outcome;
  }

  watcher.add([...paths()]);
  onEveryChange(watcher, paths, () => {
    if (due) return;
    due = true;
    const next = last.then(run);
    last = next;
    onPending?.(next);
  });
}
