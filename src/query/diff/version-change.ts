import type { DependencyChange } from "../../model/index.js";

/** What one release does to one module. Null stands for "not in use". */
export interface VersionChange {
  from: string | null;
  to: string | null;
}

/** A release may print a module twice, as removed at one version and added at another. */
export function versionChangeOf(rows: readonly DependencyChange[]): VersionChange {
  return {
    from: rows.find((row) => row.from !== null)?.from ?? null,
    to: rows.findLast((row) => row.to !== null)?.to ?? null,
  };
}
