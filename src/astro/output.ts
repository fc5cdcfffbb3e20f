import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Site } from "../render/site/index.js";
import { PAGES } from "../render/site/pages.js";
import { memoize } from "../util/memoize.js";
import type { Files } from "./site-build.js";

/** Writes the files beside the pages, but none over a host site's own. Returns the names of those. */
export function writeFiles(folder: string, files: Files): string[] {
  const taken: string[] = [];
  const makeFolder = memoize((path: string) => mkdirSync(path, { recursive: true }));
  for (const [name, make] of files) {
    const path = join(folder, name);
    makeFolder(dirname(path));
    if (existsSync(path)) taken.push(name);
    else writeFileSync(path, make());
  }
  return taken;
}

/** Deletes the built pages that the catalog has nothing to put on, and returns the paths of the rest. */
export function dropEmptyPages(folder: string, paths: readonly string[], site: Site): string[] {
  const empty = new Set(PAGES.flatMap(({ route, wanted }) => (wanted(site) ? [] : `${route}/`)));
  for (const path of empty) rmSync(join(folder, path), { recursive: true, force: true });
  return paths.filter((path) => !empty.has(path));
}
