import type { Root } from "mdast";
import { parserFor } from "../markdown/parser.js";
import { repair } from "../markdown/repair/index.js";
import { diagnostic } from "../model/rules.js";
import type { ParseOptions } from "./options.js";
import { parseFolded } from "./regular/fold.js";
import { readReleaseTitle } from "./releases/heading.js";
import { createVocabulary } from "./sections/vocabulary.js";
import { createState, DEFAULT_FILE, type ParseState } from "./state.js";

export interface OpenedText {
  tree: Root;
  state: ParseState;
}

function releaseVersion(text: string): string | undefined {
  const title = readReleaseTitle(text);
  return title?.form === "certain" ? title.version : undefined;
}

function mayBeRelease(text: string): boolean {
  return readReleaseTitle(text) !== undefined;
}

/** Repairs and parses a text that starts on this line of its file. The caller then reads its blocks. */
export function openText(text: string, line: number, options: ParseOptions): OpenedText {
  return openRewritten(text, (own) => own + line - 1, options);
}

/** The same for a rewritten text. `originOf` maps each of its lines to a line of the file. */
export function openRewritten(
  text: string,
  originOf: (line: number) => number,
  options: ParseOptions,
): OpenedText {
  const vocabulary = createVocabulary(options.sections);
  const { isLabel, namesKind } = vocabulary;
  const repaired = repair(text, { isLabel, namesKind, releaseVersion, mayBeRelease });
  const origins = repaired.origins.map(originOf);
  const locateLine = (line: number): string => `${options.file ?? DEFAULT_FILE}:${origins[line - 1] ?? 1}`;
  const parse = parserFor(repaired.text, options, locateLine);
  // A plugin must see every node, so no line may skip the parser.
  const tree = options.remarkPlugins?.length ? parse(repaired.text) : parseFolded(repaired.text, parse);
  const state = createState(tree, { ...repaired, origins }, vocabulary, options);
  const { file, diagnostics } = state.parsed;
  for (const { rule, message, line } of repaired.problems)
    diagnostics.push(diagnostic(rule, message, { file, line: originOf(line) }));
  return { tree, state };
}
