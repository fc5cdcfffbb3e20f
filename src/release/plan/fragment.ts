import { parseInput } from "../../formats/parse-input.js";
import type { ParseOptions } from "../../parse/index.js";
import { ChangeloreError } from "../../util/errors.js";

/** What `add` is told of a change. */
export interface NewNote {
  text: string;
  kind: string | undefined;
  prs: readonly number[];
  authors: readonly string[];
  sigs: readonly string[];
  packages: readonly string[];
  actionRequired: boolean;
}

const NAME_WORDS = 6;
const NAME_LENGTH = 50;
const FENCE = /^\s*(?:`{3,}[^`]*|~{3}.*)$/;
/** Line starts that would be read as a rule, an underline or a bullet whose space was forgotten. */
const LOST_MARK = /^(?=(?:-{2,}|={2,}|-)\s*$|-[A-Z`[]|\*[A-Z][^*]*$)/;

/** The text is Markdown, but dashes that a reader of it would drop are meant as they were typed. */
function protect(text: string): string {
  let inCode = false;
  const lines = text.split(/\r\n?|\n/).map((line) => {
    if (FENCE.test(line)) inCode = !inCode;
    return inCode ? line : line.replace(LOST_MARK, "\\");
  });
  return lines.join("\n");
}

export function yamlValue(values: readonly (string | number)[]): string {
  const written = values
    .map(String)
    .map((value) => (/^\w[\w.-]*$/.test(value) ? value : JSON.stringify(value)));
  return written.length > 1 ? `[${written.join(", ")}]` : written.join("");
}

/** A fragment in changelore's own format. It is read back first, and refused unless it is one note. */
export function fragmentText(note: NewNote, options: ParseOptions): { text: string; warnings: string[] } {
  const { kind, prs, authors, sigs, packages, actionRequired } = note;
  const fields = {
    kind: kind ? [kind] : [],
    pr: prs,
    author: authors,
    sig: sigs,
    package: packages,
    // Some key of our own must tell the file from other tools' fragments.
    actionRequired: actionRequired || !kind ? [String(actionRequired)] : [],
  };
  const keys = Object.entries(fields).flatMap(([key, values]) =>
    values.length > 0 ? `${key}: ${yamlValue(values)}` : [],
  );
  const text = ["---", ...keys, "---", "", protect(note.text.trim()), ""].join("\n");

  const [{ entries = [], diagnostics = [] } = {}] = parseInput({
    name: "note.md",
    text,
    folder: { path: "" },
    options,
  });
  if (entries.length === 0) throw new ChangeloreError("Found no words in the text; expected a note.");
  const fault = diagnostics.find(({ severity }) => severity === "error");
  if (fault) throw new ChangeloreError(fault.message);
  return { text, warnings: diagnostics.map(({ message }) => message) };
}

/** The start of a file name: the pull request and the note's first words. */
export function fragmentStem({ text, prs }: NewNote): string {
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ["note"];
  return [...prs.slice(0, 1), ...words.slice(0, NAME_WORDS)]
    .join("-")
    .slice(0, NAME_LENGTH)
    .replace(/-$/, "");
}
