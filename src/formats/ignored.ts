import { FORMATS } from "./index.js";
import type { FragmentFolder } from "./input-file.js";
import { OTHER_DOCUMENT } from "./names.js";

/** The files that are no notes in anybody's fragment folder, by their path from it. */
const NEVER_NOTES: [RegExp, string][] = [
  [/(?:^|\/)\./, "it is hidden"],
  [/(?:~|#|\.(?:bak|orig|rej|swp|tmp))$/i, "it is an editor's backup"],
  [/\.(?:png|jpe?g|gif|svg|webp|pdf|mp4|zip)$/i, "it is a picture or an attachment"],
  [/\.(?:ini|cfg|toml|pyc?|sh|[cm]?[jt]s)$/i, "it is a script or holds settings"],
  [/(?:^|\/)templates?\/|\.(?:j2|jinja2?|tmpl|tpl|hbs)(?:\.\w+)?$/i, "it is a template"],
];

const TEMPLATE = /^_?template(?:\.\w+)?$/i;
const INSTRUCTIONS = /^(?:[0_-]{0,5}readme|how[-_]?to|agents|claude|gemini|contributing|todo)(?:\.\w+)?$/i;
/** A name such as `LICENSE.md` or `Makefile`, unlike a note's `license.md`. */
const CAPITALS_OR_NO_ENDING = /^[^a-z.]+(?:\.|$)|^[^.]+$/;
const FRAGMENT_KEY = /^\s*---\s[\s\S]{0,500}?^(?:kind|pr|sig|actionRequired|draft) *:/m;

const MAX_WILDCARDS = 3;

/**
 * Why a file in a fragment folder is skipped, or undefined if it is to be read. `name` is its path from that
 * folder. `readText` is called only if the name is that of a document, to see whether it is a note all the same.
 */
export function whyIgnored(name: string, folder: FragmentFolder, readText: () => string): string | undefined {
  const { tool, ignore = [] } = folder;
  const reason =
    FORMATS.find((format) => format.name === tool)?.whyIgnored?.(name, folder) ??
    NEVER_NOTES.find(([pattern]) => pattern.test(name))?.[1];
  if (reason) return reason;
  if (tool && name.includes("/")) return `${tool} reads no subfolders`;
  if (ignore.some((glob) => matchesGlob(name, glob))) return `${tool}'s settings say that it is no fragment`;

  const base = name.slice(name.lastIndexOf("/") + 1);
  // Changesets takes every other Markdown file for a changeset, whatever its name.
  if (tool === "changesets" && base.endsWith(".md") && /^\s*---/.test(readText())) return undefined;
  if (TEMPLATE.test(base)) return "it is a template";
  const isDocument =
    INSTRUCTIONS.test(base) ||
    (OTHER_DOCUMENT.test(base) && (CAPITALS_OR_NO_ENDING.test(base) || /^readme[._-]/i.test(base)));
  if (!isDocument) return undefined;
  const text = readText();
  return /^\s*---/.test(text) && FRAGMENT_KEY.test(text) ? undefined : "it is documentation";
}

/** Python's `fnmatch`. A glob with many stars could take very long, so it matches nothing, like an invalid one. */
function matchesGlob(name: string, glob: string): boolean {
  if (glob.split("*").length > MAX_WILDCARDS + 1) return false;
  const pattern = glob
    .replace(/[.+^${}()|\\]/g, "\\$&")
    .replaceAll("?", ".")
    .replaceAll("*", ".*")
    .replaceAll("[!", "[^");
  try {
    return new RegExp(`^${pattern}$`, "i").test(name);
  } catch {
    return false;
  }
}
