import { parseInput } from "../../formats/parse-input.js";
import type { ParseOptions } from "../../parse/index.js";
import { ChangeloreError } from "../../util/errors.js";

/** The fields that `add` collects. */
export interface NewNote {
  text: string;
  kind: string | undefined;
  prs: readonly number[];
  authors: readonly string[];
  sigs: readonly string[];
  packages: readonly string[];
  actionRequired: boolean;
}

const MAX_NAME_WORDS = 6;
const MAX_NAME_LENGTH = 50;
const FENCE = /^\s*(?:`{3,}[^`]*|~{3}.*)$/;
/** A line that the parser would take for a rule, a heading's underline, or a bullet with no space after it. */
const NEEDS_ESCAPE = /^(?=(?:-{2,}|={2,}|-)\s*$|-[A-Z`[]|\*[A-Z][^*]*$)/;

/** Escapes dashes that the parser would drop, so that `-Xmx is read` keeps its first character. */
function escapeLineStarts(text: string): string {
  let inCode = false;
  const lines = text.split(/\r\n?|\n/).map((line) => {
    if (FENCE.test(line)) inCode = !inCode;
    return inCode ? line : line.replace(NEEDS_ESCAPE, "\\");
  });
  return lines.join("\n");
}

export function yamlValue(values: readonly (string | number)[]): string {
  const written = values
    .map(String)
    .map((value) => (/^\w[\w.-]*$/.test(value) ? value : JSON.stringify(value)));
  return written.length > 1 ? `[${written.join(", ")}]` : written.join("");
}

/** Writes a note in changelore's own format, and parses the result to check it. */
export function fragmentText(note: NewNote, options: ParseOptions): { text: string; warnings: string[] } {
  const { kind, prs, authors, sigs, packages, actionRequired } = note;
  const fields = {
    kind: kind ? [kind] : [],
    pr: prs,
    author: authors,
    sig: sigs,
    package: packages,
    // The file needs at least one of our keys, or it would look like another tool's fragment.
    actionRequired: actionRequired || !kind ? [String(actionRequired)] : [],
  };
  const keys = Object.entries(fields).flatMap(([key, values]) =>
    values.length > 0 ? `${key}: ${yamlValue(values)}` : [],
  );
  const text = ["---", ...keys, "---", "", escapeLineStarts(note.text.trim()), ""].join("\n");

  const [{ entries = [], diagnostics = [] } = {}] = parseInput({
    name: "note.md",
    text,
    folder: { path: "" },
    options,
  });
  if (entries.length === 0) throw new ChangeloreError("Found no words in the text; expected a note.");
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new ChangeloreError(error.message);
  return { text, warnings: diagnostics.map(({ message }) => message) };
}

/** The start of the file name: the pull request and the note's first words, as in `412-fix-a-leak`. */
export function fragmentStem({ text, prs }: NewNote): string {
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ["note"];
  return [...prs.slice(0, 1), ...words.slice(0, MAX_NAME_WORDS)]
    .join("-")
    .slice(0, MAX_NAME_LENGTH)
    .replace(/-$/, "");
}
