import type { Root } from "mdast";
import { parseMarkdown } from "../markdown/parser.js";
import { repair } from "../markdown/repair/index.js";
import type { ParseOptions } from "./options.js";
import { createVocabulary } from "./sections/vocabulary.js";
import { addFinding, createState, DEFAULT_FILE, type State } from "./state.js";

export interface Opened {
  tree: Root;
  state: State;
}

/** Parses a text that starts on this line of its file, and leaves it to the caller to say what its blocks are. */
export function openText(text: string, line: number, options: ParseOptions): Opened {
  return openRewritten(text, (own) => own + line - 1, options);
}

/** The same for a text each of whose lines came from the line of the file that `originOf` gives. */
export function openRewritten(
  text: string,
  originOf: (line: number) => number,
  options: ParseOptions,
): Opened {
  const vocabulary = createVocabulary(options.sections);
  const repaired = repair(text, vocabulary.isLabel);
  const origins = repaired.origins.map(originOf);
  const placeOf = (line: number): string => `${options.file ?? DEFAULT_FILE}:${origins[line - 1] ?? 1}`;
  const tree = parseMarkdown(repaired.text, options, placeOf);
  const state = createState(tree, { ...repaired, origins }, vocabulary, options);
  for (const finding of repaired.findings) addFinding({ ...finding, line: originOf(finding.line) }, state);
  return { tree, state };
}
