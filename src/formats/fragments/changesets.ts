import type { FrontMatter } from "../../markdown/repair/front-matter.js";
import { field, stringsIn } from "../../util/fields.js";
import type { Format, Parsers } from "../format.js";
import type { FormatInput, InputFile } from "../input-file.js";
import { frontMatterOf, holdsReleases } from "./detect.js";
import type { FragmentContent } from "./parse.js";

/** `"@scope/name": minor`, perhaps with a comment after it. */
export const BUMP =
  /^["']?(?<name>[^\s"':{]+)["']? *: *["']?(?<bump>major|minor|patch|none)["']?(?:\s+#.*)?$/i;
/** `{ "name": minor }`. */
const BUMPS_IN_BRACES = /^\s*\{[^:]{1,300}:\s*["']?(?:major|minor|patch|none)\b/;
/** The Markdown files that Changesets skips, as of version 3. */
const INSTRUCTIONS = /^(?:[Rr][Ee][Aa][Dd][Mm][Ee]|AGENTS|CLAUDE|GEMINI)\.md$/;

/** The sections under which Changesets will print the note. */
const SECTIONS = new Map([
  ["major", "Major Changes"],
  ["minor", "Minor Changes"],
  ["patch", "Patch Changes"],
]);

/** Front matter that gives each package its bump, then the note. */
export const changesets: Format = {
  name: "changesets",
  type: "fragment",
  folders: [".changeset", ".changesets"],
  detect,
  read: (input, parsers) => [parsers.parseNotes(readContent(input, parsers), input)],

  async findFolders(readSettings) {
    const ids = stringsIn(field(await readSettings(".changeset/pre.json"), "changesets"));
    return [
      { path: ".changeset", settingsFile: ".changeset/config.json", released: ids.map((id) => `${id}.md`) },
    ];
  },

  whyIgnored(name, { released }) {
    // Version 2 lists what a pre-release has published in pre.json, and version 3 moves it to pre/.
    if (name.startsWith("pre/") || released?.includes(name))
      return "Changesets has put it into a pre-release already";
    if (INSTRUCTIONS.test(name)) return "Changesets skips it";
    return name.endsWith(".json") ? "it configures Changesets" : undefined;
  },
};

function detect(file: InputFile): boolean {
  const front = frontMatterOf(file);
  if (front && (bumpsByLine(front.yaml)?.length || BUMPS_IN_BRACES.test(front.yaml))) return true;
  if (file.folder?.tool === "changesets") return /\.md$/.test(file.name) && (!!front || !holdsReleases(file));
  return file.folder !== undefined && front !== undefined && looksLikeBumps(front) && !holdsReleases(file);
}

/** True of a changeset with a mistake in it, and of the empty one that `changeset --empty` writes. */
export function looksLikeBumps({ yaml, body }: FrontMatter): boolean {
  const lines = linesOf(yaml);
  if (lines.length === 0) return body.trim() === "";
  return /^["'@]/.test(lines[0] ?? "") || BUMPS_IN_BRACES.test(yaml) || lines.some((line) => BUMP.test(line));
}

function linesOf(yaml: string): string[] {
  return yaml.split("\n").flatMap((line) => (/^\s*(?:#|$)/.test(line) ? [] : line.trim()));
}

/** The usual form, a package on each line. It allows an unquoted `@scope/name`, which YAML does not. */
function bumpsByLine(yaml: string): [string, string][] | undefined {
  const bumps = linesOf(yaml).map((line) => BUMP.exec(line)?.groups);
  return bumps.every(Boolean) ? bumps.map(({ name = "", bump = "" } = {}) => [name, bump]) : undefined;
}

function readContent(input: FormatInput, { readYaml, changesetSchema }: Parsers): FragmentContent {
  const front = frontMatterOf(input);
  if (!front) {
    const message =
      'Found no front matter; expected a line such as "my-package: patch" between two lines of ---.';
    return { notes: [{ markdown: input.text, line: 1 }], errors: [{ line: 1, message }] };
  }
  const byLine = bumpsByLine(front.yaml);
  const [{ value = {}, errors = [] } = {}] = byLine
    ? []
    : readYaml(front.yaml, changesetSchema, { line: front.yamlLine, types: "failsafe" });
  const packages = (byLine ?? Object.entries(value)).map(([name, bump]) => ({
    name,
    label: SECTIONS.get(bump.toLowerCase()),
    actionRequired: bump.toLowerCase() === "major",
  }));
  const isEmpty = packages.length === 0 && front.body.trim() === "";
  return { notes: isEmpty ? [] : [{ markdown: front.body, line: front.bodyLine, packages }], errors };
}
