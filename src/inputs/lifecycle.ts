import { displayPath, readText, statOrFail } from "../io/disk.js";
import { createLinkGuard } from "../io/links.js";
import type { ResolvedConfig } from "../model/index.js";
import type { LifecycleTable } from "../query/answer-format.js";
import { readLifecycleTable } from "../query/diff/uses/lifecycle-table.js";
import { checkFileSize } from "../util/limits.js";

/** Reads the tables that the setting `lifecycle` names. */
export function loadLifecycle(config: ResolvedConfig): LifecycleTable[] {
  return (config.lifecycle ?? []).map((path) => {
    const name = displayPath(path);
    createLinkGuard(path, config)(path);
    checkFileSize(name, statOrFail(path).size, config.limits);
    return readLifecycleTable({ name, text: readText(path, config.encoding) });
  });
}
