import { decodeText } from "../io/decode.js";
import { displayPath, readStream } from "../io/disk.js";
import type { ResolvedConfig } from "../model/index.js";
import type { LifecycleTable } from "../query/answer-format.js";
import { readLifecycleTable } from "../query/diff/uses/lifecycle-table.js";

/** Reads the tables that `--lifecycle` or the setting names. A path may be a pipe, as in `<(curl …)`. */
export async function loadLifecycle(
  paths: readonly string[],
  { limits, encoding }: Pick<ResolvedConfig, "limits" | "encoding">,
): Promise<LifecycleTable[]> {
  const reads = paths.map(async (path) => {
    const name = displayPath(path);
    return readLifecycleTable({ name, text: decodeText(await readStream(path, name, limits), name, encoding) });
  });
  return Promise.all(reads);
}
