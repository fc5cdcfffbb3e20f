import { parseInput } from "./formats/parse-input.js";
import { webAddress } from "./inputs/workspace/repository.js";
import { linkCatalog } from "./link/index.js";
import type { Catalog } from "./model/index.js";
import type { ParseOptions } from "./parse/options.js";
import { DEFAULT_FILE } from "./parse/state.js";

/** Reads the text of one changelog or fragment, in any format that `loadCatalog` knows. Synchronous, with no I/O. */
export function parseChangelog(text: string, options: ParseOptions = {}): Catalog {
  if (typeof text !== "string") {
    throw new TypeError(
      "parseChangelog takes a changelog's text as a string. To read files, use loadCatalog.",
    );
  }
  const repository = options.repository && webAddress(options.repository);
  const name = options.file ?? DEFAULT_FILE;
  return linkCatalog(parseInput({ name, text, options: { ...options, repository } }));
}
