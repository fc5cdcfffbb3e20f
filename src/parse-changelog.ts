import { webAddress } from "./inputs/workspace/repository.js";
import { linkCatalog } from "./link/index.js";
import type { Catalog } from "./model/index.js";
import { type ParseOptions, parseFile } from "./parse/index.js";

/** Reads the text of one changelog. Synchronous, with no I/O. */
export function parseChangelog(markdown: string, options: ParseOptions = {}): Catalog {
  if (typeof markdown !== "string") {
    throw new TypeError(
      "parseChangelog takes a changelog's text as a string. To read files, use loadCatalog.",
    );
  }
  const repository = options.repository && webAddress(options.repository);
  return linkCatalog([parseFile(markdown, { ...options, repository })]);
}
