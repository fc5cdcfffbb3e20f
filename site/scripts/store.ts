import type { Store } from "#lib/query/store.js";
import { dataFile } from "#lib/view/card-files.js";
import { createYielder, nextTask } from "./scheduling.ts";

const TIMEOUT_MS = 20_000;
/** A wide report needs hundreds of files. Asked for all at once, they would time out in the browser's own queue. */
const MAX_PARALLEL_REQUESTS = 32;

/** A data file could not be downloaded. Unlike other errors, this one is worth a retry. */
export class LoadError extends Error {}

async function download(url: string): Promise<unknown> {
  // Starting a request is slow enough for a few dozen of them to hold up the page.
  await nextTask();
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).json();
  } catch (cause) {
    throw new LoadError(`Could not load ${url}`, { cause });
  }
}

/** Makes a function that runs only so many jobs at a time. The newest goes first: older ones may be for a past question. */
function createQueue(limit: number): <T>(job: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = [];
  let free = limit;
  return async (job) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = waiting.pop();
      if (next) next();
      else free++;
    }
  };
}

/** Fetches each file once. A failure is not remembered, so the next read tries again. */
export function fetchStore(folder: string): Store {
  const files = new Map<string, Promise<unknown>>();
  const enqueue = createQueue(MAX_PARALLEL_REQUESTS);
  return {
    pause: createYielder(),
    read<T>(name: string): Promise<T> {
      let file = files.get(name);
      if (!file) {
        file = enqueue(() => download(folder + dataFile(name)));
        files.set(name, file);
        file.catch(() => files.delete(name));
      }
      return file as Promise<T>;
    },
  };
}
