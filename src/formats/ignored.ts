import { splitFrontMatter } from "../markdown/repair/front-matter.js";
import { RELEASE_NAME } from "../parse/releases/implicit.js";
import { FORMATS } from "./index.js";
import type { FragmentFolder } from "./input-file.js";
import { OTHER_DOCUMENT, TEXT_ENDING } from "./names.js";

/** The files that are no notes in anybody's fragment folder, by their path from it. */
const NEVER_NOTES: [RegExp, string][] = [
  [/(?:^|\/)\./, "it is hidden"],
  [/(?:~|#|\.(?:bak|orig|rej|swp|tmp))$/i, "it is an editor's backup"],
  [/\.(?:png|jpe?g|gif|svg|webp|pdf|mp4|zip)$/i, "it is a picture or an attachment"],
  [/\.(?:ini|cfg|toml|pyc?|sh|[cm]?[jt]s)$/i, "it is a script or holds settings"],
  [/(?:^|\/)templates?\/|\.(?:j2|jinja2?|hbs|tm?pl(?:\.\w+)?)$/i, "it is a template"],
];

const TEMPLATE = /^_?template$/i;
const INSTRUCTIONS =
  /^(?:[0_-]{0,5}readme(?:[._-][a-z]{2}(?:[-_][a-z]{2})?)?|how[-_]?to|contributing|todo)$/i;
const AGENT_INSTRUCTIONS = /^(?:AGENTS|CLAUDE|GEMINI)$/;
/** A name such as `LICENSE.md` or `Makefile`, unlike a note's `license.md`. */
const IN_CAPITALS = /^[A-Z][^a-z.]*\.|^[A-Z][^.]*$/;
/** One of our keys, or a changeset's bump. */
const FRAGMENT_FIELD = /^(?:kind|pr|sig|actionRequired|draft) *:|: *["']?(?:major|minor|patch)\b/m;

const MAX_WILDCARDS = 3;

/**
 * Why a file in a fragment folder is skipped, or undefined if it is to be read. `name` is its path from that
 * folder. `readText` is called only if the name is that of a document, to see whether it is a note all the same.
 */
export function whyIgnored(name: string, folder: FragmentFolder, readText: () => string): string | undefined {
  const { tool, ignore = [] } = folder;
  // A type of note may be called `js` or `cfg`.
  const isTyped =
    Object.hasOwn(folder.types ?? {}, name.slice(name.lastIndexOf(".") + 1)) && !name.startsWith(".");
  const reason =
    FORMATS.find((format) => format.name === tool)?.whyIgnored?.(name, folder) ??
    NEVER_NOTES.find(([pattern]) => !isTyped && pattern.test(name))?.[1];
  if (reason) return reason;
  if (tool && name.includes("/")) return `${tool} reads no subfolders`;
  if (ignore.some((glob) => matchesGlob(name, glob))) return `${tool}'s settings say that it is no fragment`;

  const base = name.slice(name.lastIndexOf("/") + 1);
  // Changesets takes every other Markdown file for a changeset, whatever its name.
  if (tool === "changesets" && base.endsWith(".md") && /^\s*---/.test(readText())) return undefined;
  const stem = base.replace(TEXT_ENDING, "");
  if (TEMPLATE.test(stem)) return "it is a template";
  const hasDocumentName =
    INSTRUCTIONS.test(stem) ||
    AGENT_INSTRUCTIONS.test(stem) ||
    (OTHER_DOCUMENT.test(base) && IN_CAPITALS.test(base));
  return hasDocumentName && !hasFragmentFields(readText()) ? "it is documentation" : undefined;
}

/** Whether a file outside a fragment folder is a README, a licence or the like, and not a note with such a name. */
export function isOtherDocument(name: string, folderName: string, readText: () => string): boolean {
  // The README in `1.2.0/` holds that release's notes.
  if (/^readme\.md$/i.test(name) && RELEASE_NAME.test(folderName)) return false;
  if (name === "index.rst") return isSphinxIndex(readText());
  return (
    OTHER_DOCUMENT.test(name) &&
    (TEMPLATE.test(name.replace(TEXT_ENDING, "")) || !hasFragmentFields(readText()))
  );
}

/** It lists the files beside it, often under the title of each series. */
function isSphinxIndex(text: string): boolean {
  return /^\.\. toctree::/m.test(text) && !/^\s*[-*+] /m.test(text);
}

function hasFragmentFields(text: string): boolean {
  return FRAGMENT_FIELD.test(splitFrontMatter(text)?.yaml ?? "");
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
