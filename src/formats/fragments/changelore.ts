import { fragmentSchema } from "../../model/fragment.js";
import type { Reading } from "./reading.js";
import { type Candidate, splitFrontMatter } from "./recognise.js";
import { readYaml } from "./yaml.js";

/** Our own format: front matter, then the note. Faulty front matter costs the note its fields, not its place. */
export function readChangelore({ text }: Candidate): Reading {
  const front = splitFrontMatter(text);
  if (!front) {
    const message = "Found front matter that is never closed; expected --- above the note.";
    return { notes: [{ markdown: text, line: 1 }], faults: [{ line: 1, message }] };
  }
  const { yaml, yamlLine, body, bodyLine } = front;
  const [{ value, faults = [] } = {}] = readYaml(yaml, fragmentSchema, { line: yamlLine, types: "failsafe" });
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
  const empty =
    body.trim() === ""
      ? [{ line: yamlLine, message: "Found no text; expected the note below the front matter." }]
      : [];
  return {
    notes: empty.length > 0 ? [] : [{ markdown: body, line: bodyLine, ...fields }],
    faults: [...faults, ...empty],
  };
}
