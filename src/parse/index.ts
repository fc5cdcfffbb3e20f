import type { ParsedFile } from "../model/index.js";
import { settleProse } from "./blocks/prose.js";
import { type Opened, openRewritten, openText } from "./open.js";
import type { ParseOptions } from "./options.js";
import { divide, type Part } from "./releases/index.js";
import { withHeadings } from "./releases/listed.js";
import { reporter, type State } from "./state.js";
import { walk } from "./walk.js";

export type { ParseOptions } from "./options.js";

/** Bullets and table rows are taken for releases only in a text that has no others. */
function findParts(text: string, options: ParseOptions): { parts: Part[]; state: State } {
  const divided = ({ tree, state }: Opened): ReturnType<typeof findParts> => ({
    parts: divide(tree.children, state),
    state,
  });
  const asWritten = divided(openText(text, 1, options));
  const listed = asWritten.state.parsed.releases.length === 0 ? withHeadings(text) : undefined;
  return listed
    ? divided(openRewritten(listed.text, (line) => listed.origins[line - 1] ?? 1, options))
    : asWritten;
}

/** Reads one changelog. Synchronous, with no I/O. */
export function parseFile(text: string, options: ParseOptions = {}): ParsedFile {
  const { parts, state } = findParts(text, options);
  for (const part of parts) walk(part, state);
  settleProse(state);

  const { releases, entries, dependencies, advisories, diagnostics } = state.parsed;
  if ([releases, entries, dependencies, advisories].every((found) => found.length === 0)) {
    const expected =
      'a version heading such as "## 1.2.0 - 2024-05-01", with a bullet for each change below it';
    reporter(undefined, state)("nothing-found", `Found no release and no note; expected ${expected}.`);
  }
  diagnostics.sort((a, b) => a.source.line - b.source.line);
  return state.parsed;
}
