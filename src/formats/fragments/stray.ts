import type { Diagnostic, ParsedFile, Source } from "../../model/index.js";
import { diagnostic } from "../../model/rules.js";
import { quote } from "../../util/quote.js";

/** The text of a fragment that is in none of its entries. It would be lost if `release` deleted the file. */
export function findStrayText({
  file,
  releases,
  dependencies,
  advisories,
  leftovers = [],
}: ParsedFile): Diagnostic[] {
  const report = (what: string, expected: string, source: Source): Diagnostic =>
    diagnostic(
      "stray-text",
      `Found ${what} would be lost in a release; expected ${expected}.`,
      source,
      "warning",
    );
  const blocks = [...releases.flatMap(({ prose }) => prose), ...dependencies, ...advisories];
  return [
    ...blocks.map(({ source }) => report("text that is no note and", "a bullet for each note", source)),
    ...leftovers.map(({ line, text }) =>
      report(`${quote(text)}, which`, "it in the note's text", { file, line }),
    ),
  ];
}

/** Whether a fragment has `draft: true`. */
export function isDraft({ diagnostics }: ParsedFile): boolean {
  return diagnostics.some(({ rule }) => rule === "draft-fragment");
}
