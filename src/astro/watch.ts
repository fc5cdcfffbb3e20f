import type { HookParameters } from "astro";
import { isWithin, statOf } from "../io/disk.js";

type Watcher = HookParameters<"astro:server:setup">["server"]["watcher"];

/** Vite's watcher reports no change to a file for 50 ms after its last, as when a formatter follows a save. */
const SECOND_LOOK_MS = 100;

/** Nor does it report a path that comes into being, outside the folders that it knows. */
const ROLL_CALL_MS = 500;

function stampOf(path: string): string {
  const stats = statOf(path);
  return `${stats?.mtimeMs} ${stats?.size}`;
}

/** Tells a folder from one that has taken its place. Undefined for nothing. */
function identityOf(path: string): string | undefined {
  const stats = statOf(path);
  return stats && (stats.isDirectory() ? `${stats.ino} ${stats.birthtimeMs}` : "file");
}

/** Makes a function that lists the paths which have come, gone or been replaced since its last call. */
function createRollCall(paths: () => readonly string[]): () => string[] {
  const look = (): Map<string, string | undefined> =>
    new Map(paths().map((path) => [path, identityOf(path)]));
  let known = look();
  return () => {
    const before = known;
    known = look();
    return [...known.keys()].filter((path) => before.has(path) && before.get(path) !== known.get(path));
  };
}

/** Calls `listener` after each change to a watched path, even one that the watcher keeps to itself. */
function onEveryChange(watcher: Watcher, paths: () => readonly string[], listener: () => void): void {
  const secondLooks = new Map<string, NodeJS.Timeout>();

  function report(changed: string): void {
    const stamp = stampOf(changed);
    const lookAgain = (): void => {
      secondLooks.delete(changed);
      if (stampOf(changed) !== stamp) report(changed);
    };
    clearTimeout(secondLooks.get(changed));
    secondLooks.set(changed, setTimeout(lookAgain, SECOND_LOOK_MS).unref());
    listener();
  }

  const rollCall = createRollCall(paths);
  function catchUp(): void {
    for (const path of rollCall()) {
      if (statOf(path)) watcher.unwatch(path).add(path);
      report(path);
    }
  }

  setInterval(catchUp, ROLL_CALL_MS).unref();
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
