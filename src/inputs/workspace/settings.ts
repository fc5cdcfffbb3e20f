// Reads other tools' settings files and manifests.
import { extname, join } from "node:path";
import { displayPath, isWithin, readUnlessLink, statOf } from "../../io/disk.js";
import { ChangeloreError } from "../../util/errors.js";
import { parseJson } from "../../util/parse-json.js";

/** Far above any real settings file. */
const MAX_BYTES = 1_000_000;

/** For a file that the user did not ask for. One that is large, a link or outside `root` counts as absent. */
export function readSmallFile(root: string, name: string): string | undefined {
  const path = join(root, name);
  return isWithin(root, path) && (statOf(path)?.size ?? Infinity) <= MAX_BYTES
    ? readUnlessLink(path)
    : undefined;
}

/** Parses JSON, TOML, YAML or INI, and throws if it is invalid. Undefined if the file is absent or lacks `keyword`. */
export async function readSettings(root: string, name: string, keyword = ""): Promise<unknown> {
  const path = join(root, name);
  const text = readSmallFile(root, name);
  if (!text?.includes(keyword)) return undefined;
  if (extname(name) === ".json") return parseJson(text, displayPath(path));
  try {
    if (extname(name) === ".toml") return (await import("smol-toml")).parse(text);
    if (!/\.ya?ml$/.test(name)) return parseIni(text);
    // The check for repeated keys takes quadratic time.
    return (await import("yaml")).parse(text, { uniqueKeys: false, logLevel: "error" });
  } catch (error) {
    const { message, line, linePos } = error as Error & { line?: number; linePos?: { line: number }[] };
    const place = `${displayPath(path)}:${line ?? linePos?.[0]?.line ?? 1}`;
    const reason = message.split("\n", 1)[0]?.replace(/ at line \d.*/, "");
    throw new ChangeloreError(`${place}: cannot read these settings (${reason}).`);
  }
}

/** The one-line values of an INI file, by section. */
function parseIni(text: string): Record<string, Record<string, string>> {
  const sections = text.split(/^\[/m).map((section) => {
    const pairs = [...section.matchAll(/^(\w+)[ \t]*[=:](.*)/gm)].map(([, key, value]) => [
      key,
      value?.trim(),
    ]);
    return [section.split("]", 1)[0], Object.fromEntries(pairs)];
  });
  return Object.fromEntries(sections);
}
