import type { Diagnostic, ParsedFile } from "../../model/index.js";

/** What a fragment says beside its notes. A release would carry over the notes alone, and delete the file. */
export function strayText({ releases, dependencies, advisories }: ParsedFile): Diagnostic[] {
  const message =
    "Found text that is no note and would be lost in a release; expected a bullet for each note.";
  return [...releases.flatMap(({ prose }) => prose), ...dependencies, ...advisories].map(({ source }) => ({
    severity: "warning",
    rule: "stray-text",
    message,
    source,
  }));
}
