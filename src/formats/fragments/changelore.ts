import type { Format, Parsers } from "../format.js";
import type { FormatInput, InputFile } from "../input-file.js";
import { OWN_FRAGMENT_FOLDER } from "../names.js";
import { looksLikeBumps } from "./changesets.js";
import { frontMatterOf, hasReleaseHeading, holdsReleases } from "./detect.js";
import type { FragmentContent } from "./parse.js";

const OWN_KEY = /^(?:\{(?:.{0,200},)? *)?(?:kind|pr|sig|actionRequired)[ \t]*:/im;
/** The keys of a page that holds one release's notes. */
const PAGE_KEY = /^(?:version|release|title|layout)[ \t]*:/im;

/** Our own format: front matter, then the note. */
export const changelore: Format = {
  name: "changelore",
  type: "fragment",
  folders: [OWN_FRAGMENT_FOLDER],
  detect,
  read: (input, parsers) => [parsers.parseNotes(readContent(input, parsers), input)],
};

function detect(file: InputFile): boolean {
  const front = frontMatterOf(file);
  if (front && OWN_KEY.test(front.yaml) && !PAGE_KEY.test(front.yaml))
    return file.folder !== undefined || !hasReleaseHeading(front.body);
  // In a fragment folder, front matter that is nobody else's is ours, and `read` reports what is wrong with it.
  if (!file.folder || file.folder.tool === "changesets" || !/^\s*(?:---|\+\+\+\s*\n)/.test(file.text))
    return false;
  return !(front && looksLikeBumps(front)) && !/\.ya?ml$/i.test(file.name) && !holdsReleases(file);
}

/** If the front matter has an error, the note is still read, without its fields. */
function readContent(input: FormatInput, { readYaml, fragmentSchema }: Parsers): FragmentContent {
  const front = frontMatterOf(input);
  if (!front) {
    const message = input.text.trimStart().startsWith("+++")
      ? "Found front matter in TOML; expected YAML between two lines of ---."
      : "Found front matter that is never closed; expected --- above the note.";
    return { notes: [{ markdown: input.text, line: 1 }], errors: [{ line: 1, message }] };
  }
  const { yaml, yamlLine, body, bodyLine } = front;
  const [{ value, errors = [] } = {}] = readYaml(yaml, fragmentSchema, { line: yamlLine, types: "failsafe" });
  if (body.trim() === "") {
    const message = "Found no text; expected the note below the front matter.";
    return { notes: [], errors: [...errors, { line: yamlLine, message }] };
  }
  const fields = value && {
    kind: value.kind,
    scope: value.scope,
    actionRequired: value.actionRequired,
    prs: value.pr,
    issues: value.issue,
    authors: value.author,
    sigs: value.sig,
    packages: value.package.map((name) => ({ name })),
  };
  return { notes: [{ markdown: body, line: bodyLine, ...fields }], errors, isDraft: value?.draft };
}
