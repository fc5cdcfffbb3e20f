import { basename, dirname, join } from "node:path";
import { ifPossible, readUnlessLink } from "../io/disk.js";
import { unique } from "../util/collections.js";

/** In pre mode Changesets keeps the files that it has released, and lists them in `pre.json`. They are not pending. */
export function withoutPrereleased(paths: readonly string[]): string[] {
  const folders = unique(paths.map(dirname)).filter((folder) => basename(folder) === ".changeset");
  const released = new Set(folders.flatMap(releasedIn));
  return paths.filter((path) => !released.has(path));
}

function releasedIn(folder: string): string[] {
  const ids: unknown = ifPossible(
    () => JSON.parse(readUnlessLink(join(folder, "pre.json")) ?? "").changesets,
  );
  return Array.isArray(ids)
    ? ids.flatMap((id) => (typeof id === "string" ? join(folder, `${id}.md`) : []))
    : [];
}
