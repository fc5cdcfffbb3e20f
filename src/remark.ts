import { resolve } from "node:path";
import type { Root } from "mdast";
import type { VFile } from "vfile";
import { relativePath } from "./io/disk.js";
import type { Catalog, Diagnostic } from "./model/index.js";
import type { ParseOptions } from "./parse/index.js";
import { parseChangelog } from "./parse-changelog.js";

declare module "vfile" {
  interface DataMap {
    /** Set by `remarkChangelog`. */
    changelog: Catalog;
  }
}

const SOURCE = "changelore";

/** A vfile message has three grades too, told apart by `fatal`. */
const FATAL = { error: true, warning: false, info: undefined } satisfies Record<
  Diagnostic["severity"],
  unknown
>;

/**
 * A unified plugin that puts a changelog's catalog on `file.data.changelog`, and its diagnostics among the
 * file's messages. It reads the file's text and not the tree, which shows neither the slips that need mending
 * nor, without remark-gfm, a table. So no other plugin, and no order of plugins, changes the result.
 */
export function remarkChangelog(
  options?: Readonly<ParseOptions> | null,
): (tree: Root, file: VFile) => undefined {
  return (tree, file) => {
    const text = String(file);
    if (text === "" && tree.children.length > 0) {
      file.fail("remarkChangelog needs the file's text: use process(), or pass the file to run().", {
        source: SOURCE,
      });
    }
    const name = file.path ? relativePath(file.cwd, resolve(file.cwd, file.path)) : undefined;
    const catalog = parseChangelog(text, { file: name, ...options });
    file.data.changelog = catalog;
    for (const { severity, rule, message, source } of catalog.diagnostics) {
      const place = { line: source.line, column: 1 };
      file.message(message, { place, ruleId: rule, source: SOURCE }).fatal = FATAL[severity];
    }
  };
}
