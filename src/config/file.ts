import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { displayPath, readText, statOf } from "../io/disk.js";
import { ChangeloreError } from "../util/errors.js";
import { parseJsonWithComments } from "../util/parse-json.js";

const EXTENSIONS = ["ts", "mts", "js", "mjs", "cjs", "json"];

/** The places where a folder's config may be. */
export function configCandidates(folder: string): string[] {
  return EXTENSIONS.map((extension) => join(folder, `changelore.config.${extension}`));
}

export function findConfigFile(folder: string): string | null {
  const found = configCandidates(folder).filter((path) => statOf(path));
  if (found.length < 2) return found[0] ?? null;
  const names = found.map(displayPath).join(" and ");
  throw new ChangeloreError(`There is more than one config: ${names}. Keep one, or choose with --config.`);
}

export function isScript(path: string): boolean {
  return /^\.[cm]?[jt]s$/i.test(extname(path));
}

/** A config file's value, not yet checked. A script is run anew each time, so that a reload sees an edit. */
export async function readConfigFile(path: string): Promise<unknown> {
  const text = readText(path);
  if (text.trim() === "") return {};
  return isScript(path) ? runScript(text, path) : parseJsonWithComments(text, displayPath(path));
}

async function runScript(source: string, filename: string): Promise<unknown> {
  const { createJiti } = await import("jiti");
  const jiti = createJiti(filename, {
    // Its cache would be written into the user's node_modules.
    fsCache: false,
    moduleCache: false,
    interopDefault: false,
    // `defineConfig` must resolve where changelore is installed globally, too.
    alias: { changelore: fileURLToPath(new URL("../index.js", import.meta.url)) },
  });
  try {
    const exported = await jiti.evalModule(source, { filename, async: true, forceTranspile: true });
    return (exported as { default?: unknown } | undefined)?.default ?? exported;
  } catch (error) {
    const reason = (error instanceof Error ? error.message : String(error)).split("\nRequire stack")[0] ?? "";
    throw new ChangeloreError(`Cannot load ${displayPath(filename)}: ${reason.replace(/\s+/g, " ").trim()}`, {
      cause: error,
    });
  }
}
