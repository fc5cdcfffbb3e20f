import { once } from "node:events";
import type { LinkOptions } from "../link/index.js";
import { ChangeloreError } from "../util/errors.js";
import type { Job } from "./jobs.js";

/** What the other thread is told. */
export interface Order {
  keyed: ReadonlyMap<Job, string>;
  linking: LinkOptions;
  cacheFolder: string | undefined;
}

export type Outcome = { json: Uint8Array } | { refusal: string };

/** With fewer characters, starting a thread and reading its result back cost more than they save. */
const WORTH_A_THREAD = 1_000_000;

/** A plugin is code, which no other thread can be handed. */
export function suitsThread(jobs: readonly Job[]): boolean {
  const size = jobs.reduce((sum, { text }) => sum + text.length, 0);
  return size >= WORTH_A_THREAD && jobs.every(({ options }) => !options.remarkPlugins?.length);
}

/** Parses and links on another thread, and gives the catalog's JSON. */
export async function assembleApart(order: Order): Promise<Buffer> {
  const { Worker } = await import("node:worker_threads");
  const worker = new Worker(new URL("./apart-thread.js", import.meta.url), { workerData: order });
  const [outcome] = (await once(worker, "message")) as [Outcome];
  if ("refusal" in outcome) throw new ChangeloreError(outcome.refusal);
  const { buffer, byteOffset, length } = outcome.json;
  return Buffer.from(buffer, byteOffset, length);
}
