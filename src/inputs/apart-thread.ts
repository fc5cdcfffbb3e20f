// The thread that `assembleApart` starts.
import { parentPort, workerData } from "node:worker_threads";
import { encodeJson } from "../io/cache/codecs.js";
import { NO_CACHE, openCache } from "../io/cache/index.js";
import { ChangeloreError } from "../util/errors.js";
import type { Order, Outcome } from "./apart.js";
import { assemble } from "./assemble.js";

async function carryOut({ keyed, linking, cacheFolder }: Order): Promise<Outcome> {
  try {
    const cache = cacheFolder === undefined ? NO_CACHE : openCache(cacheFolder);
    return { json: encodeJson(await assemble(keyed, linking, cache)) };
  } catch (error) {
    // An error loses its class on the way to another thread.
    if (error instanceof ChangeloreError) return { refusal: error.message };
    throw error;
  }
}

parentPort?.postMessage(await carryOut(workerData));
